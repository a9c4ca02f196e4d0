"""The prompt and the button labels for each thing that a match can be waiting for."""

from collections.abc import Callable
from functools import partial

from twentyone_qt.ai.coach.certainty import WON, certain_after
from twentyone_qt.ai.coach.obvious import obvious_move
from twentyone_qt.engine.actions import DRAW, STAND, Action
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import View
from twentyone_qt.language import Money, tr
from twentyone_qt.model.game import GameModel, WaitingFor
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import SHOW_COMMANDS, TAKE_COMMANDS, Command
from twentyone_qt.screens.table_page.action_bar import Instruction
from twentyone_qt.wording.description import drawing_text, standing_text


def instruction_for(model: GameModel) -> Instruction:
    view, setup = model.view, model.match.setup
    match model.prompt.wanted:
        case WaitingFor.DECISION:
            return choice_between_moves(view, setup, _decision(view))
        case WaitingFor.TURN_PASSED:
            return Instruction(_turn_passed(view, setup))
        case WaitingFor.BUST_SEEN:
            return Instruction("", {Command.GO_ON: tr("Go on")})
        case WaitingFor.ROOM:
            prompt = tr("Everybody can look now. The bank plays next.")
            return Instruction(prompt, {Command.GO_ON: tr("Play the bank")})
        case WaitingFor.NEXT_ROUND if view.number == 0:
            return Instruction("", {Command.GO_ON: tr("Deal")})
        case WaitingFor.NOTHING:
            return Instruction("", {Command.GO_ON: tr("See who won")})
        case WaitingFor.TABLE if view.number == 0:
            return Instruction(tr("Everyone draws a tile, and the heaviest banks first."))
    return Instruction("")


def choice_between_moves(view: View, setup: Setup, prompt: str) -> Instruction:
    """The prompt, with labels for Buy (Draw for a banker) and Stand that say what each risks."""
    if view.shows:
        return Instruction(prompt)
    money = Money(setup.currency)
    details = {Command.DRAW: drawing_text(view, money), Command.STAND: standing_text(view, money)}
    return Instruction(prompt, {Command.DRAW: tr("Draw")} if view.banking else {}, details)


def move_handlers(view: View, choose: Callable[[Action], object]) -> Handlers:
    """A handler for each legal action, which passes that action to `choose`."""
    moves: dict[Command, Action] = {Command.DRAW: DRAW, Command.STAND: STAND}
    moves |= zip(SHOW_COMMANDS, view.shows, strict=False)
    legal = {command: action for command, action in moves.items() if action in view.legal}
    return {command: partial(choose, action) for command, action in legal.items()}


def routine_text(view: View) -> str:
    if view.shows:
        return tr("Turning up a tile for you…")
    if DRAW not in view.legal:
        return tr("Nine tiles is the most that a hand can hold, so you stand.")
    if obvious_move(view) == DRAW:
        return tr("No tile can bust you, so you draw.")
    return tr("That is 21, so you stand.")


def _turn_passed(view: View, setup: Setup) -> str:
    assert view.turn is not None
    whose = tr("It is {name}’s turn.")
    if view.turn == view.banker:
        whose = tr("{name} plays the bank, and everybody may look.")
    wait = tr("Hands off for a moment, or press {key}.")
    name, key = setup.names[view.turn], TAKE_COMMANDS[view.turn].key_name
    return f"{whose.format(name=name)} {wait.format(key=key)}"


def _decision(view: View) -> str:
    """The prompt for an unusual decision, or "" for an ordinary one, where the buttons suffice."""
    if view.shows:
        return tr("Turn up one of your three hidden tiles: click it, or press 1, 2 or 3.")
    if DRAW not in view.legal:
        return tr("Nine tiles is the most that a hand can hold, so you must stand.")
    if view.rounds_left == 0 and certain_after(view, STAND) == WON:
        return tr("Standing cannot lose the match.")
    if view.banking and view.number <= len(view.hands):
        return tr("The bank usually loses, but everyone takes it equally often. Ties are yours.")
    return ""
