//! A seat's picture as shapes, and the clicks on it.

use crate::handle::{Handle, ask, viewer_of};
use crate::memory::{Buffer, put};
use crate::once::OnceLock;
use crate::shapes::{PlainRect, PlainShape, PlainShapes};
use crate::status::{Failure, Fault, Result, Status, contain, report};
use crate::styles::StyleHandle;
use crate::views::turned;
use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::draw::Layer;
use parlour::{Drawing, Error};

/// The first layer of a drawing: the surface, cells and lines. For one spec, facing and style it
/// never changes.
pub const PARLOUR_LAYER_TABLE: i32 = 0;
/// The second: the pieces, the marks of the last move, and the panel.
pub const PARLOUR_LAYER_SCENE: i32 = 1;
/// The last: where to click, and any menu or buttons. `parlour_drawing_click` changes it.
pub const PARLOUR_LAYER_MARKS: i32 = 2;
/// From `parlour_drawing_click`: the clicks so far settle no action.
pub const PARLOUR_NO_ACTION: i64 = -1;

/// A picture as a flat list of shapes, which takes clicks. It is independent of its match and style.
pub struct DrawingHandle {
    drawing: Drawing,
    layers: [OnceLock<PlainShapes>; 3],
}

/// A corner of a triangle, with the index of its shape in the layer.
#[derive(Clone, Copy)]
#[repr(C)]
#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub struct PlainVertex {
    pub x: f32,
    pub y: f32,
    pub red: u8,
    pub green: u8,
    pub blue: u8,
    pub alpha: u8,
    pub shape: u32,
}

fn layer_of(layer: i32) -> Result<Layer> {
    match layer {
        PARLOUR_LAYER_TABLE => Ok(Layer::Table),
        PARLOUR_LAYER_SCENE => Ok(Layer::Scene),
        PARLOUR_LAYER_MARKS => Ok(Layer::Marks),
        _ => Err(Error::BadArgument(format!("there is no layer {layer}")).into()),
    }
}

pub(crate) fn look(
    handle: Option<&DrawingHandle>,
    error: Option<&mut Failure>,
    work: impl FnOnce(&Drawing) -> Result,
) -> Status {
    report(error, || work(&handle.ok_or(Fault::Null("drawing"))?.drawing))
}

/// What `seat` sees and may click, turned towards the seat `facing`. Either may be
/// `PARLOUR_SPECTATOR`, and `style` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_drawing(
    r#match: Option<&Handle>,
    seat: i32,
    facing: i32,
    style: Option<&StyleHandle>,
    out: Option<&mut MaybeUninit<Box<DrawingHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    ask(r#match, error, |game| {
        put(out, || {
            let view = game.view(viewer_of(seat)?)?;
            let picture = turned(game, &view, facing)?;
            let picture = style.map_or(picture, |style| style.apply(picture));
            let drawing = picture.drawing(&game.offers(view.seat)?);
            Ok(Box::new(DrawingHandle { drawing, layers: [const { OnceLock::new() }; _] }))
        })
    })
}

/// Frees a drawing. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_drawing_free(drawing: Option<Box<DrawingHandle>>) {
    drop(drawing);
}

/// The rectangle that it fills. Only its height changes in the course of a match.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_drawing_bounds(
    drawing: Option<&DrawingHandle>,
    out: Option<&mut MaybeUninit<PlainRect>>,
    error: Option<&mut Failure>,
) -> Status {
    look(drawing, error, |drawing| put(out, || Ok(drawing.bounds().into())))
}

/// Where the cell of this index lies, such as a stop on an effect's route.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_drawing_place(
    drawing: Option<&DrawingHandle>,
    cell: i32,
    out: Option<&mut MaybeUninit<PlainRect>>,
    error: Option<&mut Failure>,
) -> Status {
    look(drawing, error, |drawing| {
        let place = usize::try_from(cell).ok().and_then(|cell| drawing.place(cell));
        let place = place.ok_or_else(|| Error::BadArgument(format!("there is no cell {cell}")))?;
        put(out, || Ok(place.into()))
    })
}

