//! A card, worked out into what play needs.

use super::Rules;
use super::actions::Table;
use super::betza::Leg;
use super::cells::{Board, Cells, bit, each, has};
use super::evaluation::Worths;
use super::men::{Kind, Man, Men, MenSet, PAWN, Progress, letters, region};
use super::notation::measure;
use super::reach::Tables;
use super::rules::{Checks, Extinction, MatingDrop};
use super::state::{EMPTY, Piece, Position};
use super::tuned::Tuned;
use crate::card::Conflict;
use crate::game::bits::ones;
use crate::{Seat, quote};
use alloc::format;
use alloc::vec;
use alloc::vec::Vec;
use once_cell::race::OnceBox;

/// The moves that makruk's count allows an enemy that has `least` of some men.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub roles: u64,
    pub least: u32,
    pub moves: u16,
}

/// A game of men that move by Betza's letters, on a board of up to 12 files and 10 ranks.
#[derive(Clone, Debug)]
pub struct Fairy {
    pub(super) rules: Rules,
    pub(super) start: Position,
    pub(super) board: Board,
    pub(super) walls: Cells,
    /// The file and the rank through each cell.
    pub(super) files: Vec<Cells>,
    pub(super) ranks: Vec<Cells>,
    pub(super) men: Men,
    pub(super) kinds: Vec<Kind>,
    pub(super) tables: Tables,
    pub(super) actions: Table,
    pub(super) king: Option<u8>,
    pub(super) zone: [Cells; 2],
    pub(super) pawns: MenSet,
    /// What each side's pawns may become.
    pub(super) choices: [Vec<Piece>; 2],
    pub(super) must_promote: MenSet,
    pub(super) takers: MenSet,
    pub(super) only_pawns_take: [bool; 2],
    pub(super) en_passant_cells: [Cells; 2],
    pub(super) castles: MenSet,
    pub(super) partners: MenSet,
    pub(super) castling_origins: [usize; 3],
    pub(super) castling_files: [usize; 2],
    /// The letters that can be in a hand, with the first side's pieces.
    pub(super) holdable: Vec<(usize, Piece)>,
    pub(super) must_drop: MenSet,
    pub(super) blast_proof: MenSet,
    pub(super) blast_immune: MenSet,
    /// The groups of roles that can die out.
    pub(super) vital: Vec<u64>,
    pub(super) flag: [Cells; 2],
    pub(super) flag_men: MenSet,
    pub(super) allowances: Vec<Allowance>,
    /// Whether a rule other than the king's safety can forbid any move.
    pub(super) tests_every_move: bool,
    pub(super) keeps_tallies: bool,
    pub(super) has_goals: bool,
    pub(super) tuned: Option<Tuned>,
    /// The bot's tables, made when it first asks.
    pub(super) worths: OnceBox<Worths>,
}

/// The piece of `side` for an entry of the men.
pub fn piece_of(man: u8, side: Seat) -> Piece {
    2 + 2 * man + side as u8
}

impl Fairy {
    /// The game of a card, or the rules in it that contradict each other.
    pub fn new(rules: Rules) -> Result<Self, Conflict> {
        let mut game = Self::without_start(rules)?;
        let refuse = |cause: crate::BadPosition| Conflict::new(&["start"], cause.cause());
        game.start = game.read_fen(&game.rules.start).map_err(refuse)?;
        game.check_start().map_err(refuse)?;
        game.settle_hands();
        game.actions = Table::new(&game);
        game.tuned = Tuned::of(&game);
        Ok(game)
    }

    /// Its card.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether its moves come from a generator of its own, as those of shogi and xiangqi do.
    pub fn is_tuned(&self) -> bool {
        self.tuned.is_some()
    }

