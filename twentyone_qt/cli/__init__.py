"""The subcommands. None of them needs a display."""

from collections.abc import Sequence
from importlib import import_module

from twentyone_qt.cli.common import Parser

COMMANDS = {
    "replay": "check a match file and retell it",
    "simulate": "play computers against each other",
    "advise": "ask the coach about the decision that a match is waiting for",
    "review": "grade how each seat played a match, and how its tiles fell",
    "daily": "print the puzzles of a day that is over",
    "records": "print everybody's rating, stars and daily results",
    "backup": "write all the matches, records and preferences to one file",
    "restore": "add what a backup holds to this machine",
}


def run(command: str, arguments: Sequence[str]) -> None:
    module = import_module(f"{__name__}.{command}")
    parser = Parser(prog=f"twentyone {command}", description=module.__doc__)
    module.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")
    module.run(parser.parse_args(arguments))
