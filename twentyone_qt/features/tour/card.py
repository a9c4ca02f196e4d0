"""The card that shows the tour's stops and stars."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout

from twentyone_qt.art.theme import Spacing
from twentyone_qt.engine.match import GUIDED
from twentyone_qt.features.tour import stops
from twentyone_qt.features.tour.stop_button import StopButton, paint_star
from twentyone_qt.features.tour.stops import Star
from twentyone_qt.features.tour.words import (
    goal_text,
    lesson_text,
    spoken_goal,
    stars_text,
    stop_name,
)
from twentyone_qt.language import tr
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.storage.people import Person
from twentyone_qt.widgets.appearance import Appearance, StyledFrame
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import PaintedWidget


class TourCard(Card):
    """Shows all the tour's stops, and under them the picked one's lesson and three stars."""

    picked = Signal(str)

    def __init__(self, look: Appearance) -> None:
        super().__init__()
        self._look = look
        self._key = GUIDED
        self.stops = {key: StopButton(key, look) for key in stops.STOPS}
        self._progress = plain_label()
        self._title = plain_label(role="name")
        self._lesson = plain_label(wrap=True)
        self._note = plain_label(role="caption", wrap=True)
        self._goals = {star: plain_label(wrap=True) for star in Star}
        heading = QHBoxLayout()
        heading.addWidget(plain_label(tr("The tour"), "title"), 1)
        heading.addWidget(self._progress)
        self.body.addLayout(heading)
        self.body.addLayout(self._route())
        self.body.addWidget(self._tray())
        self.add_button(Command.GO_ON, tr("Play"), primary=True)
        self.add_button(Command.CHANGE_PLAYER)
        self.add_button(Command.LEAVE, tr("Back"))
        self.hold_focus(tr("The tour"))

    @property
    def spoken_text(self) -> list[str]:
        keys = tr("The arrow keys pick another stop.")
        return [tr("The tour"), *self.spoken_stop, self._progress.text(), keys]

    @property
    def spoken_stop(self) -> list[str]:
        stop = self.stops[self._key]
        goals = (spoken_goal(self._key, star, earned=star in stop.stars) for star in Star)
        play = self.buttons[Command.GO_ON].accessibleName() if stop.is_open else ""
        lines = self._title.text(), self._lesson.text(), self._note.text(), *goals, play
        return list(filter(None, lines))

    def show_player(self, person: Person, stars: dict[str, frozenset[Star]]) -> None:
        playing = tr("Playing: {name}").format(name=person.name)
        count = stars_text(stars)
        self._progress.setText(f"{playing} · {count}")
        open_stops = stops.open_stops(stars)
        for key, button in self.stops.items():
            button.stars = stars.get(key, frozenset())
            button.is_open = key in open_stops

    def show_stop(self, key: str, note: str, action: str) -> None:
        self._key = key
        self.stops[key].setChecked(True)
        self._title.setText(stop_name(key))
        self._lesson.setText(lesson_text(key))
        self._note.setText(note)
        for star, label in self._goals.items():
            label.setText(goal_text(key, star))
        self.label_button(Command.GO_ON, action)
        self.buttons[Command.GO_ON].setEnabled(self.stops[key].is_open)
        self.update()

    def _route(self) -> QHBoxLayout:
        route = QHBoxLayout()
        route.setSpacing(0)
        for key, button in self.stops.items():
            button.clicked.connect(partial(self._clicked_stop, key))
            route.addWidget(button)
        return route

    def _tray(self) -> StyledFrame:
        words = QVBoxLayout()
        for label in (self._title, self._lesson, self._note):
            words.addWidget(label)
        words.addStretch()
        goals = QGridLayout()
        goals.setColumnStretch(1, 1)
        for row, (star, label) in enumerate(self._goals.items()):
            draw = partial(self._paint_goal, star)
            picture = PaintedWidget(QSize(24, 24), draw, lambda: self._look.zoom)
            goals.addWidget(picture, row, 0, Qt.AlignmentFlag.AlignCenter)
            goals.addWidget(label, row, 1)
        tray = StyledFrame("tray")
        # It is as tall as the longest stop needs, so that the route does not jump about.
        tray.setMinimumHeight(round(160 * self._look.zoom))
        columns = QHBoxLayout(tray)
        columns.setContentsMargins(Spacing.L, Spacing.M, Spacing.L, Spacing.M)
        columns.setSpacing(Spacing.L)
        columns.addLayout(words, 3)
        columns.addLayout(goals, 2)
        return tray

    def _paint_goal(self, star: Star, painter: QPainter, area: QRectF) -> None:
        earned = star in self.stops[self._key].stars
        paint_star(painter, area.center(), 21, self._look.theme, earned=earned)

    def _clicked_stop(self, key: str, _checked: bool = False) -> None:
        self.picked.emit(key)