    /// Enough of the game to read its start.
    pub(super) fn without_start(rules: Rules) -> Result<Self, Conflict> {
        let (board, walls) =
            measure(&rules.start).map_err(|it| Conflict::new(&["start"], it.cause()))?;
        let men = Men::new(&rules, board)?;
        let mut takers = men.set("en_passant", &rules.en_passant)?;
        for (role, man) in men.0.iter().enumerate() {
            let mark = u64::from(rules.men[&man.letter].contains('e')) << role;
            takers.0 = takers.0.map(|roles| roles | mark);
        }
        let is_pawn = |role| men.0.get(role).is_none_or(|man: &Man| rules.men[&man.letter] == PAWN);
        let has_king = !rules.king.is_empty();
        let flag = region(board, "flag", &rules.flag)?;
        let mut game = Self {
            start: Position::BLANK,
            tuned: None,
            worths: OnceBox::new(),
            board,
            walls,
            files: (0..board.len()).map(|cell| board.file(board.file_of(cell))).collect(),
            ranks: (0..board.len()).map(|cell| board.rank(board.rank_of(cell))).collect(),
            kinds: vec![Kind::default(); 2],
            tables: Tables::default(),
            actions: Table::default(),
            king: has_king.then(|| men.role("king", &rules.king)).transpose()?,
            zone: region(board, "zone", &rules.zone)?,
            pawns: men.set("pawns", &rules.pawns)?,
            choices: Default::default(),
            must_promote: men.set("must_promote", &rules.must_promote)?,
            takers,
            only_pawns_take: takers.0.map(|roles| ones(roles).all(is_pawn)),
            en_passant_cells: region(board, "en_passant_cells", &rules.en_passant_cells)?,
            castles: men.set("castles", &rules.castles)?,
            partners: men.set("castles_with", &rules.castles_with)?,
            castling_origins: files("castling_from", &rules.castling_from)?,
            castling_files: files("castling_to", &rules.castling_to)?,
            holdable: Vec::new(),
            must_drop: men.set("must_drop", &rules.must_drop)?,
            blast_proof: men.set("blast_proof", &rules.blast_proof)?,
            blast_immune: men.set("blast_immune", &rules.blast_immune)?,
            vital: vital(&men, &rules.vital)?,
            flag,
            flag_men: men.set("flag_men", &rules.flag_men)?,
            allowances: allowances(&men, &rules.counting)?,
            tests_every_move: rules.last_are_royal || rules.checks != Checks::Allowed,
            keeps_tallies: rules.checks_to_win > 0
                || rules.mating_drop == MatingDrop::Loses
                || !rules.counting.is_empty(),
            has_goals: rules.checks_to_win > 0
                || rules.extinction != Extinction::Nothing
                || flag != [0; 2],
            men,
            rules,
        };
        game.add_kinds()?;
        game.add_choices()?;
        game.check_card()?;
        Ok(game)
    }

    fn add_kinds(&mut self) -> Result<(), Conflict> {
        let (men, rules, board) = (&self.men, &self.rules, self.board);
        let (aloof, kin) =
            (men.set("aloof", &rules.aloof)?, men.set("spare_kin", &rules.spare_kin)?);
        let progress = men.set("progress", &rules.progress)?;
        let mating = men.set("mating_drop_men", &rules.mating_drop_men)?;
        men.by_role("drop_regions", &rules.drop_regions)?;
        men.by_role("promotion_limits", &rules.promotion_limits)?;
        men.by_role("file_limits", &rules.file_limits)?;
        for (index, side) in (0..men.0.len() as u8).flat_map(|man| [(man, 0), (man, 1)]) {
            let man = &men.0[usize::from(index)];
            let (role, is_promoted) = (man.role, man.letter.len() > 1);
            let (model, base) = (&men.0[usize::from(role)], &man.letter[man.letter.len() - 1..]);
            let mut kind = if role == index {
                Kind::default()
            } else {
                self.kind(piece_of(role, side)).clone()
            };
            if role == index {
                let open = man.region[side] & !self.walls;
                kind.table = self.tables.add(board, side, &man.routes, open);
                kind.dead_ends = if rules.dead_ends { 0 } else { self.dead_ends(man, side) };
                if Some(role) != self.king {
                    kind.strides = self.strides(man, side);
                }
                let usual = if self.pawns.has(side, role) {
                    self.zone[side] | board.rank(board.rank_for(side, 0))
                } else {
                    0
                };
                let given =
                    rules.drop_regions.get(base).map(|it| region(board, "drop_regions", it));
                kind.drops = open & given.transpose()?.map_or(!usual, |cells| cells[side]);
                if mating.has(side, role) && rules.mating_drop != MatingDrop::Allowed {
                    kind.checking_drops = vec![0; board.len()];
                    for from in 0..board.len() {
                        let threat = self.tables.reach(kind.table, from).threat;
                        each(threat).for_each(|king| kind.checking_drops[king] |= bit(from));
                    }
                }
            }
            let piece = |letter: &str| men.find(letter).map_or(EMPTY, |man| piece_of(man, side));
            let promoted = piece(&format!("+{}", model.letter));
            let demoted = if is_promoted && rules.demotion { piece(base) } else { EMPTY };
            let changes = promoted != EMPTY || demoted != EMPTY || self.pawns.has(side, role);
            let place = |letter: &str| letter.as_bytes()[letter.len() - 1] - b'A';
            self.kinds.push(Kind {
                eventful: kind.dead_ends | if changes { self.zone[side] } else { 0 },
                man: index,
                role,
                letter: place(base),
                captive: place(if rules.captives_keep_form { &model.letter } else { base }),
                promoted,
                demoted,
                promotion_limit: rules.promotion_limits.get(&model.letter).map_or(0, |&it| it),
                file_limit: rules.file_limits.get(&model.letter).map_or(0, |&it| it),
                worth: rules.worth.get(&man.letter).or(rules.worth.get(base)).map_or(0, |&it| it),
                progress: match progress.has(side, role) {
                    false => Progress::Never,
                    true if model.routes.iter().all(|it| it.leg.forward > 0) => Progress::Always,
                    true => Progress::OneWay,
                },
                is_aloof: aloof.has(side, role),
                spares_kin: aloof.has(side, role) || kin.has(side, role),
                is_chess_pawn: rules.men[&model.letter] == PAWN,
                ..kind
            });
        }
        Ok(())
    }

