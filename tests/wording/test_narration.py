"""The log. Ana banks, and a tile costs 5."""

import pytest
from reckoning import TABLES, count, is_unbeatable, net, sample
from wording.figures import figures

from twentyone_qt.engine import events
from twentyone_qt.engine.events import DrewForBank
from twentyone_qt.engine.hiding import frame_of
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.engine.standings import debts
from twentyone_qt.engine.view import ONLOOKER, Frame
from twentyone_qt.language import Money
from twentyone_qt.wording.characters import mood_of
from twentyone_qt.wording.narration import Narrator, payments_text
from twentyone_qt.wording.terms import level_name

from helpers import NAMES, match_with, setup_for, tiles

THREE = "human " * 3


def sentences(viewer, *table, you=None, **stakes):
    match = match_with(*table, tile_price=5, **stakes)
    frames = (frame_of(step, viewer) for step in steps_of(match.rounds[0]))
    return [line for frame in frames for line in Narrator(match.setup, you).tell(frame)]


def log(*table, **stakes):
    return [figures(line) for line in sentences(*table, **stakes)]


def test_a_round_as_bo_hears_it():
    table = "1-2 4-4 2-3 4-5 3-4 6-6 5-5 1-3", "draw, show 1-2, stand, draw, draw, stand", THREE
    assert log(1, *table) == [
        [1, "Ana"],
        *(["Bo", "1-2", "2-3"], ["Cy"]),
        *(["Bo", "3-4"], ["Bo", "1-2"], ["Bo"]),
        *(["Cy", "6-6"], ["Cy", 3 * 5]),
        *(["Ana", "5-5", 10], ["Ana", "1-3", 10 + 4], ["Ana", 14]),
        *(["Bo", "2-3", "3-4", 3 + 5 + 7], [15, 14, "Bo", 3 * 5, 9, 3 * 5 * 9]),
        *(["Cy", "4-4", "4-5", 8 + 9 + 12], ["Cy", 3 * 5]),
        ["Ana", 3 * 5 * 9 - 3 * 5],
    ]


@pytest.mark.parametrize("you", [0, 1])
@pytest.mark.parametrize("ending", ["stand, stand", "stand, draw", "draw"])
def test_a_person_alone_is_spoken_to_and_told_the_same(you, ending):
    table = "1-2 2-3 3-4 6-6 5-6", f"draw, show 1-2, {ending}"
    for about, to in zip(sentences(you, *table), sentences(you, *table, you=you), strict=True):
        assert figures(to) == [fact for fact in figures(about) if fact != NAMES[you]]
        assert ("you" in to.lower()) == (NAMES[you] in about)


def test_the_onlooker_hears_of_a_purchase_and_not_of_its_tile():
    _, *purchases = sentences(ONLOOKER, "1-2 2-3 3-4", "draw")
    assert purchases == ["Bo bought two tiles.", "Bo bought a tile."]


def test_a_bust_banker_loses_no_wager_and_is_called_bust():
    *_, bust, _, result, _ = sentences(ONLOOKER, "4-4 4-5 6-6 5-6", "stand, draw")
    assert figures(bust) == ["Ana"]
    assert "beats a bust" in result
    assert "bust" not in " ".join(sentences(ONLOOKER, "4-4 4-5 6-6", "stand, stand")).lower()


def test_a_change_of_viewer_is_not_told():
    assert Narrator(setup_for()).tell(Frame(None, None)) == []


@pytest.mark.parametrize(
    ("first_tiles", "actions", "rules", "line"),
    [
        ("4-4 4-5 6-6 3-3", "stand, draw, stand", STANDARD, [17, 18, "Bo", 2 * 5]),
        ("4-4 4-5 6-6 2-3", "stand, draw, stand", STANDARD, [17, "Bo", 2 * 5]),
        ("4-4 4-5 6-6 5-6", "stand, draw", STANDARD, [17, "Bo", 2 * 5, 4, 2 * 5 * 4]),
        ("6-6 5-6 4-6", "stand, stand", PAGAT, [6 + 11, 10, "Bo", 5, 4, 5 * 4]),
        ("0-0 3-4 2-5", "draw, show 0-0, stand, stand", STANDARD, [21, "Bo", 3 * 5, 9, 3 * 5 * 9]),
    ],
)
def test_a_result_shows_its_arithmetic(first_tiles, actions, rules, line):
    *_, player, banker = log(ONLOOKER, first_tiles, actions, rules=rules)
    assert player == line
    assert banker == ["Ana", line[-1]]


@pytest.mark.parametrize(
    ("bank", "player", "banker"),
    [("3-3", "Bo lost", "Ana made"), ("1-1", "Bo won", "Ana paid out")],
)
def test_an_amount_is_said_to_be_won_or_lost(bank, player, banker):
    *_, result, total = sentences(ONLOOKER, f"4-4 4-5 6-6 {bank}", "stand, draw, stand")
    assert player in result
    assert banker in total


def test_totals_follow_the_house_rules():
    assert log(ONLOOKER, "1-2 2-3 6-6 5-6", "stand, draw", rules=PAGAT)[-1][-1] == 6 + 11


