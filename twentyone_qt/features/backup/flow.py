"""The two commands for moving to a new machine: back up, and restore."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from twentyone_qt.dialogs.file_dialogs import FileDialogs, FileType
from twentyone_qt.engine.errors import InputError
from twentyone_qt.features.backup.dialog import BackupDialog
from twentyone_qt.features.backup.work import BackupReport, Restore, back_up
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import listed, number, tr, tr_noop, translated
from twentyone_qt.model import clock
from twentyone_qt.model.background import Work
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.files import readable_name

_MOST_NAMES = 5


class BackupFlow(QObject):
    """Asks for a file, runs the backup or the restore behind a dialog, and reports the outcome."""

    restored = Signal()
    """Anything that is stored may have changed."""

    def __init__(self, window: MainWindow, data: UserData) -> None:
        super().__init__(window)
        self._window = window
        self._data = data
        self._dialogs = FileDialogs(
            window, data.settings, FileType(tr_noop("Twenty-One backups"), ".zip")
        )

    def ask_to_back_up(self) -> None:
        self._dialogs.ask_to_save(tr("Back Up"), f"twenty-one-backup-{clock.today()}", self.back_up)

    def ask_to_restore(self) -> None:
        self._dialogs.ask_to_open(tr("Restore"), self.restore)

    def back_up(self, path: Path) -> None:
        dialog = BackupDialog(tr("Back Up"), self._window)
        work = _returning_errors(back_up(self._data, path))
        dialog.wait_for(work, lambda outcome: dialog.show_report(*_backup_report(path, outcome)))

    def restore(self, path: Path) -> None:
        dialog = BackupDialog(tr("Restore"), self._window)
        restore = Restore(self._data, path)
        dialog.wait_for(_returning_errors(restore.check()), partial(self._merge, dialog, restore))

    def _merge(self, dialog: BackupDialog, restore: Restore, error: InputError | None) -> None:
        if error:
            text = tr("{file} cannot be restored, and nothing was changed: {cause}.")
            file = readable_name(restore.path.name)
            dialog.show_report(text.format(file=file, cause=error.message.text(translated)))
            return
        restore.merge_records()
        dialog.finished.connect(partial(self._end, dialog))
        work = _returning_errors(restore.merge_matches())
        dialog.wait_for(work, partial(self._report, dialog, restore))

    def _report(self, dialog: BackupDialog, restore: Restore, error: OSError | None) -> None:
        restore.finish()
        failure = self._data.saves.failure
        if cause := (error and error.strerror) or (failure and failure.cause):
            dialog.show_report(
                tr("Saving failed: {cause}.").format(cause=cause), _partly_restored()
            )
        elif names := self._data.unreadable_files:
            text = tr("These could not be read here, so they were not restored: {files}.")
            dialog.show_report(text.format(files=listed(names)), _partly_restored())
        else:
            text = tr("The backup is restored. Matches added or brought up to date: {count}.")
            dialog.show_report(text.format(count=number(restore.matches_changed)))

    def _end(self, dialog: BackupDialog, _result: int) -> None:
        if not dialog.report.text():
            self._window.warn(_partly_restored())
        self._data.index.refresh()
        self.restored.emit()


def _partly_restored() -> str:
    return tr("Only a part of the backup was restored. Restore it again to bring in the rest.")


def _backup_report(path: Path, outcome: BackupReport | OSError) -> list[str]:
    file = readable_name(path.name)
    if isinstance(outcome, OSError):
        return [
            tr("{file} could not be written: {cause}.").format(file=file, cause=outcome.strerror)
        ]
    text = tr("{file} holds the people, their records and the preferences. Matches in it: {count}.")
    paragraphs = [text.format(file=file, count=number(outcome.matches))]
    if names := outcome.left_out:
        shown = names if len(names) <= _MOST_NAMES else [*names[:_MOST_NAMES], "…"]
        text = tr("These could not be read, so they were left out: {files}.")
        paragraphs.append(text.format(files=listed(shown)))
    return paragraphs


def _returning_errors(work: Work) -> Work:
    """The same work, but an error that the player must be told of becomes its result."""
    try:
        return (yield from work)
    except (InputError, OSError) as error:
        return error
