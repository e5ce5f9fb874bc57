//! Why an action may not come next, in words for someone who has clicked.

use super::{Action, Layout, Scene};
use crate::{Message, Param, Refusal, Seat, Topic};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

/// What a move's text amounts to: the action that would come next in entering it, or a refusal.
pub(crate) type Reading = Result<Option<Action<usize>>, Refusal>;

/// An action that is not legal, and all that its player sees.
pub(crate) struct WrongAction<'a> {
    pub action: Action<usize>,
    pub pending: Vec<Action<usize>>,
    pub legal: Vec<Action<usize>>,
    pub layout: &'a Layout,
    pub scene: Scene,
    pub prompt: Option<Message>,
    pub is_opponent: &'a dyn Fn(Seat) -> bool,
    pub read: &'a dyn Fn(&str) -> Reading,
}

impl WrongAction<'_> {
    /// The code is that of the run of actions as a typed move, and so is the reason, unless the
    /// game has its `own` or the text would explain something else than the click.
    pub fn refusal(&self, own: Option<Message>) -> Refusal {
        let reading = self.reading();
        let code = reading.as_ref().err().map_or("not_legal", Refusal::code);
        let own = own.and_then(|own| self.for_clicks(&own));
        let message = own.or_else(|| self.interruption()).or_else(|| match reading {
            Ok(instead) => self.other_way(&instead?),
            Err(refusal) => self.for_clicks(refusal.message()),
        });
        Refusal::new(code, message.unwrap_or_else(|| self.at_a_glance()))
    }

    fn name(&self, cell: usize) -> &str {
        &self.layout.cells[cell].name
    }

    /// The run is spelt by its labels, or else by the cells that it passes.
    fn reading(&self) -> Reading {
        let run = || self.pending.iter().chain([&self.action]);
        let labels: Vec<&str> = run().map(|step| step.label.as_str()).collect();
        let mut spellings = alloc::vec![labels.join(" ")];
        if self.action.target.is_some() {
            let cells = run().flat_map(|step| [step.origin, step.target]).flatten();
            let mut route: Vec<&str> = cells.map(|cell| self.name(cell)).collect();
            route.dedup();
            spellings.push(route.join("-"));
        }
        let is_unread = |refusal: &Refusal| ["unreadable", "ambiguous"].contains(&refusal.code());
        let mut readings = spellings.iter().map(|text| (self.read)(text));
        readings.find(|reading| !reading.as_ref().is_err_and(is_unread)).unwrap_or(Ok(None))
    }

    /// What an action names, and the word or sign before that: `keep` of `keep:4`, `x` of `xa7`.
    fn kind<'a>(&self, action: &'a Action<usize>) -> ([bool; 3], &'a str) {
        let Action { label, origin, target, piece, .. } = action;
        let word = match (label.split_once(':'), origin.xor(*target)) {
            (Some((word, _)), _) => word,
            (_, Some(cell)) => label.strip_suffix(self.name(cell)).unwrap_or_default(),
            _ if origin.or(*piece).is_none() => label,
            _ => "",
        };
        ([origin, target, piece].map(Option::is_some), word)
    }

    fn is_of_a_legal_kind(&self) -> bool {
        self.legal.iter().any(|legal| self.kind(legal) == self.kind(&self.action))
    }

    /// Half a move is entered, and the click is about something else.
    fn interruption(&self) -> Option<Message> {
        let arrival = self.pending.last()?.target;
        let is_other_piece = self.action.origin != arrival && goes_on_from(arrival, &self.legal);
        if self.is_of_a_legal_kind() && !is_other_piece {
            return None;
        }
        let message = Message::new("action-move-unfinished", "The move is not over. {$prompt}");
        Some(message.with("prompt", self.prompt.clone()?))
    }

    /// The click spells a legal move, which is entered with `instead`.
    fn other_way(&self, instead: &Action<usize>) -> Option<Message> {
        if instead.origin != self.action.origin || instead.label == self.action.label {
            return None;
        }
        let message =
            Message::new("action-other-way", "To make that move, play {$moves} as its next step.");
        Some(message.with("moves", Param::any_of([label_of(instead)])))
    }

    /// The game's reason, with advice that can be clicked. A mere list of moves is no reason.
    fn for_clicks(&self, message: &Message) -> Option<Message> {
        if message.key() == "not-legal"
            || self.takes_an_opponents_piece()
            || self.blames_an_earlier_step(message)
        {
            return None;
        }
        let is_a_click = |text: &Param| self.legal.iter().any(|it| it.label == text.to_string());
        Some(match message.params().iter().find(|(name, _)| *name == "moves") {
            Some((_, Param::AnyOf(advised))) if !advised.iter().all(is_a_click) => {
                message.clone().with_other("moves", Param::any_of(self.legal.iter().map(label_of)))
            }
            _ => message.clone(),
        })
    }

    /// A typed play is matched to the dice as a whole, so its fault may be found in a legal step.
    fn blames_an_earlier_step(&self, message: &Message) -> bool {
        let names = |step: &Action<usize>| {
            message.params().iter().any(|(_, it)| it.to_string() == step.label)
        };
        self.action.origin.is_some()
            && !names(&self.action)
            && self.pending.iter().any(|step| step.origin.is_some() && names(step))
    }

    /// A seat may be moving another's pieces, as where the sides change from round to round.
    fn is_an_opponents(&self, piece: usize) -> bool {
        let owner = |piece: usize| self.layout.pieces[piece].seat;
        let is_movable = |cell| self.legal.iter().any(|legal| legal.origin == Some(cell));
        let mut movable = self.scene.pieces.iter().filter(|placed| is_movable(placed.cell));
        owner(piece).is_some_and(self.is_opponent)
            && !movable.any(|placed| owner(placed.piece) == owner(piece))
    }

    /// A drop from the other hand is spelt like one from the player's own.
    fn takes_an_opponents_piece(&self) -> bool {
        self.action.origin.and(self.action.piece).is_some_and(|piece| self.is_an_opponents(piece))
    }

    /// What the table itself tells.
    fn at_a_glance(&self) -> Message {
        let Action { origin, target, piece, .. } = self.action;
        let is_picking =
            |action: &Action<usize>| action.origin.is_some() && action.target.is_none();
        match (origin, target, piece) {
            _ if self.pending.contains(&self.action) && origin.is_none() => {
                Message::new("action-chosen-already", "You have chosen that already.")
            }
            (Some(cell), ..) => self.fault_of_the_piece_on(cell),
            (_, Some(_), None) if self.pending.is_empty() && self.legal.iter().any(is_picking) => {
                Message::new("action-pick-first", "First choose the piece to move.")
            }
            (_, Some(_), _) if self.is_of_a_legal_kind() => cannot_go_there(),
            (_, None, Some(_)) if !self.is_of_a_legal_kind() => {
                Message::new("action-nothing-to-choose", "There is no piece to choose now.")
            }
            _ => Message::new("action-not-legal", "That is not possible now."),
        }
    }

    fn fault_of_the_piece_on(&self, cell: usize) -> Message {
        let mut there = self.scene.pieces.iter().filter(|placed| placed.cell == cell).peekable();
        if there.peek().is_none() && !self.takes_an_opponents_piece() {
            Message::new("action-no-piece", "There is no piece there.")
        } else if self.takes_an_opponents_piece() || there.all(|it| self.is_an_opponents(it.piece))
        {
            Message::new("action-not-your-piece", "That piece is not yours.")
        } else if self.legal.iter().any(|legal| legal.origin == Some(cell)) {
            cannot_go_there()
        } else {
            let stuck = || Message::new("action-piece-stuck", "That piece cannot move now.");
            self.duty_that_holds(cell).unwrap_or_else(stuck)
        }
    }

    /// A rule that keeps the piece on `cell` from being picked up, such as another's capture. The
    /// game tells it only when it is asked about a move of that piece.
    fn duty_that_holds(&self, cell: usize) -> Option<Message> {
        if self.action.target.is_some() || !self.pending.is_empty() {
            return None;
        }
        let is_duty = |it: &Refusal| it.code().ends_with("_required") || it.code() == "must_place";
        let routes = self.layout.cells.iter().map(|to| format!("{}-{}", self.name(cell), to.name));
        let duty = routes.filter_map(|route| (self.read)(&route).err()).find(is_duty)?;
        self.for_clicks(duty.message())
    }
}

