"""The two commands for moving to a new machine: back up, and restore."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from twentyone_qt.dialogs.file_dialogs import FileDialogs, FileType
from twentyone_qt.features.backup import words
from twentyone_qt.features.backup.dialog import BackupDialog
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import tr, tr_noop
from twentyone_qt.model import clock
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.backup import back_up
from twentyone_qt.storage.files import readable_name
from twentyone_qt.storage.restore import Restore


class BackupFlow(QObject):
    """Asks for a file, runs the backup or the restore behind a dialog, and reports the outcome."""

    restoring = Signal()
    """Emitted when a restore begins, since no match may be played until it has ended."""
    restored = Signal()
    """Emitted after a restore, when any of the stored data may have changed."""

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
        data = self._data
        dialog.wait_for(
            back_up(path, data.database, data.open_match, data.settings),
            then=lambda report: dialog.show_report(*words.backup_text(path, report)),
            otherwise=lambda cause: dialog.show_report(
                tr("{file} could not be written: {cause}.").format(
                    file=readable_name(path.name), cause=cause
                )
            ),
        )

    def restore(self, path: Path) -> None:
        self.restoring.emit()
        data, dialog = self._data, BackupDialog(tr("Restore"), self._window)
        restore = Restore(path, data.database, data.history, data.settings)

        def refuse(cause: object) -> None:
            dialog.show_report(words.refusal_text(path, cause))

        def ask(_: None) -> None:
            dialog.show_report(*words.preview_text(restore.preview()))
            dialog.offer(
                tr("&Restore"), lambda: dialog.wait_for(restore.write_matches(), commit, refuse)
            )

        def commit(_: None) -> None:
            if dialog.attempt(restore.commit, otherwise=refuse):
                data.open_match.close()
                dialog.show_report(tr("The backup is restored."))
                self.restored.emit()

        if dialog.attempt(restore.prepare, otherwise=refuse):
            dialog.wait_for(restore.check(), ask, otherwise=refuse)
