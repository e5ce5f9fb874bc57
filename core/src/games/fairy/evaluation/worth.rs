//! What each man is worth, and where, by how it moves and what it may become.

use crate::Seat;
use crate::games::fairy::Fairy;
use crate::games::fairy::betza::Way;
use crate::games::fairy::cells::{Cells, bit, each, has};
use crate::games::fairy::men::Man;
use crate::games::fairy::rules::Checks;
use crate::games::fairy::state::{EMPTY, Piece, side_of};
use alloc::vec::Vec;
use core::ops::Index;

/// Chances and numbers of moves are in these parts of one.
const ONE: i32 = 256;
/// The chance that a cell on a man's way is taken.
const CROWDING: i32 = ONE * 3 / 10;
const MOST_VALUE: i32 = 2_500;
/// No goal is worth heading for from further away, in moves.
const FAR: u8 = 10;

/// What is known of one piece.
#[derive(Clone, Debug, Default)]
pub struct Worth {
    pub value: i32,
    pub in_hand: i32,
    /// What its captor then has in hand.
    pub as_captive: i32,
    /// Its value if it can join an attack on the king, and otherwise 0.
    pub force: i32,
    /// For each move that it has, and for as many as it usually has.
    pub per_move: i32,
    pub usual_moves: i32,
    /// For each step nearer to the enemy's king, and to its own.
    pub pull: i32,
    pub loyalty: i32,
    pub is_pawn: bool,
    pub posts: Vec<Post>,
}

/// A piece on a cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Post {
    /// What the cell adds to its value.
    pub bonus: i16,
    /// The part of that which is the hope of promotion.
    pub prospect: i16,
}

/// What is known of one cell.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// It and its neighbours.
    pub court: Cells,
    /// For each side, the cells ahead on its file and the next ones.
    pub ahead: [Cells; 2],
    file: u8,
    rank: u8,
    /// How far it is from the centre, in half steps along the file and the rank.
    pub rim: i32,
    /// How much each side's king likes it while the enemy is strong.
    pub shelter: [i32; 2],
}

impl Place {
    /// The steps to `other` along the file and the rank.
    #[inline(always)]
    pub fn distance(&self, other: &Self) -> i32 {
        i32::from(self.file.abs_diff(other.file) + self.rank.abs_diff(other.rank))
    }

    fn of(game: &Fairy, cell: usize) -> Self {
        let board = game.board;
        let (file, rank) = (board.file_of(cell), board.rank_of(cell));
        let court = board.neighbours(cell) | bit(cell);
        let lanes = each(court).fold(0, |all, cell| all | game.files[cell]);
        let (below, up_to) = (bit(rank * board.files) - 1, bit((rank + 1) * board.files) - 1);
        let (aside, along) = (off_centre(file, board.files), off_centre(rank, board.ranks));
        let shelter = |side| {
            let is_free =
                game.king.is_none_or(|king| roams(game, &game.men.0[king as usize], side));
            let wing = if is_free { 6 * aside.min(board.files as i32 - 3) } else { -4 * aside };
            wing - 20 * board.rank_for(side, rank).min(4) as i32
        };
        Self {
            court,
            ahead: [lanes & !up_to, lanes & below],
            file: file as u8,
            rank: rank as u8,
            rim: aside + along,
            shelter: [0, 1].map(shelter),
        }
    }
}

/// The tables of a game.
#[derive(Clone, Debug)]
pub struct Worths {
    pieces: Vec<Worth>,
    pub(super) places: Vec<Place>,
    /// The force of both sides at the start.
    pub(super) full_force: i32,
}

impl Index<Piece> for Worths {
    type Output = Worth;

    #[inline(always)]
    fn index(&self, piece: Piece) -> &Worth {
        &self.pieces[usize::from(piece)]
    }
}