/// How many shapes a layer has; 0 for a bad handle or layer.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_drawing_shape_count(
    drawing: Option<&DrawingHandle>,
    layer: i32,
) -> usize {
    drawing.zip(layer_of(layer).ok()).map_or(0, |(handle, layer)| handle.drawing.layer(layer).len())
}

/// A shape of a layer, in the order of painting; NULL past the last. It lasts as long as the
/// drawing, or in `PARLOUR_LAYER_MARKS` until the next click.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_drawing_shape(
    drawing: Option<&DrawingHandle>,
    layer: i32,
    index: usize,
) -> Option<&PlainShape> {
    let (DrawingHandle { drawing, layers }, layer) = drawing.zip(layer_of(layer).ok())?;
    let convert = || PlainShapes::of(drawing, drawing.layer(layer));
    contain(|| Ok(layers[layer as usize].get_or_init(convert))).ok()?.shapes.get(index)
}

/// Takes a click. `*action` gets the action once the clicks have settled it, for
/// `parlour_match_act`, and `PARLOUR_NO_ACTION` until then.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_drawing_click(
    drawing: Option<&mut DrawingHandle>,
    x: f32,
    y: f32,
    action: Option<&mut MaybeUninit<i64>>,
    error: Option<&mut Failure>,
) -> Status {
    report(error, || {
        let DrawingHandle { drawing, layers } = drawing.ok_or(Fault::Null("drawing"))?;
        put(action, || {
            layers[Layer::Marks as usize] = OnceLock::new();
            Ok(drawing.click(x, y).map_or(PARLOUR_NO_ACTION, |id| id as i64))
        })
    })
}

/// The legal actions that a click at this point can mean, in ascending order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_drawing_hit(
    drawing: Option<&DrawingHandle>,
    x: f32,
    y: f32,
    buffer: *mut usize,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    look(drawing, error, |drawing| buffer.fill(&drawing.hit(x, y)))
}

/// The legal actions that name nothing on the table, such as "pass", and so need a button.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_drawing_buttons(
    drawing: Option<&DrawingHandle>,
    buffer: *mut usize,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    look(drawing, error, |drawing| buffer.fill(&drawing.buttons()))
}

/// The places at whose middle a click leads on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_drawing_spots(
    drawing: Option<&DrawingHandle>,
    buffer: *mut PlainRect,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    look(drawing, error, |drawing| {
        buffer.fill(&drawing.spots().into_iter().map(PlainRect::from).collect::<Vec<_>>())
    })
}

/// The corners of triangles that paint a layer, text included, three by three and in order. Curves
/// stray by at most `tolerance` cells. WebAssembly lacks it.
#[cfg(not(target_family = "wasm"))]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_drawing_triangles(
    drawing: Option<&DrawingHandle>,
    layer: i32,
    tolerance: f32,
    buffer: *mut PlainVertex,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    look(drawing, error, |drawing| {
        let shapes = drawing.layer(layer_of(layer)?);
        let plain = |corner: parlour::draw::Vertex| {
            let [red, green, blue, alpha] = corner.rgba;
            PlainVertex { x: corner.x, y: corner.y, red, green, blue, alpha, shape: corner.shape }
        };
        let corners = parlour::draw::triangles(shapes, drawing.palette(), tolerance);
        buffer.fill(&corners.into_iter().map(plain).collect::<Vec<_>>())
    })
}

/// The drawing as SVG, in its style and with its marks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_drawing_svg(
    drawing: Option<&DrawingHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    look(drawing, error, |drawing| buffer.write(&drawing.svg()))
}

/// A JSON object with bounds, palette, buttons, spots, and the shapes of one layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_drawing_to_json(
    drawing: Option<&DrawingHandle>,
    layer: i32,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    look(drawing, error, |drawing| buffer.write(&drawing.to_json(Some(layer_of(layer)?))))
}
