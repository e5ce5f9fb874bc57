//! Moves as squares, and positions as Edax writes them.

use super::{Reversi, ReversiState, SQUARES};
use crate::kit::CellSet;
use crate::kit::fields::{ensure, refuse};
use crate::kit::phrases;
use crate::kit::stones::StoneMove;
use crate::kit::stones::refusals::Situation;
use crate::{BadPosition, Message, Notation, Outcome, Recorded, Refusal, Seat, Secrets, quote};
use alloc::format;
use alloc::string::String;

/// The signs of the two seats, and of an empty square.
const SIGNS: [char; 3] = ['X', 'O', '-'];

impl Notation for Reversi {
    fn write_move(&self, _: &ReversiState, mv: StoneMove, out: &mut String) {
        mv.write(&self.board, out);
    }

    fn read_move(&self, state: &ReversiState, text: &str) -> Result<StoneMove, Refusal> {
        let (mv, open) = (StoneMove::read(&self.board, text, "f5")?, CellSet([state.placements()]));
        let situation = Situation::placing(&self.board, CellSet([state.own | state.enemy]));
        Situation { must_pass: open.is_empty(), ..situation }.check(mv)?;
        match mv.target() {
            Some(square) if !open.contains(square) => {
                let message =
                    Message::new("enclosure-turns-nothing", "A disc on {$cell} would turn none.");
                Err(Refusal::new("turns_nothing", message.with("cell", self.board.name(square))))
            }
            _ => Ok(mv),
        }
    }

    fn write_position(&self, state: &ReversiState) -> String {
        let owner = |square| (0..2).find(|&seat| state.discs(seat).contains(square));
        let squares = (0..SQUARES).map(|square| SIGNS[owner(square).unwrap_or(2)]);
        squares.chain([' ', SIGNS[usize::from(state.seat)]]).collect()
    }

    fn read_position(&self, text: &str) -> Result<ReversiState, BadPosition> {
        let signs = || text.trim_end().trim_end_matches(';').chars().filter(|c| !c.is_whitespace());
        let count = signs().count();
        ensure(
            count == SQUARES + 1,
            format_args!("it needs 64 squares and then X or O to move, not {count} signs"),
        )?;
        let (mut discs, mut seat) = ([0u64; 3], 0);
        for (square, sign) in signs().enumerate() {
            seat = match sign {
                'X' | 'x' | '*' => 0,
                'O' | 'o' => 1,
                '-' | '.' => 2,
                _ => return refuse(format!("{} is not X, O or -", quote(&String::from(sign)))),
            };
            discs[seat] |= 1u64.unbounded_shl(square as u32);
        }
        ensure(seat < 2, "X or O must be to move")?;
        ensure(discs[0] | discs[1] != 0, "the board has no disc")?;
        Ok(ReversiState { own: discs[seat], enemy: discs[seat ^ 1], seat: seat as u8 })
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::won_by_the_count(outcome)
    }
}

impl Secrets for Reversi {}

impl Recorded for Reversi {
    fn read_quickly(&self, state: &ReversiState, text: &str) -> Option<StoneMove> {
        let open = state.placements();
        match *text.as_bytes() {
            [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'] => {
                let square = (rank - b'1') * 8 + (file.to_ascii_lowercase() - b'a');
                (open >> square & 1 != 0).then_some(StoneMove::place(square.into()))
            }
            _ if text == "pass" && open == 0 => state.pass(),
            _ => None,
        }
    }

    fn mover(&self, state: &ReversiState) -> Option<Seat> {
        Some(state.seat.into())
    }
}
