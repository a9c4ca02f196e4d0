from random import Random

import pytest
from PySide6.QtCore import QAbstractAnimation, QObject, QPointF, Qt, QTimer
from PySide6.QtTest import QTest

from twentyone_qt.engine import Tile, events
from twentyone_qt.engine.actions import DRAW
from twentyone_qt.engine.hiding import frame_of, view_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.engine.view import Frame
from twentyone_qt.model.game import WaitingFor
from twentyone_qt.scene import timing
from twentyone_qt.scene.table import Table
from twentyone_qt.scene.tiles import faces

from helpers import buying, match_with, play, random_play, setup_for


def test_blanks_and_doubles_are_marked_only_in_a_hand_seen_whole():
    state = play("0-4 2-3 1-4", "draw, show 0-4")
    assert [face.counts for face in faces(view_of(state, 1), 1)] == [11, 5, 5]
    assert [face and face.counts for face in faces(view_of(state, 0), 1)] == [None] * 3
    assert faces(view_of(play("6-6 5-6", rules=PAGAT), 1), 1)[0].counts == 6


def test_the_tile_that_bust_a_hand_is_marked_and_its_double_counts_half():
    view = view_of(play("5-5 5-6 6-6", "draw", rules=PAGAT), 1)
    assert faces(view, 1)[0] == (Tile(6, 6), 6, False, True)
    assert [face[-1] for face in faces(view, 1)] == [True, False, False]


def test_computers_are_brisk_and_the_pauses_come_where_a_person_has_something_at_stake():
    """Bo is the only person. Bo and Cy each stand on two tiles, and Ana draws 14 and then 20."""
    setup = setup_for("regular human regular")
    match = match_with(
        "5-5 4-4 4-5 3-6 3-4 2-5 1-5", "stand, stand, draw, draw, stand", "human " * 3
    )
    frames = [frame_of(step, None) for step in steps_of(match.rounds[0])]
    times = {
        (type(event), event.seat): timing.timing_of(Frame(event, view), setup).whole
        for event, view in frames
        if hasattr(event, "seat")
    }
    for kind in (events.TurnBegan, events.Stood, events.TurnedUp, events.Judged):
        assert times[kind, 2] < times[kind, 1]
    assert times[events.Stood, 0] > times[events.Stood, 1]  # Bo's hand is turned next.
    draws = [view for event, view in frames if isinstance(event, events.BankerDrew)]
    on_7, on_14, on_20 = (timing.pause_before_a_move(view, setup) for view in draws)
    assert on_14 > 5 * on_7 == 5 * on_20


@pytest.fixture
def table(qapp):
    """A table with no window."""
    owner = QObject()
    yield Table(owner)


def show(table, match, viewer=None):
    frame = Frame(None, view_of(match.rounds[-1], viewer))
    table.show_frame(match.setup, frame, 0, lambda: None)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_hand_that_is_acting_is_grown_at_its_own_seat(table, seats):
    for match, steps in random_play(seats, STANDARD, seed=seats):
        for step in steps:
            table.show_frame(match.setup, frame_of(step, 0), 0, lambda: None)
            if (turn := step.round.turn) is not None:
                lying = [item.rect for item in table.tiles.hands[turn]]
                assert lying == table.layout.seats[turn].hand(len(lying), is_grown=True).tiles


@pytest.mark.parametrize(
    ("hand", "rules", "rungs"),
    [
        ("1-1 1-2 1-3", STANDARD, {3: "270", 4: "640", 5: "1,250"}),
        ("1-1 1-2", PAGAT, {2: "40", 3: "90", 4: "160"}),
        ("0-0 0-1 0-2 1-1 0-3 1-2 0-4", STANDARD, {7: "3,430", 8: "5,120"}),
    ],
)
def test_the_ladder_shows_the_acting_hands_rung_and_the_next_two(table, hand, rules, rungs):
    show(table, match_with(*buying(hand), rules=rules, tile_price=10), viewer=1)
    assert table.ladder.content() == rungs


def test_the_banker_has_no_ladder(table):
    show(table, match_with("1-1 1-2", "stand"))
    assert table.ladder.content() == {}


def test_a_click_on_the_boneyard_draws_only_for_whoever_may(table):
    for viewer, action in [(1, DRAW), (0, None)]:
        show(table, match_with("1-1 1-2"), viewer)
        assert table.action_at(table.layout.boneyard.center()) == action


