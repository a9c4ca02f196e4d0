"""The puzzles of a day that is over."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date

from twentyone_qt import puzzles
from twentyone_qt.ai import master
from twentyone_qt.app.command_error import CommandError
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.storage import match_file
from twentyone_qt.wording import coaching
from twentyone_qt.wording.description import describe_table
from twentyone_qt.wording.reasons import reason


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("day", type=_date, metavar="DATE", help="such as 2026-12-01")


def run(arguments: Namespace) -> None:
    day = arguments.day
    if day >= date.today():
        raise CommandError(f"{day} is not over yet, so its puzzles are still secret")
    if day < puzzles.FIRST_DAY:
        raise CommandError(f"there were no puzzles before {puzzles.FIRST_DAY}")
    positions = [puzzle.position() for puzzle in puzzles.of_day(day)]
    if arguments.json:
        print(json.dumps({"puzzles": [json.loads(match_file.encode(one)) for one in positions]}))
        return
    for number, position in enumerate(positions, 1):
        advice = master.advise(view_in(position, position.rounds[-1], 0))
        print(f"Puzzle {number}")
        for line in describe_table(advice.view, position.setup):
            print(f"  {line}")
        print(f"  {coaching.best_move(advice)} {reason(advice, position.setup)}\n")


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2026-12-01") from None
