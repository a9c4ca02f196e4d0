"""What every panel shows through whole matches, against figures worked out from the raw tiles."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from math import ceil

import pytest
from PySide6.QtCore import QObject, QSizeF
from PySide6.QtGui import QImage, QPainter
from reckoning import TABLES, balance, count, money, net, pay, sample, unseen

from twentyone_qt.art.faces import portraits
from twentyone_qt.art.glyphs import Glyph
from twentyone_qt.characters import CHARACTERS
from twentyone_qt.engine import events
from twentyone_qt.engine.hiding import frame_of, view_in
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.rules import STANDARD
from twentyone_qt.engine.setup import Seat
from twentyone_qt.engine.view import Frame, Status
from twentyone_qt.scene import badges, centre, name_plate, panels
from twentyone_qt.scene import seat as seat_panels
from twentyone_qt.scene.chips import BankersMarker, FlyingChip
from twentyone_qt.scene.items import Annotations, TableItem
from twentyone_qt.scene.showdown import Confetti, Dimmer
from twentyone_qt.scene.table import Table

from helpers import buying, match_with, setup_for, then

# For each drawing function: what it draws, and which argument after the painter tells that.
RECORDED = {
    "write": ("text", 1),
    "write_lines": ("text", 1),
    "draw_glyph": ("glyphs", 0),
    "paint_stack": ("stacks", 1),
    "paint_face": ("faces", 1),
    "rounded": ("fills", 2),
}


@pytest.fixture
def table(qapp, monkeypatch):
    """A table with no window. Its `picture` of an item is stale until the item asks for another."""
    owner, pictures, drawing = QObject(), {}, []
    image = QImage(1, 1, QImage.Format.Format_ARGB32)

    def record(kind, place, _, *arguments, **__):
        if arguments[place] != "":
            drawing[-1][kind].append(arguments[place])

    def picture(item):
        if item not in pictures:
            drawing.append(pictures.setdefault(item, defaultdict(list)))
            with QPainter(image) as painter:
                item.draw(painter)
        return pictures[item] if item.isVisible() else defaultdict(list)

    for module in (badges, centre, name_plate, panels, seat_panels):
        for name in RECORDED.keys() & vars(module):
            monkeypatch.setattr(module, name, partial(record, *RECORDED[name]))
    monkeypatch.setattr(TableItem, "update", lambda item: pictures.pop(item, None))
    table = Table(owner)
    table.resize(QSizeF(1500, 900))
    table.picture = picture
    table.text = lambda item: picture(item)["text"]
    table.find = lambda kind: next(item for item in table.items() if isinstance(item, kind))
    yield table


def show(table, match, viewer=None, step=None):
    step = step or steps_of(match.rounds[-1])[-1]
    frame = Frame(frame_of(step, viewer).event, view_in(match, step.round, viewer))
    table.show_frame(match.setup, frame, 0, lambda: None)


def result(state, seat):
    """A seat's gain, once the table has been told it."""
    is_told = state.outcome or any(judged.seat == seat for judged in state.judged)
    return net(state, seat) if is_told else None


def check_plate(table, setup, state, seat):
    plate, chips = table.picture(table.seats[seat].plate), state.chips
    player = setup.seats[seat].player
    level = [] if player == "human" else [player.title()]
    assert plate["text"] == [setup.names[seat], *level, balance(chips[seat], setup)]
    owned = [own + hand.wager for own, hand in zip(chips, state.hands, strict=True)]
    leads = all(sums[seat] > sorted(sums)[-2] for sums in (chips, owned))
    assert plate["glyphs"] == [Glyph.CROWN] * leads
    span = max(max(chips) - min(chips), 120 * state.price)
    assert plate["stacks"] == [10 - ceil(6 * (max(chips) - chips[seat]) / span)]
    gain = result(state, seat)
    if state.hands[seat].status is Status.BUST and not state.outcome:
        gain = -1
    mood = 0 if not gain else 1 if gain > 0 else -1
    assert plate["faces"] == [portraits(setup.seats)[seat]._replace(mood=mood)]
    assert plate["fills"][-1] == (
        plate["faces"][0].colour if seat == state.turn else table.theme.panel
    )


