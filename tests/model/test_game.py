from random import Random

import pytest
from PySide6.QtCore import QTimer

from twentyone_qt.ai.coach.obvious import obvious_move
from twentyone_qt.engine.actions import DRAW, STAND, Show
from twentyone_qt.engine.tiles import Tile, stacked
from twentyone_qt.model.background import BackgroundTask
from twentyone_qt.model.game import GameModel, WaitingFor

from helpers import match_with, tiles


def started(match, **options):
    model = GameModel(match, **options)
    model.start()
    settle(model)
    return model


def settle(model):
    model.catch_up()
    model.proceed()


def take(model):
    model.take_the_machine()
    settle(model)


def act(model, action):
    model.submit(action, model.prompt.ticket)
    settle(model)


def go_on(model):
    model.go_on(model.prompt.ticket)
    settle(model)


def secrets(view):
    return {tile for hand in view.hands for tile in hand.hidden if tile}


def waiting(model):
    """What is wanted, to whom the machine must go, and the hidden tiles that are on show."""
    return model.prompt.wanted, model.awaited, secrets(model.view)


def hand(text=""):
    return set(tiles(text))


def test_a_late_answer_is_dropped(qapp):
    model = started(match_with("1-1 1-2 1-3"))
    take(model)
    ticket = model.prompt.ticket
    act(model, STAND)
    take(model)
    assert model.prompt.wanted is WaitingFor.DECISION
    model.submit(DRAW, ticket)
    assert model.match.rounds[0].actions == (STAND,)


def test_an_action_is_saved_before_it_is_shown(qapp):
    order = []
    model = started(
        match_with("1-1 1-2", "", "regular human"), save=lambda _: order.append("saved")
    )
    model.happened.connect(lambda *_: order.append("shown"))
    model.submit(STAND, model.prompt.ticket)
    assert order[-2:] == ["saved", "shown"]


def test_a_computer_that_is_relieved_does_not_act(qtbot):
    model = started(match_with("1-1 1-2", "", "regular human").hand_over(1, "regular"))
    assert model.prompt.wanted is WaitingFor.COMPUTER
    with qtbot.waitSignal(model.computer.chose):
        model.hand_over(1, None)
        settle(model)
    assert model.prompt.wanted is WaitingFor.DECISION
    assert model.match.rounds[0].actions == ()


@pytest.mark.parametrize(
    ("players", "least"),
    [("human master", 100), ("regular master", 0), ("human regular", 0)],
)
def test_master_never_seems_quicker_than_its_longest_search_to_a_person(qapp, players, least):
    model = started(match_with("1-1 1-2", "", players))
    assert model.computer.findChild(QTimer).interval() == least
    model.stop()


def test_master_waits_out_that_time_even_when_it_has_decided(qtbot):
    model = started(match_with("1-1 1-2", "", "human master"))
    clock = model.computer.findChild(QTimer)
    clock.start(60_000)
    qtbot.waitSignal(model.computer.findChild(BackgroundTask).done, timeout=30_000).wait()
    assert model.match.rounds[0].actions == ()
    with qtbot.waitSignal(model.happened):
        clock.start(0)


def test_handing_over_a_seat_does_not_uncover_the_other_persons_tiles(qapp):
    model = started(match_with("1-1 1-2"))
    model.hand_over(0, "regular")
    settle(model)
    assert model.prompt.wanted is WaitingFor.HAND_OFF
    assert model.view.viewer is None


THREE_PEOPLE = "1-1 2-2 1-2 2-3 6-6", "", "human " * 3
"""Ana banks. Bo has 1-1 and 1-2, and Cy has 2-2 and 2-3."""


def test_the_machine_is_handed_to_each_player_and_the_turn_passes_to_the_banker(qapp):
    model = started(match_with(*THREE_PEOPLE))
    for seat, own in [(1, "1-1 1-2"), (2, "2-2 2-3"), (0, "")]:
        wanted = WaitingFor.HAND_OFF if own else WaitingFor.TURN_PASSED
        assert waiting(model) == (wanted, seat, hand())
        take(model)
        assert waiting(model) == (WaitingFor.DECISION, None, hand(own))
        model.submit(STAND, model.prompt.ticket)
        assert secrets(model.view) == hand()
        settle(model)
    assert waiting(model) == (WaitingFor.NEXT_ROUND, None, hand())


def test_nothing_that_the_last_person_pressed_answers_a_hand_off(qapp):
    model = started(match_with(*THREE_PEOPLE))
    take(model)
    act(model, STAND)
    for action in (STAND, DRAW):
        act(model, action)
    go_on(model)
    assert waiting(model) == (WaitingFor.HAND_OFF, 2, hand())
    assert model.match.rounds[0].actions == (STAND,)


def test_a_person_alone_is_never_handed_the_machine(qapp):
    model = started(match_with("1-1 1-2", "", "regular human"))
    model.cover()
    assert waiting(model) == (WaitingFor.DECISION, None, hand("1-1 1-2"))
    assert not model.can_cover


