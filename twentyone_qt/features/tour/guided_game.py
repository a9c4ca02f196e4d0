"""The guided game: four rounds on the real engine, with fixed tiles and a word on each move."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.engine.match import GUIDED, Match
from twentyone_qt.engine.setup import MAKE_CHIPS
from twentyone_qt.engine.tiles import stacked
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.tour import stops
from twentyone_qt.features.tour.records import stars_of
from twentyone_qt.language import tr
from twentyone_qt.model.game import GameModel, WaitingFor
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import SHOW_COMMANDS, Command
from twentyone_qt.screens.play_screen import PlayScreen
from twentyone_qt.screens.table_page.action_bar import ButtonRow, Instruction
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.people import guest

_FIRST_TILES = ("1-2 1-3 0-4 3-6 5-5 2-6", "4-5 4-6 3-6 5-6", "4-5 2-4 4-4", "5-6 2-3 4-6")


class _Stage(NamedTuple):
    """One move of the guided game, and the note that explains it."""

    command: Command | None
    """The button to press; None when a tile is to be turned up."""
    title: str
    text: str


def _stages() -> dict[tuple[int, int], _Stage]:
    """The guided game's stages, keyed by the round and the number of actions so far in it."""
    return {
        (0, 0): _Stage(
            Command.GO_ON,
            tr("Beat the bank"),
            tr(
                "Get nearer to 21 than the banker, without going over. A tile counts its pips. "
                "Ivory banks first, so you play."
            ),
        ),
        (1, 0): _Stage(
            Command.DRAW,
            tr("Buy tiles"),
            tr(
                "Your first two tiles make 7, and only you can read them. Each cost a chip, and "
                "those chips are your wager. Buy another."
            ),
        ),
        (1, 1): _Stage(
            None,
            tr("Turn one up"),
            tr(
                "Only two tiles may stay hidden. Turn up any of the three: the banker is not told "
                "whether it is the new one."
            ),
        ),
        (1, 2): _Stage(
            Command.DRAW,
            tr("A blank is 0 or 7"),
            tr(
                "Your blank counts 7, which makes 18. But it drops to 0 when you need it to, so "
                "10 more pips are safe. Dare another tile."
            ),
        ),
        (1, 3): _Stage(
            None,
            tr("Still in"),
            tr("The blank has dropped to 0, and you have 20. Turn up another tile."),
        ),
        (1, 4): _Stage(
            Command.STAND,
            tr("More tiles pay more"),
            tr(
                "That was worth the risk: a win on three tiles pays 27, but on four it pays 64. "
                "Now only 1 pip is safe, so stand."
            ),
        ),
        (1, 7): _Stage(
            Command.GO_ON,
            tr("You win 64"),
            tr(
                "20 beats 18, so your four tiles win 64 chips. A loss would have cost only the 4 "
                "that you paid for them. Now the bank passes to you."
            ),
        ),
        (2, 1): _Stage(
            Command.DRAW,
            tr("Take the bank"),
            tr(
                "The banker goes last, and draws free tiles face up. Ivory stood on two hidden "
                "tiles, and 9 will hardly beat them. Draw."
            ),
        ),
        (2, 2): _Stage(
            Command.STAND,
            tr("Ties go to the bank"),
            tr("With 20, only a 21 beats you. If you went bust, you would pay Ivory. Stand."),
        ),
        (2, 3): _Stage(
            Command.GO_ON,
            tr("The bank holds"),
            tr("The bank wins little and pays a lot, so everyone takes it equally often."),
        ),
        (3, 0): _Stage(
            Command.HINT,
            tr("Not sure? Ask"),
            tr("15 is awkward. Ask the coach for a hint, and then do as it says."),
        ),
        (3, 1): _Stage(
            Command.GO_ON,
            tr("Bust"),
            tr(
                "Over 21, you lose your wager at once. The move was still right: it risked 3 "
                "chips to win 27."
            ),
        ),
        (4, 1): _Stage(
            Command.GO_ON,
            tr("That is the game"),
            tr(
                "Ivory went bust too, and you have the most chips, so you win the match. F1 has "
                "the rules at any time."
            ),
        ),
    }


class GuidedGameScreen(PlayScreen):
    """Plays the guided game, allowing only the move that each stage is about."""

    buttons = ButtonRow(small=[Command.LEAVE, Command.HINT])

    def __init__(self, window: MainWindow, data: UserData) -> None:
        super().__init__(window)
        self._data = data
        self._player = data.current_player or guest(())
        setup = stops.setup_at(GUIDED, self._player.seat)
        begun = Match.begin(replace(setup, aim=MAKE_CHIPS))  # Hints ignore the score.
        self._match = replace(begun, first_banker=1, deal=None, tour=GUIDED)

    def create_model(self) -> GameModel:
        return GameModel(self._match, self._remember, list(map(stacked, _FIRST_TILES)))

    def handlers(self) -> Handlers:
        handlers = super().handlers()
        if not self.model.watching:
            handlers = {command: handlers[command] for command in self._allowed}
        return handlers | {Command.LEAVE: self.finished.emit}

    def instruction(self) -> Instruction:
        usual = super().instruction()
        if self.model.watching:
            return usual
        if self.model.prompt.wanted is WaitingFor.NOTHING:
            usual = usual._replace(labels={Command.GO_ON: tr("Finish")})
        return usual._replace(prompt="", note=(self._stage.title, self._stage.text))

    def advise(self, headline: str, advice: Advice) -> None:
        super().advise(headline, advice)
        self.changed.emit()

    def go_on(self) -> None:
        if self.model.prompt.wanted is WaitingFor.NOTHING:
            self._pass_the_first_stop()
            self.finished.emit()
        else:
            super().go_on()

    @property
    def _stage(self) -> _Stage:
        rounds = self._match.rounds
        return _stages()[len(rounds), len(rounds[-1].actions) if rounds else 0]

    @property
    def _allowed(self) -> Sequence[Command]:
        command = self._stage.command
        if command is Command.HINT and self._match.aided:
            return Command.HINT, Command.DRAW
        return [command] if command else SHOW_COMMANDS

    def _pass_the_first_stop(self) -> None:
        """Save the guided game's match, which earns its stars, unless the person has them."""
        if GUIDED not in stars_of(self._data.db, self._player):
            self._data.choose_player(self._player)
            self._data.open_match.add(self._match)

    def _remember(self, match: Match) -> None:
        """Keep the guided game's latest state, so that a restart of the screen resumes it."""
        self._match = match
