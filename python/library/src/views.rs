//! Views as dicts, equal to their JSON. All that a layout fixes is converted once.

use crate::calls::call_in;
use crate::results::{self, plain};
use parlour::view::{Layout, Line, Placed};
use parlour::{Action, Message, Param, View};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use serde::Serialize;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

const RECENT_TABLES: usize = 32;

/// For new matches, the latest first. It is never waited for, so a fork cannot leave it locked.
static RECENT: Mutex<VecDeque<Arc<Table>>> = Mutex::new(VecDeque::new());

/// A layout as Python values. Views share its cells and lines, which are read-only, and get copies
/// of its other dicts.
pub struct Table {
    layout: Arc<Layout>,
    cell_names: Vec<Py<PyString>>,
    cells: Py<PyList>,
    lines: Py<PyList>,
    surface: Py<PyAny>,
    die_colours: Vec<Py<PyAny>>,
    grid: Option<Py<PyDict>>,
    seats: Vec<Py<PyDict>>,
    pieces: Vec<Py<PyDict>>,
    counters: Vec<Py<PyDict>>,
}

#[derive(Serialize)]
struct Unplaced<'a> {
    cell: (),
    #[serde(flatten)]
    piece: &'a parlour::view::Piece,
    flipped: bool,
    id: u32,
}

impl Table {
    pub fn of(py: Python<'_>, layout: &Arc<Layout>) -> PyResult<Arc<Self>> {
        let fits =
            |table: &&Arc<Self>| Arc::ptr_eq(&table.layout, layout) || table.layout == *layout;
        let known = RECENT.try_lock().ok().and_then(|recent| recent.iter().find(fits).cloned());
        if let Some(table) = known {
            return Ok(table);
        }
        let table = Arc::new(Self::new(py, layout)?);
        if let Ok(mut recent) = RECENT.try_lock() {
            recent.truncate(RECENT_TABLES - 1);
            recent.push_front(table.clone());
        }
        Ok(table)
    }

    fn new(py: Python<'_>, layout: &Arc<Layout>) -> PyResult<Self> {
        let read_only = |items| -> PyResult<Py<PyList>> {
            Ok(call_in(py, ("parlour._read_only", "items"), (items,))?.cast_into()?.unbind())
        };
        let unplaced =
            layout.pieces.iter().map(|piece| Unplaced { cell: (), piece, flipped: false, id: 0 });
        let name = |cell: &parlour::view::Cell| PyString::new(py, &cell.name).unbind();
        Ok(Self {
            layout: layout.clone(),
            cell_names: layout.cells.iter().map(name).collect(),
            cells: read_only(plain(py, &layout.cells)?)?,
            lines: read_only(named_lines(py, layout, &layout.lines)?)?,
            surface: plain(py, &layout.surface)?.unbind(),
            die_colours: plain(py, &layout.die_colours)?.extract()?,
            grid: plain(py, &layout.grid)?.extract()?,
            seats: plain(py, &layout.seats)?.extract()?,
            pieces: plain(py, &unplaced.collect::<Vec<_>>())?.extract()?,
            counters: plain(py, &layout.counters)?.extract()?,
        })
    }

