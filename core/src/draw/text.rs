//! A view as lines of text: the board, then hands and trays, the score sheet, the dice and the turn.

use super::font::without_accent;
use super::words::{colour_name, is_listed};
use super::{Bounds, Picture, caption, cards};
use crate::view::{Cell, CellShape, Colour, LineStyle, PieceShape, Placed, SUIT_SIGNS};
use crate::{Message, Topic};
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// A point shows this many checkers, the last as their number if there are more.
const STACK: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Charset {
    Unicode,
    Plain,
}

impl Charset {
    fn pick<T>(self, unicode: T, plain: T) -> T {
        if self == Self::Unicode { unicode } else { plain }
    }

    fn mark(self, colour: Colour) -> char {
        let (glyph, letter) = match colour {
            Colour::White => ('○', 'w'),
            Colour::Black => ('●', 'b'),
            Colour::Red => ('▲', 'r'),
            Colour::Blue => ('■', 'b'),
            Colour::Green => ('◆', 'g'),
            Colour::Yellow => ('★', 'y'),
            Colour::Orange => ('✚', 'o'),
            Colour::Violet => ('▼', 'v'),
            Colour::Teal => ('◉', 't'),
            Colour::Pink => ('▬', 'p'),
            Colour::Light => ('□', 'l'),
            Colour::Dark => ('▨', 'd'),
            Colour::Wood => ('▤', 'n'),
            Colour::Felt => ('▦', 'f'),
            Colour::Paper => ('▢', 'a'),
        };
        self.pick(glyph, letter)
    }
}

/// Something to print with its middle at a place on the table.
struct Item {
    text: String,
    x: f32,
    y: f32,
}

pub(super) fn draw(picture: &Picture<'_>, charset: Charset) -> String {
    let view = picture.view;
    // Characters sit on a square grid, which only right angles keep in shape.
    let cells =
        picture.cells_turned_by(Some(picture.degrees()).filter(|d| d % 90 == 0).unwrap_or(0));
    let mut lines = board(picture, &cells, charset);
    lines.extend(lists(picture, &cells, charset));
    lines.extend(plates(picture, &cells));
    if !lines.is_empty() {
        lines.push(String::new());
    }
    lines.extend(sheet(picture, charset));
    lines.extend(caption::notes(picture));
    lines.extend(dice(picture, charset));
    let mark =
        view.acting_seat.map(|seat| format!(" ({})", charset.mark(view.layout.seats[seat].colour)));
    lines.push(caption::status(picture) + &mark.unwrap_or_default());

    let text = lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n");
    // Unicode has no signs for the German suits.
    let has_signs = charset == Charset::Unicode && picture.pack() != Some(PieceShape::GermanCard);
    let written = |c| match cards::suit_of_sign(c) {
        Some(suit) if !has_signs => char::from(cards::SUIT_LETTERS[suit]),
        _ => charset.pick(c, in_ascii(c)),
    };
    text.chars().map(written).collect()
}

fn in_ascii(c: char) -> char {
    match c {
        '→' => '>',
        _ if c.is_ascii() => c,
        _ => without_accent(c).map_or('*', |(bare, _)| bare),
    }
}