impl Worths {
    #[cold]
    pub fn of(game: &Fairy) -> Self {
        let places: Vec<_> = (0..game.board.len()).map(|cell| Place::of(game, cell)).collect();
        let mut pieces = alloc::vec![Worth::default(); 2];
        pieces.extend(game.pieces().map(|piece| Worth::by_moves(game, &places, piece)));
        let values: Vec<_> = pieces.iter().map(|worth| worth.value).collect();
        for piece in game.pieces() {
            let worth = &mut pieces[usize::from(piece)];
            worth.add_promotion(game, piece, &values);
            worth.add_flag(game, piece);
        }
        for piece in game.pieces().filter(|_| game.rules.captures_to_hand) {
            let held =
                game.holdable.iter().find(|it| it.0 == usize::from(game.kind(piece).captive));
            pieces[usize::from(piece)].as_captive =
                held.map_or(0, |it| pieces[usize::from(it.1)].in_hand);
        }
        let start = &game.start;
        let force = each(start.men()).map(|cell| pieces[usize::from(start.at(cell))].force);
        Self { full_force: force.sum::<i32>().max(1_000), pieces, places }
    }
}

impl Worth {
    fn by_moves(game: &Fairy, places: &[Place], piece: Piece) -> Self {
        let (kind, side, board) = (game.kind(piece), side_of(piece), game.board);
        let man = &game.men.0[usize::from(kind.role)];
        let mut posts = alloc::vec![Post::default(); board.len()];
        if Some(kind.role) == game.king {
            return Self { posts, ..Self::default() };
        }
        let home = man.region[side] & !game.walls;
        let moves: Vec<_> = (0..board.len()).map(|cell| mobility(game, man, side, cell)).collect();
        let usual =
            each(home).map(|cell| moves[cell]).sum::<i32>() / home.count_ones().max(1) as i32;
        // Moves help each other: a queen is more than a rook and a bishop.
        let mut value = (usual * (55 + usual * 11 / 10 / ONE) / ONE).min(MOST_VALUE);
        if game.rules.count_decides {
            value += 12 * i32::from(kind.worth.min(20));
        }

        let is_slow = man.routes.iter().all(|it| it.leg.range == 1 || it.leg.initial);
        let is_pawn = game.pawns.has(side, kind.role)
            || (is_slow && man.routes.iter().all(|it| it.leg.forward >= 0));
        let is_officer = !is_pawn && roams(game, man, side);
        for (cell, post) in posts.iter_mut().enumerate() {
            let is_central = 3 * off_centre(board.file_of(cell), board.files) < board.files as i32;
            let centring = match is_pawn {
                true => 3 * i32::from(is_central),
                false => 2 * i32::from(is_slow && is_officer),
            };
            let scope = 60 * (moves[cell] - usual) / usual.max(5 * ONE);
            post.bonus = (scope + centring * (board.ranks as i32 - places[cell].rim)) as i16;
        }
        let per_move = if is_officer { (24 * ONE / usual.max(1)).clamp(1, 4) } else { 0 };
        let is_guard = game.rules.captures_to_hand && is_slow && is_officer;
        Self {
            value,
            in_hand: if game.rules.drops { value + value / 10 + 20 } else { 0 },
            as_captive: 0,
            force: if is_officer { value } else { 0 },
            per_move,
            usual_moves: per_move * usual / ONE,
            pull: match is_pawn {
                true if game.pawns.has(side, kind.role) || kind.promoted != EMPTY => 0,
                true => 5,
                false => i32::from(is_officer) * (1 + i32::from(is_slow)),
            },
            loyalty: if is_guard { 8 } else { 0 },
            is_pawn,
            posts,
        }
    }

