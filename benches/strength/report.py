"""Plays one table of the bot's strength, and prints each row as it is finished."""

import argparse
import re
from concurrent.futures import ProcessPoolExecutor

import catalogue
import fairness
import levels
import matches

TABLES = ["matches", "levels", "catalogue", "fairness"]


def play(row: matches.Row) -> list[str]:
    return row()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("only", nargs="?", default="", help="a pattern for the rows' names")
    parser.add_argument("--games", type=int, default=100, help="the games of a match")
    parser.add_argument("--seconds", type=float, default=0.1, help="the time of a move")
    parser.add_argument("--effort", type=float, default=4, help="fairness: seconds for each game")
    parser.add_argument("--jobs", type=int, default=2, help="how many rows are played at once")
    arguments = parser.parse_args()
    header, rows = {
        "matches": (matches.HEADER, matches.rows(arguments.seconds, arguments.games)),
        "levels": (levels.HEADER, levels.rows(arguments.games)),
        "catalogue": (catalogue.HEADER, catalogue.rows()),
        "fairness": (fairness.HEADER, fairness.rows(arguments.effort)),
    }[arguments.table]

    print(header, flush=True)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for cells in pool.map(play, [row for name, row in rows if re.search(arguments.only, name)]):
            print("|", " | ".join(cells), "|", flush=True)
            if arguments.table == "fairness":
                fairness.store(cells)
    if arguments.table == "fairness":
        fairness.write_the_manual()


if __name__ == "__main__":
    main()