fn glyph(picture: &Picture<'_>, placed: &Placed, charset: Charset) -> String {
    let piece = &picture.view.layout.pieces[placed.piece];
    let (is_white, label) = (piece.colour == Colour::White, piece.label.as_deref().unwrap_or(""));
    let label = picture.language.name(Topic::Mark, label);
    let sided = |white, black, letter: char| match is_white {
        true => charset.pick(white, letter),
        false => charset.pick(black, letter.to_lowercase().next().unwrap_or(letter)),
    };
    let chessman = |white, black, place: usize| {
        let letters = picture.language.say(&Message::piece_letters());
        sided(white, black, letters.chars().nth(place).unwrap_or('?'))
    };
    let lettered = |usual: &str| {
        let letters = if label.is_empty() { usual } else { &label };
        if piece.seat == Some(1) { letters.to_lowercase() } else { letters.to_uppercase() }
    };
    let symbol = match (piece.shape, piece.pips) {
        (PieceShape::Tile, Some([a, b])) if placed.flipped => return format!("[{b}|{a}]"),
        (PieceShape::Tile, Some([a, b])) => return format!("[{a}|{b}]"),
        (PieceShape::Tile, None) => return charset.pick("▮", "#").into(),
        (PieceShape::Face, Some([face, _])) => return format!("[{face}]"),
        (PieceShape::Face, None) => return "[?]".into(),
        (PieceShape::Sketch, _) => return label,
        (PieceShape::Cube, _) => return format!("[{label}]"),
        (PieceShape::FrenchCard | PieceShape::GermanCard, _) => {
            return match cards::read(&label) {
                Some((rank, suit)) => format!("{rank}{}", SUIT_SIGNS[suit]),
                None if label.is_empty() => charset.pick("▮", "#").into(),
                None => label,
            };
        }
        (PieceShape::Disc | PieceShape::Peg | PieceShape::Stone | PieceShape::Bar, _) => {
            charset.mark(piece.colour)
        }
        (PieceShape::Seed, _) => charset.pick('•', 'o'),
        (PieceShape::Wedge | PieceShape::Token | PieceShape::Chessman, _) => return lettered("?"),
        (PieceShape::Archbishop, _) => return lettered("A"),
        (PieceShape::Chancellor, _) => return lettered("C"),
        (PieceShape::Elephant, _) => return lettered("E"),
        (PieceShape::Ferz, _) => return lettered("F"),
        (PieceShape::CrownedDisc, _) => charset
            .pick(sided('♔', '♚', 'K'), Charset::Plain.mark(piece.colour).to_ascii_uppercase()),
        (PieceShape::King, _) => chessman('♔', '♚', 0),
        (PieceShape::Queen, _) => chessman('♕', '♛', 1),
        (PieceShape::Rook, _) => chessman('♖', '♜', 2),
        (PieceShape::Bishop, _) => chessman('♗', '♝', 3),
        (PieceShape::Knight, _) => chessman('♘', '♞', 4),
        (PieceShape::Pawn, _) => chessman('♙', '♟', 5),
        (PieceShape::Amazon, _) => sided('M', 'm', 'M'),
    };
    format!("{symbol}{label}")
}

/// The pieces on a cell, each run of one kind as its glyph and its number.
fn contents(picture: &Picture<'_>, cell: usize, charset: Charset, times: &str) -> Vec<String> {
    let pieces: Vec<_> = picture.view.pieces_on(cell).collect();
    let run = |run: &[&Placed]| match run.len() {
        1 => glyph(picture, run[0], charset),
        count => format!("{}{times}{count}", glyph(picture, run[0], charset)),
    };
    pieces.chunk_by(|a, b| a.piece == b.piece).map(run).collect()
}

fn board(picture: &Picture<'_>, cells: &[Cell], charset: Charset) -> Vec<String> {
    let view = picture.view;
    let is_numbered =
        cells.iter().any(|cell| cell.shape == CellShape::Square && !cell.labels.is_empty());
    let (_, middle) = Bounds::union(cells.iter().map(Bounds::of)).centre();
    let mut items = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        let label = picture.label_of(cell);
        let label = label.as_deref();
        match cell.shape {
            CellShape::Pit => {
                let seeds = view.pieces_on(index).count();
                let is_marked = view.last_move.contains(&index);
                let text = if is_marked { format!("({seeds:2})") } else { format!("[{seeds:2}]") };
                items.push(Item { text, x: cell.x, y: cell.y });
                let y = cell.y + if cell.y < middle { -1.0 } else { 1.0 };
                items.extend(label.map(|label| Item { text: label.into(), x: cell.x, y }));
            }
            CellShape::Edge => {
                let [across, upright] = charset.pick(["───", " │ "], ["---", " | "]);
                let bar = if cell.width > cell.height { across } else { upright };
                let text = view.pieces_on(index).next().map_or("   ", |_| bar).into();
                items.push(Item { text, x: cell.x, y: cell.y });
            }
            CellShape::Square
            | CellShape::Circle
            | CellShape::Dot
            | CellShape::Hexagon
            | CellShape::Crossing
            | CellShape::StarPoint => {
                let is_unplayed =
                    is_numbered && view.layout.grid.is_some() && !view.layout.coordinates;
                let empty = label.unwrap_or(match cell.shape {
                    CellShape::StarPoint => "+",
                    _ if is_unplayed => " ",
                    _ => charset.pick("·", "."),
                });
                let pieces = contents(picture, index, charset, "").concat();
                let text = if pieces.is_empty() { empty } else { &pieces };
                let text = if view.last_move.contains(&index) {
                    format!("({text})")
                } else {
                    format!(" {text} ")
                };
                items.push(Item { text, x: cell.x, y: cell.y });
            }
            CellShape::PointUp | CellShape::PointDown => {
                items.extend(point(picture, index, cell, label, charset))
            }
            _ => {}
        }
    }
    // The coordinates stand a quarter of a cell off the board, and need half of one here.
    items.extend(picture.coordinates(cells).into_iter().map(|label| {
        let (dx, dy) = if label.is_below { (0.0, 0.25) } else { (-0.25, 0.0) };
        Item { text: label.text.into(), x: label.x + dx, y: label.y + dy }
    }));
    typeset(&items)
}

