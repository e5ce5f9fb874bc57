//! How engines name a game, and spell its positions and moves.

use super::engine::{Engine, Protocol};
use crate::failure::{Failure, Result};
use parlour::{Match, MoveInfo, Spec, quote};

/// The values of `UCI_Variant` that are not simply the id without its underscores.
const VARIANT_NAMES: [(&str, &[&str]); 7] = [
    ("chess960", &["chess"]),
    ("antichess", &["antichess", "giveaway"]),
    ("three_check", &["3check", "threecheck"]),
    ("capablanca_chess", &["capablanca"]),
    ("courier_chess", &["courier"]),
    ("gardner_chess", &["gardner"]),
    ("grand_chess", &["grand"]),
];

pub struct Dialect {
    /// Whether castling rights are the rooks' files, and castling is the king's move onto the rook.
    is_shuffled: bool,
    /// Whether the engine counts the ranks from 1 where the game's notation does from 0.
    is_one_higher: bool,
    /// Whether the engine could not be told the game, and may well be playing plain chess.
    pub is_on_trust: bool,
}

pub fn protocol_of(start: &Match) -> Protocol {
    let is_usi =
        |text: &String| text.starts_with(|sign: char| sign.is_ascii_digit()) || text.contains('*');
    let is_shogi = start.spec().game().family == "fairy" && start.perft_moves().iter().any(is_usi);
    if is_shogi { Protocol::Usi } else { Protocol::Uci }
}

fn variant_names(spec: &Spec) -> Vec<String> {
    let id = spec.id();
    match VARIANT_NAMES.iter().find(|(known, _)| *known == id) {
        Some((_, names)) => names.iter().map(|&name| name.into()).collect(),
        None => {
            vec![id.into(), id.replace('_', ""), id.trim_end_matches("_chess").replace('_', "")]
        }
    }
}

impl Dialect {
    /// Sets the engine's options, those of the user last. An engine that offers no choice of games
    /// is taken to play this one.
    pub fn agree(engine: &mut Engine, start: &Match, options: &[(String, String)]) -> Result<Self> {
        let spec = start.spec();
        let is_given =
            |option: &str| options.iter().any(|(name, _)| name.eq_ignore_ascii_case(option));
        if let Some((option, choices)) = engine.variants.as_ref().filter(|it| !is_given(&it.0)) {
            // A file of variants, which the user may name in an option, adds to the choices.
            let names = variant_names(spec);
            let own = names.first().filter(|_| spec.variant().is_some() && !options.is_empty());
            let Some(name) = names.iter().find(|name| choices.contains(name)).or(own) else {
                return Err(Failure::Input(format!(
                    "the engine's {option} has no {}; if it has another name for the game, give --option {option}=NAME",
                    quote(&names[0])
                )));
            };
            options.iter().for_each(|(name, value)| engine.set(name, value));
            engine.set(option, name);
        } else {
            options.iter().for_each(|(name, value)| engine.set(name, value));
        }
        let is_shuffled = is_shuffled(spec);
        if is_shuffled && !is_given("UCI_Chess960") {
            engine.set("UCI_Chess960", "true");
        }
        engine.settle()?;

        let is_on_trust = engine.variants.is_none()
            && spec.game().family == "chess"
            && !matches!(spec.id(), "chess" | "chess960");
        let (mut dialect, ours) =
            (Self { is_shuffled, is_one_higher: false, is_on_trust }, start.perft_moves());
        if ours.iter().any(|text| numbers_in(text).any(|number| number == "0")) {
            let answer = engine.perft(&dialect.position(start), &[], 1)?;
            let known = |spell: fn(&str) -> String| {
                answer.lines.iter().filter(|line| ours.contains(&spell(&line.0))).count()
            };
            dialect.is_one_higher = known(one_lower) > known(str::to_string);
        }
        Ok(dialect)
    }

    pub fn position(&self, game: &Match) -> String {
        let shredder = self.is_shuffled.then(|| game.position_as("shredder").ok());
        shredder.flatten().unwrap_or_else(|| game.position())
    }

    /// A FEN names the square that a pawn has crossed even if no capture there is legal, though ours
    /// does not. Left out, it would hide the very faults that are looked for.
    pub fn position_after_crossing(&self, game: &Match, crossed: Option<&str>) -> String {
        let position = self.position(game);
        let mut fields: Vec<_> = position.split(' ').collect();
        match (fields.get_mut(3), crossed) {
            (Some(field), Some(square)) if *field == "-" => *field = square,
            _ => return position,
        }
        let fuller = fields.join(" ");
        let again = Match::open(game.spec().clone(), Some(&fuller), 0);
        if again.is_ok_and(|again| again.position() == game.position()) { fuller } else { position }
    }

    /// An engine's move, with its cells named as ours are.
    pub fn in_our_cells(&self, text: &str) -> String {
        if self.is_one_higher { one_lower(text) } else { text.into() }
    }
}

fn is_shuffled(spec: &Spec) -> bool {
    let is_set = |(option, value): &(parlour::OptionInfo, parlour::Value)| {
        let value = value.to_string();
        (option.name == "shuffled" && value == "true") || (option.name == "setup" && value != "-1")
    };
    spec.game().family == "chess"
        && (spec.game().id == "chess960" || spec.all_options().iter().any(is_set))
}

fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_ascii_digit())
}

fn one_lower(text: &str) -> String {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let lower = |run| {
        let run = String::from_utf8_lossy(run);
        run.parse::<u8>().map_or(run.to_string(), |rank| (i16::from(rank) - 1).to_string())
    };
    runs.map(lower).collect()
}

/// The square that a pawn's double step crosses.
pub fn crossed_square(info: &MoveInfo) -> Option<String> {
    let (&[file, from], &[_, to]) =
        (info.origin.as_ref()?.as_bytes(), info.target.as_ref()?.as_bytes())
    else {
        return None;
    };
    let is_double_step = info.piece.as_ref()?.ends_with("pawn") && from.abs_diff(to) == 2;
    is_double_step.then(|| [file, from.midpoint(to)].map(char::from).iter().collect())
}
