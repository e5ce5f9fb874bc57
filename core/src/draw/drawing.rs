//! A view resolved into shapes, with the legal actions that can be clicked on them.

use super::canvas::{Canvas, Pen};
use super::choosing::Choosing;
use super::marks::{self, Grid};
use super::{Bounds, Paint, Palette, Part, Picture, Role, Shape, board, caption, panel, svg};
use crate::view::Layout;
use crate::{Action, ActionId};
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

/// A run of a drawing's shapes. They are painted in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// The surface, cells and lines. For one spec, facing and language it never changes.
    Table,
    /// The pieces, the marks of the last move, and the panel.
    Scene,
    /// Where to click, and any menu or buttons. [`Drawing::click`] changes it.
    Marks,
}

/// A picture as a flat list of shapes, which takes clicks.
///
/// ```
/// # #[cfg(feature = "chess")] {
/// let mut game = parlour::Match::new("chess", 1)?;
/// let mut drawing = game.drawing(Some(0))?;
/// assert_eq!(drawing.hit(4.5, 6.5).len(), 2); // the pawn on e2
/// assert_eq!(drawing.click(4.5, 6.5), None);
/// let action = drawing.click(4.5, 4.5).unwrap();
/// assert_eq!(game.act(action)?.unwrap(), "e2e4");
/// # }
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    pub(super) layout: Arc<Layout>,
    pub(super) palette: Palette,
    /// Who is to act, or the result.
    pub(super) status: String,
    pub(super) board: Bounds,
    bounds: Bounds,
    shapes: Vec<Shape>,
    /// Where the scene and the marks begin.
    starts: [usize; 2],
    /// How much the panel is enlarged.
    scale: f32,
    outlines_text: bool,
    /// The offers that are drawn as buttons, under the panel.
    strip: (Vec<usize>, Bounds),
    choosing: Choosing,
}

impl Drawing {
    pub(super) fn new(picture: &Picture<'_>, actions: &[(ActionId, Action<usize>)]) -> Self {
        let cells = picture.cells_turned_by(picture.degrees());
        let (board, status) = (board::bounds(&cells), caption::status(picture));
        // The panel grows with a large board, so that its text stays readable when both are shrunk.
        let scale = (board.width / 10.0).max(1.0);
        let width = board.width.max(panel::least_width(picture) * scale);
        let mut bounds = Bounds { x: board.x - (width - board.width) / 2.0, width, ..board };

        let mut canvas = Canvas::new(picture.outlines_text);
        board::draw_table(&mut canvas, picture, &cells, bounds);
        let scene = canvas.shapes.len();
        let regions = board::draw_scene(&mut canvas, picture, &cells);
        canvas.at(bounds.x, board.bottom(), scale, |canvas| {
            bounds.height += scale * panel::draw(canvas, picture, &status, width / scale);
        });

        let choosing = Choosing::new(picture, regions, actions);
        let is_in_strip = |&index: &usize| {
            let offer = &choosing.offers[index];
            let is_wanted = picture.draws_buttons || !offer.is_button();
            is_wanted && offer.targets.is_empty() && choosing.menu.is_empty()
        };
        let buttons: Vec<_> = (0..choosing.offers.len()).filter(is_in_strip).collect();
        let mut strip = Bounds { y: bounds.bottom(), height: 0.0, ..bounds };
        if !buttons.is_empty() {
            let grid = Grid::of(&choosing, buttons.iter().copied());
            strip.height = scale * grid.height_within(width / scale);
            if picture.pack().is_some() {
                // Hundreds of raises would dwarf the cards, so their buttons shrink instead.
                strip.height = strip.height.min(board.height);
            }
            bounds.height += strip.height;
            canvas.show(Part::new(Role::Panel));
            canvas.rect(strip, 0.0, Pen::fill(Paint::PANEL));
        }

        let mut drawing = Self {
            layout: picture.view.layout.clone(),
            palette: picture.palette.clone(),
            status,
            board,
            bounds,
            starts: [scene, canvas.shapes.len()],
            shapes: canvas.shapes,
            scale,
            outlines_text: picture.outlines_text,
            strip: (buttons, strip),
            choosing,
        };
        drawing.draw_marks();
        drawing
    }

    fn draw_marks(&mut self) {
        let (mut canvas, choosing) = (Canvas::new(self.outlines_text), &self.choosing);
        marks::draw_spots(&mut canvas, choosing);
        let room = if self.board.height > 0.0 { self.board } else { self.bounds };
        let mut items = Vec::new();
        for (offers, room) in [(&self.strip.0, self.strip.1), (&choosing.menu, room)] {
            let grid = Grid::of(choosing, offers.iter().copied());
            items.extend(grid.draw(&mut canvas, &self.layout, room, self.scale));
        }
        self.choosing.items = items;
        self.shapes.truncate(self.starts[1]);
        self.shapes.append(&mut canvas.shapes);
    }

    /// The rectangle that it fills. Only its height changes in the course of a match.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Everything, in the order of painting.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The shapes of one layer.
    pub fn layer(&self, layer: Layer) -> &[Shape] {
        let [scene, marks] = self.starts;
        match layer {
            Layer::Table => &self.shapes[..scene],
            Layer::Scene => &self.shapes[scene..marks],
            Layer::Marks => &self.shapes[marks..],
        }
    }

    /// The names of the cells and pieces to which shapes refer.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The values of the shapes' colours.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Where the layout's cell of this index lies, such as a stop on a piece's route.
    pub fn place(&self, cell: usize) -> Option<Bounds> {
        self.choosing.regions.cells.get(cell).map(|&(_, area)| area)
    }

    /// The legal actions that a click at this point can mean, in ascending order: those whose
    /// origin, target or piece is there, or the one whose item of a menu is.
    pub fn hit(&self, x: f32, y: f32) -> Vec<ActionId> {
        self.choosing.hit(x, y)
    }

    /// The legal actions that name nothing on the table, such as `pass`, and so need a button.
    pub fn buttons(&self) -> Vec<ActionId> {
        let buttons = self.choosing.offers.iter().filter(|offer| offer.is_button());
        buttons.map(|offer| offer.id).collect()
    }

    /// Takes a click, and returns the action once the clicks have settled it. A click that leads
    /// nowhere puts down what was picked up.
    pub fn click(&mut self, x: f32, y: f32) -> Option<ActionId> {
        let action = self.choosing.click(x, y);
        self.draw_marks();
        action
    }

    /// The places at whose middle a click leads on, for a keyboard or a game pad to step through.
    pub fn spots(&self) -> Vec<Bounds> {
        let Choosing { regions, items, .. } = &self.choosing;
        let on_table = self.choosing.next().into_iter().map(|target| regions.area_of(target));
        on_table.chain(items.iter().map(|&(area, _)| area)).collect()
    }

    /// A whole SVG document.
    pub fn svg(&self) -> String {
        svg::print(self)
    }
}