def check_hand(table, setup, state, seat, viewer):
    parts, hand, theme = table.seats[seat], state.hands[seat], table.theme
    size, wager = len(hand.tiles), table.picture(parts.wager)
    assert wager["text"] == [money(size * state.price, setup)] * bool(hand.wager)
    assert wager["stacks"] == [size] * bool(hand.wager)
    assert table.text(parts.bank_sign) == ["Bank"] * (seat == state.banker and not size)

    disc, is_readable = table.picture(parts.total), seat == viewer or not hand.hidden
    if size and is_readable:
        total = count(hand.tiles, state.rules)
        assert disc["text"] == [str(total)]
        fill = theme.ivory if total < 21 else theme.bust if total > 21 else theme.accent
        assert disc["fills"][-1] == fill
    else:
        assert disc["text"] == []

    faces = [item.face for item in table.tiles.hands[seat]]
    hidden = [(tile, True) if seat == viewer else None for tile in hand.hidden]
    lying = [(tile, False) for tile in hand.shown] + hidden
    assert [face and (face.tile, face.secret) for face in faces] == lying
    if size and is_readable:
        assert sum(face.counts for face in faces) == total

    badge, gain = table.picture(parts.words), result(state, seat)
    if seat == table.focus and not parts.words.layout.is_large:
        assert badge["text"] == []
    elif gain is None:
        words = {Status.STOOD: ["Stood"], Status.BUST: ["Bust"]}
        assert badge["text"] == words.get(hand.status, [])
    else:
        assert badge["text"] == [money(gain, setup, "+")]
        assert badge["glyphs"] == [Glyph.GAIN] * (gain > 0) + [Glyph.LOSS] * (gain < 0)


def check_heading(table, setup, state):
    seats = len(setup.seats)
    rounds, following = seats * setup.rotations, (state.banker + 1) % seats
    title = f"Round {state.number} of {rounds}" + " · Pagat" * (state.rules != STANDARD)
    who = "You bank" if following == setup.solo_seat else f"{setup.names[following]} banks"
    detail = "The last round" if state.number == rounds else f"{who} next"
    assert table.text(table.find(panels.Heading)) == [title, detail]
    assert table.find(BankersMarker).rect == table.layout.seats[state.banker].marker


def check_choices(table, setup, state, viewer):
    hand, rungs = state.hands[viewer], []
    if viewer == state.turn != state.banker and table.layout.seats[viewer].is_large:
        lightest = sorted(unseen(state, viewer), key=lambda tile: least([tile], state.rules))
        for more in range(3):
            if least([*hand.tiles, *lightest[:more]], state.rules) <= 21:
                size = len(hand.tiles) + more
                rungs += [f"{size} tiles", money(pay(size, state), setup)]
    assert table.text(table.ladder) == (rungs and ["A win pays", *rungs])
    keys, must_show = table.find(panels.TurnUpKeys), len(hand.hidden) == 3
    assert table.text(keys) == ["1", "2", "3"] * must_show
    if must_show:
        assert keys.content() == [item.rect for item in table.tiles.hands[viewer][-3:]]
        assert [table.action_at(rect.center()).tile for rect in keys.content()] == [*hand.hidden]


def least(tiles, rules):
    return sum(low if rules.half_doubles and low == high else low + high for low, high in tiles)


