"""The coach's words for made-up values. Ana banks, and a tile costs 5 unless a test says so."""

from dataclasses import replace

import pytest
from wording.figures import figures

from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.ai.coach.reasons import standing_wins
from twentyone_qt.engine import Rules
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.language import Money
from twentyone_qt.wording import coaching, reasons

from helpers import play, setup_for

CHIPS = Money()
SETUP = setup_for()
BY_PRICE = Rules(payout="price")
BUYING, STANDING = (9, 1), (1, 9)
SHOWN = "0-0 0-1 0-2 1-1 2-2 0-3 1-2"
NINE = f"{SHOWN} 3-3 0-4", ",".join(f"draw, show {tile}" for tile in SHOWN.split())


def advice(values, *table, tile_price=5, estimated=False, **stakes):
    state = play(*table, tile_price=tile_price, **stakes)
    view = view_of(state, state.turn)
    return Advice(view, dict(zip(view.legal, values, strict=True)), 0.5, estimated)


def reason(*position, **stakes):
    return figures(reasons.reason(advice(*position, **stakes), SETUP))


@pytest.mark.parametrize(
    ("values", "hand", "rules", "words"),
    [
        # Two tiles win 40 or lose 10, so a value of 5 is a win 30% of the time.
        ((9, 5), "4-5 4-4", STANDARD, "Standing on 17 wins the hand only about 30% of the time."),
        ((9, -10), "4-5 4-4", STANDARD, "Standing on 17 would almost surely lose."),
        ((30, 20), "4-5 4-4", STANDARD, "One more tile lifts a win from 40 to 135."),
        ((30, 20), "4-5 4-4", BY_PRICE, "One more tile lifts a win from 20 to 45."),
        (
            (9, 5),
            "4-5 3-3",
            STANDARD,
            "Of 26 unseen tiles, only 11 would bust you, "
            "and one more tile lifts a win from 40 to 135.",
        ),
        (
            (9, 5),
            "5-5 3-3",
            STANDARD,
            "16 is too low to stand on: the banker usually draws past it.",
        ),
        (
            (9, 30),
            "4-5 3-3",
            STANDARD,
            "Standing on 15 already wins the hand about 80% of the time.",
        ),
        ((9, 40), "4-5 3-3", STANDARD, "Standing on 15 would almost surely win the hand."),
        ((1, 5), "4-5 5-5", STANDARD, "Of 26 unseen tiles, 22 would bust you."),
        ((1, 5), "4-5 3-3", STANDARD, "Of 26 unseen tiles, only 15 would help you."),
        (
            (9, 1),
            "0-3 0-4",
            STANDARD,
            "No tile can bust you, and one more lifts a win from 40 to 135.",
        ),
        ((1, 9), "0-3 0-4", STANDARD, "Of 26 unseen tiles, 22 would lower your total."),
    ],
)
def test_a_player_is_told_the_one_fact_that_decides(values, hand, rules, words):
    assert reasons.reason(advice(values, hand, rules=rules), SETUP) == words


def test_the_pay_climbs_with_the_hand():
    assert reason((130, 120), "1-2 2-3 3-4", "draw, show 3-4")[-2:] == [3 * 5 * 9, 4 * 5 * 16]


def test_a_double_blank_21_needs_no_odds_unless_the_rules_deny_it():
    hand = "0-0 3-4 2-5", "draw, show 3-4"
    assert reason((1, 105), *hand) == [21]
    assert reason((1, 105), *hand, rules=Rules(printed_special=True)) == [25, 24]


@pytest.mark.parametrize(
    ("rules", "pay"), [(STANDARD, 3 * 5 * 9 + 2 * 5 * 4), (BY_PRICE, 5 * 9 + 5 * 4)]
)
@pytest.mark.parametrize(("bank", "told"), [("5-5 1-6", [17, 30]), ("5-5 1-4", [15])])
def test_the_banker_is_told_the_share_that_standing_wins(rules, pay, bank, told):
    """Bo stands on three tiles, 3-4 showing, and Cy on two. Di's two tiles are already lost."""
    table = f"1-2 4-4 6-6 2-3 4-5 5-6 3-4 {bank}", "draw, show 3-4, stand, stand, draw"
    standing = 2 * 5 + 0.3 * (3 * 5 + 2 * 5) - 0.7 * pay
    assert reason((standing + 9, standing), *table, "human " * 4, rules=rules) == told


def test_a_banker_on_a_soft_20_is_told_that_most_tiles_lower_it():
    """0-1, 2-6, 3-5, 4-4 and 3-4, 2-5, 1-6, 0-0 keep 20 or make 21. The other 18 lower it."""
    given = advice((-20, 0), "4-5 5-5 0-2 0-4", "stand, draw")
    assert reasons.reason(given, SETUP) == "Of 26 unseen tiles, 18 would lower your total."


