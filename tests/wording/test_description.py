"""The buttons' words and the screen reader's table. Ana banks, and a tile costs 5."""

import pytest
from reckoning import TABLES, balance, count, counts, money, net, sample
from wording.figures import figures

from twentyone_qt.engine import Rules
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.engine.view import ONLOOKER, Status
from twentyone_qt.language import Money
from twentyone_qt.wording import description, terms

from helpers import buying, match_with

BY_PRICE = Rules(payout="price")
# Bo stands on three tiles and Cy on two. Di is bust on the deal. Ana draws to 15.
AT_THE_BANK = (
    "1-2 4-4 6-6 2-3 4-5 5-6 3-4 5-5 1-4",
    "draw, show 3-4, stand, stand, draw",
    "human " * 4,
)


def seen_by(viewer, *table, **stakes):
    match = match_with(*table, tile_price=5, **stakes)
    return view_of(match.rounds[0], viewer), match.setup


def buttons(viewer, *table, **stakes):
    view, setup = seen_by(viewer, *table, **stakes)
    amounts = Money(setup.currency)
    return description.drawing_text(view, amounts), description.standing_text(view, amounts)


@pytest.mark.parametrize(
    ("hand", "rules", "totals", "buying_says", "now"),
    [
        ("2-3 2-4", STANDARD, [11], [2, 26, 3 * 5 * 9], 2 * 5 * 4),
        ("2-3 2-4", BY_PRICE, [11], [2, 26, 5 * 9], 5 * 4),
        ("2-3 2-4 1-2", STANDARD, [14], [9, 25, 4 * 5 * 16], 3 * 5 * 9),
        ("0-3 0-4", STANDARD, [7, 7 + 7 + 7], [3 * 5 * 9], 2 * 5 * 4),
        ("5-5 4-6", STANDARD, [20], [24, 26, 3 * 5 * 9], 2 * 5 * 4),
        ("6-6 5-5", PAGAT, [6 + 5, 12 + 5], [1, 26, 5 * 9], 5 * 4),
        ("0-0 0-1 0-2 1-1 0-3 1-2 0-4 1-3", STANDARD, [19], [20, 20], 8 * 5 * 64),
    ],
)
def test_each_button_says_its_consequence(hand, rules, totals, buying_says, now):
    buy, stand = buttons(1, *buying(hand), rules=rules)
    assert figures(buy) == buying_says
    assert figures(stand) == [now]
    assert figures(description.counts_text(seen_by(1, *buying(hand), rules=rules)[0])) == totals


@pytest.mark.parametrize(
    ("rules", "bust"), [(STANDARD, 3 * 5 * 9 + 2 * 5 * 4), (BY_PRICE, 5 * 9 + 5 * 4)]
)
def test_the_banker_is_told_the_wagers_and_the_pay_of_every_standing_player(rules, bust):
    draw, stand = buttons(0, *AT_THE_BANK, rules=rules)
    assert figures(draw) == [10, 25]
    assert figures(stand) == [3 * 5 + 2 * 5, bust]


def test_against_one_player_the_banker_is_told_the_exact_amounts():
    assert buttons(0, "2-3 2-4", "stand")[1] == "A win collects 10 · a loss pays 40"


@pytest.mark.parametrize(
    ("chips", "words"),
    [
        ((499, 490, 100), "1 ahead of Ana"),
        ((100, 490, 491), "1 behind Cy"),
        ((100, 490, 490), "level with Cy"),
    ],
)
def test_in_the_last_rotation_the_seat_to_play_is_set_against_its_best_rival(chips, words):
    """Bo is to play. He and Cy each have a wager of 10 out."""
    view, setup = seen_by(1, "1-1 2-2 1-2 2-3", "", "human " * 3)
    views = (view._replace(chips=chips, rounds_left=left) for left in (2, 3, None))
    told = [description.score_text(view, setup) for view in views]
    assert told == [f"Chips plus wagers: {words}", "", ""]


def test_the_score_is_not_told_once_a_seat_has_stood_or_the_round_is_over():
    match = match_with("5-5 4-6 6-6", "stand, stand")
    *_, stood, _, _, _, _, _, paid = (view_of(now, 1) for _, now in steps_of(match.rounds[0]))
    for view in (stood, paid):
        assert description.score_text(view._replace(rounds_left=0), match.setup) == ""


def test_a_lead_is_ahead_level_or_behind():
    told = [description.lead_text(lead, Money("$")) for lead in (1, 0, -30)]
    assert told == ["$1 ahead", "level", "$30 behind"]


def test_in_the_draw_for_the_bank_a_blank_is_0_and_nobody_has_a_total():
    view, setup = seen_by(0, "1-2 2-3 0-5", "stand")
    view = view._replace(number=0)
    assert description.total_on_show(view, 0) == 5
    assert "Total" not in description.describe_seat(view, setup, 0)
    assert description.describe_own_hand(view, setup) == []


def test_after_the_showdown_each_seat_hears_its_result():
    won = "5-5 4-6 6-6", "stand, stand"
    assert description.describe_own_hand(*seen_by(1, *won)) == ["Your round: +40"]
    assert description.describe_own_hand(*seen_by(0, *won)) == ["Your round: −40"]
    assert description.describe_own_hand(*seen_by(0, "2-3 2-4")) == []


def test_only_a_players_double_blank_21_is_unbeatable():
    special = buying("0-0 3-4 2-5")
    assert "Unbeatable" in buttons(1, *special)[1]
    assert "Unbeatable" not in buttons(1, *special, rules=PAGAT)[1]
    assert "Unbeatable" not in buttons(0, "5-5 5-6 0-0 3-4 2-5", "stand, draw, draw")[1]