def check_middle(table, setup, state, viewer):
    seat, caption, figure = table.focus, table.picture(table.caption), table.picture(table.figure)
    if seat is None:
        assert caption["text"] == figure["text"] == []
        return
    assert caption["faces"] == [portraits(setup.seats)[seat]]
    gain, details = result(state, seat), caption["text"][:-1]
    if gain is None:
        assert figure["text"] == []
        assert details == remark(setup, state, viewer)
        return
    is_mine = gain < 0 and setup.solo_seat == state.banker != seat
    amount = f"You: {money(-gain, setup, '+')}" if is_mine else money(gain, setup, "+")
    own, bank = (str(count(state.hands[one].tiles, state.rules)) for one in (seat, state.banker))
    name = "You" if seat == setup.solo_seat else setup.names[seat]
    owner = [] if is_mine or seat == setup.solo_seat else [name]
    assert figure["text"] == [own, name, bank, "Bank"] * (seat != state.banker) + [*owner, amount]


def remark(setup, state, viewer):
    """The line under the caption during a turn."""
    if (seat := state.turn) is None or state.hands[seat].status is not Status.IN_PLAY:
        return []
    if seat == viewer and len(state.hands[seat].hidden) == 3:
        return []
    if setup.aim == "match" and state.number > len(setup.seats) * (setup.rotations - 1):
        owned = [own + hand.wager for own, hand in zip(state.chips, state.hands, strict=True)]
        lead = owned.pop(seat) - max(owned)
        rival = [name for name in setup.names if name != setup.names[seat]][owned.index(max(owned))]
        gap = f"{money(abs(lead), setup)} {'ahead of' if lead > 0 else 'behind'}"
        return [f"Chips plus wagers: {gap if lead else 'level with'} {rival}"]
    is_new = state.number == 1 and seat == viewer != state.banker
    return ["Only you can see your framed tiles"] * is_new


@pytest.mark.parametrize("name", TABLES)
def test_every_panel_shows_the_figures_of_the_tiles_all_through_a_match(table, name):
    match = sample(name)
    setup = match.setup
    viewer = setup.human_seats[0]
    for step in (step for played in match.rounds for step in steps_of(played)):
        event, state = step
        if state.turn in setup.human_seats:
            viewer = state.turn
        show(table, match, viewer, step)
        for seat in range(len(setup.seats)):
            check_plate(table, setup, state, seat)
            check_hand(table, setup, state, seat, viewer)
        check_heading(table, setup, state)
        check_choices(table, setup, state, viewer)
        check_middle(table, setup, state, viewer)
        if isinstance(event, events.Settled):
            plates = (seat.plate.center() for seat in table.layout.seats)
            assert list(map(table.seat_at, plates)) == list(range(len(setup.seats)))


def test_in_the_draw_for_the_bank_a_blank_is_nothing_and_no_seat_has_the_banks_sign(table):
    match = Match.begin(setup_for("human " * 5), "e")
    drawn = [hand.shown[0] for hand in match.opening.round.hands]
    assert any(0 in tile for tile in drawn)
    show(table, match, step=match.opening)
    assert [table.text(seat.total) for seat in table.seats] == [[str(sum(t))] for t in drawn]
    assert not any(table.text(seat.bank_sign) for seat in table.seats)
    assert table.text(table.caption) == [f"{match.setup.names[match.first_banker]} banks first"]
    assert table.text(table.find(panels.Heading)) == ["Who banks first?", "15 rounds to play"]


def test_an_open_table_does_not_call_the_tiles_private(table):
    show(table, match_with("1-1 1-2", open_table=True), viewer=1)
    assert table.text(table.caption) == ["Bo’s turn"]


@pytest.mark.parametrize(
    ("wins", "words"),
    [
        # Bo begins 54 × 5 behind. Each chip that changes hands moves the gap by two.
        (True, ["A win leaves you", "190 behind", "level", "370 ahead"]),
        (False, ["A loss leaves you", "290 behind", "300 behind", "310 behind"]),
    ],
)
def test_in_the_last_round_the_ladder_can_show_the_final_lead(table, wins, words):
    match = match_with("1-1 1-2", tile_price=5, head_start=(27, -27))
    view = view_in(match, match.rounds[0], 1)._replace(rounds_left=0)
    table.show_frame(match.setup, Frame(None, view), 0, lambda: None)
    table.annotate(Annotations(ladder_wins=wins))
    assert table.text(table.ladder)[::2] == words


