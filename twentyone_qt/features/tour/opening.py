"""The practice positions that are asked before a tour stop's match begins."""

from itertools import cycle
from random import choice, sample

from twentyone_qt import puzzles
from twentyone_qt.features.people import seating
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.tour import stops
from twentyone_qt.language import number, tr, translated
from twentyone_qt.screens.position_screen import PositionScreen
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.people import Person

_RIGHT_ANSWERS = 3


class OpeningScreen(PositionScreen):
    """Asks positions that practise a tour stop's lesson, and then starts the stop's match.

    The person needs three right answers, with a draw and a stand among them.
    """

    def __init__(self, window: MainWindow, data: UserData, person: Person, key: str) -> None:
        super().__init__(window)
        self._data = data
        self._person = person
        self._key = key
        lesson = puzzles.shipped().lessons[key]
        self._by_answer = {move: cycle(sample(pool, len(pool))) for move, pool in lesson.items()}
        self._right: list[str] = []

    def pose_next(self) -> None:
        if len(self._right) == _RIGHT_ANSWERS:
            self._data.open_match.open(stops.deal(self._key, self._person.seat))
            return
        moves = list(self._by_answer)
        if len(self._right) == _RIGHT_ANSWERS - 1:
            moves = [move for move in moves if move not in self._right] or moves
        puzzle = next(self._by_answer[choice(moves)])
        self.pose(seating.in_first_seat(puzzle.position(), self._person))

    def corner(self) -> tuple[str, str]:
        right, needed = number(len(self._right)), number(_RIGHT_ANSWERS)
        progress = tr("Get {count} right to start the match. So far: {number}.")
        return tr("Practice"), progress.format(number=right, count=needed)

    def question(self) -> str:
        return f"{translated(stops.STOPS[self._key].lesson)} {super().question()}"

    def note_answer(self, *, is_right: bool) -> None:
        if is_right:
            self._right.append(str(self.answer))
