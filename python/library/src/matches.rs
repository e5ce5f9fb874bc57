//! The class `parlour.Match`.

use crate::arguments::{
    AnySeed, Int, Seconds, Text, seed_or_fresh, seed_or_key, spec_with, viewer,
};
use crate::bot::Settings;
use crate::calls::{call_in, member};
use crate::drawing::{Colours, Drawing};
use crate::errors::Result;
use crate::interrupt::interruptibly;
use crate::languages::{Language, letters_of, words_of};
use crate::move_strings;
use crate::networks;
use crate::registry;
use crate::results::{self, plain, record};
use crate::variants::{GameArgument, Variant};
use crate::views::Table;
use parlour::analysis::{Perft, Solver};
use parlour::game::PackedTexts;
use parlour::{Error, Message, Param, Refusal, Turn, View};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyString, PyTuple};
use std::cell::Cell;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

type Object<'py> = Result<Bound<'py, PyAny>>;

/// A game in progress. Moves are strings.
///
/// `spec` names a game and its options, as in "ludo(players=4)", or is a `Variant`; options may
/// also be keywords.
/// `seed` decides every random move and throw; without one it is a secret 256-bit key from the
/// operating system, as a server needs.
/// `position` is a FEN, a PDN FEN, an XGID, or what `position()` gave.
///
/// A call that raises changes nothing. Only `view`, `log`, `entries`, `effects`, `scene`, `drawing`,
/// `svg`, `text`, `observation`, `information_state` and `resample` are safe to show a seat; the
/// rest is the referee's. Threads may share a match: each call is one indivisible step.
#[pyclass(module = "parlour", frozen)]
pub struct Match(Mutex<Held>);

struct Held {
    game: parlour::Match,
    /// How many calls may have changed it.
    changes: u64,
    /// From the first view on.
    table: Option<Arc<Table>>,
    /// The dict that Python was given, and may have changed since. It outranks the game's own.
    metadata: Option<Py<PyDict>>,
}

/// A run of chance that is longer than so many looks of a watcher is played without the GIL.
const LOOKS_WITH_THE_GIL: u32 = 4;

impl From<parlour::Match> for Match {
    fn from(game: parlour::Match) -> Self {
        Self(Mutex::new(Held { game, changes: 0, table: None, metadata: None }))
    }
}

#[derive(FromPyObject)]
enum Json {
    #[pyo3(annotation = "str")]
    Text(Text),
    #[pyo3(annotation = "bytes")]
    Bytes(PyBackedBytes),
}

impl Match {
    /// Its holder must run no Python code, not even to make a list or an exception. The GIL is then
    /// held throughout, so that no other thread, and no child of a fork, ever finds the lock taken.
    #[inline]
    fn held(&self) -> MutexGuard<'_, Held> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn with<T>(&self, read: impl FnOnce(&parlour::Match) -> T) -> T {
        read(&self.held().game)
    }

    #[inline]
    fn change<T>(&self, work: impl FnOnce(&mut parlour::Match) -> T) -> T {
        let mut held = self.held();
        held.changes += 1;
        work(&mut held.game)
    }

    /// Plays on a copy, which takes the match's place unless that has changed meanwhile.
    fn play_long_chance(&self, py: Python<'_>) -> Result<Vec<String>> {
        loop {
            let (mut copy, changes) = {
                let held = self.held();
                (held.game.clone(), held.changes)
            };
            let results = interruptibly(py, |watcher| copy.play_chance_watched(watcher))?;
            let mut held = self.held();
            if held.changes == changes {
                (held.game, held.changes) = (copy, changes + 1);
                return Ok(results);
            }
        }
    }

    /// Long calls work on a copy, so that other threads may use the match meanwhile.
    pub fn snapshot(&self) -> parlour::Match {
        self.with(|game| game.clone())
    }

    /// Brings the game's metadata up to date, for a save or a copy.
    fn with_metadata(&self, py: Python<'_>) -> Result<&Self> {
        let dict = self.held().metadata.as_ref().map(|dict| dict.clone_ref(py));
        dict.map_or(Ok(()), |dict| self.store_metadata(dict.bind(py)))?;
        Ok(self)
    }

    fn store_metadata(&self, dict: &Bound<'_, PyDict>) -> Result<()> {
        let json: Text =
            call_in(dict.py(), ("parlour._metadata", "to_json"), (dict,))?.extract()?;
        let stored = self.held().game.set_metadata(&json);
        Ok(stored?)
    }

    fn seen_by(&self, seat: Option<Int>) -> Result<View> {
        let seat = viewer(seat)?;
        Ok(self.with(|game| game.view(seat))?)
    }

    fn glance(&self, seat: Option<Int>) -> Result<View> {
        let seat = viewer(seat)?;
        Ok(self.with(|game| game.glance(seat))?)
    }

    fn table(&self, py: Python<'_>, view: &View) -> PyResult<Arc<Table>> {
        if let Some(table) = &self.held().table {
            return Ok(table.clone());
        }
        let table = Table::of(py, &view.layout)?;
        self.held().table = Some(table.clone());
        Ok(table)
    }

    #[inline(never)]
    fn play_in(&self, text: &str, seat: Option<usize>, language: &Language) -> Result<()> {
        let letters = language.0.piece_letters();
        self.change(|game| play_by(game, seat, &game.in_english_letters(text, letters)))
            .map_err(|error| language.refuse(error))
    }

    fn turned_to(&self, facing: Option<Int>, view: &View) -> Result<Option<usize>> {
        Ok(if facing.is_some() { self.glance(facing)?.seat } else { view.seat })
    }
}