fn point(
    picture: &Picture<'_>,
    index: usize,
    cell: &Cell,
    label: Option<&str>,
    charset: Charset,
) -> Vec<Item> {
    let view = picture.view;
    let inwards = if cell.shape == CellShape::PointUp { -1.0 } else { 1.0 };
    let base = cell.y - inwards * (cell.height - 1.0) / 2.0;
    let mut texts: Vec<_> =
        view.pieces_on(index).map(|placed| glyph(picture, placed, charset)).collect();
    if texts.len() > STACK {
        texts[STACK - 1] = texts.len().to_string();
    }
    texts.resize(STACK, charset.pick("·", ".").into());
    let label = label.unwrap_or("");
    texts.insert(
        0,
        if view.last_move.contains(&index) { format!("({label})") } else { format!(" {label} ") },
    );
    let item = |(row, text)| Item { text, x: cell.x, y: base + inwards * (row as f32 - 1.0) };
    texts.into_iter().enumerate().map(item).collect()
}

/// Sets the items in lines, as closely as keeps them from running into each other.
fn typeset(items: &[Item]) -> Vec<String> {
    let length = |item: &Item| item.text.chars().count();
    let Some(pitch) = items.iter().map(length).max() else { return Vec::new() };
    let area = Bounds::union(items.iter().map(|item| Bounds::around(item.x, item.y, 0.0, 0.0)));
    let mut rows: BTreeMap<usize, Vec<(usize, &str)>> = BTreeMap::new();
    // Rows that are all a little less than a cell apart, as on the star, still get a line each.
    let gap = items.iter().map(|item| item.y - area.y).filter(|&y| y > 0.01).fold(1.0, f32::min);
    let is_on_a_row = |item: &Item| libm::fabsf(libm::remainderf(item.y - area.y, gap)) < 0.05;
    let even_rows = (0.6..0.99).contains(&gap) && items.iter().all(is_on_a_row);
    for stretch in [1.0, 1.25, 1.5, 2.0] {
        rows.clear();
        for item in items {
            let middle = libm::roundf((item.x - area.x) * stretch * pitch as f32) as usize;
            let row = libm::roundf((item.y - area.y) * if even_rows { 1.0 / gap } else { stretch })
                as usize;
            rows.entry(row)
                .or_default()
                .push((middle + (pitch - length(item)).div_ceil(2), &item.text));
        }
        rows.values_mut().for_each(|row| row.sort_unstable());
        let are_apart =
            |pair: &[(usize, &str)]| pair[0].0 + pair[0].1.chars().count() <= pair[1].0 + 1;
        if rows.values().all(|row| row.windows(2).all(are_apart)) {
            break;
        }
    }
    let set = |row: usize| {
        rows.get(&row)
            .into_iter()
            .flatten()
            .fold(String::new(), |line, (column, text)| format!("{line:column$}{text}"))
    };
    (0..=rows.keys().last().copied().unwrap_or(0)).map(set).collect()
}

