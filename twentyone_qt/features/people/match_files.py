"""Opening a match file, and exporting one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from twentyone_qt.dialogs.file_dialogs import FileDialogs, FileType
from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.hiding import to_share
from twentyone_qt.engine.match import Match
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import tr, tr_noop, translated
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage import match_file
from twentyone_qt.storage.files import readable_name, write_atomically


class MatchFiles(QObject):
    """Opens and exports match files for the window, and warns of any that cannot be used."""

    finished_match_opened = Signal(object)
    """Emitted with a finished match that was opened to be viewed, not to be played."""

    def __init__(self, window: MainWindow, data: UserData) -> None:
        super().__init__(window)
        self._window = window
        self._open = data.open_match
        self._dialogs = FileDialogs(
            window, data.settings, FileType(tr_noop("Twenty-One matches"), ".t21")
        )

    def read(self, path: Path) -> Match | None:
        """The match in a file, or None once the player has been told what is wrong."""
        try:
            return self._open.read(path)
        except InputError as error:
            message = tr("{file} cannot be opened, and was left as it is: {cause}.")
            self._window.warn(
                message.format(file=readable_name(path.name), cause=error.message.text(translated))
            )
            return None

    def open(self, path: Path) -> bool:
        """Open a file's match to be played or, if finished, viewed. Return whether it worked."""
        if not (match := self.read(path)):
            return False
        # Qt cannot save under a name that is no text, so such a file is copied like any other.
        ours = path.parent == self._open.history.folder and readable_name(path.name) == path.name
        # The history's own copy may have been played further, stopped, or played on since.
        kept = match if ours else self._open.add(match)
        if kept.finished:
            self.finished_match_opened.emit(kept)
        else:
            self._open.open(kept, path if ours else None)
        return True

    def load_last_unfinished(self) -> None:
        """Load the last unfinished match for the lobby to offer, unless one is open already."""
        if self._open.match and not self._open.match.finished:
            return
        for path in filter(self._open.exists, self._open.bookmarks):
            if (match := self.read(path)) and not match.finished:
                self._open.hold(match, path)
                return

    def ask_to_open(self) -> None:
        self._dialogs.ask_to_open(tr("Open Match"), self.open)

    def ask_to_export(self, match: Match) -> None:
        name = f"twenty-one-{match.started:%Y-%m-%d}" if match.started else "twenty-one"
        self._dialogs.ask_to_save(tr("Export Match"), name, partial(self._export, match))

    def _export(self, match: Match, path: Path) -> None:
        shared = to_share(match)
        try:
            write_atomically(path, match_file.encode(shared))
        except OSError as error:
            message = tr("{file} could not be written: {cause}.")
            self._window.warn(message.format(file=path.name, cause=error.strerror))
            return
        if shared.rounds != match.rounds:
            self._window.warn(
                tr("The export leaves out the round in play, which has hidden tiles.")
            )