def test_the_draw_for_the_bank():
    frame = Frame(DrewForBank(tuple(tiles("1-2 5-6")), 1), None)
    assert figures(*Narrator(setup_for()).tell(frame)) == ["Ana", "1-2", "Bo", "5-6", "Bo"]


def test_the_end_of_a_match():
    narrator, chips = Narrator(setup_for(THREE, starting_chips=100)), (-20, 190, 130)
    assert figures(narrator.winners([1])) == ["Bo"]
    assert figures(narrator.winners([0, 2])) == ["Ana", "Cy"]
    assert figures(*narrator.standings(chips, [(1, 1), (2, 2), (3, 0)])) == [
        1,
        "Bo",
        190,
        2,
        "Cy",
        130,
        3,
        "Ana",
        -20,
    ]
    owed = payments_text(debts((-120, 90, 30)), NAMES, Money(None))
    assert figures(*owed) == ["Ana", "Bo", 90, "Ana", "Cy", 30]
    assert [figures(line) for line in payments_text([], NAMES, Money(None))] == [[]]


def test_amounts_are_in_the_currency_of_the_match():
    assert "$90" in payments_text(debts((-90, 90)), NAMES, Money("$"))[0]


def test_only_a_tie_for_first_place_is_shared():
    winners = Narrator(setup_for()).winners
    assert ["share" in winners(first) for first in ([0, 1], [0])] == [True, False]


def test_the_names_of_the_levels():
    levels = "beginner", "regular", "master"
    assert list(map(level_name, levels)) == ["Beginner", "Regular", "Master"]


def facts_of(event, state, names):
    """The figures of each line that tells an onlooker of an event."""
    if isinstance(event, events.RoundBegan):
        return [[state.number, names[state.banker]]]
    if isinstance(event, events.Settled):
        gain = net(state, state.banker)
        return [[names[state.banker], *[abs(gain)] * bool(gain)]]
    name, hand, is_banker = names[event.seat], state.hands[event.seat], event.seat == state.banker
    size, total = len(hand.tiles), count(hand.tiles, state.rules)
    if isinstance(event, events.Judged):
        bank, gain = count(state.hands[state.banker].tiles, state.rules), net(state, event.seat)
        alone = bank > 21 or bank == total or is_unbeatable(hand.tiles, state.rules)
        totals = [] if total > 21 else [total] if alone else [total, bank]
        return [[*totals, name, *[gain / size**2, size**2] * (gain > 0), abs(gain)]]
    last = [str(tile) for tile in hand.shown[-2:]]
    return {
        events.TurnBegan: [],
        events.Dealt: [[name]] * (size == 2),
        events.Bought: [[name, *last[-1:] * (total > 21)]],
        events.Showed: [[name, *last[-1:]]],
        events.BankerDrew: [[name, *last[-1:], total]],
        events.Stood: [[name, *[total] * is_banker]],
        events.Busted: [[name, *[size * state.price] * (not is_banker)]],
        events.TurnedUp: [[name, *last, total]],
    }[type(event)]


@pytest.mark.parametrize("name", TABLES)
def test_every_line_of_a_random_match_has_the_figures_of_its_tiles(name):
    match = sample(name)
    narrator, names = Narrator(match.setup), match.setup.names
    for step in (step for played in match.rounds for step in steps_of(played)):
        frame = frame_of(step, ONLOOKER)
        lines = narrator.tell(frame)
        assert list(map(figures, lines)) == facts_of(*step, names)
        for seat, own in enumerate(names):
            for about, to in zip(lines, Narrator(match.setup, seat).tell(frame), strict=True):
                assert to.lower() == about.replace(own, "you").lower()


def test_a_bank_whose_wins_and_losses_cancel_breaks_even():
    """Bo wins 8 tile prices on two tiles, and the other three lose 2, 3 and 3."""
    table = "5-5 1-1 2-4 3-4 4-6 1-2 3-5 2-6 6-6 5-6 4-5"
    said = sentences(ONLOOKER, table, "stand, stand, draw, draw, stand", "human " * 5)
    assert said[-1] == "Ana broke even at the bank."


def test_a_single_chip_is_a_gain_for_the_bank():
    """At 1 a tile, the banker's 19 pays 8 to a 20, and takes 2, 3 and 4 from the others."""
    first_tiles = "5-5 2-4 1-4 1-1 4-6 3-3 2-3 1-2 1-5 1-3 2-2 6-6 3-4"
    players = "stand, stand, draw, show 1-5, stand, draw, show 1-3, draw, show 2-2, stand"
    match = match_with(first_tiles, f"{players}, draw, stand", "human " * 5)
    paid = frame_of(steps_of(match.rounds[0])[-1], ONLOOKER)
    assert Narrator(match.setup).tell(paid) == ["Ana made 1 chip at the bank."]
    assert mood_of(paid.view, 0) == 1


def test_the_winner_is_called_you_only_by_themselves_and_nobody_may_win():
    winners = Narrator(setup_for(THREE), you=2).winners
    told = [winners(first) for first in ([2], [1], [])]
    assert told == ["You win the match!", "Bo wins the match", "Nobody wins this match"]