def test_covered_tiles_wait_for_the_same_person(qapp):
    model = started(match_with(*THREE_PEOPLE))
    take(model)
    ticket = model.prompt.ticket
    model.cover()
    model.submit(STAND, ticket)
    settle(model)
    assert waiting(model) == (WaitingFor.HAND_OFF, 1, hand())
    assert not model.can_cover
    take(model)
    assert waiting(model) == (WaitingFor.DECISION, None, hand("1-1 1-2"))
    assert model.can_cover


def test_a_bust_on_the_deal_is_seen_by_its_owner_before_the_machine_moves_on(qapp):
    model = started(match_with("1-1 6-6 1-2 5-6", "", "human " * 3))
    take(model)
    act(model, STAND)
    assert waiting(model) == (WaitingFor.HAND_OFF, 2, hand())
    take(model)
    assert waiting(model) == (WaitingFor.BUST_SEEN, None, hand("6-6 5-6"))
    go_on(model)
    assert waiting(model) == (WaitingFor.TURN_PASSED, 0, hand())


@pytest.mark.parametrize(
    ("players", "places"), [("human human", {0, 1, 2}), ("regular human", {2})]
)
def test_in_company_the_tile_just_bought_has_no_fixed_place(qapp, monkeypatch, players, places):
    monkeypatch.setattr("twentyone_qt.model.game.sample", Random(1).sample)
    found = set()
    for _ in range(20):
        model = started(match_with("1-1 1-2 1-3", "", players))
        take(model)
        act(model, DRAW)
        assert model.view.legal == tuple(map(Show, model.view.own.hidden))
        found.add(model.view.own.hidden.index(Tile(1, 3)))
    assert found == places


def test_taking_a_seat_back_covers_the_hand_of_whoever_was_looking(qapp):
    model = started(match_with(*THREE_PEOPLE).hand_over(2, "regular"))
    take(model)
    model.hand_over(2, None)
    assert secrets(model.view) == hand()
    settle(model)
    assert waiting(model) == (WaitingFor.HAND_OFF, 1, hand())


def test_someone_who_takes_a_seat_back_sees_only_their_own_hand(qapp):
    """Cy has been playing alone in the open, since Ana left before this round."""
    before = match_with("6-6 5-5 5-6 4-6 4-5", "draw", "human regular human")
    model = started(before.hand_over(0, "regular"), boneyards=[(), stacked("1-1 2-2 1-2 2-3")])
    go_on(model)
    assert waiting(model) == (WaitingFor.DECISION, None, hand("1-1 1-2"))
    model.hand_over(0, None)
    settle(model)
    assert waiting(model) == (WaitingFor.HAND_OFF, 2, hand())
    take(model)
    act(model, STAND)
    assert waiting(model) == (WaitingFor.HAND_OFF, 0, hand())
    take(model)
    assert waiting(model) == (WaitingFor.DECISION, None, hand("2-2 2-3"))


def with_routine(match, is_routine):
    model = GameModel(match)
    model.is_routine = is_routine
    model.start()
    settle(model)
    return model


def let_it_move(qtbot, model):
    assert model.prompt.wanted is WaitingFor.ROUTINE
    assert model.watching
    with qtbot.waitSignal(model.computer.chose, timeout=30_000):
        model.submit(STAND, model.prompt.ticket)  # A press meanwhile is dropped.
    settle(model)


def test_obvious_moves_are_made_for_a_banker_who_is_asked_about_the_rest(qtbot):
    """Ana has 2, then 12, then 21."""
    model = with_routine(match_with("4-4 4-6 1-1 5-5 4-5", "stand", "human regular"), obvious_move)
    let_it_move(qtbot, model)
    assert model.prompt.wanted is WaitingFor.DECISION
    act(model, DRAW)
    let_it_move(qtbot, model)
    assert model.match.rounds[0].actions == (STAND, DRAW, DRAW, STAND)


def test_a_tile_is_turned_up_for_a_person_as_master_would(qtbot, monkeypatch):
    monkeypatch.setattr("twentyone_qt.ai.master.choose", lambda *_: Show(Tile(1, 2)))
    match = match_with("1-1 1-2 1-3", "draw", "regular human")
    model = with_routine(match, lambda view: bool(view.shows))
    let_it_move(qtbot, model)
    assert model.prompt.wanted is WaitingFor.DECISION
    assert model.view.own.shown == (Tile(1, 2),)


def test_no_move_is_made_for_a_person_until_they_have_the_machine(qtbot):
    model = with_routine(match_with("4-4 4-6 1-1 5-5", "stand"), obvious_move)
    assert waiting(model) == (WaitingFor.TURN_PASSED, 0, hand())
    take(model)
    let_it_move(qtbot, model)
    assert model.match.rounds[0].actions == (STAND, DRAW)
