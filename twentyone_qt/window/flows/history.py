"""Looking back: the history of matches, and the statistics."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from twentyone_qt.analysis.summary import Summary
from twentyone_qt.dialogs.history import HistoryDialog
from twentyone_qt.dialogs.statistics import StatisticsDialog
from twentyone_qt.language import tr
from twentyone_qt.model.open_match import OpenMatch
from twentyone_qt.model.records import Records
from twentyone_qt.storage import accuracies
from twentyone_qt.storage.people import Person
from twentyone_qt.window.flows.files import FileFlow
from twentyone_qt.window.modes.drills import Drills
from twentyone_qt.window.modes.mode import Mode
from twentyone_qt.window.modes.replay import Replay
from twentyone_qt.window.table_page.page import TablePage


class HistoryFlow:
    """Opens the two dialogs, and does what is asked for in them."""

    def __init__(
        self,
        page: TablePage,
        open_match: OpenMatch,
        files: FileFlow,
        records: Records,
        lend: Callable[[Mode], None],
        cache: Path,
    ) -> None:
        self._page = page
        self._open = open_match
        self._history = open_match.history
        self._files = files
        self._records = records
        self._lend = lend
        self._cache = cache

    def show_history(self) -> None:
        dialog = HistoryDialog(self._page.window())
        dialog.resume_wanted.connect(self._resume)
        dialog.replay_wanted.connect(self._replay)
        dialog.export_wanted.connect(self._export)
        dialog.delete_wanted.connect(partial(self._delete, dialog))

        def present(summaries: list[Summary]) -> None:
            self._records.take(summaries)
            dialog.present(self._records.by_present_names())

        dialog.wait_for(self._records.survey(), present)

    def show_statistics(self) -> None:
        reviewed = accuracies.load(self._cache / "accuracies.json")
        dialog = StatisticsDialog(reviewed, self._records.marking, self._page.window())
        dialog.drills_wanted.connect(self._drill)
        dialog.people_changed.connect(self._records.keep)

        def present(summaries: list[Summary]) -> None:
            self._records.take(summaries)
            dialog.present(summaries, self._records.people)

        dialog.wait_for(self._records.survey(), present)

    def _drill(self, person: Person) -> None:
        self._lend(Drills(self._page, person, self._records))

    def _resume(self, file: str) -> None:
        self._files.open(self._history.folder / file)

    def _replay(self, file: str) -> None:
        if match := self._files.read(self._history.folder / file):
            self._lend(Replay(self._page, match, first_round=0))

    def _export(self, file: str) -> None:
        if match := self._files.read(self._history.folder / file):
            self._files.ask_to_export(match)

    def _delete(self, dialog: HistoryDialog, file: str) -> None:
        try:
            self._open.delete(self._history.folder / file)
        except OSError as error:
            message = tr("That match could not be deleted: {cause}.")
            dialog.complain(message.format(cause=error.strerror))
        else:
            dialog.forget(file)
