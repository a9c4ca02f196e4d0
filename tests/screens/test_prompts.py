from types import SimpleNamespace

import pytest
from reckoning import TABLES, count, is_unbeatable, money, pay, sample, unseen

from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.engine.play import retrace
from twentyone_qt.engine.rules import PAGAT
from twentyone_qt.engine.view import Status
from twentyone_qt.model.game import WaitingFor
from twentyone_qt.screens.commands import SHOW_COMMANDS, Command
from twentyone_qt.screens.prompts import instruction_for, move_handlers, routine_text

from helpers import buying, match_with, then


def instruction(match, state, wanted=WaitingFor.DECISION):
    view, prompt = view_in(match, state, state.turn), SimpleNamespace(wanted=wanted)
    return instruction_for(SimpleNamespace(view=view, match=match, prompt=prompt))


def decisions(match):
    states = (state for played in match.rounds for state, _ in retrace(played))
    return [state for state in states if state.turn is not None]


def consequences(state, setup):
    """The second lines of the Buy and Stand buttons."""
    tiles, possible = state.hands[state.turn].tiles, unseen(state, state.turn)
    busts = sum(count([*tiles, tile], state.rules) > 21 for tile in possible)
    verb = "busts" if busts == 1 else "bust"
    risk = f"{busts} of {len(possible)} tiles {verb}" if busts else "No tile busts"
    if state.turn != state.banker:
        now, then = (f"A win pays {money(pay(len(tiles) + n, state), setup)}" for n in (0, 1))
        now = "Unbeatable · " * is_unbeatable(tiles, state.rules) + now
        return risk + f" · {then}" * (busts < len(possible)), now
    sizes = [len(hand.tiles) for hand in state.hands if hand.status is Status.STOOD]
    won = money(sum(sizes) * state.price, setup)
    lost = money(sum(pay(size, state) for size in sizes), setup)
    if len(sizes) == 1:
        return risk, f"A win collects {won} · a loss pays {lost}"
    return risk, f"Collect up to {won} · pay up to {lost}"


@pytest.mark.parametrize("name", TABLES)
def test_every_decision_of_a_match_has_its_prompt_its_buttons_and_its_keys(name):
    match = sample(name)
    setup = match.setup
    for state in decisions(match):
        told, hand = instruction(match, state), state.hands[state.turn]
        handlers = move_handlers(view_in(match, state, state.turn), lambda action: action)
        moves = {command: handler() for command, handler in handlers.items()}
        if len(hand.hidden) == 3:
            assert told.prompt.startswith("Turn up one")
            assert not told.details
            assert [moves.pop(command).tile for command in SHOW_COMMANDS] == list(hand.hidden)
            assert not moves
            continue
        is_banker = state.turn == state.banker
        assert moves == {Command.DRAW: DRAW, Command.STAND: STAND}
        assert told.labels == ({Command.DRAW: "Draw"} if is_banker else {})
        details = told.details[Command.DRAW], told.details[Command.STAND]
        assert details == consequences(state, setup)
        if state.number < setup.rounds or setup.aim == "chips":
            is_first_bank = is_banker and state.number <= len(setup.seats)
            assert told.prompt[:22] == "The bank usually loses" * is_first_bank


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ("stand", "It is Cy’s turn. Hands off for a moment, or press 7."),
        (
            "stand, stand",
            "Ana plays the bank, and everybody may look. Hands off for a moment, or press 5.",
        ),
    ],
)
def test_a_passed_turn_names_the_next_seat_and_its_key(actions, words):
    match = match_with("", actions, "human " * 3)
    assert instruction(match, match.rounds[0], WaitingFor.TURN_PASSED).prompt == words


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (("1-1 1-2 1-3", "draw"), "Turning up a tile"),
        (("5-5 4-6 1-1", "stand"), "No tile can bust you"),
        (("5-5 4-4 5-6 4-6", "stand, draw"), "That is 21"),
        (buying("0-0 0-1 0-2 1-1 2-2 0-3 1-2 3-3 0-4"), "Nine tiles"),
    ],
)
def test_a_move_that_is_made_for_a_person_says_why(table, words):
    match = match_with(*table, rules=PAGAT)
    [state] = match.rounds
    assert routine_text(view_in(match, state, state.turn)).startswith(words)
    assert instruction(match, state).prompt.endswith("must stand.") == (words == "Nine tiles")


@pytest.mark.parametrize(
    ("wanted", "is_dealt", "prompt", "label"),
    [
        (WaitingFor.BUST_SEEN, True, "", "Go on"),
        (WaitingFor.ROOM, True, "Everybody can look now", "Play the bank"),
        (WaitingFor.NEXT_ROUND, False, "", "Deal"),
        (WaitingFor.NEXT_ROUND, True, "", None),
        (WaitingFor.NOTHING, True, "", "See who won"),
        (WaitingFor.TABLE, False, "Everyone draws a tile, and the heaviest banks first", None),
        (WaitingFor.TABLE, True, "", None),
    ],
)
def test_each_wait_has_its_own_words(wanted, is_dealt, prompt, label):
    match = match_with("")
    told = instruction(match, match.rounds[0] if is_dealt else match.opening.round, wanted)
    assert (told.prompt.split(".")[0], told.labels.get(Command.GO_ON)) == (prompt, label)


@pytest.mark.parametrize(("lead", "is_safe"), [(3, True), (2, False), (-99, False)])
def test_standing_is_called_safe_only_if_a_loss_leaves_the_seat_ahead(lead, is_safe):
    """Ana plays the last round `lead` above 500, and would lose 2 of that to Bo."""
    first = match_with("5-5 4-6 6-6 4-4", "stand, draw, stand", rotations=1, aim="match")
    match = then(first, "1-1 1-2")
    state = match.rounds[1]._replace(chips=(498 + lead, 500 - lead))
    assert instruction(match, state).prompt == "Standing cannot lose the match." * is_safe
