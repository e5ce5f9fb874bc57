//! The conversation with an engine, in UCI or USI.

use super::process::{Process, Silence};
use crate::failure::{Failure, Result};
use parlour::{Error, quote};
use std::time::{Duration, Instant};

/// No answer is longer. Shogi has at most 593 moves, and Amazons some thousands.
const MAX_LINES: usize = 50_000;
/// What engines write before the total.
const TOTALS: [&str; 5] = ["nodes searched", "nodes", "total", "total nodes", "node count"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Uci,
    Usi,
}

/// An answer to `go perft`.
pub struct Answer {
    pub lines: Vec<(String, u64)>,
    pub total: u64,
}

pub struct Engine {
    process: Process,
    protocol: Protocol,
    patience: Duration,
    pub name: String,
    /// The option that chooses the game, with its choices.
    pub variants: Option<(String, Vec<String>)>,
}

/// What a line of an answer does.
enum Heard<T> {
    Ends(T),
    Counts,
    MeansNothing,
    /// With a clause that says what is wrong with it.
    IsWrong(&'static str),
}

impl Engine {
    pub fn greet(process: Process, protocol: Protocol, patience: Duration) -> Result<Self> {
        let mut engine = Self { process, protocol, patience, name: String::new(), variants: None };
        let [hello, ready] =
            if protocol == Protocol::Uci { ["uci", "uciok"] } else { ["usi", "usiok"] };
        let (mut name, mut variants) = (String::from("The engine"), None);
        engine.ask(hello, ready, |line| {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [word] if word == ready => return Heard::Ends(()),
                ["id", "name", ref words @ ..] => name = words.join(" "),
                ["option", "name", option @ ("UCI_Variant" | "USI_Variant"), ref words @ ..] => {
                    let choices =
                        words.windows(2).filter(|pair| matches!(pair[0], "var" | "default"));
                    variants = Some((option.into(), choices.map(|pair| pair[1].into()).collect()));
                }
                ["id" | "option", ..] => {}
                _ if is_unknown_command(line) => {
                    return Heard::IsWrong("so it speaks another protocol");
                }
                _ => return Heard::MeansNothing,
            }
            Heard::Counts
        })?;
        Ok(Self { name, variants, ..engine })
    }

    pub fn set(&self, option: &str, value: &str) {
        self.process.say(&format!("setoption name {option} value {value}"));
    }

    /// Waits until the engine has done all that it was told, and passes over what it says meanwhile.
    pub fn settle(&mut self) -> Result {
        self.ask("isready", "readyok", |line| match line {
            "readyok" => Heard::Ends(()),
            _ => Heard::MeansNothing,
        })
    }

    /// The command that sets up a position.
    pub fn set_up(&self, position: &str, moves: &[String]) -> String {
        let notation = if self.protocol == Protocol::Uci { "fen" } else { "sfen" };
        let moves =
            if moves.is_empty() { String::new() } else { format!(" moves {}", moves.join(" ")) };
        format!("position {notation} {position}{moves}")
    }

    pub fn perft(&mut self, position: &str, moves: &[String], depth: u32) -> Result<Answer> {
        let (set_up, mut lines) = (self.set_up(position, moves), Vec::new());
        self.process.say(&set_up);
        let total = self.ask(&format!("go perft {depth}"), "Nodes searched: N", |line| {
            let (label, count) = split_count(line);
            match count {
                Some(total) if TOTALS.iter().any(|it| it.eq_ignore_ascii_case(label)) => {
                    Heard::Ends(total)
                }
                Some(count) if is_like_a_move(label) => {
                    lines.push((label.to_string(), count));
                    Heard::Counts
                }
                _ if line.starts_with("bestmove") || is_unknown_command(line) => {
                    Heard::IsWrong("so it does not know that command")
                }
                _ if line.split_once(':').is_some_and(|(label, _)| is_like_a_move(label)) => {
                    Heard::IsWrong("which is not a move and its count")
                }
                _ => Heard::MeansNothing,
            }
        });
        let answer = total.and_then(|total| self.settle().map(|()| Answer { lines, total }));
        answer.map_err(|failure| match failure {
            Failure::Input(cause) => Failure::Input(format!("{cause}; it was given `{set_up}`")),
            other => other,
        })
    }

    /// Gives a command, and shows `hear` the lines up to the `awaited` one.
    fn ask<T>(
        &mut self,
        command: &str,
        awaited: &str,
        mut hear: impl FnMut(&str) -> Heard<T>,
    ) -> Result<T> {
        self.process.say(command);
        let (deadline, mut stray) = (Instant::now() + self.patience, None);
        let mut fault = format!("printed over {MAX_LINES} lines");
        for _ in 0..MAX_LINES {
            let line = match self.process.hear(deadline) {
                Ok(line) => line,
                Err(silence) => {
                    fault = match silence {
                        Silence::Interrupted => return Err(Error::Interrupted.into()),
                        Silence::Late => {
                            format!("let {} s pass (see --timeout)", self.patience.as_secs_f64())
                        }
                        Silence::Broken(clause) => clause,
                    };
                    break;
                }
            };
            match hear(&line) {
                Heard::Ends(result) => return Ok(result),
                Heard::MeansNothing if !line.is_empty() => stray = Some(line),
                Heard::MeansNothing | Heard::Counts => {}
                Heard::IsWrong(clause) => {
                    let line = quote(&line);
                    return Err(Failure::Input(format!(
                        "the engine answered `{command}` with {line}, {clause}"
                    )));
                }
            }
        }
        let stray =
            stray.map(|line| format!(", and last printed {}", quote(&line))).unwrap_or_default();
        Err(Failure::Input(format!(
            "the engine did not answer `{command}` with `{awaited}`: it {fault}{stray}"
        )))
    }
}

fn is_unknown_command(line: &str) -> bool {
    line.to_ascii_lowercase().starts_with("unknown command")
}

/// The two parts of `e2e4: 20`, `e2e4 20`, `e2e4 - 20` or `Nodes searched: 8,902`.
fn split_count(line: &str) -> (&str, Option<u64>) {
    let Some((label, count)) = line.rsplit_once([' ', '\t', ':']) else { return (line, None) };
    let label = label.trim_end_matches([' ', '\t', ':']);
    let label = label.strip_suffix(" -").or(label.strip_suffix(" =")).unwrap_or(label);
    (label, count.replace(',', "").parse().ok())
}

fn is_like_a_move(word: &str) -> bool {
    let is_sign = |sign: char| sign.is_ascii_alphanumeric() || "@*+-=:,".contains(sign);
    let names_a_cell = word.contains(|sign: char| sign.is_ascii_digit());
    word.chars().all(is_sign) && (names_a_cell || matches!(word, "pass" | "swap" | "O-O" | "O-O-O"))
}