def test_input_during_an_animation_only_finishes_it(open_window):
    game = open_window(match_with("1-1 1-2 5-5 0-2", "stand", "human regular"), speed="slow")
    game.tap("b")
    assert game.table.animator.running
    game.tap("b")
    assert not game.table.animator.running
    game.wait()
    assert len(game.model.match.rounds[0].actions) == 2


def test_one_key_skips_to_the_settlement(open_window):
    game = open_window(
        match_with("5-5 0-1 0-2 4-5", "", "regular human regular regular"), speed="slow"
    )
    game.tap("s")
    game.tap("enter")
    animated = []
    game.model.happened.connect(lambda *_: animated.append(game.table.animator.running))
    game.wait()
    assert game.wanted is WaitingFor.NEXT_ROUND
    assert len(animated) > 5
    assert not any(animated)


def test_nothing_runs_while_the_game_waits_for_a_person(open_window):
    game = open_window(match_with("1-1 1-2", "", "regular human"), speed="fast")
    game.press("b")
    timers = game.window.findChildren(QTimer)  # The last to stop is the screen reader's.
    game.qtbot.waitUntil(lambda: not any(timer.isActive() for timer in timers))
    states = {animation.state() for animation in game.window.findChildren(QAbstractAnimation)}
    assert states == {QAbstractAnimation.State.Stopped}


def assert_scene_equals_model(game):
    view, table = game.model.view, game.table
    assert table.view == view
    for seat in range(len(view.hands)):
        items = table.tiles.hands[seat]
        assert [item.face for item in items] == faces(view, seat)
        assert [item.rect for item in items] == table.place_of(seat).tiles
        assert all(panel.view == view for panel in table.seats[seat])
    assert [item.face for item in table.tiles.boneyard] == [None] * view.boneyard
    assert [item.rect for item in table.tiles.boneyard] == table.layout.boneyard_tiles[
        : view.boneyard
    ]
    assert sum(seat.plate.isVisible() for seat in table.seats) == len(view.hands)


@pytest.mark.parametrize("seed", range(2))
def test_random_input_during_animation_leaves_the_scene_equal_to_the_model(
    open_window, qapp, monkeypatch, seed
):
    monkeypatch.setattr("twentyone_qt.screens.play_screen.pause_before_a_move", lambda *_: 0)
    rng = Random(seed)

    def any_match():
        players = " ".join(rng.choices(["human", "regular"], k=rng.randint(2, 5)))
        setup = setup_for(players, rules=rng.choice([STANDARD, PAGAT]), rotations=100)
        return Match.begin(setup, str(rng.random()))

    game = open_window(any_match(), speed="fast")
    interrupted = 0
    for step in range(200):
        game.window.setUpdatesEnabled(step % 50 < 5)  # Painting takes most of the time.
        while game.model.watching and not game.table.animator.running:
            qapp.processEvents()
        if game.wanted in (WaitingFor.HAND_OFF, WaitingFor.TURN_PASSED):
            game.tap(str(5 + game.model.awaited))
        elif not game.model.watching:
            game.tap(rng.choice("12" if len(game.model.view.legal) == 3 else ["b", "s", "enter"]))
        interrupted += game.table.animator.running
        roll, people = rng.random(), game.model.match.setup.active_human_seats
        if roll < 0.6:
            game.tap(rng.choice(["b", "b", "s", "1", "2", "3", "t", "h", "c", "v", "enter"]))
        elif roll < 0.8:
            offered = [button for button in game.bar.buttons.values() if button.isVisible()]
            QTest.mouseClick(rng.choice(offered or [game.bar]), Qt.MouseButton.LeftButton)
        elif roll < 0.96:
            game.click_at(QPointF(rng.uniform(0, 1000), rng.uniform(0, 470)))
        elif roll < 0.98:
            game.window.resize(rng.randint(800, 1500), rng.randint(480, 900))
        elif roll < 0.99:
            game.open_match.open(any_match())
        elif people:
            game.model.hand_over(rng.choice(people), "beginner")
        if rng.random() < 0.7:
            qapp.processEvents()
        if step % 50 == 49:
            while game.model.watching:
                game.click_at(QPointF())
                qapp.processEvents()
            assert_scene_equals_model(game)
    assert interrupted > 75


@pytest.mark.parametrize(("hand", "rungs"), [("1-1 1-2", [2, 3, 4]), ("5-6 4-6", [2, 3])])
def test_the_ladder_names_no_hand_that_cannot_be_made(open_window, hand, rungs):
    """On 21, only the double blank can be added."""
    game = open_window(match_with(hand, "", "regular human"))
    assert list(game.table.ladder.content()) == rungs