    pub fn view<'py>(&self, py: Python<'py>, view: &View) -> PyResult<Bound<'py, PyDict>> {
        let (layout, scene) = (&*self.layout, &view.scene);
        let named = |cells: &[usize]| PyList::new(py, cells.iter().map(|&at| &self.cell_names[at]));
        let copy = |dict: &Py<PyDict>| dict.bind(py).copy();
        let all = |list: &Py<PyList>| list.bind(py).get_slice(0, list.bind(py).len());

        let lines = all(&self.lines);
        if !scene.lines.is_empty() {
            lines.set_slice(lines.len(), lines.len(), &named_lines(py, layout, &scene.lines)?)?;
        }
        let outcome = view.outcome.as_ref().map(|outcome| plain(py, outcome)).transpose()?;
        let pending = list(py, &view.pending, |action| self.action(py, action))?;
        let pieces = list(py, &scene.pieces, |placed| self.piece(py, placed))?;
        let dice = list(py, &scene.dice, |die| {
            let colour =
                usize::from(die.face).checked_sub(1).and_then(|at| self.die_colours.get(at));
            let dict = PyDict::new(py);
            dict.set_item(intern!(py, "face"), die.face)?;
            dict.set_item(intern!(py, "used"), die.used)?;
            dict.set_item(intern!(py, "colour"), colour).map(|()| dict)
        })?;
        let notes = list(py, &scene.notes, |note| {
            let dict = PyDict::new(py);
            dict.set_item(intern!(py, "cell"), &self.cell_names[note.cell])?;
            dict.update(worded(py, &note.message)?.as_mapping()).map(|()| dict)
        })?;
        let counters = list(py, self.counters.iter().zip(&scene.counters), |(counter, value)| {
            let dict = copy(counter)?;
            dict.set_item(intern!(py, "value"), value).map(|()| dict)
        })?;

        let dict = PyDict::new(py);
        dict.set_item(intern!(py, "seat"), view.seat)?;
        dict.set_item(intern!(py, "turn"), results::turn(py, view.turn)?)?;
        dict.set_item(intern!(py, "acting_seat"), view.acting_seat)?;
        dict.set_item(intern!(py, "outcome"), outcome)?;
        dict.set_item(intern!(py, "withdrawn"), &view.withdrawn)?;
        dict.set_item(intern!(py, "seats"), list(py, &self.seats, copy)?)?;
        dict.set_item(intern!(py, "surface"), &self.surface)?;
        dict.set_item(intern!(py, "grid"), self.grid.as_ref().map(copy).transpose()?)?;
        dict.set_item(intern!(py, "coordinates"), layout.coordinates)?;
        dict.set_item(intern!(py, "cells"), all(&self.cells))?;
        dict.set_item(intern!(py, "lines"), lines)?;
        dict.set_item(intern!(py, "pieces"), pieces)?;
        dict.set_item(intern!(py, "dice"), dice)?;
        dict.set_item(intern!(py, "max_dice"), layout.dice)?;
        dict.set_item(intern!(py, "counters"), counters)?;
        dict.set_item(intern!(py, "last_move"), named(&view.last_move)?)?;
        dict.set_item(intern!(py, "check"), named(&scene.check)?)?;
        dict.set_item(intern!(py, "notes"), notes)?;
        dict.set_item(intern!(py, "pending"), pending)?;
        dict.set_item(intern!(py, "status"), worded(py, &view.status())?)?;
        let prompt = view.prompt.as_ref().map(|prompt| worded(py, prompt)).transpose()?;
        dict.set_item(intern!(py, "prompt"), prompt)?;
        Ok(dict)
    }

    fn action<'py>(&self, py: Python<'py>, action: &Action<usize>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        dict.set_item("label", &action.label)?;
        dict.set_item("origin", action.origin.map(|at| &self.cell_names[at]))?;
        dict.set_item("target", action.target.map(|at| &self.cell_names[at]))?;
        dict.set_item("piece", action.piece.map(|at| &self.layout.pieces[at].name))?;
        Ok(dict)
    }

    fn piece<'py>(&self, py: Python<'py>, placed: &Placed) -> PyResult<Bound<'py, PyDict>> {
        let dict = self.pieces[placed.piece].bind(py).copy()?;
        dict.set_item(intern!(py, "cell"), &self.cell_names[placed.cell])?;
        dict.set_item(intern!(py, "id"), placed.id)?;
        if let Some(pips) = self.layout.pieces[placed.piece].pips {
            dict.set_item(intern!(py, "pips"), PyList::new(py, pips)?)?;
        }
        if placed.flipped {
            dict.set_item(intern!(py, "flipped"), true)?;
        }
        Ok(dict)
    }
}

fn named_lines<'py>(
    py: Python<'py>,
    layout: &Layout,
    lines: &[Line],
) -> PyResult<Bound<'py, PyAny>> {
    #[derive(Serialize)]
    struct Named<'a> {
        origin: &'a str,
        target: &'a str,
        style: parlour::view::LineStyle,
    }
    let name = |cell: usize| layout.cells[cell].name.as_str();
    let named = |line: &Line| Named {
        origin: name(line.origin),
        target: name(line.target),
        style: line.style,
    };
    plain(py, &lines.iter().map(named).collect::<Vec<_>>())
}

fn list<'py, Item, T: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl IntoIterator<Item = Item>,
    convert: impl Fn(Item) -> PyResult<T>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    items.into_iter().try_for_each(|item| list.append(convert(item)?))?;
    Ok(list)
}

/// A message as it is in a view's JSON, with its English.
fn worded<'py>(py: Python<'py>, message: &Message) -> PyResult<Bound<'py, PyDict>> {
    let dict = phrase(py, message)?;
    dict.set_item(intern!(py, "text"), message.to_string()).map(|()| dict)
}

/// Every view has a status, so its numbers and phrases do not go by way of JSON.
fn phrase<'py>(py: Python<'py>, message: &Message) -> PyResult<Bound<'py, PyDict>> {
    let (dict, params) = (PyDict::new(py), PyDict::new(py));
    let mut by_name: Vec<_> = message.params().iter().collect();
    by_name.sort_unstable_by_key(|(name, _)| *name);
    for (name, param) in by_name {
        match param {
            Param::Number(number) => params.set_item(name, number),
            Param::Text(text) => params.set_item(name, text),
            Param::Phrase(inner) => params.set_item(name, phrase(py, inner)?),
            _ => params.set_item(name, plain(py, param)?),
        }?;
    }
    dict.set_item(intern!(py, "key"), message.key())?;
    dict.set_item(intern!(py, "params"), params).map(|()| dict)
}
