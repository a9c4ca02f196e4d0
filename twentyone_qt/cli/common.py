"""What the subcommands share: one-line errors, reading a match, and showing progress."""

from argparse import ArgumentParser
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TypeVar, cast

from twentyone_qt.app.command_error import CommandError
from twentyone_qt.engine.errors import InputError

if TYPE_CHECKING:
    from twentyone_qt.engine.match import Match

Result = TypeVar("Result")


class Parser(ArgumentParser):
    """An argument parser that reports an error in one line, without the whole usage text."""

    def error(self, message: str) -> NoReturn:
        self.exit(CommandError.STATUS, f"{self.prog}: {message} (see --help)\n")


def read_match(path: Path) -> "Match":
    # Imported here so that opening the window does not wait for it.
    from twentyone_qt.storage import match_file

    try:
        return match_file.read(path)
    except InputError as error:
        raise CommandError(f"{path}: {error}") from error


def with_progress(work: Generator[tuple[int, int], None, Result], unit: str) -> Result:
    """Do a piece of work, with a progress bar on a terminal if it takes long."""
    from tqdm import tqdm

    with tqdm(unit=unit, delay=2, leave=False, disable=None) as bar:
        while True:
            try:
                done, bar.total = next(work)
            except StopIteration as end:
                return cast(Result, end.value)
            bar.update(done - bar.n)
