//! Moves as text.

use super::super::stock::read_drawn;
use super::movegen::{listed_as, matadors};
use super::rules::{Dominoes, Join, Scoring};
use super::{DominoMove, DominoState, End, Halves, Tile, runs};
use crate::game::identity::without_fields;
use crate::kit::phrases;
use crate::{BadPosition, Game, Message, Notation, Outcome, Param, Refusal, Topic, Turn, Views};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};
use smallvec::SmallVec;

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Implied => Ok(()),
            Self::Left => f.write_str("@left"),
            Self::Right => f.write_str("@right"),
            Self::Double => f.write_str("@double"),
            Self::Showing(number) => write!(f, "@{number}"),
        }
    }
}

impl fmt::Display for DominoMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(tile) => write!(f, "{tile}"),
            Self::Lay(halves, end) => write!(f, "{halves}{end}"),
            Self::Run(run) => run.plays().iter().enumerate().try_for_each(|(index, halves)| {
                write!(f, "{}{halves}", if index == 0 { "" } else { "," })
            }),
            Self::Draw => f.write_str("draw"),
            Self::Pass => f.write_str("pass"),
            Self::Take(end) => write!(f, "take{end}"),
            Self::Stop(tile) => write!(f, "stop:{tile}"),
        }
    }
}

impl Notation for Dominoes {
    fn write_move(&self, _: &DominoState, mv: DominoMove, out: &mut String) {
        let _ = write!(out, "{mv}");
    }

    fn read_move(&self, state: &DominoState, text: &str) -> Result<DominoMove, Refusal> {
        if self.turn(state) == Turn::Chance {
            return read_drawn(text, state.stock()).map(|halves| DominoMove::Deal(halves.tile()));
        }
        let written = self.parse(text).ok_or_else(|| Refusal::unreadable(text, "6-3"))?;
        let playable = self.playable(state);
        match written {
            DominoMove::Lay(halves, end) => {
                self.read_play(state, halves, end).map(|(halves, end)| DominoMove::Lay(halves, end))
            }
            DominoMove::Run(run) => self.read_run(state, run.plays()),
            DominoMove::Stop(tile) => self.check_stop(state, tile).map(|()| written),
            DominoMove::Draw if self.may_draw(state, playable) => Ok(written),
            DominoMove::Pass if self.may_pass(state, playable) => Ok(written),
            DominoMove::Take(end) => match (end, self.takes(state, playable)) {
                (_, []) => Err(self.explain(state, written)),
                (End::Implied | End::Left | End::Right, &[only]) => Ok(DominoMove::Take(only)),
                (End::Left | End::Right, _) => Ok(written),
                (_, ends) => {
                    let takes = texts(ends.iter().map(|&end| DominoMove::Take(end)));
                    let refuse =
                        if end == End::Implied { Refusal::ambiguous } else { Refusal::not_legal };
                    Err(refuse(text, &takes))
                }
            },
            _ => Err(self.explain(state, written)),
        }
    }

    fn write_position(&self, state: &DominoState) -> String {
        self.write_fields(state)
    }

    fn write_identity(&self, state: &DominoState) -> String {
        without_fields(&self.write_position(state), &["turns"])
    }

    fn read_position(&self, text: &str) -> Result<DominoState, BadPosition> {
        self.read_fields(text)
    }

    fn explain_ending(&self, state: &Self::State, outcome: &Outcome) -> Option<Message> {
        if outcome.reason() == "shut_out" {
            return Some(Message::new("dominoes-loser-shut-out", "{$loser} had no tile that fits"));
        } else if self.is_match() && self.scoring != Scoring::Countdown {
            return phrases::fewest_penalties(outcome);
        } else if self.is_match() || self.seats == 1 || !state.is_over() {
            return None;
        }
        let layout = self.layout();
        let pips_of = |seat| {
            let pips = Message::new("dominoes-pips-of", "{$seat} {$pips}");
            pips.with("seat", layout.seat_name(seat)).with("pips", state.hands[seat].pips())
        };
        let ending = Message::new("dominoes-ending-with-pips", "{$reason}; pips left: {$pips}");
        let has_gone_out = |&seat: &usize| state.hands[seat].is_empty();
        let reason = match outcome.reason() {
            "went_out" if !outcome.is_draw() && !outcome.winners().iter().any(has_gone_out) => {
                Message::new("dominoes-best-score", "best score")
            }
            reason => Message::naming(Topic::Ending, reason),
        };
        let ending = ending.with("reason", reason);
        Some(ending.with("pips", Param::all_of((0..self.seats).map(pips_of))))
    }
}

fn texts(moves: impl Iterator<Item = DominoMove>) -> Vec<String> {
    moves.map(|mv| mv.to_string()).collect()
}