@pytest.mark.parametrize(("is_right", "glyph"), [(True, Glyph.STOOD), (False, Glyph.BUST)])
def test_a_screens_notes_are_painted_and_only_a_known_habit_is(table, is_right, glyph):
    match = match_with("", "", "regular human regular")
    seats = Seat("Pip", "regular", character="Pip"), Seat("Bo")
    seats += (Seat("Rusty", "regular", character="Rusty"),)
    show(table, replace(match, setup=replace(match.setup, seats=seats)), viewer=1)
    table.annotate(Annotations(("Puzzle 2", "Monday"), {1, 2}, (is_right, "So it is.")))
    assert table.text(table.find(panels.Corner)) == ["Puzzle 2", "Monday"]
    assert table.text(table.caption) == ["So it is."]
    assert table.picture(table.caption)["glyphs"] == [glyph]
    habits = [table.text(seat.words) for seat in table.seats[:3]]
    assert habits == [[], [], [CHARACTERS["Rusty"].habit]]


def test_a_seat_that_was_handed_over_names_its_stand_in(table):
    show(table, match_with("").hand_over(0, "master"))
    assert table.text(table.seats[0].plate) == ["Ana", "Master", "500 chips"]


def test_the_chip_of_a_purchase_flies_to_the_buyers_wager(table):
    match = match_with("1-1 1-2 1-3 1-4 2-2", "stand, draw", "human " * 3)
    show(table, match)
    chips = [item for item in table.items() if isinstance(item, FlyingChip)]
    [landed] = [chip.pos() for chip in chips if not chip.pos().isNull()]
    assert landed.toPoint() == table.place_of(2).wager.center().toPoint()


@pytest.mark.parametrize(
    ("hand", "players", "dims", "confetti"),
    [
        ("1-1 1-2 1-3 1-4", "master human", False, False),
        ("1-1 1-2 1-3 1-4 0-1", "master human", True, True),
        ("1-1 1-2 1-3 1-4 0-1", "human master", True, False),
    ],
)
def test_halfway_through_a_verdict_the_balances_agree_with_the_count(
    table, hand, players, dims, confetti
):
    tiles, actions = buying(hand)
    match = match_with(f"{tiles} 2-2", f"{actions}, stand, stand", players, tile_price=2)
    tweens = []
    table.animator.run = lambda _, running: tweens.extend(running)
    show(table, match, step=steps_of(match.rounds[0])[-2])
    for tween in tweens:
        tween(0.55)
    counted = 2 * (len(tiles.split()) - 1) ** 3
    assert table.figure.content()[0] == f"+{counted}"
    balances = [seat.plate.stack.balance for seat in table.seats[:2]]
    assert balances == [f"{500 - counted} chips", f"{500 + counted} chips"]
    assert (table.find(Dimmer).isVisible(), table.find(Confetti).isVisible()) == (dims, confetti)


def test_the_boneyard_gives_its_room_to_the_showdown_and_comes_back(table):
    match = match_with("5-5 4-6 6-6", "stand, stand")
    for played, lying in [(match, 3), (then(match, ""), 28)]:
        show(table, played)
        assert sum(item.isVisible() for item in table.tiles.items) == lying


@pytest.mark.parametrize("is_reduced", [False, True])
def test_with_reduced_motion_a_tile_is_in_its_place_at_once(table, is_reduced):
    show(table, match_with("1-1 1-2"))
    table.reduced_motion = is_reduced
    bought = steps_of(match_with("1-1 1-2", "draw").rounds[0])[-1]
    table.show_frame(table.setup, frame_of(bought, None), 1, lambda: None)
    assert table.animator.running
    assert (table.tiles.hands[1][-1].rect == table.place_of(1).tiles[-1]) == is_reduced
    table.animator.finish()
