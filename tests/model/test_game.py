import pytest
from PySide6.QtCore import QTimer

from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.model.background import Background
from twentyone_qt.model.game import GameModel, Wanted

from helpers import match_with


def started(match, **options):
    model = GameModel(match, **options)
    model.start()
    settle(model)
    return model


def settle(model):
    model.catch_up()
    model.proceed()


def test_a_late_answer_is_dropped(qapp):
    model = started(match_with("1-1 1-2 1-3"))
    model.go_on(model.prompt.ticket)
    settle(model)
    ticket = model.prompt.ticket
    model.submit(STAND, ticket)
    settle(model)
    assert model.prompt.wanted is Wanted.DECISION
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
    assert model.prompt.wanted is Wanted.COMPUTER
    with qtbot.waitSignal(model.computer.chose):
        model.hand_over(1, None)
        settle(model)
    assert (model.prompt.wanted, model.match.rounds[0].actions) == (Wanted.DECISION, ())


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
    qtbot.waitSignal(model.computer.findChild(Background).done, timeout=30_000).wait()
    assert model.match.rounds[0].actions == ()
    with qtbot.waitSignal(model.happened):
        clock.start(0)


def test_handing_over_a_seat_does_not_uncover_the_other_persons_tiles(qapp):
    model = started(match_with("1-1 1-2"))
    model.hand_over(0, "regular")
    settle(model)
    assert (model.prompt.wanted, model.view.viewer) == (Wanted.CURTAIN, None)
