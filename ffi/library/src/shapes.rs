//! The shapes of a drawing as plain structs.

use alloc::vec::Vec;
use core::ffi::c_char;
use core::ptr::null;
use parlour::Drawing;
use parlour::draw::{Bounds, Form, Paint, Role, Shape};

/// A shape's box, with corners of its `radius`.
pub const PARLOUR_SHAPE_RECT: i32 = 0;
/// The circle in its box.
pub const PARLOUR_SHAPE_CIRCLE: i32 = 1;
/// A line through its `points`.
pub const PARLOUR_SHAPE_LINE: i32 = 2;
/// The same, closed.
pub const PARLOUR_SHAPE_POLYGON: i32 = 3;
/// Its `text` is SVG path data, in which -50 to 50 spans its box.
pub const PARLOUR_SHAPE_PATH: i32 = 4;
/// Its `text` is written about its middle, at a font size of its `height`.
pub const PARLOUR_SHAPE_TEXT: i32 = 5;
/// The same, from the left edge of its box.
pub const PARLOUR_SHAPE_TEXT_FROM_LEFT: i32 = 6;

/// The board or the cloth under everything.
pub const PARLOUR_ROLE_SURFACE: i32 = 0;
/// A file, a rank, or the number of pieces on a cell.
pub const PARLOUR_ROLE_LABEL: i32 = 1;
/// A line between cells.
pub const PARLOUR_ROLE_LINE: i32 = 2;
/// A cell, with what is printed on it.
pub const PARLOUR_ROLE_CELL: i32 = 3;
/// The mark of the latest move.
pub const PARLOUR_ROLE_LAST_MOVE: i32 = 4;
/// The mark on a king in check.
pub const PARLOUR_ROLE_CHECK: i32 = 5;
/// The mark of the unfinished move.
pub const PARLOUR_ROLE_PENDING: i32 = 6;
/// A piece.
pub const PARLOUR_ROLE_PIECE: i32 = 7;
/// The turn and the score sheet.
pub const PARLOUR_ROLE_PANEL: i32 = 8;
/// A die.
pub const PARLOUR_ROLE_DIE: i32 = 9;
/// The mark on a spot at which a click leads on.
pub const PARLOUR_ROLE_OFFER: i32 = 10;
/// The mark on a spot that has been clicked.
pub const PARLOUR_ROLE_CHOSEN: i32 = 11;
/// A button, or an item of a menu.
pub const PARLOUR_ROLE_CHOICE: i32 = 12;

/// A rectangle from its top left corner, in cells.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PlainRect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl From<Bounds> for PlainRect {
    fn from(Bounds { x, y, width, height }: Bounds) -> Self {
        Self { x, y, width, height }
    }
}

/// One thing to paint: its fill, then its stroke with round joins and ends. An index that does not
/// apply is -1, and such a name is NULL. Fields may be added at the end.
#[repr(C)]
pub struct PlainShape {
    /// A `PARLOUR_SHAPE_` constant.
    pub kind: i32,
    /// A `PARLOUR_ROLE_` constant.
    pub role: i32,
    /// The middle of its box, and its size.
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    /// How far it is turned about its middle, clockwise.
    pub degrees: f32,
    pub radius: f32,
    /// As 0xRRGGBBAA; 0 where nothing is painted.
    pub fill: u32,
    pub stroke: u32,
    pub stroke_width: f32,
    /// The same colours as indices for `parlour_colour_name`.
    pub fill_colour: i32,
    pub stroke_colour: i32,
    /// The cell, the kind of piece and the die that it shows, as indices like those of effects.
    pub cell: i32,
    pub piece: i32,
    pub die: i32,
    /// The identity of its piece, from 1; 0 if it shows none.
    pub id: u32,
    /// The middle and the size of its piece or die, about which to move and scale it.
    pub anchor_x: f32,
    pub anchor_y: f32,
    pub anchor_size: f32,
    /// An x and a y for each of `point_count` points.
    pub points: *const f32,
    pub point_count: usize,
    pub text: *const c_char,
    pub cell_name: *const c_char,
    pub piece_name: *const c_char,
}

/// The shapes of one layer, with all that they point to.
pub(crate) struct PlainShapes {
    pub shapes: Vec<PlainShape>,
    texts: Vec<Vec<u8>>,
    points: Vec<Vec<[f32; 2]>>,
}

