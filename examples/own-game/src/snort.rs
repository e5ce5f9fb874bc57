//! Snort: put a stone on any cell that does not touch an enemy, or lose.

use parlour::kit::fields::Fields;
use parlour::kit::{Board, CellSet, Direction, Surface};
use parlour::view::{Colour, Layout, PieceShape, Scene};
use parlour::{
    Action, ActionId, Actions, BadPosition, Error, Game, GameInfo, Message, MoveSink, Notation,
    OptionInfo, Outcome, Refusal, Seat, Secrets, Spec, Turn, Views, open,
};

const SIZE: OptionInfo = OptionInfo::range("size", 5, 2..=8, "The side of the board.");
const STAKE: OptionInfo =
    OptionInfo::decimal("stake", 1.0, 0.25..=10.0, 0.25, "What the loser pays the winner.");

const RULES: &str = "\
Black and White take turns to put a stone on an empty cell that shares no side with an enemy stone.
Whoever cannot has lost (`no_moves`). A move is its cell, such as `c3`.
";

/// What a registry needs to know.
pub const ENTRY: GameInfo = GameInfo {
    id: "snort",
    name: "Snort",
    family: "own",
    options: &[SIZE, STAKE],
    pages: &[RULES],
    open: |spec| open(Snort::of(spec)?),
    ..GameInfo::BLANK
};

/// The rules, with their options.
pub struct Snort {
    board: Board<1>,
    stake: f64,
}

/// Each seat's stones.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Stones([CellSet<1>; 2]);

impl Stones {
    fn taken(&self) -> CellSet<1> {
        self.0[0] | self.0[1]
    }

    fn mover(&self) -> Seat {
        self.taken().len() % 2
    }
}

impl Snort {
    fn of(spec: &Spec) -> Result<Self, Error> {
        let board = Board::square(SIZE.check(spec.number(&SIZE))?);
        Ok(Self { board, stake: spec.decimal(&STAKE).into() })
    }

    fn touching(&self, stones: CellSet<1>) -> CellSet<1> {
        self.board.around(stones, &Direction::ORTHOGONAL)
    }

    fn open_cells(&self, stones: &Stones) -> CellSet<1> {
        self.board.cells() - stones.taken() - self.touching(stones.0[1 - stones.mover()])
    }
}

impl Game for Snort {
    type State = Stones;
    type Move = usize;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Stones {
        Stones::default()
    }

    fn turn(&self, stones: &Stones) -> Turn {
        if self.open_cells(stones).is_empty() { Turn::Over } else { Turn::Seat(stones.mover()) }
    }

    fn moves(&self, stones: &Stones, out: &mut impl MoveSink<usize>) {
        self.open_cells(stones).iter().for_each(|cell| out.push(cell));
    }

    fn apply(&self, stones: &mut Stones, cell: usize) {
        stones.0[stones.mover()].insert(cell);
    }

    fn outcome(&self, stones: &Stones) -> Option<Outcome> {
        (self.turn(stones) == Turn::Over).then(|| Outcome::win(2, 1 - stones.mover(), "no_moves"))
    }

    fn utility(&self, outcome: &Outcome, seat: Seat) -> f64 {
        match outcome.is_won_by(seat) {
            true => self.stake,
            // A server may end any game in a draw.
            false if outcome.is_draw() => 0.0,
            false => -self.stake,
        }
    }

    fn utility_range(&self) -> Option<(f64, f64)> {
        Some((-self.stake, self.stake))
    }

    fn is_zero_sum(&self) -> bool {
        true
    }
}

impl Notation for Snort {
    fn write_move(&self, _: &Stones, cell: usize, out: &mut String) {
        self.board.write_cell(cell, out);
    }

    fn read_move(&self, stones: &Stones, text: &str) -> Result<usize, Refusal> {
        let cell = self.board.read_cell(text).ok_or_else(|| Refusal::unreadable(text, "b2"))?;
        let (code, message) = if stones.taken().contains(cell) {
            ("cell_occupied", Message::new("snort-occupied", "{$cell} is not empty."))
        } else if !self.open_cells(stones).contains(cell) {
            ("touches_enemy", Message::new("snort-touches", "{$cell} touches an enemy stone."))
        } else {
            return Ok(cell);
        };
        Err(Refusal::new(code, message.with("cell", self.board.name(cell))))
    }

    fn write_position(&self, stones: &Stones) -> String {
        format!("stones={}", self.board.write_sets(&stones.0))
    }

    fn read_position(&self, text: &str) -> Result<Stones, BadPosition> {
        let sets = self.board.read_sets(&Fields::read(text, &["stones"])?, "stones", 2)?;
        let (black, white) = (sets[0], sets[1]);
        if !(white.len()..=white.len() + 1).contains(&black.len()) {
            Err(BadPosition::new("Black must have as many stones as White, or one more"))
        } else if !(self.touching(black) & white).is_empty() {
            Err(BadPosition::new("a black stone touches a white one"))
        } else {
            Ok(Stones([black, white]))
        }
    }
}

impl Secrets for Snort {}

impl Views for Snort {
    fn layout(&self) -> Layout {
        let mut layout = self.board.layout(Surface::Squares);
        for (seat, (name, colour)) in
            [("Black", Colour::Black), ("White", Colour::White)].into_iter().enumerate()
        {
            layout.add_seat(name, colour, 0);
            layout.add_seat_piece(seat, "stone", PieceShape::Disc);
        }
        layout
    }

    fn scene(&self, stones: &Stones, _: Option<Seat>, scene: &mut Scene) {
        for (piece, &cells) in stones.0.iter().enumerate() {
            self.board.put(scene, cells, piece);
        }
    }
}

/// A click on a cell is a whole move.
impl Actions for Snort {
    fn action_count(&self) -> usize {
        self.board.cells().len()
    }

    fn action(&self, cell: ActionId) -> Action<usize> {
        Action::new(self.board.name(cell)).to(cell)
    }

    fn actions_of(&self, _: &Stones, cell: usize, out: &mut Vec<ActionId>) {
        out.push(cell);
    }
}