fn cannot_go_there() -> Message {
    Message::new("action-out-of-reach", "That piece cannot go there.")
}

fn label_of(action: &Action<usize>) -> Message {
    Message::naming(Topic::Action, &action.label)
}

/// Whether the only piece that may move next is the one that has come to `arrival`.
fn goes_on_from(arrival: Option<usize>, legal: &[Action<usize>]) -> bool {
    let mut origins = legal.iter().filter_map(|action| action.origin).peekable();
    origins.peek().is_some() && origins.all(|origin| Some(origin) == arrival)
}

/// What follows the pending action `last`, as far as the `legal` actions show it.
pub(crate) fn usual_prompt(last: &Action<usize>, legal: &[Action<usize>]) -> Message {
    let names_no_cell = |action: &Action<usize>| action.origin.or(action.target).is_none();
    if last.origin.is_some() && last.target.is_none() {
        Message::new("prompt-target", "Choose where the piece goes.")
    } else if last.target.is_some()
        && legal.iter().all(|it| names_no_cell(it) && it.piece.is_some())
    {
        Message::new("prompt-promotion", "Choose what the piece becomes.")
    } else if !goes_on_from(last.target, legal) {
        Message::new("prompt-finish", "Finish the move.")
    } else if legal.iter().any(names_no_cell) {
        Message::new("prompt-go-on-or-stop", "Go on with the same piece, or end the move.")
    } else {
        Message::new("prompt-go-on", "Go on with the same piece.")
    }
}
