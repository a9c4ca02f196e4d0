"""The calendar of daily puzzles."""

from collections.abc import Collection
from datetime import date

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QHBoxLayout, QToolButton, QVBoxLayout

from twentyone_qt.art.faces import Portrait, paint_face, portraits
from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import rounded, write
from twentyone_qt.art.theme import FontSize, Spacing
from twentyone_qt.features.puzzles.daily_records import Days
from twentyone_qt.features.puzzles.words import streak_text
from twentyone_qt.language import long_date, tr, words_locale
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.storage.people import Person
from twentyone_qt.widgets.appearance import Appearance, StyledFrame
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import PaintedWidget


class _Calendar(QCalendarWidget):
    """A calendar with a tick on each day that was finished. A perfect day is gold."""

    def __init__(self, look: Appearance, today: date) -> None:
        super().__init__()
        self._look = look
        self._days: Days = {}
        self.setAccessibleName(tr("Calendar"))
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setLocale(words_locale())
        self.setFirstDayOfWeek(QLocale().firstDayOfWeek())
        self.setDateEditEnabled(False)
        self.setMinimumDate(QDate(2000, 1, 1))
        self.setMaximumDate(QDate(today.year, today.month, today.day))
        self.setSelectedDate(self.maximumDate())
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, QTextCharFormat())
        for arrow, text in (("qt_calendar_prevmonth", "‹"), ("qt_calendar_nextmonth", "›")):
            if button := self.findChild(QToolButton, arrow):  # Its own icon is black.
                button.setIcon(QIcon())
                button.setText(text)

    def set_today(self, today: date) -> None:
        """Move the last day that can be picked. If it was selected, the selection follows it."""
        follows = self.selectedDate() == self.maximumDate()
        self.setMaximumDate(QDate(today.year, today.month, today.day))
        if follows:
            self.setSelectedDate(self.maximumDate())

    def set_days(self, days: Days) -> None:
        self._days = days
        self.updateCells()

    def sizeHint(self) -> QSize:
        return QSize(440, 330) * self._look.zoom

    def paintCell(self, painter: QPainter, rect: QRect, when: QDate) -> None:
        theme, zoom = self._look.theme, self._look.zoom
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, theme.panel)
        if when.month() == self.monthShown():
            tried = self._days.get(_day(when))
            done = bool(tried and tried.finished)
            cell = QRectF(rect).adjusted(2, 2, -2, -2)
            is_perfect = bool(tried and tried.is_perfect)
            fill = theme.accent if is_perfect else theme.felt if done else theme.panel
            rounded(
                painter,
                cell,
                Spacing.S,
                fill,
                theme.text if when == self.selectedDate() else None,
                2,
            )
            ink = theme.text if when <= self.maximumDate() else theme.line
            ink = theme.on_accent if is_perfect else ink
            write(
                painter,
                cell,
                self.locale().toString(when, "d"),
                round(FontSize.BODY * zoom),
                ink,
                bold=done,
            )
            if done:
                corner = cell.topRight() + QPointF(-10, 10) * zoom
                draw_glyph(painter, Glyph.STOOD, corner, Spacing.M * zoom, ink)
        painter.restore()


def _day(when: QDate) -> date:
    return date(when.year(), when.month(), when.day())


class CalendarCard(Card):
    """A calendar, and beside it the player, their streak and the result of the picked day."""

    def __init__(self, look: Appearance, today: date) -> None:
        super().__init__()
        self.month = _Calendar(look, today)
        self._date = plain_label(role="name")
        self._story = plain_label(wrap=True)
        rules = tr(
            "Everybody gets the same puzzles. Only a first try that is begun on the day counts. "
            "A finished day gets a tick, and a perfect one turns gold."
        )
        side = QVBoxLayout()
        side.addWidget(plain_label(tr("Puzzles"), "title"))
        side.addLayout(self._player_row(look))
        side.addSpacing(Spacing.M)
        side.addWidget(self._date)
        side.addWidget(self._story)
        side.addStretch()
        side.addWidget(plain_label(rules, "caption", wrap=True))
        side.addStrut(round(300 * look.zoom))
        tray = StyledFrame("tray")
        columns = QHBoxLayout(tray)
        columns.setContentsMargins(Spacing.L, Spacing.L, Spacing.L, Spacing.L)
        columns.setSpacing(Spacing.XL)
        columns.addWidget(self.month)
        columns.addLayout(side)
        self.body.addWidget(tray)
        self.add_button(Command.GO_ON, primary=True)
        self.add_button(Command.PRACTICE)
        self.add_button(Command.COPY_RESULT)
        self.add_button(Command.CHANGE_PLAYER)
        self.add_button(Command.LEAVE, tr("Back"))
        self.hold_focus(tr("Calendar"))

    def _player_row(self, look: Appearance) -> QHBoxLayout:
        self._portrait = Portrait("")
        self._face = PaintedWidget(
            QSize(44, 44),
            lambda painter, area: paint_face(painter, area, self._portrait),
            lambda: look.zoom,
        )
        self._player = plain_label(role="name", wrap=True)
        self._streak = plain_label(wrap=True)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self._player)
        words.addWidget(self._streak)
        row = QHBoxLayout()
        row.setSpacing(Spacing.S)
        row.addWidget(self._face)
        row.addLayout(words, 1)
        return row

    def show_player(self, person: Person, days: Days, today: date) -> list[str]:
        """Show a person's streak and finished days, and return what a screen reader should say."""
        self._portrait = portraits([person.seat])[0]
        self._face.update()
        self._player.setText(tr("Playing: {name}").format(name=person.name))
        self._streak.setText(streak_text(days, today))
        self.month.set_days(days)
        return [self._player.text(), self._streak.text()]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pass keys to the calendar. With the focus itself, a screen reader says only numbers."""
        if grid := self.month.focusProxy():
            grid.event(event)

    @property
    def day(self) -> date:
        return _day(self.month.selectedDate())

    def describe(self, story: str, action: str, commands: Collection[Command]) -> list[str]:
        """Show the texts for the picked day, and return what a screen reader should say."""
        self._date.setText(long_date(self.day))
        self._story.setText(story)
        self.label_button(Command.GO_ON, action)
        self.label_button(Command.COPY_RESULT)
        self.buttons[Command.COPY_RESULT].setVisible(Command.COPY_RESULT in commands)
        self.buttons[Command.GO_ON].setEnabled(Command.GO_ON in commands)
        return [self._date.text(), story, self.buttons[Command.GO_ON].accessibleName()]
