"""Decides what is on the table: the welcome, a match, the guided game or a replay."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from twentyone_qt.dialogs.new_match import NewMatchDialog, against_the_computer, pass_and_play
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import ROTATIONS, Setup
from twentyone_qt.language import tr
from twentyone_qt.model.game import GameModel
from twentyone_qt.storage.history import History, InUse, continues, identity
from twentyone_qt.storage.settings import Preferences
from twentyone_qt.window.archive import Archive
from twentyone_qt.window.keeper import Keeper
from twentyone_qt.window.lesson import Lesson
from twentyone_qt.window.menus import Menus
from twentyone_qt.window.page import Activity, Page
from twentyone_qt.window.play import Play
from twentyone_qt.window.replay import Replay
from twentyone_qt.window.reviewing import Reviewing
from twentyone_qt.window.shell import Shell
from twentyone_qt.window.standings import StandingsCard
from twentyone_qt.window.welcome import WelcomeCard

_SOUNDS_LOAD_AFTER = 200
"""Milliseconds: time enough for the table to be drawn first."""


class Host(QObject):
    changed = Signal()
    """The match, the activity or a preference has changed."""

    def __init__(self, window: Shell, data_folder: Path, cache_folder: Path) -> None:
        super().__init__(window)
        self.window, self.settings = window, window.settings
        self.page = Page(self.settings.preferences)
        self.match: Match | None = None
        """The match that is open, even while a replay or the guided game has the table."""
        self.model: GameModel | None = None
        """That match's model, while it is on the table."""
        self.keeper = Keeper(History(data_folder), self)
        self.keeper.failed.connect(self._saving_failed)
        self.keeper.recovered.connect(self._saving_recovered)
        self.archive = Archive(self, cache_folder)
        self.menus = Menus(self)
        self._warned_of_loss = False
        self._recovered_at: Match | None = None
        window.setCentralWidget(self.page)
        self.page.show()  # Qt would show it a moment later, and drop any key pressed meanwhile.
        window.file_dropped.connect(self.archive.open)
        window.may_close = self._may_close
        QTimer.singleShot(_SOUNDS_LOAD_AFTER, self.page, self.page.load_sounds)

    def start(self, file: Path | None = None) -> None:
        """Open a file, or else carry on with the last match, or else say welcome."""
        self.settings.last_setup()  # Read now, so that damage to it is reported now.
        if self.settings.damaged:
            self.page.warn(tr("Some settings could not be read, and are back to their defaults."))
        if file:
            self.archive.open(file)
        elif last := self.keeper.history.last_played:
            match = self.archive.read(last)
            if match and not match.finished:
                self.play(match, last)
        if self.model is None:
            self.welcome()

    def welcome(self) -> None:
        self._begin(Activity(self.page))
        card = WelcomeCard(self.page)
        card.add_button(tr("Play the computer"), partial(self._offer_match, together=False))
        card.add_button(tr("Pass and play"), partial(self._offer_match, together=True))
        card.add_button(tr("Learn the game"), self.learn)
        self.page.lay_card(card)

    def play(self, match: Match, place: Path | None = None) -> None:
        """Play a match that has its `place` in the history, or else is to be given one."""
        history, held = self.keeper.history, self.match
        if held and identity(held) == identity(match) and continues(held, match):
            self._carry_on()
            return
        if held and identity(held) == identity(match) and continues(match, held):
            self.match = replace(match, id=held.id, diverged=held.diverged)
        else:
            try:
                record, self.match = self.keeper.unsaved(match) or (
                    history.resume(place) if place else history.admit(match)
                )
            except InUse:
                self.page.warn(tr("That match is open in another Twenty-One window."))
                return
            self.keeper.hold(record)
        self._carry_on()

    def put_match_away(self) -> None:
        self.match = None
        self.keeper.hold(None)
        self.welcome()

    def new_match(self, setup: Setup | None = None) -> None:
        dialog = NewMatchDialog(setup or self.last_setup, self.window)

        def start() -> None:
            self.settings.set_last_setup(dialog.setup)
            self.play(Match.begin(dialog.setup, dialog.deal_code))

        dialog.accepted.connect(start)
        dialog.open()

    def learn(self) -> None:
        self.interlude(Lesson(self.page))

    def replay(self, match: Match, first_round: int = 0) -> None:
        self.interlude(Replay(self.page, match, first_round))

    def review(self) -> None:
        if self.match:
            Reviewing(self, self.match, self.archive.accuracy_cache).start()

    def interlude(self, activity: Activity) -> None:
        """Lend the table to something else, and then go back to the match."""
        activity.ended.connect(self._carry_on)
        self._begin(activity)

    def one_more_rotation(self) -> None:
        if self.model:
            self.page.lay_card(None)
            self.model.one_more_rotation()

    def set_preferences(self, preferences: Preferences) -> None:
        self.settings.set_preferences(preferences)
        self.page.set_preferences(preferences)
        self.page.load_sounds()
        self.changed.emit()

    def recover(self, log: Path) -> None:
        """After an unexpected exception: say so, and set the table again from the match."""
        message = tr("Something went wrong in the game, but your match is safe. Details: {file}")
        self.page.warn(message.format(file=log))
        # Once for each position, or a fault in setting the table would never let up.
        if self.model and self.match != self._recovered_at:
            self._recovered_at = self.match
            self._carry_on()

    @property
    def last_setup(self) -> Setup:
        return self.settings.last_setup() or against_the_computer()

    def _carry_on(self) -> None:
        if self.match is None:
            self.welcome()
            return
        model = GameModel(self.match, self._save)
        model.prompted.connect(self.changed)
        activity = Play(self.page, model)
        activity.ended.connect(self.show_standings)
        self._begin(activity, model)

    def _begin(self, activity: Activity, model: GameModel | None = None) -> None:
        self.model = model
        self.page.begin(activity)
        self.changed.emit()

    def _save(self, match: Match) -> None:
        self.match, self._warned_of_loss = match, False
        self.keeper.save(match)

    def _offer_match(self, together: bool) -> None:
        setup = self.last_setup
        if (len(setup.people) > 1) != together:
            default = pass_and_play() if together else against_the_computer()
            setup = replace(setup, seats=default.seats)
        self.new_match(setup)

    def show_standings(self) -> None:
        assert self.match is not None
        setup, card = self.match.setup, StandingsCard(self.page, self.match)
        card.add_button(tr("Rematch"), lambda: self.play(Match.begin(setup.without_hand_overs())))
        more = card.add_button(tr("One more rotation"), self.one_more_rotation)
        more.setEnabled(setup.rotations < ROTATIONS[-1])
        card.add_button(tr("Review"), self.review).setEnabled(self.menus.review.isEnabled())
        card.add_button(tr("New match…"), self.new_match)
        self.page.lay_card(card)
        self.page.beware_of_double_taps()

    def _saving_failed(self, reason: str) -> None:
        message = tr("Saving failed: {cause}. Play on; the match is saved as soon as it can be.")
        self.page.warn(message.format(cause=reason))

    def _saving_recovered(self) -> None:
        self.page.warn(tr("Saving works again, and nothing was lost."))

    def _may_close(self) -> bool:
        if not self.keeper.flush() and not self._warned_of_loss:
            self._warned_of_loss = True
            self.page.warn(
                tr("The match is not saved. Export it (Game menu), or quit again to lose it.")
            )
            return False
        self._begin(Activity(self.page))
        self.keeper.hold(None)
        return True