    /// A share of what promotion would bring, which halves with each move that it is away.
    fn add_promotion(&mut self, game: &Fairy, piece: Piece, values: &[i32]) {
        let (kind, side) = (game.kind(piece), side_of(piece));
        let value_of = |piece: &Piece| values[usize::from(*piece)];
        if game.rules.demotion {
            // It keeps turning over, so each face counts for both.
            let other = kind.promoted.max(kind.demoted);
            if other != EMPTY {
                self.value = (2 * self.value + value_of(&other)) / 3;
                self.in_hand = self.in_hand.max(self.value * i32::from(game.rules.drops));
            }
            return;
        }
        let choices = game.choices[side].iter().filter(|_| game.pawns.has(side, kind.role));
        let best = choices.chain([&kind.promoted]).map(value_of).max().unwrap_or(0);
        let gain = (best - self.value).max(0);
        if gain > 0 {
            for (post, away) in self.posts.iter_mut().zip(moves_to(game, piece, game.zone[side])) {
                post.prospect = ((gain.min(800) / 5) >> away.max(1)) as i16;
                post.bonus += post.prospect;
            }
            self.in_hand += i32::from(game.rules.drops && !self.is_pawn) * gain / 5;
        }
    }

    fn add_flag(&mut self, game: &Fairy, piece: Piece) {
        let (role, side) = (game.kind(piece).role, side_of(piece));
        if game.flag[side] == 0 || !game.flag_men.has(side, role) {
            return;
        }
        // Where kings cannot be checked, nothing but the race counts.
        let (stride, arrival) = match Some(role) == game.king {
            true if game.rules.checks == Checks::Forbidden => (150, 400),
            true => (10, 400),
            false => (2, 160),
        };
        for (post, away) in self.posts.iter_mut().zip(moves_to(game, piece, game.flag[side])) {
            post.bonus += stride * i16::from(FAR - away) + (arrival >> away);
        }
    }
}

/// Twice the distance of a file or a rank from the middle.
fn off_centre(line: usize, lines: usize) -> i32 {
    (2 * line + 1).abs_diff(lines) as i32
}

/// Whether a man may go to most of the board.
fn roams(game: &Fairy, man: &Man, side: Seat) -> bool {
    2 * man.region[side].count_ones() as usize > game.board.len()
}

/// The moves that a man can expect on a cell. A capture counts twice as much as a step, and going
/// forward for more than going back.
fn mobility(game: &Fairy, man: &Man, side: Seat, from: usize) -> i32 {
    let (sign, mut seen, mut sum) = (1 - 2 * side as i8, [0; 2], 0);
    for route in man.routes.iter().filter(|it| has(it.from[side], from) && !it.leg.initial) {
        let (leg, ends) = (route.leg, route.to[side] & man.region[side] & !game.walls);
        // The chances of no man on the way, of one, and of one on its last cell only.
        let (mut clear, mut screened, mut just_screened) = (ONE, 0, 0);
        let next = |&cell: &usize| game.board.beside(cell, sign * leg.right, sign * leg.forward);
        for to in core::iter::successors(next(&from), next).take(leg.range.into()) {
            let chance = match leg.way {
                Way::Leap | Way::Slide => clear,
                Way::Lame => ONE * 4 / 5,
                Way::Hop => screened * 2 / 3,
                Way::Vault => just_screened,
            };
            for (weight, (seen, may)) in (1..).zip(seen.iter_mut().zip([leg.quiet, leg.captures])) {
                if may && chance > 0 && has(ends & !*seen, to) {
                    *seen |= bit(to);
                    sum += weight * chance * (4 + i32::from(leg.forward.signum()));
                }
            }
            just_screened = clear * CROWDING / ONE;
            screened += just_screened - screened * CROWDING / ONE;
            clear -= just_screened;
        }
    }
    sum / 12
}

/// For each cell, the moves that a piece needs to `goal` on an empty board, up to [`FAR`].
fn moves_to(game: &Fairy, piece: Piece, goal: Cells) -> Vec<u8> {
    let (tables, table) = (&game.tables, game.kind(piece).table);
    let (mut away, mut near) = (alloc::vec![FAR; game.board.len()], goal);
    for moves in 0..FAR {
        each(near).for_each(|cell| away[cell] = away[cell].min(moves));
        let leads_there = |&cell: &usize| tables.roaming(tables.reach(table, cell)) & near != 0;
        near |= each(game.board.all() & !near).filter(leads_there).map(bit).sum::<Cells>();
    }
    away
}