fn parse_end(text: &str) -> Option<End> {
    let words = [("left", End::Left), ("right", End::Right), ("double", End::Double)];
    match text.as_bytes() {
        [digit @ b'0'..=b'6'] => Some(End::Showing(digit - b'0')),
        _ => words.iter().find(|(word, _)| text.eq_ignore_ascii_case(word)).map(|&(_, end)| end),
    }
}

impl Dominoes {
    /// A seat's move as it is written, legal or not.
    fn parse(&self, text: &str) -> Option<DominoMove> {
        let (head, end) = match text.split_once('@') {
            Some((head, end)) => (head.trim_end(), parse_end(end.trim_start())?),
            None => (text, End::Implied),
        };
        let (word, rest) = head.split_at_checked(4).unwrap_or(("", head));
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        match (rest, end) {
            ("", _) if is("take") => Some(DominoMove::Take(end)),
            ("", End::Implied) if is("draw") => Some(DominoMove::Draw),
            ("", End::Implied) if is("pass") => Some(DominoMove::Pass),
            (_, End::Implied) if is("stop") => Some(DominoMove::Stop(Tile::read(rest)?.0)),
            (_, End::Implied) if self.has_runs => {
                let extend = |run: runs::Run, text| run.followed_by(Halves::read(text)?);
                head.split(',').try_fold(runs::Run::default(), extend).map(DominoMove::Run)
            }
            _ if self.has_runs => None,
            _ => Some(DominoMove::Lay(Halves::read(head)?, end)),
        }
    }

    /// The listed play that a tile and an end, as written, stand for.
    fn read_play(
        &self,
        state: &DominoState,
        halves: Halves,
        end: End,
    ) -> Result<(Halves, End), Refusal> {
        let (tile, playable) = (halves.tile(), self.playable(state));
        if !playable.contains(tile) {
            return Err(self.explain_tile(state, tile));
        }
        let mut plays = SmallVec::<[(Halves, End); 4]>::new();
        self.plays(&state.table, tile, playable, |halves, end| plays.push((halves, end)));
        let as_texts = |plays: &[(Halves, End)]| {
            texts(plays.iter().map(|&(halves, end)| DominoMove::Lay(halves, end)))
        };
        // A tile that fits only the other way round can mean nothing else, unless it is a matador.
        let is_exact =
            matches!((self.join, end), (Join::Seven, End::Showing(_))) && matadors().contains(tile);
        for way in [halves, halves.flipped()].into_iter().take(if is_exact { 1 } else { 2 }) {
            let listed = listed_as(&state.table, way, end);
            if plays.contains(&listed) {
                return Ok(listed);
            }
            let mut meant = plays.clone();
            meant.retain(|play| end == End::Implied && play.0 == way);
            match *meant {
                [] => {}
                [only] => return Ok(only),
                _ => return Err(Refusal::ambiguous(&halves.to_string(), &as_texts(&meant))),
            }
        }
        let is_wild = is_exact && state.ends().iter().any(|&number| end == End::Showing(number));
        if let Some(other) = (playable - matadors()).iter().next().filter(|_| is_wild) {
            let message = Message::new(
                "dominoes-ordinary-tile-fits",
                "A matador must make 7 while another tile fits, and {$tile} does.",
            )
            .with("tile", Param::text(other));
            return Err(Refusal::new("ordinary_tile_fits", message));
        }
        let message = Message::new("dominoes-wrong-end", "{$tile} cannot go there; play {$moves}.")
            .with("tile", Param::text(tile))
            .with("moves", Param::any_of(as_texts(&plays)));
        Err(Refusal::new("wrong_end", message))
    }

    fn read_run(&self, state: &DominoState, plays: &[Halves]) -> Result<DominoMove, Refusal> {
        let mut after = *state;
        for &halves in plays {
            let (halves, end) = self.read_play(&after, halves, End::Implied)?;
            self.lay(&mut after, halves, end);
        }
        self.finished_run(state, &after).ok_or_else(|| {
            let tiles = Param::any_of(self.playable(&after).iter().map(Param::text));
            let message = Message::new(
                "dominoes-run-unfinished",
                "A run goes on while a tile fits: add {$tiles}.",
            )
            .with("tiles", tiles);
            Refusal::new("run_unfinished", message)
        })
    }

    /// The move that lays what `after` has laid since `state`, once no more tiles fit.
    pub(super) fn finished_run(
        &self,
        state: &DominoState,
        after: &DominoState,
    ) -> Option<DominoMove> {
        let run = || runs::between(&state.table, &after.table, self.playable(state));
        self.playable(after).is_empty().then(run)?.map(DominoMove::Run)
    }
}
