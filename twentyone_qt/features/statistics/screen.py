"""The Statistics screen, which shows each person's record."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QDialog

from twentyone_qt.analysis.skill import ratings
from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.dialogs.person import PersonDialog
from twentyone_qt.dialogs.pick_person import MergeDialog, SeparateDialog
from twentyone_qt.features.people.grades import grades_of, grading_jobs
from twentyone_qt.features.people.records_task import RecordsTask
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.statistics import words
from twentyone_qt.features.statistics.card import StatisticsCard
from twentyone_qt.features.statistics.records import career_of, keenest_first
from twentyone_qt.language import tr
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage import registry
from twentyone_qt.storage.people import People, Person
from twentyone_qt.storage.sql import Connection

PersonalBest = Callable[[Connection, Person], tuple[str, str]]
"""Another feature's function that returns the heading and figure of a person's best."""


class StatisticsScreen(Screen):
    """Shows one person at a time, who can be renamed, reset, merged or removed."""

    def __init__(self, window: MainWindow, data: UserData, bests: Sequence[PersonalBest]) -> None:
        super().__init__(window)
        self._data = data
        self._bests = bests
        self._shown_id: str | None = None
        self._grading = RecordsTask(data.database, self)
        self._grading.finished.connect(self._show_rating)

    def start(self) -> None:
        super().start()
        card = self._card = StatisticsCard(self.page.look)
        card.person.currentIndexChanged.connect(self._show_person)
        card.edit.clicked.connect(self._edit)
        card.reset.clicked.connect(self._reset)
        card.merge.clicked.connect(self._merge)
        card.separate.clicked.connect(self._separate)
        card.remove.clicked.connect(self._remove)
        self._people: People = ()
        self._fill_in()
        self.page.add_card(card)
        self._start_grading()
        self.on_stop(self._grading.cancel)
        self.listen(self._data.changed, self._fill_in)
        self.listen(self._data.scan.finished, self._show_person)

    def handlers(self) -> Handlers:
        return {Command.LEAVE: self.finished.emit}

    @property
    def _shown(self) -> Person:
        return self._card.person.person

    def _fill_in(self) -> None:
        card, db = self._card, self._data.db
        card.notice.follow(self._data.scan)
        if set(people := keenest_first(db)) != set(self._people):
            self._people = people
            card.person.set_people(people, self._shown_id)
        record, bests = {}, {}
        if people:
            self._shown_id, career = self._shown.id, career_of(db, self._shown)
            record = words.record(career)
            bests = dict(
                [words.longest_win(career), *(one(db, self._shown) for one in self._bests)]
            )
        card.record.present(record)
        card.bests.present(bests)
        has_merges = bool(people and registry.merged_into(db, self._shown))
        card.enable_buttons(len(people), has_merges=has_merges)

    def _show_person(self) -> None:
        self._fill_in()
        self._card.clear_rating()
        self.page.announce(self._card.spoken_text)
        self._start_grading()

    def _start_grading(self) -> None:
        """Start grading the shown person's matches for a rating, once the folder has been read."""
        self._grading.cancel()
        if self._people:
            self._card.rating.setText(tr("Working out the rating…"))
        if self._people and not self._data.scan.is_incomplete:
            self._grading.start(grading_jobs(self._data.db, self._shown, self._data.history.folder))

    def _show_rating(self) -> None:
        totals = [one.totals for one in grades_of(self._data.db, self._shown)]
        self._card.show_rating(ratings(totals), sum(one.decisions for one in totals))
        self.page.announce([self._card.rating.text(), self._card.meaning.text()])

    def _edit(self) -> None:
        dialog = PersonDialog(self._shown, self._data.people, self.window)
        self._ask(dialog, lambda: self._data.write(registry.save, [dialog.person]))

    def _reset(self) -> None:
        person = self._shown
        text = tr(
            "{name} will start again with no statistics, rating, stars, daily results, streak or "
            "practice. The matches stay in the history."
        ).format(name=person.name)
        dialog = ConfirmationDialog(tr("Reset Record"), text, tr("&Reset"), self.window)
        self._ask(dialog, lambda: self._data.write(registry.reset, person.id))

    def _remove(self) -> None:
        person = self._shown
        text = tr(
            "{name} will leave the list, with their statistics, rating, stars, daily results, "
            "streak and practice. Their matches stay in the history, and still count for the "
            "others who played in them."
        ).format(name=person.name)
        dialog = ConfirmationDialog(tr("Remove Person"), text, tr("Rem&ove"), self.window)
        self._ask(dialog, lambda: self._data.write(registry.remove, person.id))

    def _merge(self) -> None:
        duplicate = self._shown
        others = registry.could_be(self._data.db, duplicate)
        dialog = MergeDialog(duplicate, others, self.window)

        def merge() -> None:
            self._shown_id = dialog.list.person.id
            self._data.write(registry.merge, duplicate.id, dialog.list.person.id)

        self._ask(dialog, merge)

    def _separate(self) -> None:
        merged = registry.merged_into(self._data.db, self._shown)
        dialog = SeparateDialog(self._shown, merged, self.window)
        self._ask(dialog, lambda: self._data.write(registry.separate, dialog.list.person.id))

    def _ask(self, dialog: QDialog, change: Callable[[], None]) -> None:
        dialog.accepted.connect(change)
        dialog.accepted.connect(self._show_person)
        self.open_dialog(dialog)