    /// Where captives come back as pawns, what a pawn becomes is a kind of its own.
    fn add_choices(&mut self) -> Result<(), Conflict> {
        let rules = &self.rules;
        let chosen = self.men.set("promote_to", &rules.promote_to)?;
        let (first, second) = rules.pawns.split_once('/').unwrap_or((&rules.pawns, &rules.pawns));
        let first_pawn = |text: &str| text.bytes().find(u8::is_ascii_uppercase).map(|it| it - b'A');
        let pawns = [first, second].map(first_pawn);
        let is_marked = rules.captures_to_hand && !rules.captives_keep_form;
        let is_lettered =
            |&role: &usize| self.men.0.get(role).is_some_and(|it| it.letter.len() == 1);
        for role in ones(chosen.either()).filter(|_| self.pawns.either() != 0).filter(is_lettered) {
            for (side, pawn) in pawns.into_iter().enumerate() {
                let mut piece = piece_of(role as u8, side);
                if is_marked {
                    let kind = self.kinds[usize::from(piece)].clone();
                    piece = self.kinds.len() as Piece;
                    let captive = pawn.unwrap_or(kind.captive);
                    self.kinds.push(Kind { was_pawn: true, captive, ..kind });
                }
                if chosen.has(side, role as u8) {
                    self.choices[side].push(piece);
                }
            }
        }
        Ok(())
    }

    fn settle_hands(&mut self) {
        let hands = self.start.hands;
        let is_held = |letter: u8| hands.iter().any(|hand| hand[usize::from(letter)] > 0);
        let is_taken = |letter| {
            let gives = |kind: &Kind| kind.captive == letter && Some(kind.role) != self.king;
            self.rules.captures_to_hand && self.kinds[2..].iter().any(gives)
        };
        let pieces = (0..).zip(&self.men.0).filter(|(_, man)| man.letter.len() == 1);
        let pieces = pieces.map(|(man, _)| (self.kind(piece_of(man, 0)).letter, piece_of(man, 0)));
        let held = pieces.filter(|&(letter, _)| is_held(letter) || is_taken(letter));
        self.holdable = held.map(|(letter, piece)| (letter.into(), piece)).collect();
    }

    /// The cells from which none of a man's steps stays on the board.
    fn dead_ends(&self, man: &Man, side: Seat) -> Cells {
        let sign = 1 - 2 * side as i8;
        let leaves = |cell, leg: &Leg| {
            let mut ahead = (1..=leg.range as i8).map_while(|n| {
                self.board.beside(cell, n * sign * leg.right, n * sign * leg.forward)
            });
            is_step(leg) && ahead.any(|to| !has(self.walls, to))
        };
        let is_dead = |&cell: &usize| {
            !man.routes.iter().any(|it| has(it.from[side], cell) && leaves(cell, &it.leg))
        };
        (0..self.board.len()).filter(is_dead).map(bit).sum()
    }