/// A line for each hand, tray or chain that holds something, and for the board's jumps and badges.
fn lists(picture: &Picture<'_>, cells: &[Cell], charset: Charset) -> Vec<String> {
    let (view, language) = (picture.view, picture.language);
    let mut listed: Vec<_> = cells.iter().enumerate().filter(|(_, cell)| is_listed(cell)).collect();
    listed.sort_by(|a, b| a.1.seat.cmp(&b.1.seat).then(a.1.y.total_cmp(&b.1.y)));
    let (mut lists, names) = (Vec::new(), view.layout.seat_names(language));
    for (index, cell) in listed {
        let gap = if matches!(cell.shape, CellShape::Chain | CellShape::Arm) { "" } else { " " };
        let pieces = contents(picture, index, charset, charset.pick("×", "x")).join(gap);
        let heading = cell.label(picture.facing).unwrap_or(&cell.name);
        let owner = cell.seat.and_then(|seat| names.get(seat)).map(|name| format!("{name}, "));
        lists.push((owner.unwrap_or_default() + &language.name(Topic::Cell, heading), pieces));
    }
    let frames_a_block = view.lines().any(|line| {
        let (from, to) = (&cells[line.origin], &cells[line.target]);
        line.style == LineStyle::Frame && from.x != to.x && from.y != to.y
    });
    let frames = match frames_a_block {
        true => Message::new("picture-framed", "Framed"),
        false => Message::new("picture-pairs", "Pairs"),
    };
    for (heading, style) in [
        (Message::new("picture-ladders", "Ladders"), LineStyle::Ladder),
        (Message::new("picture-snakes", "Snakes"), LineStyle::Snake),
        (Message::new("picture-arrows", "Arrows"), LineStyle::Arrow),
        (frames, LineStyle::Frame),
    ] {
        let jumps = view.lines().filter(|line| line.style == style);
        let jumps: Vec<_> =
            jumps.map(|l| format!("{}-{}", cells[l.origin].name, cells[l.target].name)).collect();
        lists.push((language.say(&heading), jumps.join(" ")));
    }
    let badges =
        cells.iter().filter_map(|cell| Some(format!("{} {}", cell.name, picture.badge_of(cell)?)));
    let heading = language.say(&Message::new("picture-squares", "Squares"));
    lists.push((heading, badges.collect::<Vec<_>>().join(", ")));

    lists.retain(|(_, entries)| !entries.is_empty());
    let width = lists.iter().map(|(heading, _)| heading.chars().count() + 1).max().unwrap_or(0);
    lists
        .into_iter()
        .map(|(heading, entries)| format!("{:width$} {entries}", format!("{heading}:")))
        .collect()
}

/// A line for each plate that has notes.
fn plates(picture: &Picture<'_>, cells: &[Cell]) -> Vec<String> {
    let line = |(index, cell): (usize, &Cell)| {
        let notes = picture.notes_on(index).collect::<Vec<_>>().join(", ");
        let heading = || picture.label_of(cell).map(|label| label + ": ").unwrap_or_default();
        (!notes.is_empty()).then(|| heading() + &notes)
    };
    cells.iter().enumerate().filter_map(line).collect()
}

fn sheet(picture: &Picture<'_>, charset: Charset) -> Vec<String> {
    let (columns, seats) = (caption::sheet(picture), &picture.view.layout.seats);
    if columns.is_empty() {
        return Vec::new();
    }
    let length = |text: &String| text.chars().count();
    let names = picture.view.layout.seat_names(picture.language);
    let width = names.iter().map(length).max().unwrap_or(0) + 2;
    let names =
        seats.iter().zip(names).map(|(seat, name)| format!("{} {name}", charset.mark(seat.colour)));
    let mut lines: Vec<_> =
        [String::new()].into_iter().chain(names).map(|name| format!("{name:width$}")).collect();
    for (heading, values) in &columns {
        let width = values.iter().chain([heading]).map(length).max().unwrap_or(0) + 2;
        for (line, entry) in lines.iter_mut().zip([heading].into_iter().chain(values)) {
            line.push_str(&format!("{entry:>width$}"));
        }
    }
    lines
}

fn dice(picture: &Picture<'_>, charset: Charset) -> Option<String> {
    let (view, language) = (picture.view, picture.language);
    let dice = view.scene.dice.iter().map(|&die| {
        let face = match view.layout.die_colour(die) {
            Some(colour) => format!("{} {}", charset.mark(colour), colour_name(colour, language)),
            None => die.face.to_string(),
        };
        match die.used {
            true => {
                language.say(&Message::new("picture-used-die", "({$face} used)").with("face", face))
            }
            false => format!("[{face}]"),
        }
    });
    let dice: Vec<_> = dice.collect();
    let line = Message::new("picture-dice", "Dice: {$dice}").with("dice", dice.join(" "));
    (!dice.is_empty()).then(|| language.say(&line))
}