@pytest.mark.parametrize(("bank", "told"), [("1-1", [2]), ("5-5", [10])])
def test_a_hopeless_banker_is_not_quoted_a_share_of_nothing(bank, told):
    standing = -2 * 5 * 4
    assert reason((standing + 9, standing), f"4-4 4-5 {bank}", "stand") == told


@pytest.mark.parametrize(
    ("chances", "words"),
    [
        ((0.414, 0.33), ["41%", "33%"]),
        ((0.5, 0.512), ["50.0%", "51.2%"]),
        ((0.999, 0.001), ["over 99%", "under 1%"]),
        ((1, 0), ["100%", "0%"]),
    ],
)
def test_to_come_first_the_coach_speaks_in_chances(chances, words):
    given = to_come_first(chances)
    told = [coaching.worth_of(given, action, CHIPS) for action in (DRAW, STAND)]
    assert told == [f"{figure} to win the match" for figure in words]


def test_a_lost_chance_costs_the_chips_that_it_is_worth_in_that_round():
    given = to_come_first((0.41, 0.33))
    assert given.cost(STAND) == pytest.approx(0.08 / 0.002)
    assert "To come first" not in reasons.reason(given, SETUP)
    assert "To come first" in reasons.reason(to_come_first((0.33, 0.41)), SETUP)


def to_come_first(chances):
    by_action = dict(zip((DRAW, STAND), chances, strict=True))
    given = advice(BUYING, "4-5 3-3")
    return replace(given, chances=by_action, chance_margin=0.001, chance_per_chip=0.002)


def test_no_odds_are_given_where_no_tile_can_be_taken():
    assert reason((1, 2, 9), "1-2 2-3 3-4", "draw") == ["3-4"]
    assert reason([1], *NINE, rules=PAGAT) == []


@pytest.mark.parametrize("estimated", [False, True])
@pytest.mark.parametrize(("price", "worth"), [(9, [12.3, -4.6]), (10, [12, -5])])
def test_worth_has_tenths_only_below_a_price_of_ten(price, worth, estimated):
    given = advice((12.34, -4.56), "4-5 3-3", tile_price=price, estimated=estimated)
    assert figures(coaching.worth(given, CHIPS)) == worth


@pytest.mark.parametrize(
    ("values", "table", "words"),
    [
        (BUYING, ["4-5 3-3"], "I’d buy."),
        (STANDING, ["4-5 3-3"], "I’d stand."),
        (BUYING, ["4-5 3-3", "stand"], "I’d draw."),
        ((1, 9, 2), ["1-2 2-3 3-4", "draw"], "I’d turn up 2-3."),
        ((9, 8.6), ["4-5 3-3"], "Too close to call: take your pick."),
    ],
)
def test_the_suggestion(values, table, words):
    assert coaching.best_move(advice(values, *table)) == words


@pytest.mark.parametrize("values", [(9, 8.6), (8.6, 9)])
def test_a_toss_up_gets_a_reason_that_favours_neither(values):
    assert "cancel out" in reasons.reason(advice(values, "4-5 3-3"), SETUP)


def test_a_right_choice_is_called_right():
    assert coaching.verdict_on(advice(BUYING, "4-5 3-3"), DRAW) == "Right! Buying is best."
    assert coaching.verdict_on(advice(BUYING, "4-5 3-3"), STAND) == "Wrong. Buying was better."
    assert "too close" in coaching.verdict_on(advice((9, 8.6), "4-5 3-3"), STAND)


def test_the_reason_says_when_the_tile_to_turn_up_makes_no_difference():
    assert "same" in reasons.reason(advice((9, 9, 9), "1-2 2-3 3-4", "draw"), SETUP)


def test_a_hint_is_the_suggestion_the_worth_and_the_reason():
    hint = coaching.hint(advice((1, 9, 2), "1-2 2-3 3-4", "draw"), SETUP)
    assert figures(hint) == ["2-3", "2-3", "1-2", 1, "2-3", 9, "3-4", 2]
    assert figures(coaching.hint(advice(BUYING, "0-3 0-4"), SETUP)) == [40, 135, 9, 1]


def test_a_player_buys_and_the_banker_draws():
    player, banker = advice(BUYING, "4-5 3-3").view, advice(BUYING, "4-5 3-3", "stand").view
    choices = (DRAW, player), (DRAW, banker), (STAND, banker)
    assert [coaching.action_name(*choice) for choice in choices] == ["Buy", "Draw", "Stand"]