def test_amounts_are_in_the_currency_of_the_match():
    view, setup = seen_by(1, "2-3 2-4", currency="$")
    assert f"${2 * 5 * 4}" in buttons(1, "2-3 2-4", currency="$")[1]
    assert f"${500 - 2 * 5}" in description.describe_seat(view, setup, 1)
    assert description.pay_table(setup)[1] == ("2", f"${2 * 5}", f"${2 * 5 * 4}")


@pytest.mark.parametrize(
    ("rules", "pays"),
    [
        (STANDARD, [[n * 5 * n * n] for n in range(2, 9)]),
        (PAGAT, [[5 * n * n] for n in range(2, 10)]),
    ],
)
def test_the_pay_table(rules, pays):
    _, *rows = description.pay_table(seen_by(0, "", rules=rules)[1])
    assert [figures(*row) for row in rows] == [[n, n * 5, *pay] for n, pay in enumerate(pays, 2)]


@pytest.mark.parametrize(
    ("number", "shown"), [(0, [3 * 2]), (1, [1, 6, "Bo"]), (5, [5, 6, "Bo"]), (6, [6, 6])]
)
def test_the_round_and_who_banks_next(number, shown):
    view, setup = seen_by(0, "", rotations=3)
    assert figures(*description.round_text(view._replace(number=number), setup)) == shown


def test_the_whole_table_as_a_player_hears_it():
    table = description.describe_table(*seen_by(1, *AT_THE_BANK))
    assert [figures(line) for line in table] == [
        *([1, 3 * 4], ["Bo"]),
        *(["Ana", 500 + 2 * 5, 15], ["5-5"], ["1-4"]),
        *(["Bo", 500 - 3 * 5, 3 * 5, 3 + 5 + 7], ["3-4"], ["1-2"], ["2-3"]),
        *(["Cy", 500 - 2 * 5, 2 * 5], [], []),
        *(["Di", 500 - 2 * 5], [], []),
        [15],
    ]


@pytest.mark.parametrize(
    ("word", "seats"),
    [("banker", [0]), ("To play", [0]), ("Stood", [1, 2]), ("Bust", [3])],
)
def test_each_seat_is_described_as_it_stands(word, seats):
    view, setup = seen_by(ONLOOKER, *AT_THE_BANK)
    assert [n for n in range(4) if word in description.describe_seat(view, setup, n)] == seats


def test_the_tile_that_bust_a_hand_is_named():
    view, _ = seen_by(0, "1-2 2-3 3-4 5-6", "draw, show 1-2, draw")
    named = [figures(name) for name in description.describe_tiles(view, 1) if "bust" in name]
    assert named == [["5-6"]]


def test_a_person_alone_is_told_that_they_bank_next():
    assert description.round_text(*seen_by(1, "", "", "master human"))[1] == "You bank next"


def test_anothers_hidden_tile_is_only_face_down():
    assert description.describe_tiles(seen_by(0, "")[0], 1) == ["face-down tile"] * 2


def test_a_seat_is_described_with_its_result():
    view, setup = seen_by(ONLOOKER, "5-5 4-6 6-6", "stand, stand")
    assert figures(description.describe_seat(view, setup, 1)) == ["Bo", 500 + 40, 20, 2 * 5 * 4]
    assert description.describe_own_hand(view, setup) == []


def test_the_keys_for_turning_up_count_from_one():
    lines = description.describe_own_hand(*seen_by(1, "2-3 2-4 1-2", "draw"))
    assert figures(*lines[-3:]) == [1, "2-3", 2, "2-4", 3, "1-2"]


def test_the_rules_are_named_after_their_preset():
    standard, pagat, other = map(terms.rules_name, (STANDARD, PAGAT, BY_PRICE))
    assert standard == "Standard"
    assert pagat == "Pagat"
    assert other not in (standard, pagat, None)


def seat_in_words(state, setup, seat, viewer):
    hand, role = state.hands[seat], ", the banker" * (seat == state.banker)
    words = f"{setup.names[seat]}{role}, {balance(state.chips[seat], setup)}."
    if hand.wager:
        words += f" Wager {money(len(hand.tiles) * state.price, setup)}."
    if hand.tiles and (seat == viewer or not hand.hidden):
        words += f" Total {count(hand.tiles, state.rules)}."
    if state.outcome:
        return f"{words} Result {money(net(state, seat), setup, '+')}."
    acting = " To play." * (seat == state.turn)
    return words + {Status.BUST: " Bust.", Status.STOOD: " Stood."}.get(hand.status, acting)


@pytest.mark.parametrize("name", TABLES)
def test_every_seat_is_described_by_its_own_tiles_all_through_a_random_match(name):
    match = sample(name)
    setup, viewer = match.setup, len(match.setup.seats) - 1
    for _, state in (step for played in match.rounds for step in steps_of(played)):
        view = view_of(state, viewer)
        for seat, hand in enumerate(state.hands):
            told = description.describe_seat(view, setup, seat)
            assert told == seat_in_words(state, setup, seat, viewer)
            tiles = description.describe_tiles(view, seat)
            own = [f"{tile}, hidden from the others" for tile in hand.hidden]
            others = ["face-down tile"] * len(own)
            assert tiles[len(hand.shown) :] == (own if seat == viewer else others)
        told, tiles = description.describe_own_hand(view, setup), state.hands[viewer].tiles
        if state.outcome:
            assert told == [f"Your round: {money(net(state, viewer), setup, '+')}"]
        elif tiles:
            ends = sorted({min(counts(tiles, state.rules)), count(tiles, state.rules)})
            assert told[0] == f"Your total: {' or '.join(map(str, ends))}"