#[inline]
fn play_by(
    game: &mut parlour::Match,
    seat: Option<usize>,
    text: &str,
) -> std::result::Result<(), Error> {
    match seat {
        Some(seat) => game.play_as(seat, text),
        None => game.play(text),
    }
}

pub fn perft_job(
    depth: Int,
    threads: Int,
    hash_mb: Int,
    bulk: bool,
) -> Result<impl Fn() -> Perft<'static>> {
    let (depth, threads) = (depth.named("depth")?, threads.named("threads")?);
    let hash_mb = hash_mb.named("hash_mb")?;
    Ok(move || Perft::new(depth).threads(threads).hash_mb(hash_mb).bulk(bulk))
}

#[pymethods]
impl Match {
    #[new]
    #[pyo3(signature = (spec, *, seed=None, position=None, **options))]
    fn new(
        spec: GameArgument,
        seed: Option<AnySeed>,
        position: Option<Text>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> Result<Self> {
        let spec = spec_with(&spec, options)?;
        Ok(parlour::Match::open(spec, position.as_deref(), seed_or_key(seed)?)?.into())
    }

    /// The game's id or the variant's name, with the options that differ from their defaults.
    #[getter]
    fn spec(&self) -> String {
        self.with(|game| game.spec().to_string())
    }

    /// The variant that is played, with the options applied; None for a game of the catalogue.
    #[getter]
    fn variant(&self) -> Option<Variant> {
        self.with(parlour::Match::variant).map(Variant)
    }

    /// An `OptionInfo` with its present value for each option, by name.
    #[pyo3(signature = (*, language=None))]
    fn options<'py>(&self, py: Python<'py>, language: Option<Language>) -> Object<'py> {
        let settings = self.with(|game| game.spec().settings(words_of(&language)));
        Ok(call_in(py, ("parlour._data", "options"), (plain(py, &settings)?,))?)
    }

    /// Your own data, such as names and clocks: a dict of JSON values, to change in place or to
    /// replace. Saves, pickles and copies carry it, and raise if it is not JSON or is over 1 MiB.
    /// No view, resample or agent gets it.
    #[getter]
    fn metadata(&self, py: Python<'_>) -> Result<Py<PyDict>> {
        if let Some(dict) = &self.held().metadata {
            return Ok(dict.clone_ref(py));
        }
        let json = self.with(|game| game.metadata().to_owned());
        let read: Py<PyDict> =
            call_in(py, ("parlour._data", "from_json"), (json,))?.extract().map_err(PyErr::from)?;
        // Another thread may have been first.
        Ok(self.held().metadata.get_or_insert_with(|| read.clone_ref(py)).clone_ref(py))
    }

    #[setter]
    fn set_metadata(&self, metadata: Bound<'_, PyDict>) -> Result<()> {
        self.store_metadata(&metadata)?;
        // Dropping the old one may run Python code, so that waits for the lock to go.
        let _old = self.held().metadata.replace(metadata.unbind());
        Ok(())
    }

    /// The seed, or the key of a match that was given none. It foretells the dice, so keep it from
    /// the players.
    #[getter]
    fn seed<'py>(&self, py: Python<'py>) -> Object<'py> {
        let digits = self.with(|game| game.whole_seed().to_string());
        Ok(call_in(py, ("builtins", "int"), (digits,))?)
    }

    /// Throws the dice to come anew: by this seed, or else by a fresh key. No undo brings the old
    /// one back.
    #[pyo3(signature = (seed=None))]
    fn reseed(&self, seed: Option<AnySeed>) -> Result<()> {
        let seed = seed_or_key(seed)?;
        self.change(|game| game.reseed(seed));
        Ok(())
    }

    /// How many seats play.
    #[getter]
    fn seats(&self) -> usize {
        self.with(|game| game.seats())
    }

    /// A number for each seat; seats with the same number are partners.
    #[getter]
    fn teams(&self) -> Vec<usize> {
        self.with(|game| game.teams())
    }

    /// The seat to move, `parlour.CHANCE`, or None when the game is over.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        results::turn(py, self.with(|game| game.turn()))
    }

    /// The seat to move, or whose throw or draw it is; otherwise None.
    #[getter]
    fn acting_seat(&self) -> Option<usize> {
        self.with(|game| game.acting_seat())
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.with(|game| game.is_over())
    }

    /// The `Outcome`, or None while the game goes on.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.with(|game| game.outcome().cloned()).map(|end| record(py, "Outcome", &end)).transpose()
    }

    /// How many moves and chance results have been played.
    #[getter]
    fn plies(&self) -> usize {
        self.with(|game| game.plies())
    }

    /// Every move and chance result played, secrets included.
    #[getter]
    fn history(&self) -> Vec<String> {
        self.with(|game| game.history())
    }

    /// The position in which the match began, or None for the game's usual start.
    #[getter]
    fn start_position(&self) -> Option<String> {
        self.with(|game| game.start_position())
    }

    /// The position as FEN, PDN FEN, XGID or named fields, or in another `notation` that the game
    /// knows, such as backgammon's "gnubg".
    #[pyo3(signature = (notation=None))]
    fn position(&self, notation: Option<Text>) -> Result<String> {
        Ok(notation.map_or_else(
            || Ok(self.with(|game| game.position())),
            |name| self.with(|game| game.position_as(&name)),
        )?)
    }

    /// A 64-bit hash of the position that is the same on every platform and in every version.
    /// Transpositions hash alike, and it covers secrets. The `scheme` "polyglot" gives the key of
    /// chess opening books.
    #[pyo3(signature = (scheme=None))]
    fn position_hash(&self, scheme: Option<Text>) -> Result<u64> {
        Ok(scheme.map_or_else(
            || Ok(self.with(|game| game.position_hash())),
            |name| self.with(|game| game.position_hash_as(&name)),
        )?)
    }

    /// What one of `perft_moves` would do: what it captures, whether it gives check, and so on. It
    /// tells what the mover would see on playing it, so where there are secrets it is the referee's.
    fn move_info<'py>(&self, py: Python<'py>, r#move: Text) -> Object<'py> {
        let info = self.with(|game| game.move_info(&r#move))?;
        Ok(call_in(py, ("parlour._moves", "move_info"), (plain(py, &info)?,))?)
    }

    /// The legal moves, or at a chance turn its results; empty when the game is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let mut texts = PackedTexts::default();
        self.with(|game| game.pack_moves(&mut texts));
        move_strings::list(py, &texts)
    }

    /// At a chance turn, each result with its weight; otherwise empty.
    fn chances(&self) -> Vec<(String, u32)> {
        self.with(|game| game.chances())
    }

    /// Whether `play` would accept the move.
    #[pyo3(signature = (r#move, *, language=None))]
    fn is_legal(&self, r#move: Text, language: Option<Language>) -> bool {
        let letters = language.map(|language| language.0.piece_letters());
        self.with(|game| match letters {
            Some(letters) => game.is_legal(&game.in_english_letters(&r#move, letters)),
            None => game.is_legal(&r#move),
        })
    }

    /// A legal move in standard algebraic notation, in the chess family. With a `language`, it takes
    /// and gives that language's letters for the pieces.
    #[pyo3(signature = (r#move, *, language=None))]
    fn san(&self, r#move: Text, language: Option<Language>) -> Result<String> {
        let Some(language) = language else { return Ok(self.with(|game| game.san(&r#move))?) };
        let letters = language.0.piece_letters();
        self.with(|game| game.san_in(&r#move, letters)).map_err(|error| language.refuse(error))
    }

    /// Plays a move or a chance result, or raises `IllegalMove`.
    ///
    /// With a `seat`, any other turn, chance included, is refused as "not_your_turn" before the
    /// move is read. A `language` gives the letters for chessmen, and the words for a refusal.
    #[pyo3(signature = (r#move, seat=None, *, language=None))]
    fn play(
        &self,
        r#move: &Bound<'_, PyString>,
        seat: Option<Int>,
        language: Option<Language>,
    ) -> Result<()> {
        // Borrowed, since a copy would show in a loop of moves.
        let (r#move, seat) = (r#move.to_string_lossy(), viewer(seat)?);
        match language {
            Some(language) => self.play_in(&r#move, seat, &language),
            None => Ok(self.change(|game| play_by(game, seat, &r#move))?),
        }
    }

    /// Plays the move that the seed selects, and returns it: by weight at a chance turn, otherwise
    /// uniformly.
    fn play_random(&self) -> Result<String> {
        Ok(self.change(|game| game.play_random())?)
    }

    /// Plays seeded chance results until a seat must move or the game ends, and returns them.
    fn play_chance(&self, py: Python<'_>) -> Result<Vec<String>> {
        let looks = Cell::new(0);
        let is_short = |_| looks.replace(looks.get() + 1) < LOOKS_WITH_THE_GIL;
        match self.change(|game| game.play_chance_watched(&is_short)) {
            Err(Error::Interrupted) => self.play_long_chance(py),
            results => Ok(results?),
        }
    }

    /// The outcome of one fresh random game from here. The match is unchanged.
    #[pyo3(signature = (seed=None))]
    fn playout<'py>(this: &Bound<'py, Self>, seed: Option<AnySeed>) -> Object<'py> {
        // Nobody sees these throws, so they need no key.
        let seed = seed.map_or_else(|| Ok(seed_or_fresh(None)?.into()), AnySeed::checked)?;
        let game = this.get().snapshot();
        let outcome = interruptibly(this.py(), |watcher| game.playout_watched(seed, watcher))?;
        Ok(record(this.py(), "Outcome", &outcome)?)
    }

    /// Takes back the pending actions if there are any, or else the last event or ply. The same
    /// dice will fall again, unless you `reseed`.
    fn undo(&self) -> Result<()> {
        Ok(self.change(|game| game.undo())?)
    }

    /// Undoes everything back to the last move that the seat chose, and that move too.
    fn undo_turn(&self, seat: Int) -> Result<()> {
        let seat = seat.named("the seat")?;
        Ok(self.change(|game| game.undo_turn(seat))?)
    }

    /// Puts back the event or ply that was last undone. Any other change, or a new seed, leaves
    /// nothing to redo.
    fn redo(&self) -> Result<()> {
        Ok(self.change(|game| game.redo())?)
    }

    /// A new match that stands where this one did after so many plies.
    fn at(&self, py: Python<'_>, ply: Int) -> Result<Self> {
        let ply = ply.named("the ply")?;
        Ok(self.with_metadata(py)?.with(|game| game.at(ply))?.into())
    }

    /// The endings that may be claimed now, such as "threefold_repetition", those included that
    /// need a move to be announced.
    fn claims(&self) -> Vec<&'static str> {
        self.with(|game| game.claims())
    }

    /// The moves with whose announcement `reason` may be claimed.
    fn claim_moves(&self, reason: Text) -> Vec<String> {
        self.with(|game| game.claim_moves(&reason))
    }

    /// Ends the game by one of `claims()`, after playing `move` if one of `claim_moves` is given.
    /// If the claim needs a move and none is given, the first of those is announced.
    #[pyo3(signature = (reason, r#move=None))]
    fn claim(&self, reason: Text, r#move: Option<Text>) -> Result<()> {
        Ok(self.change(|game| match r#move {
            Some(announced) => game.claim_with(&reason, &announced),
            None => game.claim(&reason),
        })?)
    }

    /// Whether some series of legal moves might still give the seat the win.
    fn can_win(&self, seat: Int) -> Result<bool> {
        let seat = seat.named("the seat")?;
        Ok(self.with(|game| game.can_win(seat))?)
    }

    /// What a seat may resign, least first, where there is a choice: "single", "gammon".
    #[getter]
    fn stakes(&self) -> Vec<&'static str> {
        self.with(|game| game.stakes().into())
    }

    /// The seat gives up the present game, whoever is on turn, for one of `stakes` or the least.
    ///
    /// It is a loss for its team, unless no opponent can win. A match of several games may go on.
    #[pyo3(signature = (seat, stake=None))]
    fn resign(&self, seat: Int, stake: Option<Text>) -> Result<()> {
        let seat = seat.named("the seat")?;
        Ok(self.change(|game| match stake {
            Some(stake) => game.resign_for(seat, &stake),
            None => game.resign(seat),
        })?)
    }

    /// Ends the whole match against the seat. It is a draw if no opponent can win.
    #[pyo3(signature = (seat, reason=Text::from("timeout")), text_signature = "($self, seat, reason='timeout')")]
    fn forfeit(&self, seat: Int, reason: Text) -> Result<()> {
        let seat = seat.named("the seat")?;
        Ok(self.change(|game| game.forfeit(seat, &reason))?)
    }

    /// Ends the match in a draw, to which all who still play have agreed.
    fn agree_draw(&self) -> Result<()> {
        Ok(self.change(|game| game.agree_draw())?)
    }

    /// Ends the match with a rank for each seat, as an arbiter does. An aborted game ranks all 1.
    fn end(&self, reason: Text, ranks: Vec<Int>) -> Result<()> {
        let ranks: Vec<u8> =
            ranks.iter().map(|rank| rank.named("a rank")).collect::<Result<_>>()?;
        Ok(self.change(|game| game.end(&reason, &ranks))?)
    }

    /// The seat leaves, and the others play on. It is never on turn again, and ranks below all who
    /// stayed or left later. If only one team is left, that wins.
    fn withdraw(&self, seat: Int) -> Result<()> {
        let seat = seat.named("the seat")?;
        Ok(self.change(|game| game.withdraw(seat))?)
    }

    /// The seats that have left, the earliest first.
    #[getter]
    fn withdrawn(&self) -> Vec<usize> {
        self.with(|game| game.withdrawn())
    }

    /// What has happened without a move, as dicts with the `kind`, the `ply` before which it
    /// happened, and its `seat`, `stake`, `reason`, `ranks` or `announced`.
    #[getter]
    fn events<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        call_in(py, ("parlour._data", "events"), (plain(py, &self.with(|game| game.events()))?,))
    }

    /// An exact copy, the dice to come included, unless it is given a new `seed`.
    #[pyo3(signature = (seed=None))]
    fn copy(&self, py: Python<'_>, seed: Option<AnySeed>) -> Result<Self> {
        let mut copy = self.with_metadata(py)?.snapshot();
        if let Some(seed) = seed {
            copy.reseed(seed.checked()?);
        }
        Ok(copy.into())
    }

    /// The whole match as JSON, secrets and seed included. It raises `LimitExceeded` if that is too
    /// long for `from_json`.
    fn to_json(&self, py: Python<'_>) -> Result<String> {
        Ok(self.with_metadata(py)?.with(|game| game.save())?)
    }

    /// Loads what `to_json` wrote, from a string or from a file's bytes, or raises `BadRecord`.
    #[staticmethod]
    fn from_json(py: Python<'_>, text: Json) -> Result<Self> {
        let bytes = match &text {
            Json::Text(text) => text.as_bytes(),
            Json::Bytes(bytes) => bytes,
        };
        let most = parlour::Match::MAX_SAVE_BYTES;
        interruptibly(py, |watcher| registry().load_watched(bytes, most, watcher)).map(Self::from)
    }

    /// What the seat may know, as a dict of one shape for all games. None is a spectator. With a
    /// `language` it also has `words`, for all that it names.
    ///
    /// The items of its `cells` and `lines` are read-only, unlike those of a `copy.deepcopy`.
    #[pyo3(signature = (seat=None, *, language=None))]
    fn view<'py>(
        &self,
        py: Python<'py>,
        seat: Option<Int>,
        language: Option<Language>,
    ) -> Result<Bound<'py, PyDict>> {
        let view = self.seen_by(seat)?;
        let dict = self.table(py, &view)?.view(py, &view)?;
        if let Some(language) = language {
            dict.set_item("words", plain(py, &view.words(&language.0))?)?;
        }
        Ok(dict)
    }

    /// The move list as the seat saw it: an `Entry` for each ply. A `language` gives the letters for
    /// chessmen in their `notation`.
    #[pyo3(signature = (seat=None, *, language=None))]
    fn entries<'py>(
        &self,
        py: Python<'py>,
        seat: Option<Int>,
        language: Option<Language>,
    ) -> Object<'py> {
        let (seat, letters) = (viewer(seat)?, letters_of(&language));
        let entries = self.with(|game| game.entries_in(seat, letters))?;
        Ok(call_in(py, ("parlour._data", "entries"), (plain(py, &entries)?,))?)
    }

    /// One entry for each ply, as the seat saw it: "?" stands for what was hidden.
    #[pyo3(signature = (seat=None))]
    fn log(&self, seat: Option<Int>) -> Result<Vec<String>> {
        let seat = viewer(seat)?;
        Ok(self.with(|game| game.log(seat))?)
    }

    /// The part of `view` that never changes. Its `pieces` are the kinds of piece.
    fn layout<'py>(&self, py: Python<'py>) -> Object<'py> {
        Ok(results::parsed(py, self.with(|game| game.layout().to_json()))?)
    }

    /// The rest of `view`. Its `counters` are the values of the layout's.
    #[pyo3(signature = (seat=None))]
    fn scene<'py>(&self, py: Python<'py>, seat: Option<Int>) -> Object<'py> {
        Ok(results::parsed(py, self.seen_by(seat)?.scene_to_json())?)
    }

    /// The seat's view as SVG, turned towards that seat unless `facing` names another. `palette`
    /// replaces some of `parlour.palette()`, and `outlines` writes the text as paths.
    #[pyo3(signature = (seat=None, *, facing=None, language=None, palette=None, outlines=false))]
    fn svg(
        &self,
        seat: Option<Int>,
        facing: Option<Int>,
        language: Option<Language>,
        palette: Option<Colours>,
        outlines: bool,
    ) -> Result<String> {
        let (view, palette) = (self.seen_by(seat)?, palette.unwrap_or_default().0);
        let picture = view.picture().facing(self.turned_to(facing, &view)?);
        Ok(picture.language(words_of(&language)).palette(&palette).outlines(outlines).svg())
    }

    /// The same picture as shapes, on which the seat to move can click. With `buttons` it has its
    /// own buttons.
    #[pyo3(signature = (seat=None, *, facing=None, language=None, palette=None, outlines=false, buttons=false))]
    fn drawing(
        &self,
        seat: Option<Int>,
        facing: Option<Int>,
        language: Option<Language>,
        palette: Option<Colours>,
        outlines: bool,
        buttons: bool,
    ) -> Result<Drawing> {
        let (seat, palette) = (viewer(seat)?, palette.unwrap_or_default().0);
        let (view, offers) = self.with(|game| (game.view(seat), game.offers(seat)));
        let view = view?;
        let picture = view.picture().facing(self.turned_to(facing, &view)?).palette(&palette);
        let picture = picture.language(words_of(&language)).outlines(outlines).buttons(buttons);
        Ok(picture.drawing(&offers?).into())
    }

    /// The seat's view as text for a terminal; in ASCII if `plain`.
    #[pyo3(signature = (seat=None, *, facing=None, plain=false, language=None))]
    fn text(
        &self,
        seat: Option<Int>,
        facing: Option<Int>,
        plain: bool,
        language: Option<Language>,
    ) -> Result<String> {
        let view = self.seen_by(seat)?;
        let picture =
            view.picture().facing(self.turned_to(facing, &view)?).language(words_of(&language));
        Ok(if plain { picture.plain_text() } else { picture.text() })
    }

    /// What the seat saw happen in a ply, in order, for animation.
    #[pyo3(signature = (ply=Int(-1), seat=None), text_signature = "($self, ply=-1, seat=None)")]
    fn effects<'py>(&self, py: Python<'py>, ply: Int, seat: Option<Int>) -> Object<'py> {
        let (ply, seat) = (ply.named("the ply")?, viewer(seat)?);
        Ok(plain(py, &self.with(|game| game.effects(ply, seat))?)?)
    }

    /// What the seat saw the latest `act` do: a step of the unfinished move, or the rest of the
    /// move that it completed.
    #[pyo3(signature = (seat=None))]
    fn action_effects<'py>(&self, py: Python<'py>, seat: Option<Int>) -> Object<'py> {
        let seat = viewer(seat)?;
        Ok(plain(py, &self.with(|game| game.action_effects(seat))?)?)
    }

    /// What the seat saw happen in one of `events`.
    #[pyo3(signature = (event=Int(-1), seat=None), text_signature = "($self, event=-1, seat=None)")]
    fn event_effects<'py>(&self, py: Python<'py>, event: Int, seat: Option<Int>) -> Object<'py> {
        let (event, seat) = (event.named("the event")?, viewer(seat)?);
        Ok(plain(py, &self.with(|game| game.event_effects(event, seat))?)?)
    }

    /// The seat's view as a float32 array of `observation_shape`. A `canonical` one is turned and
    /// coloured as if the seat were seat 0, and goes with `canonical_actions`.
    #[pyo3(signature = (seat=None, *, canonical=false))]
    fn observation<'py>(&self, py: Python<'py>, seat: Option<Int>, canonical: bool) -> Object<'py> {
        let view = self.glance(seat)?;
        let values = match view.seat {
            _ if !canonical => view.observation(),
            Some(seat) => {
                self.with(|it| Ok::<_, Error>(view.canonical_observation(it.canonical(seat)?)))?
            }
            None => Err(Error::BadArgument("a canonical observation needs a seat".into()))?,
        };
        Ok(results::features(py, &view.layout, values)?)
    }

    /// The game's action for each of the seat's canonical ids, as an int64 array.
    fn canonical_actions<'py>(&self, py: Python<'py>, seat: Int) -> Object<'py> {
        let seat = seat.named("the seat")?;
        let actions = self.with(|game| game.canonical(seat).map(|form| form.actions().to_vec()))?;
        Ok(networks::indices(py, &actions)?)
    }

    /// What each plane of an observation holds, or each number of a flat one.
    #[getter]
    fn observation_names(&self) -> Vec<String> {
        self.with(|game| game.observation_names())
    }

    /// The rotations and reflections that turn every game into a game, with the identity first.
    fn symmetries<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        networks::symmetries(py, &self.with(|game| game.symmetries()))
    }

    /// The shape of every observation: (planes, ranks, files) on a grid, otherwise (length,).
    #[getter]
    fn observation_shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.with(|game| game.layout().observation_shape()))
    }

    /// All that the seat has seen and done, as a float32 array of `information_state_shape`.
    fn information_state<'py>(&self, py: Python<'py>, seat: Int) -> Object<'py> {
        let seat = seat.named("the seat")?;
        Ok(results::floats(py, self.with(|game| game.information_state(seat))?)?)
    }

    /// The shape of every information state, (length,); None in a game that has no secrets, or
    /// that can last too long.
    #[getter]
    fn information_state_shape(&self) -> Option<(usize,)> {
        self.with(|game| game.information_state_shape()).map(|shape| (shape[0],))
    }

    /// A match that the seat cannot tell from this one, built from its log alone. Without a
    /// `seed` it has a fresh key.
    #[pyo3(signature = (seat, seed=None))]
    fn resample(&self, seat: Int, seed: Option<AnySeed>) -> Result<Self> {
        let (seat, seed) = (seat.named("the seat")?, seed_or_key(seed)?);
        Ok(self.with(|game| game.resample(seat, seed))?.into())
    }

    /// The size of the game's fixed action table.
    #[getter]
    fn action_count(&self) -> usize {
        self.with(|game| game.action_count())
    }

    /// Describes a row of the action table.
    #[pyo3(signature = (id, *, language=None))]
    fn action<'py>(&self, py: Python<'py>, id: Int, language: Option<Language>) -> Object<'py> {
        let id = id.named("the action")?;
        let mut action = self.with(|game| game.action(id))?;
        if let Some(language) = language {
            action.label = action.label_in(&language.0);
        }
        Ok(record(py, "Action", &action)?)
    }

    /// The actions that may come next, in ascending order; empty unless a seat is to move.
    fn legal_actions(&self) -> Vec<usize> {
        self.with(|game| game.legal_actions())
    }

    /// Takes an action. If it completes a move, that is played and returned; otherwise None.
    fn act(&self, id: Int) -> Result<Option<String>> {
        let no_such = |_| {
            let message = Message::new("no-such-action", "There is no action {$action}.");
            // `Int` does not keep the digits of a huge number.
            let action = i64::try_from(id.0).map_or_else(|_| "…".into(), Param::Number);
            Error::from(Refusal::new("not_legal", message.with("action", action)))
        };
        let id = id.0.try_into().map_err(no_such)?;
        Ok(self.change(|game| game.act(id))?)
    }

    /// Actions that enter a legal move from its beginning.
    fn actions_of(&self, r#move: Text) -> Result<Vec<usize>> {
        Ok(self.with(|game| game.actions_of(&r#move))?)
    }

    /// The actions of the unfinished move.
    #[getter]
    fn pending(&self) -> Vec<usize> {
        self.with(|game| game.pending().into())
    }

    /// Discards the unfinished move.
    fn cancel(&self) {
        self.change(|game| game.cancel());
    }

    /// How many sequences of exactly `depth` plies there are from here.
    ///
    /// A chance result counts as one move, and the federations' draws are ignored. With
    /// `bulk=False` the moves of the last ply are made instead of only counted. An `executor`
    /// shares the count among its workers, each task with these `threads` and `hash_mb`.
    #[pyo3(
        signature = (depth, threads=Int(1), hash_mb=Int(0), bulk=true, executor=None),
        text_signature = "($self, depth, threads=1, hash_mb=0, bulk=True, executor=None)"
    )]
    fn perft(
        this: &Bound<'_, Self>,
        depth: Int,
        threads: Int,
        hash_mb: Int,
        bulk: bool,
        executor: Option<Bound<'_, PyAny>>,
    ) -> Result<u128> {
        let (game, job) = (this.get().snapshot(), perft_job(depth, threads, hash_mb, bulk)?);
        if let Some(executor) = executor {
            let arguments = (executor, Self::from(game), depth.0, threads.0, hash_mb.0, bulk);
            return Ok(call_in(this.py(), ("parlour._executors", "perft"), arguments)?.extract()?);
        }
        interruptibly(this.py(), |watcher| game.perft(&job().watched_by(watcher))).map(u128::from)
    }

    /// `perft` for each first move.
    #[pyo3(
        signature = (depth, threads=Int(1), hash_mb=Int(0), bulk=true),
        text_signature = "($self, depth, threads=1, hash_mb=0, bulk=True)"
    )]
    fn divide<'py>(
        this: &Bound<'py, Self>,
        depth: Int,
        threads: Int,
        hash_mb: Int,
        bulk: bool,
    ) -> Result<Bound<'py, PyDict>> {
        let (game, job) = (this.get().snapshot(), perft_job(depth, threads, hash_mb, bulk)?);
        let counts = interruptibly(this.py(), |watcher| game.divide(&job().watched_by(watcher)))?;
        Ok(counts.into_py_dict(this.py())?)
    }

    /// `perft` by what the last move does: captures, checks, mates and so on.
    #[pyo3(signature = (depth, threads=Int(1)), text_signature = "($self, depth, threads=1)")]
    fn perft_stats<'py>(&self, py: Python<'py>, depth: Int, threads: Int) -> Object<'py> {
        let (game, job) = (self.snapshot(), perft_job(depth, threads, Int(0), true)?);
        let stats = interruptibly(py, |watcher| game.perft_stats(&job().watched_by(watcher)))?;
        Ok(results::perft_stats(py, &stats)?)
    }

    /// `perft_stats` for each first move.
    #[pyo3(signature = (depth, threads=Int(1)), text_signature = "($self, depth, threads=1)")]
    fn divide_stats<'py>(&self, py: Python<'py>, depth: Int, threads: Int) -> Object<'py> {
        let (game, job) = (self.snapshot(), perft_job(depth, threads, Int(0), true)?);
        let lines = interruptibly(py, |watcher| game.divide_stats(&job().watched_by(watcher)))?;
        let rows = PyDict::new(py);
        for (text, stats) in lines {
            rows.set_item(text, results::perft_stats(py, &stats)?)?;
        }
        Ok(rows.into_any())
    }

    /// The moves that `perft` counts. They are `legal_moves`, but are listed also where the referee
    /// has ended the game, as in a dead position.
    fn perft_moves(&self) -> Vec<String> {
        self.with(|game| game.perft_moves())
    }

    /// A new match, with no history, that begins after one of `perft_moves`, even past a draw.
    fn perft_child(&self, r#move: Text) -> Result<Self> {
        Ok(self.with(|game| game.perft_child(&r#move))?.into())
    }

    /// The bot's move for the seat on turn. It knows no more than that seat.
    ///
    /// It plays at a `level` from 1, a beginner, to 5, which is the default. With `seconds` it
    /// thinks for so long, unless a level or iterations end it sooner. `iterations` are the playouts
    /// of a plain tree search instead, which knows only the rules and has no levels.
    ///
    /// Once `stop`, such as a `threading.Event`, is set, it answers with its best so far. One seed
    /// gives one move, unless `seconds` or `stop` cuts the search short.
    #[pyo3(signature = (iterations=None, seconds=None, seed=None, *, level=None, stop=None))]
    fn best_move(
        this: &Bound<'_, Self>,
        iterations: Option<Int>,
        seconds: Option<Seconds>,
        seed: Option<AnySeed>,
        level: Option<Int>,
        stop: Option<Py<PyAny>>,
    ) -> Result<String> {
        Settings { iterations, seconds, seed, level, stop }.ask(this, parlour::Match::best_move)
    }

    /// Every legal move as a `MoveValue`, best first, from what the seat on turn knows.
    ///
    /// The arguments are those of `best_move`. A level sets only the effort, and makes no mistakes
    /// here.
    #[pyo3(signature = (iterations=None, seconds=None, seed=None, *, level=None, stop=None))]
    fn analyse<'py>(
        this: &Bound<'py, Self>,
        iterations: Option<Int>,
        seconds: Option<Seconds>,
        seed: Option<AnySeed>,
        level: Option<Int>,
        stop: Option<Py<PyAny>>,
    ) -> Object<'py> {
        let (py, settings) = (this.py(), Settings { iterations, seconds, seed, level, stop });
        let values = settings.ask(this, parlour::Match::analyse)?;
        Ok(call_in(py, ("parlour._data", "move_values"), (plain(py, &values)?,))?)
    }

    /// Each seat's expected share of the win under best play from here, and a line of that play.
    ///
    /// It raises `Unsupported` if a secret can affect the result, and `LimitExceeded` past
    /// `max_states` positions: by default, as many as fit in 768 MiB.
    #[pyo3(signature = (max_states=None))]
    fn solve<'py>(this: &Bound<'py, Self>, max_states: Option<Int>) -> Object<'py> {
        let game = this.get().snapshot();
        let max_states = max_states.map(|count| count.named("max_states")).transpose()?;
        let solution = interruptibly(this.py(), |watcher| {
            let solver = Solver::new().watched_by(watcher);
            game.solve(&max_states.map_or(solver, |count| solver.max_states(count)))
        })?;
        Ok(record(this.py(), "Solution", &solution)?)
    }

    fn __copy__(&self, py: Python<'_>) -> Result<Self> {
        self.copy(py, None)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Result<Self> {
        self.copy(_memo.py(), None)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((member(this.py(), "parlour", "_load_match")?, (this.get().to_json(this.py())?,)))
    }

    fn __str__(&self) -> String {
        self.with(|game| game.to_string())
    }

    fn __repr__(&self) -> String {
        let (turn, plies) = self.with(|game| (game.turn(), game.plies()));
        let standing = match turn {
            Turn::Seat(seat) => format!("seat {seat} to move"),
            Turn::Chance => "a chance turn".into(),
            Turn::Over => "over".into(),
        };
        format!("<parlour.Match {} after {plies} plies, {standing}>", self.spec())
    }

    /// The spectator's picture, for notebooks.
    fn _repr_svg_(&self) -> Result<String> {
        self.svg(None, None, None, None, false)
    }
}