// SAFETY: the pointers are to the buffers that it owns, which never change once it is made.
unsafe impl Send for PlainShapes {}
// SAFETY: as above.
unsafe impl Sync for PlainShapes {}

fn code_of(role: Role) -> i32 {
    match role {
        Role::Surface => PARLOUR_ROLE_SURFACE,
        Role::Label => PARLOUR_ROLE_LABEL,
        Role::Line => PARLOUR_ROLE_LINE,
        Role::Cell => PARLOUR_ROLE_CELL,
        Role::LastMove => PARLOUR_ROLE_LAST_MOVE,
        Role::Check => PARLOUR_ROLE_CHECK,
        Role::Pending => PARLOUR_ROLE_PENDING,
        Role::Piece => PARLOUR_ROLE_PIECE,
        Role::Panel => PARLOUR_ROLE_PANEL,
        Role::Die => PARLOUR_ROLE_DIE,
        Role::Offer => PARLOUR_ROLE_OFFER,
        Role::Chosen => PARLOUR_ROLE_CHOSEN,
        Role::Choice => PARLOUR_ROLE_CHOICE,
        _ => -1,
    }
}

impl PlainShapes {
    pub fn of(drawing: &Drawing, shapes: &[Shape]) -> Self {
        let mut plain = Self {
            shapes: Vec::with_capacity(shapes.len()),
            texts: Vec::new(),
            points: Vec::new(),
        };
        shapes.iter().for_each(|shape| plain.add(drawing, shape));
        plain
    }

    fn add(&mut self, drawing: &Drawing, shape: &Shape) {
        let (kind, radius, points, text): (_, _, &[[f32; 2]], Option<&str>) = match &shape.form {
            Form::Rect(radius) => (PARLOUR_SHAPE_RECT, *radius, &[], None),
            Form::Circle => (PARLOUR_SHAPE_CIRCLE, shape.width / 2.0, &[], None),
            Form::Line(points) => (PARLOUR_SHAPE_LINE, 0.0, points, None),
            Form::Polygon(points) => (PARLOUR_SHAPE_POLYGON, 0.0, points, None),
            Form::Path(data) => (PARLOUR_SHAPE_PATH, 0.0, &[], Some(data)),
            Form::Text { text, is_centred: true } => (PARLOUR_SHAPE_TEXT, 0.0, &[], Some(text)),
            Form::Text { text, .. } => (PARLOUR_SHAPE_TEXT_FROM_LEFT, 0.0, &[], Some(text)),
        };
        let index = |index: Option<usize>| index.map_or(-1, |index| index as i32);
        let mut keep = |text: Option<&str>| {
            let with_nul = text.map(|text| [text.as_bytes(), &[0]].concat());
            with_nul.map_or(null(), |text| self.texts.push_mut(text).as_ptr().cast())
        };
        let rgba = |paint: Option<Paint>, opacity: f32| {
            paint.map_or(0, |it| drawing.palette().rgb(it) << 8 | (opacity * 255.0 + 0.5) as u32)
        };
        let (part, layout) = (shape.part, drawing.layout());
        self.shapes.push(PlainShape {
            kind,
            role: code_of(part.role),
            x: shape.x,
            y: shape.y,
            width: shape.width,
            height: shape.height,
            degrees: shape.degrees,
            radius,
            fill: rgba(shape.fill, shape.fill_opacity),
            stroke: rgba(shape.stroke, shape.stroke_opacity),
            stroke_width: shape.stroke_width,
            fill_colour: index(shape.fill.map(Paint::index)),
            stroke_colour: index(shape.stroke.map(Paint::index)),
            cell: index(part.cell),
            piece: index(part.piece),
            die: index(part.die),
            id: part.id,
            anchor_x: part.x,
            anchor_y: part.y,
            anchor_size: part.size,
            points: match points {
                [] => null(),
                _ => self.points.push_mut(points.to_vec()).as_ptr().cast(),
            },
            point_count: points.len(),
            text: keep(text),
            cell_name: keep(part.cell.map(|cell| &*layout.cells[cell].name)),
            piece_name: keep(part.piece.map(|piece| &*layout.pieces[piece].name)),
        });
    }
}
