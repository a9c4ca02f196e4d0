"""The page on which the game is played."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QHBoxLayout

from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import Frame, View
from twentyone_qt.language import Money, translated
from twentyone_qt.model import motion
from twentyone_qt.scene.items import Annotations
from twentyone_qt.scene.timing import SPEEDS
from twentyone_qt.scene.view import TableView
from twentyone_qt.screens.actions import Actions
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.announcer import Announcer
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.screens.pages.page import Page
from twentyone_qt.screens.table_page.action_bar import ActionBar, ButtonRow, Instruction
from twentyone_qt.screens.table_page.log import Log
from twentyone_qt.screens.table_page.sounds import Sounds
from twentyone_qt.screens.table_page.tile_count import TileCount
from twentyone_qt.storage.settings import Preferences
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.wording import coaching
from twentyone_qt.wording.characters import habit_text
from twentyone_qt.wording.description import describe_table
from twentyone_qt.wording.narration import Narrator
from twentyone_qt.wording.reasons import reason

_LOG_WIDTH = 230
_NOTCH = 120
"""One notch of a mouse wheel, in Qt's units."""


class TablePage(Page):
    """The widget that holds the game table, the controls that lie on it, and the log."""

    clicked = Signal(object)
    """Emitted on a click, with the action that was clicked on, or None if there is none."""
    seat_clicked = Signal(int, QPoint)
    animation_finished = Signal()

    def __init__(
        self, look: Appearance, actions: Actions, announcer: Announcer, sounds: Sounds
    ) -> None:
        super().__init__(look, actions, announcer)
        self._sounds = sounds
        self._view = TableView()
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._table = self._view.table
        self.log_view = Log()
        self._needs_tile_count = False
        self._preferences = Preferences()
        self._tile_count = TileCount(self._table, look)
        self._bar = self._lay_out(actions)
        self._wheel_remainder = 0
        self._table.animator.idle.connect(self.animation_finished)
        sounds.fault_changed.connect(self._restyle_the_bar)
        self._view.clicked.connect(self.clicked)
        self._view.seat_clicked.connect(self.seat_clicked)
        self._view.placed.connect(self._place_widgets)
        self._table.presented.connect(self._show_tile_count)
        self._bar.background_clicked.connect(lambda: self.clicked.emit(None))

    @property
    def pace(self) -> float:
        """What the chosen speed multiplies every animation's time by."""
        return SPEEDS[self._preferences.speed]

    @property
    def is_animating(self) -> bool:
        return self._table.animator.running

    @property
    def setup(self) -> Setup | None:
        """The set-up of the match on the table, or None if the table is empty."""
        return self._table.setup if self._table.view else None

    def set_preferences(self, preferences: Preferences) -> None:
        is_new = preferences.tile_count and self.isVisible() and self._tile_count.isHidden()
        self._preferences = preferences
        self._table.set_theme(self.look.theme)
        self._restyle_the_bar()
        self.log_view.setFixedWidth(round(_LOG_WIDTH * self.look.zoom))
        self.log_view.setVisible(preferences.log)
        self._show_tile_count()
        if is_new:
            self.announce(self._tile_count.spoken_text)

    def set_buttons(self, row: ButtonRow) -> None:
        self._bar.make_places(row)

    def announce(self, lines: Iterable[str]) -> None:
        """Have a screen reader say the lines, as private if hidden tiles are on show."""
        view = self._table.view
        self._announcer.say(lines, is_private=bool(view and view.shows_hidden_tiles))

    def clear(self) -> None:
        super().clear()
        self._announcer.drop_private()
        self._table.clear_table()
        self.instruct(Instruction(""))  # A button's words can tell of a hidden tile.
        self.log_view.clear()

    def show_frame(
        self, setup: Setup, frame: Frame, log: Sequence[str] = (), *, at_once: bool = False
    ) -> None:
        """Animate an event, and add the `log` lines once the table has shown it."""
        if self._table.view and self._table.view.viewer != frame.view.viewer:
            self._announcer.drop_private()
        pace = 0 if at_once else self.pace
        self._table.reduced_motion = bool(pace) and motion.is_reduced()
        self._table.show_frame(setup, frame, pace, then=lambda: self.log(log))
        self.announce(Narrator(setup, setup.solo_seat).tell(frame))
        self._sounds.play_for(frame, setup.active_human_seats)

    def show_position(self, setup: Setup, view: View) -> None:
        """Show a new position with no animation."""
        self._table.clear_table()
        self._table.show_frame(setup, Frame(None, view), 0, then=lambda: None)
        self.finish_animation()
        # Just after the table was cleared, the scene may think that it has been repainted already.
        self._view.viewport().update()

    def annotate(self, annotations: Annotations) -> None:
        self._table.annotate(annotations)

    def finish_animation(self) -> None:
        self._table.animator.finish()

    def log(self, lines: Iterable[str], *, afresh: bool = False) -> None:
        if afresh:
            self.log_view.clear()
        self.log_view.add(lines)

    def instruct(self, instruction: Instruction) -> None:
        self._bar.instruct(instruction)
        self._needs_tile_count = instruction.shows_tile_count
        self._show_tile_count()
        if instruction.note:
            self._table.set_note(*instruction.note)
            self.announce(instruction.note)

    def announce_instruction(self) -> None:
        self.announce(self._bar.spoken_text)

    def advise(self, headline: str, advice: Advice) -> None:
        """Show the coach's words and the count of the tiles, until the next instruction."""
        money = Money(self._table.setup.currency)
        moves = {Command.DRAW: DRAW, Command.STAND: STAND}
        legal = {command: move for command, move in moves.items() if move in advice.values}
        worth = {command: coaching.worth_of(advice, move, money) for command, move in legal.items()}
        good = [command for command, move in legal.items() if move in advice.recommended]
        text = f"{headline} {reason(advice, self._table.setup)}"
        self._bar.recommend(text, worth, good)
        # The advice allows for the banker's habit, so the player must be able to see it.
        notes = self._table.annotations
        self.annotate(notes._replace(known_habits={*notes.known_habits, advice.view.banker}))
        self._needs_tile_count = bool(legal)
        self._show_tile_count()
        self.announce([text, coaching.worth(advice, money)])

    def read_aloud(self) -> None:
        if self.cards.top and self.cards.top.dims_the_page:
            super().read_aloud()
        elif view := self._table.view:
            setup, annotations = self._table.setup, self._table.annotations
            habits = (habit_text(setup.seats[seat]) for seat in annotations.known_habits)
            verdict = annotations.verdict[1] if annotations.verdict else ""
            table = *annotations.corner, *describe_table(view, setup), *habits, verdict
            card = self.cards.top.spoken_text if self.cards.top else []
            self.announce([*table, *self._tile_count.spoken_text, *card, *self._bar.spoken_text])

    def add_card(self, card: Card) -> None:
        self._place_cards(card)
        super().add_card(card)

    def remove_top_card(self) -> None:
        self._bar.prompt.setFocus()
        super().remove_top_card()
        self._place_cards(self.cards.top)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Step through a replay or a review, one step for each notch of the mouse wheel."""
        self._wheel_remainder += event.angleDelta().y()
        notches = round(self._wheel_remainder / _NOTCH)
        self._wheel_remainder -= notches * _NOTCH
        for _ in range(abs(notches)):
            self._actions.trigger(Command.BACK if notches > 0 else Command.FORWARD)

    def _show_tile_count(self) -> None:
        """Show the tile count in place of the boneyard if it is wanted, but not at the showdown."""
        is_wanted = self._preferences.tile_count or self._needs_tile_count
        view = self._table.view
        self._tile_count.setGeometry(self._place_of(self._table.layout.tile_count))
        self._tile_count.setVisible(is_wanted and view is not None and view.turn is not None)
        self._table.cover_the_boneyard(not self._tile_count.isHidden())

    def _restyle_the_bar(self) -> None:
        fault = self._sounds.fault.text(translated) if self._sounds.fault else ""
        self._bar.show_sound(is_on=self._preferences.sound, fault=fault)

    def _place_of(self, place: QRectF) -> QRect:
        return self._view.in_pixels(place).translated(self._view.pos())

    def _place_widgets(self) -> None:
        """Position the controls over the table. A layout would let them change its size."""
        layout = self._table.layout
        self._bar.place(*map(self._place_of, (layout.buttons, layout.prompt, layout.tools)))
        self._bar.prompt.indent_share = layout.buttons.width() / layout.prompt.width()
        self._show_tile_count()
        self._place_cards(self.cards.top)

    def _place_cards(self, top: Card | None) -> None:
        in_the_middle = top and top.lies_in_the_middle
        area = self._place_of(self._table.layout.card) if in_the_middle else self._view.geometry()
        self.cards.setGeometry(area)

    def _lay_out(self, actions: Actions) -> ActionBar:
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self._view, 1)
        layout.addWidget(self.log_view)
        self._tile_count.setParent(self)
        bar = ActionBar(self.look, actions, self)
        self.cards.setParent(self)
        return bar
