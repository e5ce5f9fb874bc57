//! Playing cards of both packs. They are all paths, with an index large enough for a phone.

use super::canvas::{Canvas, Pen};
use super::{Bounds, Paint, font};
use crate::view::{Colour, Piece, PieceShape, SUIT_SIGNS};

/// A card's height, in widths.
pub(super) const TALL: f32 = 1.45;
/// The width and the height of the corner that tells a card, in widths.
pub(super) const CORNER: [f32; 2] = [0.44, 0.88];

pub(super) const SUIT_LETTERS: &[u8; 4] = b"CDHS";

const RED: Paint = Paint::of(Colour::Red);
const GREEN: Paint = Paint::of(Colour::Green);
const BROWN: Paint = Paint::of(Colour::Wood);
const BLUE: Paint = Paint::of(Colour::Blue);

/// Shapes from the back to the front.
type Art = &'static [(&'static str, Paint)];

const HEART: &str = "M0 46C-14 28-46 8-46-18C-46-48-8-52 0-22C8-52 46-48 46-18C46 8 14 28 0 46Z";

/// Each suit's sign, whose first colour is also that of its ranks.
#[rustfmt::skip]
const FRENCH: [Art; 4] = [
    &[("M-5 16A22 22 0 1 1-16-12A22 22 0 1 1 16-12A22 22 0 1 1 5 16Q7 38 18 48H-18Q-7 38-5 16Z", Paint::INK)],
    &[("M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z", RED)],
    &[(HEART, RED)],
    &[("M0-50C14-30 45-14 45 11C45 36 14 38 5 20Q7 38 18 48H-18Q-7 38-5 20C-14 38-45 36-45 11C-45-14-14-30 0-50Z", Paint::INK)],
];
#[rustfmt::skip]
const GERMAN: [Art; 4] = [
    &[
        ("M-35 0H35Q35 32 5 35V52H-5V35Q-35 32-35 0Z", BROWN),
        ("M0-52Q29-40 26-3H-26Q-29-40 0-52Z", Paint::of(Colour::Dark)),
    ],
    &[
        ("M-9-41A9 9 0 1 1 9-41A43 43 0 0 1 9 43A9 9 0 0 1-9 43A43 43 0 0 1-9-41Z", Paint::INK),
        ("M-38 1A38 38 0 0 1 38 1A38 38 0 0 1-38 1Z", Paint::GOLD),
        ("M-37-7H37V9H-37ZM-4 20H4V38H-4Z", RED),
    ],
    &[(HEART, RED), ("M8-18C14-42 38-38 38-18Q38-6 26 6Q34-28 8-18Z", Paint::of_cell(Colour::Red))],
    &[
        ("M0-52C8-30 44-22 44 8C44 34 16 36 4 26Q4 42 12 48L4 52Q-4 42-4 26C-16 36-44 34-44 8C-44-22-8-30 0-52Z", GREEN),
        ("M0-32L2-6L20-16L2 1V13L29 1L3 20H-3L-29 1L-2 13V1L-20-16L-2-6Z", Paint::of_cell(Colour::Green)),
    ],
];

const ROBE: &str = "M-34 72V42Q-32 22 0 18Q32 22 34 42V72Z";
/// What the jack, the queen, the king and the over wear on their heads. The under is a jack.
#[rustfmt::skip]
const HEADS: [Art; 4] = [
    &[("M4-24Q10-48 32-48Q28-30 12-20Z", Paint::GOLD), ("M-21-8Q-32-28-4-30Q26-30 21-12Z", BLUE)],
    &[
        ("M-27 28Q-28-24 0-24Q28-24 27 28L15 20Q20-4 0-13Q-20-4-15 20Z", BROWN),
        ("M-15-19L-19-35L-8-29L0-42L8-29L19-35L15-19Z", Paint::GOLD),
    ],
    &[
        ("M-19 2Q0 14 19 2Q18 26 0 36Q-18 26-19 2Z", Paint::RULE),
        ("M-20-12L-27-44L-12-30L0-50L12-30L27-44L20-12Z", Paint::GOLD),
    ],
    &[("M-33-11Q-30-20-17-21L-13-42H13L17-21Q30-20 33-11Z", BLUE)],
];

/// Narrower than two digits of the font.
const TEN: &str = "M-33-26L-22-35V35M-3 0Q-3-35 14-35Q31-35 31 0Q31 35 14 35Q-3 35-3 0Z";
const LATTICE: &str =
    "M0-60L38-20L-38 60L-38 20L38-60V-20M38 60L-38-20L0-60M-38-60L38 20L0 60L-38 20";

