"""Writes all the matches, records and preferences to one zip file."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from twentyone_qt.app.command_error import CommandError
from twentyone_qt.cli.common import with_progress
from twentyone_qt.cli.user_data import open_user_data
from twentyone_qt.features.backup.words import backup_text
from twentyone_qt.storage.backup import back_up


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the zip file to write")


def run(arguments: Namespace) -> None:
    path, data = arguments.file, open_user_data()
    try:
        report = with_progress(
            back_up(path, data.database, data.open_match, data.settings), "match"
        )
    except OSError as error:
        raise CommandError(f"{path} could not be written: {error.strerror}") from error
    print(json.dumps(report._asdict()) if arguments.json else "\n".join(backup_text(path, report)))
