"""Builds parlour and its peers apart, runs them in turn, and prints their best rates."""

import argparse
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import building
import chart
from building import Command
from rows import Rates, results


def output_of(program: Command, only: str) -> list[list[str]]:
    lines = subprocess.check_output([*program, only], text=True).splitlines()
    return [line.split("\t") for line in lines]


def measure(programs: list[Command], rounds: int, only: str) -> Rates:
    rates: Rates = defaultdict(dict)
    for number in range(1, rounds + 1):
        print(f"round {number} of {rounds}", file=sys.stderr)
        for program in programs:
            for name, workload, rate in output_of(program, only):
                # A peer's own perft function competes with the harness's loop over it.
                best = rates[workload.removesuffix("-own")]
                best[name] = max(best.get(name, 0.0), float(rate))
    return rates


def spell(rate: float) -> str:
    size, unit = (1e6, "M") if rate >= 1e6 else (1e3, "k")
    return f"{float(f'{rate / size:.3g}'):,g} {unit}"


def compare_with_peers(arguments: argparse.Namespace) -> None:
    if sys.version_info < (3, 13):
        sys.exit("The Python peers need Python 3.13: run this script with it.")
    scripts, requirements = ["native", "fairy", "loop", "records"], ["requirements.txt"]
    if arguments.batch:
        scripts, requirements = [*scripts, "batch"], [*requirements, "requirements-batch.txt"]
    paths = [f"python/{name}.py" for name in scripts]
    programs = [building.ours("ours"), building.rust_peers()]
    programs += building.python_programs(paths, requirements, arguments.package)
    rates = measure(programs, arguments.rounds, arguments.only)

    print("| Workload | parlour | Peer | Its rate | Ratio | Target |")
    print("|---|---:|---|---:|---:|---:|")
    for result in results(rates):
        ratio = f"**{result.ratio:.3g}**" if result.is_short else f"{result.ratio:.3g}"
        peer = f"{result.peer} | {spell(result.peers_rate)}"
        target = f"{result.row.target:g}" if result.row.target else ""
        print(f"| {result.row.title} | {spell(result.rate)} | {peer} | {ratio} | {target} |")
    for workload, by_name in rates.items():
        if apart := by_name.get("two jobs at once"):
            gain = apart / by_name["one thread"]
            print(f"\n{workload}: two jobs at once, which share nothing, give {gain:.3g}")
    if resamples := rates.get("bridge-resamples"):
        print(f"\nA resample of bridge: {1e6 / resamples['parlour']:.3g} µs, with a target of 20")
    if arguments.chart:
        arguments.chart.write_text(chart.svg(results(rates)), "utf-8")


def list_games(rounds: int, only: str) -> None:
    catalogue = building.ours("catalogue")
    rows = []
    for runs in zip(*(output_of(catalogue, only) for _ in range(rounds)), strict=True):
        (game, *_), (family, *_), rates, microseconds, (size, *_) = zip(*runs, strict=True)
        rows.append((max(map(float, rates)), game, family, min(map(int, microseconds)), int(size)))
    print("| Game | Family | Plies a second | First match, µs | Bytes |\n|---|---|---:|---:|---:|")
    for rate, game, family, start_up, allocated in sorted(rows, reverse=True):
        print(f"| {game} | {family} | {spell(rate)} | {start_up} | {allocated:,} |")


def measure_embedding(rounds: int) -> None:
    print("| Families | libparlour.so, stripped |\n|---|---:|")
    for family in ("chess", None):
        library, stripped = building.c_library(family), building.TARGET / "stripped.so"
        subprocess.run(["strip", "-o", stripped, library / "libparlour.so"], check=True)
        print(f"| {family or 'all'} | {stripped.stat().st_size / 1e6:.1f} MB |", flush=True)

    rates = measure([building.c_calls(library), building.ours("ours")], rounds, "embedded-")
    print("\n| Workload | From C, ns | From Rust, ns |\n|---|---:|---:|")
    for workload, by_name in rates.items():
        print(f"| {workload} | {1e9 / by_name['C']:.3g} | {1e9 / by_name['Rust']:.3g} |")


def play_the_bot(arguments: list[str], package: str) -> None:
    [report] = building.python_programs(["strength/report.py"], ["requirements-bot.txt"], package)
    sys.exit(subprocess.run([*report, *arguments]).returncode)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="part of a workload's or game's name")
    parser.add_argument("--rounds", type=int, default=3, help="how often each program runs")
    parser.add_argument("--batch", action="store_true", help="measure Batch beside pgx too")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="also draw the table as SVG")
    parser.add_argument("--package", default=str(building.ROOT), help="a wheel, to save a build")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--games", action="store_true", help="list every game's speed instead")
    instead.add_argument("--embedding", action="store_true", help="C calls and sizes instead")
    instead.add_argument(
        "--bot",
        nargs=argparse.REMAINDER,
        help="the bot's matches, levels, catalogue or fairness instead; see --bot --help",
    )
    arguments = parser.parse_args()
    if arguments.bot is not None:
        play_the_bot(arguments.bot or ["matches"], arguments.package)
    elif arguments.games:
        list_games(arguments.rounds, arguments.only)
    elif arguments.embedding:
        measure_embedding(arguments.rounds)
    else:
        compare_with_peers(arguments)


if __name__ == "__main__":
    main()
