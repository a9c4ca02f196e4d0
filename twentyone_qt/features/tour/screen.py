"""The screen on which a stop of the tour is picked."""

from functools import partial

from twentyone_qt.engine.match import GUIDED
from twentyone_qt.features.people.change_player import ask_who_plays
from twentyone_qt.features.people.rivals import against_characters
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.tour import stops
from twentyone_qt.features.tour.card import TourCard
from twentyone_qt.features.tour.guided_game import GuidedGameScreen
from twentyone_qt.features.tour.opening import OpeningScreen
from twentyone_qt.features.tour.records import stars_of
from twentyone_qt.language import right_to_left, tr
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.people import Person, guest
from twentyone_qt.wording.characters import note_on
from twentyone_qt.wording.review import clear_mistake_explained


class TourScreen(Screen):
    """Shows one person's way along the tour, and starts the stop that they pick."""

    def __init__(self, window: MainWindow, data: UserData, picked: str | None = None) -> None:
        """`picked` is the key of the stop to select. By default it is the furthest one open."""
        super().__init__(window)
        self._data = data
        self._picked = picked
        self._guest = guest(())

    @property
    def player(self) -> Person:
        return self._data.current_player or self._guest

    def start(self) -> None:
        super().start()
        self._shown_for = self.player.id
        self._card = TourCard(self.page.look)
        self._fill_in()
        self.page.add_card(self._card)
        self.listen(self._card.picked, self._pick)
        self.listen(self._data.changed, self._update)

    def handlers(self) -> Handlers:
        forwards = -1 if right_to_left() else 1
        handlers: Handlers = {
            Command.BACK: partial(self._step, -forwards),
            Command.FORWARD: partial(self._step, forwards),
            Command.CHANGE_PLAYER: lambda: ask_who_plays(self, self._data, self.player),
            Command.LEAVE: self.finished.emit,
        }
        if self._key in self._open_stops:
            handlers[Command.GO_ON] = self._play
        return handlers

    @property
    def _open_stops(self) -> list[str]:
        return stops.open_stops(stars_of(self._data.db, self.player))

    @property
    def _key(self) -> str:
        return self._picked or self._open_stops[-1]

    @property
    def _is_under_way(self) -> bool:
        """Whether the open match is the player's unfinished try at the picked stop."""
        match = self._data.open_match.match
        if match is None or match.finished or match.tour != self._key:
            return False
        return self._data.owner_of(match.setup.seats[0]) == self.player

    def _play(self) -> None:
        key, player = self._key, self.player
        self._data.choose_player(player)
        if key == GUIDED:
            self._picked = None  # On return, select the stop that has just opened.
            self.opened.emit(GuidedGameScreen(self.window, self._data))
        elif self._is_under_way:
            self._data.open_match.switched.emit()
        else:
            self.opened.emit(OpeningScreen(self.window, self._data, player, key))

    def _step(self, steps: int) -> None:
        keys = list(stops.STOPS)
        self._pick(keys[min(max(keys.index(self._key) + steps, 0), len(keys) - 1)])

    def _pick(self, key: str) -> None:
        self._picked = key
        self._update()

    def _update(self) -> None:
        if self._shown_for != self.player.id:
            self._shown_for, self._picked = self.player.id, None
        before = self._card.spoken_stop
        self._fill_in()
        self.changed.emit()
        if self._card.spoken_stop != before:
            self.page.announce(self._card.spoken_stop)

    def _fill_in(self) -> None:
        self._card.show_player(self.player, stars_of(self._data.db, self.player))
        action = tr("Carry on") if self._is_under_way else tr("Play")
        self._card.show_stop(self._key, self._note(), action)

    def _note(self) -> str:
        if self._key not in self._open_stops:
            return tr("To open this stop, earn one of the first two stars at the stop before it.")
        opponent = stops.STOPS[self._key].seats[0]
        record = against_characters(self._data.db, self.player).get(opponent.character or "")
        if record:
            return note_on(opponent, record)
        return "" if self._key == GUIDED else clear_mistake_explained()
