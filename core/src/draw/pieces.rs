//! Pieces and dice, each drawn about the origin to fill one cell.

use super::canvas::{Canvas, Pen};
use super::chessmen::{self, Man};
use super::{Bounds, Paint, cards};
use crate::view::{Colour, Piece, PieceShape};

/// The crown of a king in draughts, and of an amazon.
const CROWN: &str = "M-20 14L-25-12L-11-1L0-20L11-1L25-12L20 14Z";
const PEG: &str = "M-30 36Q0 47 30 36L11-13A17 17 0 1 0-11-13Z";
const WEDGE: &str = "M0-44L29-31L39 43H-39L-29-31Z";

/// The pips of each face, as places on a grid of three by three.
const PIPS: [&[u8]; 7] =
    [&[], &[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

/// `label` is the piece's, in the picture's language.
pub(super) fn draw(canvas: &mut Canvas, piece: &Piece, label: Option<&str>, flipped: bool) {
    let (colour, ink) = (piece.colour, Paint::on(piece.colour));
    let body = Pen::fill(Paint::of(colour)).edged(Paint::INK, 0.03);
    let (mut label_at, mut label_size) = (0.0, 0.42);
    match piece.shape {
        PieceShape::Disc => disc(canvas, colour, label.is_none()),
        PieceShape::CrownedDisc => {
            disc(canvas, colour, false);
            canvas.path(CROWN, Pen::fill(Paint::GOLD).edged(Paint::INK, 0.02));
        }
        PieceShape::Stone | PieceShape::Seed => {
            canvas.circle(0.0, 0.0, 0.46, body);
            match emblem_of(colour).filter(|_| piece.seat.is_some() && label.is_none()) {
                Some(_) => canvas.at(0.0, 0.0, 0.4, |canvas| emblem(canvas, colour)),
                None => canvas.circle(-0.15, -0.16, 0.14, Pen::fill(Paint::WHITE).faded(0.2, 1.0)),
            }
        }
        PieceShape::Peg => {
            canvas.path(PEG, body);
            if label.is_none() {
                canvas.at(0.0, 0.2, 0.24, |canvas| emblem(canvas, colour));
            }
            (label_at, label_size) = (0.2, 0.3);
        }
        PieceShape::Bar => canvas.rect(Bounds::around(0.0, 0.0, 1.0, 0.18), 0.09, body),
        PieceShape::Cube => canvas.rect(Bounds::around(0.0, 0.0, 0.84, 0.84), 0.12, body),
        PieceShape::FrenchCard | PieceShape::GermanCard => return cards::draw(canvas, piece, true),
        PieceShape::Face => {
            canvas.rect(Bounds::around(0.0, 0.0, 0.92, 0.92), 0.14, body);
            pips(canvas, piece.pips.map_or(0, |[face, _]| face), ink, |x, y| (x, y));
        }
        PieceShape::Sketch => {
            return match (&piece.path, label) {
                (Some(path), _) => canvas.path(path.clone(), Pen::stroke(Paint::of(colour), 0.035)),
                (_, label) => {
                    canvas.text_within(label.unwrap_or(""), [0.0; 2], 0.55, 0.95, Paint::of(colour))
                }
            };
        }
        PieceShape::Wedge | PieceShape::Token => return carving(canvas, piece, label),
        PieceShape::Tile => tile(canvas, piece, flipped),
        PieceShape::King => chessman(canvas, chessmen::KING, colour),
        PieceShape::Queen => chessman(canvas, chessmen::QUEEN, colour),
        PieceShape::Rook => chessman(canvas, chessmen::ROOK, colour),
        PieceShape::Bishop => chessman(canvas, chessmen::BISHOP, colour),
        PieceShape::Knight => chessman(canvas, chessmen::KNIGHT, colour),
        PieceShape::Pawn => chessman(canvas, chessmen::PAWN, colour),
        PieceShape::Amazon => {
            chessman(canvas, chessmen::KNIGHT, colour);
            let gold = Pen::fill(Paint::GOLD).edged(Paint::INK, 0.04);
            canvas.at(-0.04, -0.36, 0.7, |canvas| canvas.path(CROWN, gold));
        }
        PieceShape::Archbishop => return mounted(canvas, chessmen::BISHOP, colour),
        PieceShape::Chancellor => return mounted(canvas, chessmen::ROOK, colour),
        PieceShape::Elephant => return chessman(canvas, chessmen::ELEPHANT, colour),
        PieceShape::Ferz => return chessman(canvas, chessmen::FERZ, colour),
        PieceShape::Chessman => {
            chessman(canvas, chessmen::PLAIN, colour);
            return canvas.text_within(label.unwrap_or(""), [0.0, -0.1], 0.38, 0.44, ink);
        }
    }
    if let Some(label) = label {
        canvas.text_within(label, [0.0, label_at], label_size, 0.74, ink);
    }
}

pub(super) fn disc(canvas: &mut Canvas, colour: Colour, with_emblem: bool) {
    canvas.circle(0.0, 0.0, 0.44, Pen::fill(Paint::of(colour)).edged(Paint::INK, 0.03));
    canvas.circle(0.0, 0.0, 0.32, Pen::stroke(Paint::on(colour), 0.025).faded(1.0, 0.4));
    if with_emblem {
        canvas.at(0.0, 0.0, 0.4, |canvas| emblem(canvas, colour));
    }
}

/// What tells pieces apart without their colour.
fn emblem_of(colour: Colour) -> Option<&'static str> {
    Some(match colour {
        Colour::Red => "M0-50L50 38H-50Z",
        Colour::Blue => "M-38-38H38V38H-38Z",
        Colour::Green => "M0-55L45 0L0 55L-45 0Z",
        Colour::Yellow => "M0-55L15-18L55-15L25 10L35 50L0 28L-35 50L-25 10L-55-15L-15-18Z",
        Colour::Orange => "M-15-50H15V-15H50V15H15V50H-15V15H-50V-15H-15Z",
        Colour::Violet => "M0 50L50-38H-50Z",
        Colour::Teal => "M-40 0A40 40 0 0 0 40 0A40 40 0 0 0-40 0Z",
        Colour::Pink => "M-50-18H50V18H-50Z",
        _ => return None,
    })
}

fn emblem(canvas: &mut Canvas, colour: Colour) {
    if let Some(path) = emblem_of(colour) {
        canvas.path(path, Pen::fill(Paint::on(colour)));
    }
}

fn chessman(canvas: &mut Canvas, [outline, details]: Man, colour: Colour) {
    canvas.path(outline, Pen::fill(Paint::of(colour)).edged(Paint::INK, 0.03));
    if !details.is_empty() {
        canvas.path(details, Pen::stroke(Paint::on(colour), 0.026));
    }
}

/// A man that also leaps stands behind a knight.
fn mounted(canvas: &mut Canvas, man: Man, colour: Colour) {
    canvas.at(0.17, 0.0, 0.98, |canvas| chessman(canvas, man, colour));
    canvas.at(-0.17, 0.08, 0.8, |canvas| {
        canvas.path(chessmen::KNIGHT[0], Pen::stroke(Paint::on(colour), 0.07));
        chessman(canvas, chessmen::KNIGHT, colour);
    });
}

/// A wooden piece with its sign written on it.
fn carving(canvas: &mut Canvas, piece: &Piece, label: Option<&str>) {
    let wood = Pen::fill(Paint::BOXWOOD).edged(Paint::INK, 0.03);
    let ink = if piece.colour == Colour::White { Paint::INK } else { Paint::of(piece.colour) };
    let is_wedge = piece.shape == PieceShape::Wedge;
    if is_wedge {
        canvas.path(WEDGE, wood);
    } else {
        canvas.circle(0.0, 0.0, 0.46, wood);
        canvas.circle(0.0, 0.0, 0.39, Pen::stroke(ink, 0.025));
    }
    let middle = if is_wedge { 0.05 } else { 0.0 };
    let Some(path) = &piece.path else {
        return canvas.text_within(label.unwrap_or(""), [0.0, middle], 0.5, 0.56, ink);
    };
    let (raised, size) = if label.is_some() { (0.09, 0.48) } else { (0.0, 0.58) };
    canvas.at(0.0, middle - raised, size, |it| it.path(path.clone(), Pen::stroke(ink, 0.075)));
    canvas.text_within(label.unwrap_or(""), [0.0, middle + 0.26], 0.18, 0.36, ink);
}

/// A domino two units long, lying with its first half on the left unless it is `flipped`.
fn tile(canvas: &mut Canvas, piece: &Piece, flipped: bool) {
    let body = Pen::fill(Paint::of(piece.colour)).edged(Paint::INK, 0.04);
    canvas.rect(Bounds::around(0.0, 0.0, 1.96, 0.96), 0.12, body);
    let Some(halves) = piece.pips else {
        let groove = Pen::stroke(Paint::of_cell(piece.colour), 0.04);
        return canvas.rect(Bounds::around(0.0, 0.0, 1.6, 0.6), 0.08, groove);
    };
    let ink = Paint::on(piece.colour);
    canvas.line(&[[0.0, -0.36], [0.0, 0.36]], Pen::stroke(ink, 0.04));
    for (face, x) in halves.into_iter().zip(if flipped { [0.5, -0.5] } else { [-0.5, 0.5] }) {
        pips(canvas, face, ink, |across, along| (x + along, across));
    }
}

pub(super) fn die(canvas: &mut Canvas, face: u8, colour: Option<Colour>) {
    let body = Pen::fill(Paint::WHITE).edged(Paint::INK, 0.04);
    canvas.rect(Bounds::around(0.0, 0.0, 0.96, 0.96), 0.16, body);
    match colour {
        Some(colour) => canvas.at(0.0, 0.0, 0.85, |canvas| disc(canvas, colour, true)),
        None => pips(canvas, face, Paint::on(Colour::White), |x, y| (x, y)),
    }
}

fn pips(canvas: &mut Canvas, face: u8, ink: Paint, place: impl Fn(f32, f32) -> (f32, f32)) {
    for &spot in PIPS.get(usize::from(face)).copied().unwrap_or_default() {
        let offset = |step: u8| (f32::from(step) - 1.0) * 0.26;
        let (x, y) = place(offset(spot % 3), offset(spot / 3));
        canvas.circle(x, y, 0.09, Pen::fill(ink));
    }
}