/// The rank's letter and the suit's number of a name such as `TH`.
pub(super) fn read(name: &str) -> Option<(char, usize)> {
    let &[rank, suit] = name.as_bytes() else { return None };
    Some((rank.into(), SUIT_LETTERS.iter().position(|&letter| letter == suit)?))
}

/// The number of the suit that a character is the sign of.
pub(super) fn suit_of_sign(sign: char) -> Option<usize> {
    SUIT_SIGNS.iter().position(|&known| known == sign)
}

fn art_of(pack: PieceShape, suit: usize) -> Art {
    if pack == PieceShape::GermanCard { GERMAN[suit] } else { FRENCH[suit] }
}

fn paint(canvas: &mut Canvas, art: Art, [x, y]: [f32; 2], size: f32) {
    canvas.at(x, y, size, |canvas| {
        art.iter().for_each(|&(path, paint)| canvas.path(path, Pen::fill(paint)));
    });
}

pub(super) fn sign(canvas: &mut Canvas, pack: PieceShape, suit: usize, at: [f32; 2], size: f32) {
    paint(canvas, art_of(pack, suit), at, size);
}

/// A card of height 1 with nothing on it, as it shows from under another.
pub(super) fn blank(canvas: &mut Canvas) {
    let body = Pen::fill(Paint::WHITE).edged(Paint::INK, 0.014).faded(1.0, 0.7);
    canvas.rect(Bounds::around(0.0, 0.0, 1.0 / TALL, 1.0), 0.06, body);
}

/// A card of height 1. One that is not `in_full_view` has only its corner drawn.
pub(super) fn draw(canvas: &mut Canvas, piece: &Piece, in_full_view: bool) {
    blank(canvas);
    canvas.at(0.0, 0.0, 1.0 / TALL, |canvas| match piece.label.as_deref() {
        None => back(canvas, piece.shape),
        Some(name) => match read(name) {
            Some((rank, suit)) => {
                corner(canvas, art_of(piece.shape, suit), rank);
                if in_full_view {
                    figure(canvas, piece.shape, rank, suit);
                }
            }
            None => canvas.text_within(name, [0.0; 2], 0.5, 0.85, Paint::INK),
        },
    });
}

fn back(canvas: &mut Canvas, pack: PieceShape) {
    let colour = if pack == PieceShape::GermanCard { Colour::Red } else { Colour::Blue };
    canvas.rect(Bounds::around(0.0, 0.0, 0.88, TALL - 0.12), 0.05, Pen::fill(Paint::of(colour)));
    canvas.path(LATTICE, Pen::stroke(Paint::of_cell(colour), 0.025));
}

fn corner(canvas: &mut Canvas, art: Art, rank: char) {
    let index = CORNER[0] / 2.0 - 0.5;
    let strokes = if rank == 'T' { TEN } else { font::strokes_of(rank) };
    canvas.at(index, -0.47, 0.44, |canvas| canvas.path(strokes, Pen::stroke(art[0].1, 0.15)));
    paint(canvas, art, [index, -0.07], 0.35);
}

fn figure(canvas: &mut Canvas, pack: PieceShape, rank: char, suit: usize) {
    let art = art_of(pack, suit);
    let head = match (rank, pack) {
        ('J', _) => HEADS[0],
        ('Q', PieceShape::GermanCard) => HEADS[3],
        ('Q', _) => HEADS[1],
        ('K', _) => HEADS[2],
        _ => return paint(canvas, art, [0.17, 0.36], 0.54),
    };
    canvas.at(0.19, 0.08, 0.78, |canvas| {
        canvas.path(ROBE, Pen::fill(art[0].1));
        canvas.circle(0.0, 0.0, 0.2, Pen::fill(Paint::of_cell(Colour::Orange)));
        canvas.path("M-7-3V-2M7-3V-2", Pen::stroke(Paint::INK, 0.05));
        paint(canvas, head, [0.0; 2], 1.0);
    });
    // The German pack tells the over from the under by where the suit is.
    let is_high = pack == PieceShape::GermanCard && rank != 'J';
    if !is_high {
        canvas.circle(0.19, 0.47, 0.15, Pen::fill(Paint::WHITE));
    }
    paint(canvas, art, [0.19, if is_high { -0.5 } else { 0.47 }], if is_high { 0.3 } else { 0.22 });
}
