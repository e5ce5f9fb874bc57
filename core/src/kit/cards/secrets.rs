//! Logs and resamples.

use super::evidence::{Following, Watching, answers};
use super::game::Seating;
use super::proofs::{Found, Use};
use super::{CardGame, CardMove, CardRules, CardState, Cards, Piles, Place, Proofs, Setup};
use super::{Step, Word};
use crate::{Draws, Game, Notes, Recall, Seat, Secrets, Seen};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

/// How many deals are drawn before a log is given up. One is turned down only for what the proofs
/// cannot say, which most deals meet.
const TRIES: usize = 400;

impl<R: CardRules> Secrets for CardGame<R> {
    fn has_secrets(&self) -> bool {
        self.setup.has_secrets
    }

    fn is_public(&self, state: &Self::State) -> bool {
        !self.has_secrets() || self.is_between_deals(state)
    }

    fn see(
        &self,
        state: &Self::State,
        mv: CardMove,
        viewer: Option<Seat>,
    ) -> Option<Seen<CardMove>> {
        let mut state = self.current(state).into_owned();
        let viewer = viewer.map(|seat| self.seating(&state).in_deal(seat));
        Some(self.watch(&mut state, mv, viewer))
    }

    fn write_seen(&self, state: &Self::State, seen: &Seen<CardMove>, out: &mut String) {
        self.setup.write_seen(seen, self.seating(&self.current(state)), out);
    }

    fn recall(&self) -> Option<Recall> {
        self.setup.recall()
    }

    fn note(&self, seen: &Seen<CardMove>, notes: &mut Notes<'_>) {
        self.setup.note(seen, notes);
    }

    fn disguise(&self, start: &Self::State, seat: Seat) -> Self::State {
        let mut disguised = start.clone();
        self.setup.disguise(&mut disguised.piles, self.seating(start).in_deal(seat));
        disguised
    }

    fn resample(
        &self,
        start: &Self::State,
        seat: Seat,
        log: &[Seen<CardMove>],
        draws: &mut Draws,
    ) -> Option<(Self::State, Vec<CardMove>)> {
        let mut moves = Vec::with_capacity(log.len());
        // Between two deals nothing is hidden, so each is drawn alone.
        let (first, mut state) = match self.is_between_deals(start) {
            true => (start.clone(), start.clone()),
            false => self.resample_deal(start, seat, log, &mut moves, draws)?,
        };
        while moves.len() < log.len() {
            self.is_between_deals(&state).then_some(())?;
            let (begun, rest) = (self.current(&state), &log[moves.len()..]);
            state = self.resample_deal(&begun, seat, rest, &mut moves, draws)?.1;
        }
        Some((first, moves))
    }
}

type StartAndEnd<D> = (CardState<D>, CardState<D>);

impl<R: CardRules> CardGame<R> {
    /// Makes a ply within the present deal, and returns what a seat of the deal sees of it.
    #[inline(never)]
    fn watch(
        &self,
        state: &mut CardState<R::Deal>,
        mv: CardMove,
        viewer: Option<Seat>,
    ) -> Seen<CardMove> {
        let seen = self.setup.see_move(&state.piles, state.step, mv, viewer);
        let mut watching = Watching::new(&self.setup, viewer);
        self.advance_before(state, mv, Some(&mut watching));
        Seen { shown: watching.shown, ..seen }
    }

    /// What the `log` proves up to the end of this deal, and the number of those plies.
    fn follow(
        &self,
        start: &CardState<R::Deal>,
        viewer: Seat,
        log: &[Seen<CardMove>],
    ) -> Option<(Proofs, usize)> {
        let mut state = start.clone();
        let mut following =
            Following::new(&self.setup, &mut state.piles, viewer, log.len().min(256));
        self.rules.implies(&state.deal, &state.piles, &mut following.proofs);
        let mut plies = 0;
        while let Some(seen) = log.get(plies).filter(|_| state.step != Step::Over) {
            let mv = self.setup.move_to_follow(state.step, seen)?;
            if let Step::Seat(seat) = state.step {
                self.rules.proves(&state.deal, &state.piles, seat, mv, &mut following.proofs);
            }
            following.turn_to(plies, state.step, seen);
            self.advance_before(&mut state, mv, Some(&mut following));
            following.is_sound.then_some(())?;
            plies += 1;
        }
        Some((following.proofs, plies))
    }

    /// Appends the moves of one deal that fit the beginning of `log`.
    #[inline(never)]
    fn resample_deal(
        &self,
        start: &CardState<R::Deal>,
        seat: Seat,
        log: &[Seen<CardMove>],
        moves: &mut Vec<CardMove>,
        draws: &mut Draws,
    ) -> Option<StartAndEnd<R::Deal>> {
        let (viewer, kept) = (self.seating(start).in_deal(seat), moves.len());
        let (proofs, plies) = self.follow(start, viewer, log)?;
        let shoe = self.shoe_without(&start.deal, None);
        let deal = &mut |found: Found<'_>| match &shoe {
            Some(shoe) => proofs.deal_from(shoe.clone(), draws, found),
            None => proofs.deal(draws, found),
        };
        for _ in 0..TRIES {
            let mut first = start.clone();
            moves.truncate(kept);
            self.setup.redeal(deal, &mut first.piles, viewer, &log[..plies], moves)?;
            if first.piles != start.piles && self.rules.check(&first.deal, &first.piles).is_err() {
                continue;
            }
            let mut state = first.clone();
            let fits = moves[kept..].iter().zip(log).all(|(&mv, seen)| {
                self.is_legal(&state, mv) && self.watch(&mut state, mv, Some(viewer)) == *seen
            });
            if fits && (state.step == Step::Over || self.offers(&state).count() > 0) {
                return Some((first, state));
            }
        }
        None
    }
}

