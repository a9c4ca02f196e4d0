"""What is painted, against figures that are worked out here."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from twentyone_qt.art.faces import portraits
from twentyone_qt.engine.hiding import uncovered_frames, view_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.view import Frame
from twentyone_qt.features.evening import podium
from twentyone_qt.features.evening.podium import Podium
from twentyone_qt.scene.chips import BankersMarker, FlyingChip
from twentyone_qt.scene.showdown import Showdown
from twentyone_qt.widgets.chart import Chart

from helpers import buying, match_with, painted_text, setup_for, then

SOLO = "regular human"
BO_WINS_8 = ("5-5 4-6 6-6 5-6", "stand, draw")


@pytest.fixture
def result(open_window):
    """Bo wins 8 from Ana's bank. Then Ana stands on 3 and loses 2 to Bo's."""
    match = then(match_with(*BO_WINS_8, rotations=1), "0-1 1-1 6-6", "stand, stand")
    game = open_window()
    game.session.router.show_result(match)
    return game


def test_the_podium_paints_and_says_each_seats_own_gain(result):
    podium = result.card.findChild(Podium)
    assert painted_text(podium) == ["Best hand: Bo won 8 in round 1.", "−10", "Ana", "+10", "Bo"]
    assert podium.accessibleName() == "1. Bo: +10 2. Ana: −10"


def test_the_podium_puts_each_seats_own_face_at_its_own_height(result, monkeypatch):
    tops = {}
    monkeypatch.setattr(podium, "paint_face", lambda _, at, face: tops.update({face: at.top()}))
    result.card.findChild(Podium).grab()
    ana, bo = portraits(result.match.setup.seats)
    assert tops[bo] < tops[ana]


def test_the_chart_plots_each_seat_from_the_start_to_the_end(open_window):
    match = match_with("5-5 4-6 6-6", "stand, stand", "human master", rotations=1)
    result = open_window(then(match, "6-6 5-6"))
    result.press("enter")
    chart = result.card.findChild(Chart)
    result.qtbot.waitUntil(lambda: bool(chart.lines))
    lines = {line.name: list(line.values) for line in chart.lines}
    assert [lines["Ana"][2], lines["Bo"][2]] == [0, 100]
    assert lines["Ana"][1] < 50 < lines["Bo"][1]


def test_each_seat_paints_the_chips_that_it_says(open_window):
    game = open_window(match_with(*BO_WINS_8, SOLO))
    for panel in game.table.items():
        panel.update()
    painted = painted_text(game.view)
    assert "Ana|Regular|492 chips" in "|".join(painted)
    assert "Bo||508 chips" in "|".join(painted)
    said = " ".join(label.accessibleName() for label in game.view.findChildren(QLabel))
    assert "Ana, the banker, 492 chips." in said
    assert "Bo, 508 chips." in said


@pytest.mark.parametrize(
    ("tiles", "key", "receiver"),
    [("5-5 4-6 6-6 5-6", "s", 1), ("5-5 4-4 6-6 3-4", "s", 0), ("5-5 4-4 6-6", "b", 0)],
    ids=["a win goes to the player", "a lost wager goes to the bank", "so does a bust's"],
)
def test_the_chips_of_a_verdict_fly_to_whoever_won(open_window, tiles, key, receiver):
    game = open_window(match_with(tiles, "", SOLO))
    game.press(key)
    chips = [item for item in game.table.items() if isinstance(item, FlyingChip)]
    landed = {chip.pos().toPoint().toTuple() for chip in chips if not chip.pos().isNull()}
    assert landed == {game.table.layout.seats[receiver].stack.center().toPoint().toTuple()}


def painted_on_the_table(game):
    for item in game.table.items():
        item.update()
    return painted_text(game.view)


def test_a_rivals_win_gets_the_middle_and_my_own_loss_is_at_my_seat(open_window):
    tiles, actions = buying("1-1 1-2 1-3 1-4")
    game = open_window(
        match_with(f"{tiles} 5-5", f"{actions}, stand", "human regular", tile_price=5)
    )
    game.press("s")
    amount, _, owner, totals = game.table.figure.content()
    assert game.table.caption.content()[1:] == ("Bo wins on 4 tiles!", "")
    assert (amount, totals) == ("+320", [("Bo", 14), ("Bank", 10)])
    assert owner == "Bo"
    assert game.table.seats[0].words.result.text == "−320"


@pytest.mark.parametrize(
    ("head_start", "heights", "leader"),
    # With the wagers out, the middle seat is 300 of 598 behind: just over three of the six chips.
    [((0, 0, 0), [10, 9, 9], None), ((-300, 0, 300), [4, 6, 10], 2), ((15, 0, -15), [10, 9, 8], 0)],
)
def test_the_tallest_stack_is_the_leaders_and_wagers_alone_crown_nobody(
    open_window, head_start, heights, leader
):
    match = match_with("1-1 1-2 1-3 1-4", "", "regular human regular", head_start=head_start)
    stacks = [seat.plate.stack for seat in open_window(match).table.seats[:3]]
    assert [stack.height for stack in stacks] == heights
    assert [stack.leads for stack in stacks] == [seat == leader for seat in range(3)]


def test_a_wins_pay_climbs_a_tile_at_a_time(open_window):
    tiles, actions = buying("1-1 1-2 1-3 1-4 0-1")
    match = match_with(f"{tiles} 2-2", f"{actions}, stand, stand", SOLO)
    game = open_window(match)
    event, view = uncovered_frames(match.rounds[0])[-2]
    showdown = Showdown([seat.plate for seat in game.table.seats], game.table.figure)
    tweens = showdown.verdict(event, view, match.setup, game.table.layout, [])
    shown = []
    for moment in range(101):
        for tween in tweens:
            tween(moment / 100)
        shown.append(game.table.figure.content()[0])
    assert list(dict.fromkeys(shown)) == ["+8", "+27", "+64", "+125"]


def test_the_bankers_marker_waits_for_the_tiles_of_the_first_draw(open_window):
    game = open_window(speed="slow")
    game.open_match.open(Match.begin(setup_for(SOLO), "twenty-one"))
    [marker] = [item for item in game.table.items() if isinstance(item, BankersMarker)]
    assert not marker.isVisible()
    assert not {"You bank first", "Ana banks first"} & set(painted_on_the_table(game))
    game.screen.page.finish_animation()
    assert marker.isVisible()


def test_a_hint_covers_nothing_at_five_seats(open_window):
    game = open_window(match_with("", "", "regular human regular regular regular"))
    game.consult("h")
    QApplication.processEvents()
    count = game.view.mapToScene(game.tile_count.geometry()).boundingRect()
    assert game.tile_count.isVisible()
    assert count.contains(game.table.layout.boneyard)
    assert not any(count.intersects(seat.rect) for seat in game.table.layout.seats)


@pytest.mark.parametrize(("seats", "is_shown"), [(2, True), (3, False)])
def test_the_pay_ladder_is_never_at_another_persons_seat(open_window, seats, is_shown):
    game = open_window(match_with("1-1 1-2 1-3 1-4", players="human " * seats))
    game.press("take")
    assert bool(game.table.ladder.content()) == is_shown
    assert game.table.ladder.rect == game.table.layout.seats[1].words


@pytest.mark.parametrize(("before", "after"), [(2, 3), (3, 2)])
def test_no_trace_of_the_last_tables_oval_is_left_on_the_felt(open_window, before, after):
    first, second = (match_with("1-1 1-2", "", "human " * seats) for seats in (before, after))
    game = open_window(first)
    game.press("take")
    game.view.grab()
    game.table.clear_table()
    game.table.show_frame(second.setup, Frame(None, view_of(second.rounds[0], 1)), 0, lambda: None)
    painted = game.view.grab().toImage()
    game.view.resetCachedContent()
    assert painted == game.view.grab().toImage()
