"""Each person's record."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog

from twentyone_qt.analysis.skill import ratings
from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.dialogs.person import PersonDialog
from twentyone_qt.dialogs.pick_person import MergeDialog
from twentyone_qt.features.people.grades import MatchGrade
from twentyone_qt.features.people.scan import scan_matches
from twentyone_qt.features.people.statistics import Career, careers
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.puzzles.streaks import best_streak
from twentyone_qt.features.statistics.card import StatisticsCard
from twentyone_qt.features.statistics.words import personal_bests, record
from twentyone_qt.features.tour.stops import stars_out_of
from twentyone_qt.language import tr
from twentyone_qt.model.background import BackgroundTask
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage import accuracies
from twentyone_qt.storage.people import Person


class StatisticsScreen(Screen):
    """Shows one person at a time, who can be renamed, reset, merged or removed."""

    def __init__(self, window: MainWindow, data: UserData) -> None:
        super().__init__(window)
        self._data = data
        self._careers: list[Career] = []
        self._shown_id: str | None = None
        self._grading = BackgroundTask(self)
        self._grading.done.connect(self._show_ratings)

    def start(self) -> None:
        super().start()
        card = self._card = StatisticsCard(self.page.look)
        card.person.currentIndexChanged.connect(self._show_career)
        card.edit.clicked.connect(self._edit)
        card.reset.clicked.connect(self._reset)
        card.merge.clicked.connect(self._merge)
        card.remove.clicked.connect(self._remove)
        self.page.add_card(card)
        self.on_stop(self._grading.cancel)
        scan_matches(self, self._data.index, card.progress, self._present)

    def handlers(self) -> Handlers:
        return {Command.LEAVE: self.finished.emit}

    @property
    def _shown(self) -> Person:
        return self._card.person.person

    def _present(self) -> None:
        self._careers = careers(self._data.index.summaries, self._data.registry.everyone)
        self._card.progress.hide()
        self._card.person.set_people(tuple(one.person for one in self._careers), self._shown_id)
        self._card.enable_buttons(len(self._careers))
        self._show_career(self._card.person.currentIndex())

    def _show_career(self, index: int) -> None:
        card, reviewed = self._card, accuracies.load(self._data.cache_folder)
        self._grading.cancel()
        card.clear_rating()
        card.record.present(record(self._careers[index], reviewed) if index >= 0 else {})
        card.bests.present(self._bests(self._careers[index]) if index >= 0 else {})
        if index >= 0:
            self._shown_id = self._shown.id
            self.page.announce(card.spoken_text)
            card.rating.setText(tr("Working out the rating…"))
            self._grading.start(self._data.grading(self._shown))

    def _bests(self, career: Career) -> dict[str, str]:
        stars = stars_out_of(self._data.tour.stars_of(career.person))
        return personal_bests(career, stars, best_streak(self._data.dailies.days_of(career.person)))

    def _show_ratings(self, grades: list[MatchGrade]) -> None:
        totals = [one.totals for one in grades]
        self._card.show_rating(ratings(totals), sum(one.decisions for one in totals))
        self.page.announce([self._card.rating.text(), self._card.meaning.text()])

    def _edit(self) -> None:
        dialog = PersonDialog(self._shown, self._data.registry.people, self.window)
        self._ask(dialog, lambda: self._data.registry.save(dialog.person))

    def _reset(self) -> None:
        person = self._shown
        text = tr(
            "{name} will start again with no statistics, rating, stars, daily results, streak or "
            "practice. The matches stay in the history."
        ).format(name=person.name)
        dialog = ConfirmationDialog(tr("Reset Record"), text, tr("&Reset"), self.window)
        self._ask(dialog, lambda: self._data.reset_record(person))

    def _remove(self) -> None:
        person = self._shown
        text = tr(
            "{name} will leave the list, with their statistics, rating, stars, daily results, "
            "streak and practice. Their matches stay in the history, and still count for the "
            "others who played in them."
        ).format(name=person.name)
        dialog = ConfirmationDialog(tr("Remove Person"), text, tr("Rem&ove"), self.window)
        self._ask(dialog, lambda: self._data.registry.remove(person))

    def _merge(self) -> None:
        duplicate = self._shown
        others = self._data.registry.could_be(duplicate)
        dialog = MergeDialog(duplicate, others, self.window)

        def merge() -> None:
            self._shown_id = dialog.list.person.id
            self._data.registry.merge(duplicate, dialog.list.person)

        self._ask(dialog, merge)

    def _ask(self, dialog: QDialog, change: Callable[[], None]) -> None:
        dialog.accepted.connect(change)
        dialog.accepted.connect(self._present)
        self.open_dialog(dialog)
