//! Random play within a deal, with the engine compiled into the loop.

use super::{CardGame, CardMove, CardRules, CardState, Cards, Dealing, Offers, Piles, Step, Word};
use crate::game::cpu::Cpu;
use crate::pick_below;

/// The card of `cards` that a draw selects.
#[inline(always)]
fn pick(cards: Cards, draw: u64, cpu: impl Cpu) -> Cards {
    nth_card(cards, pick_below(draw, cards.len()), cpu)
}

#[inline(always)]
pub(super) fn nth_card<C: Cpu>(cards: Cards, n: usize, cpu: C) -> Cards {
    if C::HAS_PEXT {
        Cards::from_bits(cpu.pdep(1 << n, cards.bits()))
    } else {
        cards.nth(n).alone()
    }
}

/// Deals the cards that the engine need not hear of, and returns how many they were.
#[inline(always)]
fn deal_quietly(
    dealing: Dealing,
    piles: &mut Piles,
    most: u64,
    draw: &mut impl FnMut() -> u64,
    cpu: impl Cpu,
) -> u64 {
    let (count, all) = (most.min(dealing.quiet.into()), dealing.results(piles));
    let (mut left, held) = (all, all.len());
    for dealt in 0..count as usize {
        left -= nth_card(left, pick_below(draw(), held - dealt), cpu);
    }
    piles.shift(dealing.from, dealing.to, all - left, count as usize);
    count
}

impl<R: CardRules> CardGame<R> {
    /// The instruction set is chosen here and not for a whole job, so that perft is compiled once.
    /// Without PEXT the plain loop plays, and the engine is not compiled a second time.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub(super) fn play_fastest(
        &self,
        state: &mut CardState<R::Deal>,
        most: u64,
        draw: impl FnMut() -> u64,
    ) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = crate::game::cpu::Bmi2::detect() {
            return cpu.enter(
                #[inline(always)]
                || self.play_at_random(state, most, draw, cpu),
            );
        }
        0
    }

    /// Plays to the end of the deal, or for `most` plies, and returns their number.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    fn play_at_random(
        &self,
        state: &mut CardState<R::Deal>,
        most: u64,
        mut draw: impl FnMut() -> u64,
        cpu: impl Cpu,
    ) -> u64 {
        let (mut plies, mut offers) = (0, Offers::default());
        while plies < most {
            match state.step {
                Step::Deal(dealing) => {
                    plies +=
                        deal_quietly(dealing, &mut state.piles, most - plies - 1, &mut draw, cpu);
                    let cards = pick(dealing.results(&state.piles), draw(), cpu);
                    self.advance(state, CardMove { word: Word::CARD, argument: 0, cards }, None);
                }
                Step::Seat(seat) => {
                    offers.clear();
                    self.rules.offer(&state.deal, &state.piles, seat, &mut offers);
                    let Some(mv) = offers.pick(draw(), cpu) else { break };
                    self.advance(state, mv, None);
                }
                Step::Over => break,
            }
            plies += 1;
        }
        plies
    }
}