    fn strides(&self, man: &Man, side: Seat) -> Vec<Cells> {
        let (mut strides, sign) = (Vec::new(), 1 - 2 * side as i8);
        let firsts =
            man.routes.iter().filter(|it| it.leg.initial && self.takers.roles(1 - side) != 0);
        for (route, n) in firsts.flat_map(|it| (1..=it.leg.range as i8).map(move |n| (it, n))) {
            let (right, forward) = (n * route.leg.right, n * route.leg.forward);
            if !man.legs.iter().any(|leg| is_step(leg) && leg.covers(right, forward)) {
                strides.resize(self.board.len(), 0);
                for from in each(route.from[side]) {
                    strides[from] |=
                        self.board.beside(from, sign * right, sign * forward).map_or(0, bit);
                }
            }
        }
        strides
    }

    /// Whether a man that has gone from `from` to `to` has a step back.
    #[inline(never)]
    pub(super) fn can_return(&self, kind: &Kind, side: Seat, from: usize, to: usize) -> bool {
        let (right, forward) = self.board.offset(side, to, from);
        let routes = &self.men.0[usize::from(kind.role)].routes;
        routes
            .iter()
            .any(|it| is_step(&it.leg) && has(it.from[side], to) && it.leg.covers(right, forward))
    }

    #[inline(always)]
    pub(super) fn kind(&self, piece: Piece) -> &Kind {
        &self.kinds[usize::from(piece)]
    }

    /// Every piece of both sides.
    pub(super) fn pieces(&self) -> core::ops::Range<Piece> {
        2..self.kinds.len() as Piece
    }

    #[inline(always)]
    pub(super) fn has_hands(&self) -> bool {
        self.rules.drops || self.rules.captures_to_hand
    }

    /// Those of `cells`, which are occupied, whose men have one of `roles`.
    #[inline(always)]
    pub(super) fn cells_among(&self, state: &Position, cells: Cells, roles: u64) -> Cells {
        if roles == !0 {
            return cells;
        }
        let has_role = |&cell: &usize| roles >> self.kind(state.at(cell)).role & 1 != 0;
        each(cells).filter(has_role).fold(0, |all, cell| all | bit(cell))
    }

    #[inline(always)]
    pub(super) fn cells_of(&self, state: &Position, side: Seat, roles: u64) -> Cells {
        self.cells_among(state, state.sides[side], roles)
    }

    /// How many men of some roles a side has in hand.
    #[inline(always)]
    pub(super) fn held(&self, state: &Position, side: Seat, roles: u64) -> u32 {
        let wanted = self.holdable.iter().filter(|it| roles >> self.kind(it.1).role & 1 != 0);
        wanted.map(|&(letter, _)| u32::from(state.hands[side][letter])).sum()
    }
}

/// Whether a leg can be gone at any time, without a capture.
fn is_step(leg: &Leg) -> bool {
    leg.quiet && !leg.initial
}

fn files<const N: usize>(field: &'static str, text: &str) -> Result<[usize; N], Conflict> {
    let widest = Board { files: super::cells::MAX_FILES, ranks: 1 };
    let files: Option<Vec<_>> = text.split_whitespace().map(|it| widest.file_named(it)).collect();
    let files = files.and_then(|files| files.try_into().ok());
    files.ok_or_else(|| Conflict::new(&[field], format!("it must be {N} files from a to l")))
}

fn vital(men: &Men, text: &str) -> Result<Vec<u64>, Conflict> {
    let mut groups = Vec::new();
    for letter in letters(text) {
        let roles = men.roles("vital", letter)?;
        groups.extend((!groups.contains(&roles)).then_some(roles));
    }
    Ok(groups)
}

fn allowances(men: &Men, text: &str) -> Result<Vec<Allowance>, Conflict> {
    let read = |word: &str| {
        let refuse =
            || Conflict::new(&["counting"], format!("{} is not like RR=8 or *=64", quote(word)));
        let (group, moves) = word.split_once('=').ok_or_else(refuse)?;
        let moves = moves.parse().ok().filter(|moves| (1..=1000).contains(moves));
        let first = letters(group).next().filter(|&it| letters(group).all(|other| other == it));
        let (first, moves) = first.zip(moves).ok_or_else(refuse)?;
        let least = if first == "*" { 0 } else { letters(group).count() as u32 };
        Ok(Allowance { roles: men.roles("counting", first)?, least, moves })
    };
    text.split_whitespace().map(read).collect()
}
