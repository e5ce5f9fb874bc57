//! Moves and positions as text, and why a move is refused.

use super::movegen::{Capture, Hop, Stage};
use super::{Fanorona, FanoronaMove, FanoronaState};
use crate::games::draughts::refusals::{Fault, capture_required, nothing_to_capture, with_advice};
use crate::kit::CellSet;
use crate::kit::fields::{Fields, ensure};
use crate::kit::phrases;
use crate::kit::stones::StoneMove;
use crate::kit::stones::position::{check_count, write_counts};
use crate::kit::stones::refusals::{Situation, unreadable};
use crate::{BadPosition, Game, Message, Notation, Outcome, Refusal, Secrets};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

const EXAMPLES: &str = "e2-e3A f4-e5W-e4A a1-a2";

impl Fanorona {
    pub(super) fn write_route(&self, route: &[Hop], out: &mut String) {
        for (index, hop) in route.iter().enumerate() {
            if index == 0 {
                self.board.write_cell(hop.from.into(), out);
            }
            out.push('-');
            self.board.write_cell(hop.to.into(), out);
            out.extend(hop.capture.map(|capture| ['A', 'W'][capture as usize]));
        }
    }

    /// The steps that `text` names, legal or not. A letter without a rank is a kind of capture.
    fn read_route(&self, text: &str) -> Result<Vec<Hop>, Refusal> {
        let (mut points, mut captures) = (String::new(), Vec::new());
        let mut letters = text.chars().peekable();
        while let Some(letter) = letters.next() {
            let has_rank = letters.peek().is_some_and(char::is_ascii_digit);
            let capture = match letter.to_ascii_uppercase() {
                'A' if !has_rank => Capture::Approach,
                'W' if !has_rank => Capture::Withdrawal,
                _ => {
                    captures.extend((has_rank && letter.is_ascii_alphabetic()).then_some(None));
                    points.push(letter);
                    continue;
                }
            };
            match &mut captures[..] {
                [_, .., last @ None] => *last = Some(capture),
                _ => return Err(unreadable(text, EXAMPLES)),
            }
        }
        let points = self.board.read_cells(&points, EXAMPLES).map_err(|refusal| {
            if refusal.code() == "unreadable" { unreadable(text, EXAMPLES) } else { refusal }
        })?;
        if points.len() < 2 || points.len() != captures.len() {
            return Err(unreadable(text, EXAMPLES));
        }
        let hop = |(ends, &capture): (&[usize], _)| Hop {
            from: ends[0] as u8,
            to: ends[1] as u8,
            capture,
        };
        Ok(points.windows(2).zip(&captures[1..]).map(hop).collect())
    }

    /// Refuses a step unless it takes the mover's stone along a line to an empty point.
    fn check_step(&self, state: &FanoronaState, stage: &Stage, hop: Hop) -> Result<(), Refusal> {
        let own = state.own & !(1 << stage.mv.from);
        let situation = Situation {
            board: &self.board,
            own: CellSet([if stage.heading.is_some() { 1 << hop.from } else { state.own }]),
            occupied: CellSet([own | stage.foe]),
            may_place: false,
            may_move: true,
            must_pass: false,
        };
        let step = StoneMove::between(hop.from.into(), hop.to.into());
        situation.check(step)?;
        situation.check_reach(step, |from| {
            CellSet([self.lines.iter().fold(0, |all, line| all | line.next(1 << from))])
        })
    }

    /// Why a step that is possible in itself is no capture at this stage.
    fn fault(&self, stage: &Stage, hop: Hop) -> Fault {
        let goes_straight_on = |way: usize| self.lines[way].next(1 << hop.from) == 1 << hop.to;
        if stage.heading.is_some() && !self.rules.chains {
            (
                "one_capture_only",
                Message::new("fanorona-one-capture", "A move has only one capture"),
            )
        } else if stage.open & 1 << hop.to == 0 {
            let text =
                Message::new("fanorona-point-visited", "The stone has stood there in this move");
            ("point_visited", text)
        } else if stage.heading.is_some_and(goes_straight_on) {
            let text =
                Message::new("fanorona-same-direction", "The stone must change its direction");
            ("same_direction", text)
        } else {
            nothing_to_capture()
        }
    }
}

impl Notation for Fanorona {
    fn write_move(&self, state: &FanoronaState, mv: FanoronaMove, out: &mut String) {
        self.write_route(&self.route(state, mv), out);
    }

    fn write_moves(&self, state: &FanoronaState, visit: &mut dyn FnMut(FanoronaMove, &str)) {
        let mut text = String::new();
        let mut write = |mv, route: &[Hop]| {
            text.clear();
            self.write_route(route, &mut text);
            visit(mv, &text);
        };
        if self.captures(state, &mut |mv, route| write(mv, route)) {
            self.steps(state, &mut |mv: FanoronaMove| {
                write(mv, &[Hop { from: mv.from, to: mv.to, capture: None }]);
            });
        }
    }

    fn read_move(&self, state: &FanoronaState, text: &str) -> Result<FanoronaMove, Refusal> {
        let mut route = self.read_route(text)?;
        let mut stage = self.first_stage(state, route[0].from);
        for index in 0..route.len() {
            let hop = route[index];
            self.check_step(state, &stage, hop)?;
            let as_capture = |capture| {
                let is_meant = hop.capture.is_none_or(|typed| typed == capture);
                self.after(&stage, Hop { capture: Some(capture), ..hop }).filter(|_| is_meant)
            };
            let fault = match [Capture::Approach, Capture::Withdrawal].map(as_capture) {
                [Some(next), None] | [None, Some(next)] => {
                    stage = next;
                    continue;
                }
                [Some(_), Some(_)] => {
                    let readings = [Capture::Approach, Capture::Withdrawal].map(|capture| {
                        let mut reading = String::new();
                        route[index].capture = Some(capture);
                        self.write_route(&route, &mut reading);
                        reading
                    });
                    return Err(Refusal::ambiguous(text, &readings));
                }
                _ if route.len() > 1 || hop.capture.is_some() => self.fault(&stage, hop),
                _ if self.rules.must_capture && self.attackers(state) != 0 => capture_required(),
                _ => return Ok(FanoronaMove { to: hop.to, ..stage.mv }),
            };
            return Err(with_advice(fault, &self.move_texts(state)));
        }
        Ok(stage.mv)
    }

    fn has_routes(&self) -> bool {
        true
    }

    fn write_position(&self, state: &FanoronaState) -> String {
        let pieces = self.board.write_sets(&state.sides().map(|side| CellSet([side])));
        let mut text = format!("seat={} pieces={pieces}", state.seat);
        write_counts("quiet", &[state.quiet], &mut text);
        text
    }

    fn read_position(&self, text: &str) -> Result<FanoronaState, BadPosition> {
        let fields = Fields::read(text, &["seat", "pieces", "quiet"])?;
        let (seat, sides) =
            (fields.number("seat", 0..=1)?, self.board.read_sets(&fields, "pieces", 2)?);
        for (seat, side) in sides.iter().enumerate() {
            check_count(seat, side.len(), 0, self.start().stones(seat) as usize)?;
        }
        let [own, foe] = [seat, 1 - seat].map(|seat: u8| sides[usize::from(seat)].0[0]);
        ensure(own | foe != 0, "the board is empty")?;
        Ok(FanoronaState { own, foe, quiet: fields.number("quiet", 0..=u16::MAX)?, seat })
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome)
    }
}

impl Secrets for Fanorona {}