impl Setup {
    #[inline(never)]
    fn see_move(
        &self,
        piles: &Piles,
        step: Step,
        mv: CardMove,
        viewer: Option<Seat>,
    ) -> Seen<CardMove> {
        let sees = |place| self.sees(piles, place, viewer);
        let is_seen = match step {
            Step::Deal(dealing) => {
                dealing.is_public(piles, mv.cards) || sees(dealing.from) || sees(dealing.to)
            }
            Step::Seat(seat) => viewer == Some(seat) || !self.words.of(mv.word).is_secret,
            Step::Over => true,
        };
        let stand_ins = || Cards::FULL_PACK.iter().take(mv.cards.len()).collect();
        if is_seen { Seen::open(mv) } else { Seen::veiled(CardMove { cards: stand_ins(), ..mv }) }
    }

    /// The move that an engine is given for an entry of the log, if that has the form of one.
    #[inline(never)]
    fn move_to_follow(&self, step: Step, seen: &Seen<CardMove>) -> Option<CardMove> {
        let (mv, spelling) = (seen.mv, self.words.of(seen.mv.word));
        let is_whole = mv.cards.len() == usize::from(spelling.cards)
            && spelling.word == mv.word
            && spelling.arguments.range().contains(&mv.argument.into());
        match step {
            _ if !is_whole => None,
            Step::Deal(_) if mv.word != Word::CARD => None,
            // The stand-in must not be one of the cards that would have been shown.
            Step::Deal(dealing) if seen.is_veiled => {
                (Cards::FULL_PACK - dealing.shown_if).first().map(CardMove::of)
            }
            _ => Some(mv),
        }
    }

    /// Puts other cards in the places of `start` that `viewer` does not see, and appends the moves.
    #[inline(never)]
    fn redeal(
        &self,
        deal: &mut dyn FnMut(Found<'_>) -> Option<()>,
        start: &mut Piles,
        viewer: Seat,
        log: &[Seen<CardMove>],
        moves: &mut Vec<CardMove>,
    ) -> Option<()> {
        for place in self.places() {
            if !self.sees(start, place, Some(viewer)) {
                start.shift(place, Place::STOCK, start.cards(place), start.count(place));
            }
        }
        let (kept, unknown) = (moves.len(), |mv| CardMove { cards: Cards::NONE, ..mv });
        moves
            .extend(log.iter().map(|seen| if seen.is_veiled { unknown(seen.mv) } else { seen.mv }));
        deal(&mut |purpose, card| match purpose {
            Use::Nothing => {}
            Use::Start(place) => start.shift(Place::STOCK, place, card.alone(), 1),
            Use::Noted => start.noted = card.alone(),
            Use::Ply(ply) => moves[kept + ply as usize].cards |= card,
        })?;
        self.refill(start, Place::STOCK);
        Some(())
    }

    #[inline(never)]
    fn disguise(&self, piles: &mut Piles, viewer: Seat) {
        let (seen, hidden): (Vec<_>, Vec<_>) =
            self.places().partition(|&place| self.sees(piles, place, Some(viewer)));
        let mut unseen =
            (self.pack - seen.iter().map(|&it| piles.cards(it)).collect::<Cards>()).iter();
        if hidden.contains(&Place::hand(0)) && !piles.noted.is_empty() {
            piles.noted = self.pack.first().into();
        }
        for place in hidden.into_iter().chain([Place::STOCK]) {
            piles.fill(place, unseen.by_ref().take(piles.count(place)).collect());
        }
        self.refill(piles, Place::STOCK);
    }

    /// What was shown follows as `1=AS,KH;2=-;7C,8C`: seat 1 shows two cards, seat 2 that it has
    /// none that would do, and two lay in the middle.
    fn write_seen(&self, seen: &Seen<CardMove>, seating: Seating, out: &mut String) {
        match seen.is_veiled {
            true => self.words.of(seen.mv.word).write(seen.mv.argument, "?", out),
            false => self.words.write(seen.mv, out),
        }
        let mut separator = " shows ";
        for (place, cards) in answers(&seen.shown) {
            out.push_str(core::mem::replace(&mut separator, ";"));
            if let Some(seat) = place.seat() {
                let _ = write!(out, "{}=", seating.in_match(seat));
            }
            let _ = if cards.is_empty() { write!(out, "-") } else { write!(out, "{cards}") };
        }
    }
}