@pytest.mark.parametrize(
    ("table", "action", "words"),
    [
        ([], DRAW, ["You bought a tile.", "Buy anyway", "Buying was better."]),
        (["stand"], DRAW, ["You drew a tile.", "Draw anyway", "Drawing was better."]),
        (["stand"], STAND, ["You stood.", "Stand anyway", "Standing was better."]),
    ],
)
def test_each_move_has_its_own_words(table, action, words):
    given = advice(BUYING if action == DRAW else STANDING, "4-5 3-3", *table)
    made, anyway = coaching.move_made(action, given.view), coaching.anyway(action, given.view)
    assert [made, anyway, coaching.better_move(given)] == words
    assert coaching.verdict_on(given, action) == f"Right! {words[2].split()[0]} is best."


@pytest.mark.parametrize(
    ("chances", "words"),
    [
        ((0.5, 0.5), ["50%", "50%"]),
        ((0.5, 0.5012), ["50.00%", "50.12%"]),
        ((0.5, 0.521), ["50%", "52%"]),
        ((0.01, 0.99), ["1%", "99%"]),
    ],
)
def test_chances_have_just_enough_places_to_differ(chances, words):
    told = coaching.worth(to_come_first(chances), CHIPS)
    assert told == "Chance of winning the match — Buy: {}; Stand: {}.".format(*words)


def test_the_bankers_share_counts_the_wagers_of_those_who_are_already_bust():
    """Bo stands on two tiles and Cy has lost two. Ana ends on 20, or on 10 − 40."""
    table = "4-4 6-6 4-5 5-6 5-5", "stand", "human " * 3
    shares = [standing_wins(advice((0, value), *table)) for value in (20, 10, -30)]
    assert shares == pytest.approx([1, 0.8, 0])


@pytest.mark.parametrize(
    ("values", "chances", "actions", "words"),
    [
        ((1, 9), (0.5, 0.3), "", "a bigger win than 40 is worth the risk"),
        ((19, 10), (0.3, 0.5), "", "keep a loss small"),
        ((29, 20), (0.3, 0.5), "", "a safe win matters more"),
        ((1, 9), (0.5, 0.3), "stand", "whom you beat"),
    ],
)
def test_a_move_that_gives_up_chips_to_come_first_says_why(values, chances, actions, words):
    by_action = dict(zip((DRAW, STAND), chances, strict=True))
    given = replace(advice(values, "4-5 3-3", actions), chances=by_action, chance_per_chip=0.002)
    assert words in reasons.reason(given, SETUP)


def test_tiles_that_bust_and_tiles_that_lower_are_counted_together():
    """On a soft 21, only 0-0, 1-6, 2-5 and 3-4 keep it."""
    words = reasons.reason(advice((1, 30), "0-4 4-6"), SETUP)
    assert words == "Of 26 unseen tiles, 22 would bust you or lower your total."


def test_a_win_that_is_enough_is_set_against_the_best_rival():
    """Bo is bust, and on 530. Cy's win of 40 comes from Ana, who is not the rival."""
    given = advice((1, 30), "6-6 5-5 5-6 4-6", "", "human " * 3)
    view = given.view._replace(chips=(470, 530, 490), rounds_left=0)
    given = replace(given, view=view, chances={DRAW: 0.1, STAND: 0.7}, chance_per_chip=0.01)
    words = reasons.reason(given, setup_for("human " * 3))
    assert words.startswith("A win with these tiles is enough")
    assert figures(words) == [540, "Bo", 530, 26, 24]


@pytest.mark.parametrize(
    ("character", "effect"),
    [
        ("Pip", "leaves the bank low"),
        ("Rusty", "busts the bank"),
        ("Button", "leaves the bank low or bust"),
    ],
)
def test_a_habit_is_named_with_its_owner_and_what_it_does_to_the_bank(character, effect):
    given = advice((1, 20), "4-5 3-3")
    given = replace(given, view=given.view._replace(characters=(character, None)))
    assert reasons.reason(given, SETUP) == (
        f"Ana’s habit often {effect}, so 15 wins about 60% of the time. "
        "Of 26 unseen tiles, 11 would bust you."
    )


def test_in_the_last_round_a_habit_is_still_the_bankers_and_is_never_called_certain():
    """Bo is bust, and far ahead. Standing is worth all of the 40 that Cy's win would pay."""
    given = advice((1, 40), "6-6 4-5 5-6 3-3", "", "human " * 3)
    view = given.view._replace(chips=(100, 900, 490), rounds_left=0, characters=("Pip", None, None))
    words = reasons.reason(replace(given, view=view), setup_for("human " * 3))
    assert figures(words)[:3] == ["Ana", 15, 99]


def test_a_banker_who_should_draw_on_a_winning_total_is_told_what_would_raise_it():
    """On a soft 17, the tiles that add 1 to 4 raise it, and so do those that add 8 to 11."""
    given = advice((9, 0), "1-1 1-2 0-4 2-4", "stand, draw")
    assert reasons.reason(given, SETUP) == "Of 26 unseen tiles, 15 would raise your total."


def test_nine_tiles_have_to_stand():
    assert coaching.best_move(advice([1], *NINE, rules=PAGAT)) == "You have to stand."
