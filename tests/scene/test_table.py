from random import Random

import pytest
from PySide6.QtCore import QAbstractAnimation, QPointF, Qt, QTimer
from PySide6.QtTest import QTest

from twentyone_qt.engine import events
from twentyone_qt.engine.hiding import frame_of, view_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.model.game import Wanted
from twentyone_qt.scene import timing
from twentyone_qt.scene.tiles import faces

from helpers import match_with, play, random_play, setup_for


def test_blanks_and_doubles_are_marked_only_in_a_hand_seen_whole():
    state = play("0-4 2-3 1-4", "draw, show 0-4")
    assert [face.counts for face in faces(view_of(state, 1), 1)] == [11, 5, 5]
    assert [face and face.counts for face in faces(view_of(state, 0), 1)] == [None] * 3
    assert faces(view_of(play("6-6 5-6", rules=PAGAT), 1), 1)[0].counts == 6


def test_the_deal_the_showdown_and_a_computers_action_keep_to_their_times():
    showdown = events.TurnedUp | events.Settled
    for match, steps in random_play(5, STANDARD, seed=3, rotations=30):
        times = [(step.event, timing.duration(frame_of(step, None))) for step in steps]
        assert sum(time for event, time in times if isinstance(event, showdown)) <= 2000
        if match.rounds[-1].actions:
            busts = len(steps) > 1 and isinstance(steps[1].event, events.Busted)
            assert timing.COMPUTER_PAUSE + sum(time for _, time in times[: 1 + busts]) <= 600
        else:
            dealing = events.RoundBegan | events.Dealt
            assert sum(time for event, time in times if isinstance(event, dealing)) <= 2000


def test_input_during_an_animation_only_finishes_it(open_window):
    game = open_window(match_with("1-1 1-2 0-1 0-2", "stand"), speed="slow")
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
    assert game.wanted is Wanted.NEXT_ROUND
    assert len(animated) > 5
    assert not any(animated)


def test_nothing_runs_while_the_game_waits_for_a_person(open_window):
    game = open_window(match_with("1-1 1-2", "", "regular human"), speed="fast")
    game.press("b")
    assert not [timer for timer in game.window.findChildren(QTimer) if timer.isActive()]
    states = {animation.state() for animation in game.window.findChildren(QAbstractAnimation)}
    assert states == {QAbstractAnimation.State.Stopped}


def assert_scene_equals_model(game):
    view, table = game.model.view, game.table
    assert table.view == view
    for seat, place in enumerate(table.layout.seats):
        items = table.tiles.hands[seat]
        assert [item.face for item in items] == faces(view, seat)
        assert [item.rect for item in items] == place.tiles(len(items))
        assert table.seats[seat].view == view
    assert [item.face for item in table.tiles.boneyard] == [None] * view.boneyard
    assert [item.rect for item in table.tiles.boneyard] == table.layout.boneyard_tiles[
        : view.boneyard
    ]
    assert sum(panel.isVisible() for panel in table.seats) == len(view.hands)


@pytest.mark.parametrize("seed", range(2))
def test_random_input_during_animation_leaves_the_scene_equal_to_the_model(
    open_window, qapp, monkeypatch, seed
):
    monkeypatch.setattr("twentyone_qt.window.modes.play.COMPUTER_PAUSE", 0)
    rng = Random(seed)

    def any_match():
        players = " ".join(rng.choices(["human", "regular"], k=rng.randint(2, 5)))
        setup = setup_for(players, rules=rng.choice([STANDARD, PAGAT]), rotations=100)
        return Match.begin(setup, str(rng.random()))

    game = open_window(any_match(), speed="fast")
    interrupted = 0
    for step in range(1000):
        while game.model.watching and not game.table.animator.running:
            qapp.processEvents()
        game.page.lay_card(None)
        if not game.model.watching:
            game.tap(rng.choice("12" if len(game.model.view.legal) == 3 else ["b", "s", "enter"]))
        interrupted += game.table.animator.running
        roll, people = rng.random(), game.model.match.setup.people
        if roll < 0.6:
            game.tap(rng.choice(["b", "b", "s", "1", "2", "3", "t", "h", "c", "enter", "enter"]))
        elif roll < 0.8:
            button = rng.choice([b for b in game.bar.buttons.values() if b.isVisible()])
            QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        elif roll < 0.96:
            game.click_at(QPointF(rng.uniform(0, 1024), rng.uniform(0, 484)))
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
    assert interrupted > 500
