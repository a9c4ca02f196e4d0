"""The window: its menus, and which activity is on the table."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow

from twentyone_qt.dialogs.help import AboutDialog, HelpDialog
from twentyone_qt.dialogs.new_match import NewMatchDialog, against_the_computer, pass_and_play
from twentyone_qt.dialogs.preferences import PreferencesDialog
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import HUMAN, ROTATIONS, Seat, Setup
from twentyone_qt.language import number, tr
from twentyone_qt.model.game import GameModel
from twentyone_qt.scene.tile_art import hand_picture
from twentyone_qt.storage.settings import Preferences, Settings
from twentyone_qt.window.lesson import Lesson
from twentyone_qt.window.menus import add_action, fill_seats_menu
from twentyone_qt.window.page import Activity, Page
from twentyone_qt.window.play import Play
from twentyone_qt.window.standings import StandingsCard
from twentyone_qt.window.style import menu_bar_style
from twentyone_qt.window.welcome import WelcomeCard

_SOUNDS_LOAD_AFTER = 200
"""Milliseconds: time enough for the first frame to go first."""


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setWindowTitle(tr("Twenty-One"))
        self.settings = settings
        self.page = Page(settings.preferences)
        self.setCentralWidget(self.page)
        self.model: GameModel | None = None
        """The match being played, if there is one."""
        self._build_menus()
        self._follow_preferences()
        self.setMinimumSize(800, 480)
        if not self.restoreGeometry(settings.geometry):
            room = self.screen().availableSize()
            self.resize(min(1280, room.width()), min(760, room.height()))

    def welcome(self) -> None:
        self._begin(Activity(self.page))
        card = WelcomeCard(self.page)
        card.add_button(tr("Play the computer"), partial(self._offer_match, together=False))
        card.add_button(tr("Pass and play"), partial(self._offer_match, together=True))
        card.add_button(tr("Learn the game"), self.learn)
        self.page.lay_card(card)

    def play(self, match: Match) -> None:
        model = GameModel(match)
        activity = Play(self.page, model)
        activity.ended.connect(self._show_standings)
        model.prompted.connect(self._follow_match)
        self._begin(activity, model)

    def learn(self) -> None:
        lesson = Lesson(self.page)
        lesson.ended.connect(self.welcome)
        self._begin(lesson)

    def new_match(self, setup: Setup | None = None) -> None:
        dialog = NewMatchDialog(setup or self.settings.last_setup or against_the_computer(), self)

        def start() -> None:
            self.settings.set_last_setup(dialog.setup)
            self.play(Match.begin(dialog.setup))

        dialog.accepted.connect(start)
        dialog.open()

    def set_preferences(self, preferences: Preferences) -> None:
        self.settings.set_preferences(preferences)
        self.page.set_preferences(preferences)
        self.page.load_sounds()
        self._follow_preferences()

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(_SOUNDS_LOAD_AFTER, self.page, self.page.load_sounds)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.set_geometry(self.saveGeometry())
        self.page.begin(Activity(self.page))

    def _begin(self, activity: Activity, model: GameModel | None = None) -> None:
        self.model = model
        self.page.begin(activity)
        self._follow_match()

    def _offer_match(self, together: bool) -> None:
        last = self.settings.last_setup
        default = pass_and_play() if together else against_the_computer()
        if last and (len(last.people) > 1) != together:
            last = replace(last, seats=default.seats)
        self.new_match(last or default)

    def _show_standings(self) -> None:
        assert self.model is not None
        match = self.model.match
        card = StandingsCard(match)
        seats = tuple(Seat(seat.name, seat.player) for seat in match.setup.seats)
        rematch = replace(match.setup, seats=seats)
        card.add_button(tr("Rematch"), lambda: self.play(Match.begin(rematch)))
        more = card.add_button(tr("One more rotation"), self._one_more_rotation)
        more.setEnabled(match.setup.rotations < ROTATIONS[-1])
        card.add_button(tr("New match…"), self.new_match)
        self.page.bar.offer(tr("The match is over."), {})
        self.page.lay_card(card)

    def _one_more_rotation(self) -> None:
        assert self.model is not None
        self.page.lay_card(None)
        self.model.one_more_rotation()

    def _cut_short(self) -> None:
        assert self.model is not None
        self.model.cut_short()

    def _edit_preferences(self) -> None:
        dialog = PreferencesDialog(self.settings.preferences, self)
        dialog.accepted.connect(lambda: self.set_preferences(dialog.preferences))
        dialog.open()

    def _build_menus(self) -> None:
        game = self.menuBar().addMenu(tr("&Game"))
        add_action(game, tr("&New Match…"), self.new_match, "Ctrl+N")
        add_action(game, tr("&Preferences…"), self._edit_preferences, "Ctrl+,")
        game.addSeparator()
        add_action(game, tr("&Quit"), self.close, "Ctrl+Q")
        match = self.menuBar().addMenu(tr("&Match"))
        self.seats_menu = match.addMenu(tr("&Hand Over a Seat"))
        self.seats_menu.aboutToShow.connect(self._fill_seats_menu)
        self.cut_short = add_action(match, tr("&End With This Rotation"), self._cut_short)
        view = self.menuBar().addMenu(tr("&View"))
        add_action(view, tr("&Full Screen"), self._toggle_full_screen, "F11")
        self._sound = add_action(view, tr("&Sound"), self._toggle_sound, "M")
        self._sound.setCheckable(True)
        add_action(view, tr("Read Out the &Table"), self.page.read_table, "T")
        help_menu = self.menuBar().addMenu(tr("&Help"))
        add_action(help_menu, tr("&How to Play"), self._show_help, "F1")
        add_action(help_menu, tr("&Learn the Game"), self.learn)
        add_action(help_menu, tr("&About Twenty-One"), lambda: AboutDialog(self).open())

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _toggle_sound(self) -> None:
        self.set_preferences(replace(self.settings.preferences, sound=self._sound.isChecked()))

    def _show_help(self) -> None:
        table = self.page.table
        setup = table.setup if table.view else self.settings.last_setup or against_the_computer()
        paint = partial(hand_picture, theme=table.theme, density=self.devicePixelRatioF())
        HelpDialog(setup, paint, self).open()

    def _follow_preferences(self) -> None:
        self._sound.setChecked(self.settings.preferences.sound)
        self.menuBar().setStyleSheet(menu_bar_style(self.page.table.theme))

    def _fill_seats_menu(self) -> None:
        if self.model:
            fill_seats_menu(self.seats_menu, self.model)

    def _follow_match(self) -> None:
        match = self.model.match if self.model else None
        title = tr("Twenty-One")
        if match and match.rounds:
            title = tr("Round {round} of {count} — Twenty-One").format(
                round=number(len(match.rounds)), count=number(match.setup.rounds)
            )
        self.setWindowTitle(title)
        running = match is not None and not match.finished
        owned = match is not None and any(seat.player == HUMAN for seat in match.setup.seats)
        self.seats_menu.setEnabled(running and owned)
        self.cut_short.setEnabled(match is not None and match.cut_short().setup != match.setup)
