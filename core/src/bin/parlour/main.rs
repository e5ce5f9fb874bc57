//! The `parlour` command. Exit 0 is success, 1 bad input and 2 bad usage.

mod browse;
mod check;
mod compare;
mod failure;
mod perft;
mod play;
mod printable;
mod progress;
mod simulate;
mod solve;
mod start;
mod tournament;
mod variant;

use clap::{Parser, Subcommand};
use failure::Failure;
use printable::printable;
use std::io::{self, Write};
use std::process::ExitCode;

/// A rules engine for traditional games.
#[derive(Parser)]
#[command(version, after_help = "GAME is an id, or a spec with options such as 'ludo(players=4)'.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the games
    List(browse::List),
    /// Print a game's rules and options
    Rules(browse::Rules),
    /// Play in the terminal, against bots or people
    Play(play::Play),
    /// Play many games between agents, and tally them
    Simulate(simulate::Simulate),
    /// Play agents against each other, and rate them
    Tournament(tournament::Compete),
    /// Count the move sequences of a given length
    Perft(perft::Count),
    /// Answer as a script of the perftree debugger does
    Perftree(perft::Perftree),
    /// Find the first move in which an outside engine's perft differs
    Compare(compare::Compare),
    /// Find the exact value of a small game, or the solution of a puzzle
    Solve(solve::Solve),
    /// Replay the games of files of records, and list the bad ones
    Check(check::Check),
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let command = match Arguments::try_parse() {
        Ok(arguments) => arguments.command,
        Err(error) => return explain_usage(&error),
    };
    let result = match command {
        Command::List(list) => list.run(out),
        Command::Rules(rules) => rules.run(out),
        Command::Play(play) => play.run(out),
        Command::Simulate(simulate) => simulate.run(out),
        Command::Tournament(tournament) => tournament.run(out),
        Command::Perft(count) => count.run(out),
        Command::Perftree(perftree) => perftree.run(out),
        Command::Compare(compare) => compare.run(out),
        Command::Solve(solve) => solve.run(out),
        Command::Check(check) => check.run(out),
    };
    match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "error: {}", printable(&failure.to_string()));
            if matches!(failure, Failure::Usage(_)) { ExitCode::from(2) } else { ExitCode::FAILURE }
        }
    }
}

/// clap repeats a bad argument as it came.
fn explain_usage(error: &clap::Error) -> ExitCode {
    let is_printable = |argument: &str| printable(argument) == argument;
    if !error.use_stderr() || std::env::args_os().all(|word| is_printable(&word.to_string_lossy()))
    {
        error.exit();
    }
    for line in error.render().to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
    ExitCode::from(2)
}
