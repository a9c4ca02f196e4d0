"""Adds what a backup holds to this machine. The game must be closed."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from twentyone_qt.app.command_error import CommandError
from twentyone_qt.cli.common import with_progress
from twentyone_qt.cli.user_data import open_user_data
from twentyone_qt.engine.errors import InputError
from twentyone_qt.features.backup.words import preview_text, refusal_text
from twentyone_qt.storage.restore import Restore


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup's zip file")


def run(arguments: Namespace) -> None:
    data = open_user_data(needs_the_game_closed=True)
    restore = Restore(arguments.file, data.database, data.history, data.settings)
    try:
        restore.prepare()
        with_progress(restore.check(), "match")
        if not arguments.json:
            print("\n".join(preview_text(restore.preview())))
        with_progress(restore.write_matches(), "match")
        restore.commit()
    except InputError as error:
        raise CommandError(refusal_text(arguments.file, error)) from error
    except OSError as error:
        raise CommandError(refusal_text(arguments.file, error.strerror)) from error
    if failure := data.saves.failure:
        raise CommandError(f"the game will finish the restore at its next start: {failure.cause}")
    held = {"matches": restore.backup.matches, "people": restore.people}
    print(json.dumps(held) if arguments.json else "The backup is restored.")
