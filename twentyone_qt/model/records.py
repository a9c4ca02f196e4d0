"""The people, and what the history says of them."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from twentyone_qt.analysis.summary import SeatSummary, Summary, survey
from twentyone_qt.engine.setup import HUMAN
from twentyone_qt.language import tr
from twentyone_qt.model.background import Background, Work
from twentyone_qt.storage import people
from twentyone_qt.storage.history import History
from twentyone_qt.storage.people import People


class Records(QObject):
    """Keeps the people. Whoever turns up in the history by name alone becomes one."""

    surveyed = Signal()
    troubled = Signal(str)
    """With what to tell the player."""

    def __init__(self, history: History, data: Path, cache: Path, parent: QObject | None) -> None:
        super().__init__(parent)
        self.people: People = ()
        self.summaries: list[Summary] = []
        self._history = history
        self._file = data / "people.json"
        self._cache = cache / "summaries.json"
        self._may_write = True
        self._survey = Background(self)
        self._survey.done.connect(self.take)

    def load(self) -> None:
        try:
            self.people = people.load(self._file)
        except ValueError as set_aside:
            message = tr("The list of people is damaged, and was set aside as {file}.")
            self.troubled.emit(message.format(file=set_aside))
        except OSError as error:
            self._may_write = False  # It may be sound, so it must not be written over.
            message = tr("The list of people cannot be read, so changes will not be kept: {cause}.")
            self.troubled.emit(message.format(cause=error.strerror))

    def keep(self, everyone: People) -> None:
        if everyone == self.people:
            return
        self.people = everyone
        try:
            if self._may_write:
                people.save(self._file, everyone)
        except OSError as error:
            message = tr("The list of people could not be saved: {cause}.")
            self.troubled.emit(message.format(cause=error.strerror))

    def survey(self) -> Work:
        """The work of reading the history. Its result is for `take`."""
        return survey(self._history, self._cache)

    def refresh(self) -> None:
        """Read the history in the background."""
        self._survey.start(self.survey())

    def by_present_names(self) -> list[Summary]:
        """The matches, with each person as they are called now."""

        def renamed(seat: SeatSummary) -> SeatSummary:
            person = people.find(self.people, seat.person, seat.name)
            return replace(seat, name=person.name) if person and seat.player == HUMAN else seat

        return [replace(one, seats=tuple(map(renamed, one.seats))) for one in self.summaries]

    def take(self, summaries: list[Summary]) -> None:
        self.summaries = summaries
        seats = (seat for match in summaries for seat in match.seats if seat.player == HUMAN)
        named = dict.fromkeys((seat.person, seat.name) for seat in seats)
        self.keep(people.including(self.people, named))
        self.surveyed.emit()
