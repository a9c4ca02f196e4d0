"""Reviews. The first few are by a made-up coach, who objects to nothing but standing."""

from dataclasses import replace
from random import Random

import pytest

from twentyone_qt.ai import master
from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.analysis.luck import luck_of
from twentyone_qt.analysis.review import (
    Decision,
    Review,
    best_play,
    grade,
    hinted_turns,
    position_before,
    review,
)
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.events import BankerDrew
from twentyone_qt.engine.hiding import view_in, view_of
from twentyone_qt.engine.match import Match, Turn
from twentyone_qt.engine.play import retrace, steps_of
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.engine.setup import AIMS, COME_FIRST
from twentyone_qt.model.background import completed
from twentyone_qt.roster import FACES
from twentyone_qt.storage import match_file

from helpers import REPORTED, match_with, random_play, redeal, setup_for, then


@pytest.fixture
def coach(monkeypatch):
    def advise(view):
        loss = 3 if view.banking else 1.25
        values = {action: 10 - loss * (action == STAND) for action in view.legal}
        return Advice(view, values, margin=0.5, estimated=False)

    monkeypatch.setattr(master, "advise", advise)


def three_rounds_and_a_bit():
    """At a price of 2: Bo ties, Ana wins on three tiles, and Bo wins on two."""
    match = match_with("4-6 4-5 5-5 3-6", "stand, draw, stand", tile_price=2)
    match = then(match, "1-2 2-3 3-4 6-6 5-6", "draw, show 3-4, stand, draw")
    match = then(match, "5-5 4-6 6-6", "stand, stand")
    return then(match, "5-5 4-6", "stand")


def test_the_error_rate_is_what_was_given_away_of_what_was_at_stake(coach):
    ana, bo = completed(review(three_rounds_and_a_bit()))
    two_tiles, three_tiles = 2 * (8 + 2), 2 * (27 + 3)
    assert [one.cost for one in ana.real] == [0, 3, 0, 1.25, 3]
    assert [one.cost for one in ana.mistakes] == [3, 1.25, 3]
    assert ana.given_away == 7.25
    assert ana.at_stake == 4 * two_tiles + three_tiles
    assert [one.action for one in bo.real] == [STAND, DRAW, STAND]
    assert ana.error_rate == 7.25 / 140
    assert bo.error_rate == 2.5 / 100
    assert ana.band == "solid"


def test_standing_on_5_is_a_clear_mistake_and_on_20_a_close_call(coach):
    match = match_with("1-1 5-5 1-2 4-6 6-6", "stand, stand, stand", "human " * 3)
    _, bo, cy = completed(review(match))
    assert [(len(one.mistakes), len(one.clear_mistakes)) for one in (bo, cy)] == [(1, 1), (1, 0)]


def test_grading_one_seat_passes_over_the_others_and_a_turn_up_that_hardly_matters(coach):
    match = match_with("1-2 2-3 3-4 6-6", "draw, show 3-4, stand, stand")
    decisions = grade(match, match.rounds[0], only=1).decisions
    assert [one.action for one in decisions] == [DRAW, STAND]


def test_an_aided_move_never_counts_for_the_player_and_is_kept_in_the_file(coach):
    aided = frozenset({Turn(1, 1), Turn(1, 2)})  # Ana's right draw, and her wrong stand.
    match = match_file.decode(match_file.encode(replace(three_rounds_and_a_bit(), aided=aided)))
    assert [one.cost for one in completed(review(match))[0].real] == [3, 0, 1.25, 3]


@pytest.mark.parametrize(("actions", "graded"), [("draw, draw, stand", []), ("stand", [STAND])])
def test_an_obvious_move_is_no_decision_but_missing_it_is(coach, actions, graded):
    """The banker has 2, then 12, then 21."""
    ana, _ = completed(review(match_with("4-4 4-6 1-1 5-5 4-5", f"stand, {actions}")))
    assert [one.action for one in ana.real] == graded


@pytest.mark.parametrize(
    ("hand", "actions", "real"),
    [
        ("1-1 1-2 5-5", "draw, show 1-1, stand", [False, False, True]),  # Nobody stands on 5.
        ("0-3 0-4 1-1", "draw, show 1-1", [True, False]),  # Beginner would stand on this 21.
        ("5-6 4-6", "stand", [False]),  # Nobody buys on a hard 21.
        ("4-5 3-6", "stand", [False]),  # On 18 it makes no difference.
    ],
)
def test_which_decisions_are_real(hand, actions, real):
    played = match_with(f"{hand} 6-6", actions)
    while played.in_progress:
        played, _ = played.apply(STAND)
    turns = {one.turn.actions_before for one in completed(review(played))[1].real}
    assert [index in turns for index in range(len(real))] == real


def test_with_no_real_decision_there_is_no_rate():
    reviews = completed(review(match_with("6-6 5-6")))
    assert [(one.error_rate, one.band) for one in reviews] == [(None, None)] * 2


def test_luck_is_a_tiles_worth_beside_the_average_of_those_that_could_have_come():
    """Bo stands on 20. The bank's 17 is lifted to 20 or 21 by 5 of the 24 tiles left."""
    finished = match_with("0-0 1-5 5-5 3-4 2-2", "stand, draw, draw, stand", tile_price=3).rounds[0]
    *_, last = (step for step in steps_of(finished) if isinstance(step.event, BankerDrew))
    swing = 3 * (8 + 2) * (1 - 5 / 24)
    assert str(last.event.tile) == "2-2"
    assert luck_of([last]) == pytest.approx((swing, -swing))


def test_over_every_tile_that_could_come_a_purchase_brings_no_luck():
    def luck(tile):
        _, (purchase, *_) = match_with(f"4-4 2-5 {tile}").apply(DRAW)
        return luck_of([purchase])[1]

    swings = {str(tile): luck(tile) for tile in match_with("4-4 2-5").rounds[0].boneyard[2:]}
    assert sum(swings.values()) == pytest.approx(0, abs=1e-6)
    assert swings["6-6"] < 0 < swings["1-5"]


def test_between_an_unbeatable_tile_and_a_bust_lie_the_pay_and_the_wager():
    """Bo has stood, and has no part in it. Cy buys on 21."""

    def luck(tile):
        match = match_with(f"1-2 5-5 2-3 5-6 {tile}", "stand", "human " * 3, tile_price=2)
        _, (purchase, *_) = match.apply(DRAW)
        return luck_of([purchase])

    (_, bo, best), (_, _, bust) = luck("0-0"), luck("6-6")
    assert (bo, best - bust) == (0, pytest.approx(3 * 2 * 9 + 3 * 2))


def test_the_bankers_tiles_bring_no_luck_against_an_unbeatable_hand():
    _, steps = match_with("0-0 3-4 2-5 6-6", "draw, show 0-0").apply(STAND)
    assert isinstance(steps[-1].event, BankerDrew)
    assert luck_of(steps) == (0, 0)


@pytest.mark.parametrize("aim", AIMS)
@pytest.mark.parametrize(("seats", "rules"), [(2, STANDARD), (3, STANDARD), (3, PAGAT)])
def test_no_grade_depends_on_a_tile_that_the_player_could_not_see(seats, rules, aim):
    *_, (match, _) = random_play(seats, rules, seed=5, aim=aim)
    decisions = [one for finished in match.rounds for one in grade(match, finished).decisions]
    assert any(decision.cost for decision in decisions)
    for decision in decisions:
        state = position_before(match, decision.turn).rounds[-1]
        elsewhere = view_in(match, redeal(state, state.turn, Random(1)), state.turn)
        assert master.advise(elsewhere).cost(decision.action) == decision.cost


def following_hints(match, until=lambda match: match.finished):
    while not until(match):
        if state := match.in_progress:
            match, _ = match.apply(master.advise(view_in(match, state, state.turn)).best)
        else:
            match, _ = match.next_round()
    return match


@pytest.mark.parametrize("aim", AIMS)
@pytest.mark.parametrize("players", ["human human", "human human human"])
def test_following_every_hint_gives_nothing_away(players, aim):
    match = following_hints(Match.begin(setup_for(players, rotations=2, aim=aim), "hints"))
    reviews = completed(review(match))
    assert {one.given_away for one in reviews} == {0}
    assert any(one.real for one in reviews)


def test_a_move_is_judged_by_the_length_that_the_match_had_at_the_time():
    match = Match.begin(setup_for(rotations=5, aim=COME_FIRST), "length")
    match = following_hints(match, lambda now: len(now.rounds) == 2 and now.rounds[-1].actions)
    match = following_hints(following_hints(match.cut_short()).one_more_rotation())
    match = match_file.decode(match_file.encode(match))
    assert {one.given_away for one in completed(review(match))} == {0}
    starts = [next(retrace(played))[0] for played in match.rounds]
    assert [match.rounds_left_at(state) for state in starts] == [9, 8, 1, 0]
    assert match.rounds_left_at(match.rounds[1]) == 0


def test_the_moves_of_a_stand_in_are_not_the_persons(coach):
    match = three_rounds_and_a_bit()
    every_turn = frozenset(Turn(number, n) for number in (1, 2, 3) for n in range(9))
    away = replace(match, rounds=()).hand_over(0, "regular")
    ana, _ = completed(review(replace(away, rounds=match.rounds, aided=every_turn)))
    assert ana.real == ()
    assert ana.band is None


def test_somebody_who_is_back_answers_for_their_own_moves_even_after_a_hint(coach):
    """The stand-in makes only the first of Ana's three wrong stands."""
    away = match_with("4-6 4-5 5-5 3-6", "stand, draw", tile_price=2).hand_over(0, "regular")
    match = replace(
        three_rounds_and_a_bit(),
        setup=away.hand_over(0, None).setup,
        aided=frozenset({Turn(1, 2), Turn(3, 1)}),
        hinted=frozenset({Turn(3, 1)}),
    )
    assert [one.turn for one in completed(review(match))[0].mistakes] == [(2, 2), (3, 1)]


def test_a_hand_over_alters_no_earlier_grade(coach):
    match = replace(three_rounds_and_a_bit(), aided=frozenset({Turn(1, 2), Turn(2, 0)}))
    before = completed(review(match))
    away = match_file.decode(match_file.encode(match.hand_over(0, "regular")))
    assert Turn(1, 2) in [one.turn for one in before[0].mistakes]
    assert completed(review(away)) == before


def test_a_match_in_which_a_person_took_a_computers_chair_still_opens():
    match = match_file.read(REPORTED / "after-latecomer.t21")
    assert completed(review(match))[1].real == ()


def test_a_seat_that_only_followed_hints_is_not_graded():
    match = following_hints(Match.begin(setup_for(rotations=3), "hints"))
    every_turn = frozenset(Turn(number, n) for number in range(1, 7) for n in range(20))
    ana, _ = completed(review(replace(match, aided=every_turn)))
    assert ana.real == ()
    assert ana.hinted > 0


def test_a_round_is_graded_only_once(coach):
    known = {}
    assert list(review(three_rounds_and_a_bit(), known)) == [(0, 3), (1, 3), (2, 3)]
    assert list(review(three_rounds_and_a_bit(), known)) == []


def test_a_practice_begins_just_before_the_decision(coach):
    match = three_rounds_and_a_bit()
    standing = completed(review(match))[0].real[3]
    first, second = position_before(match, standing.turn).rounds
    assert first == match.rounds[0]
    assert list(map(str, second.actions)) == ["draw", "show 3-4"]
    assert view_of(second, 0) == standing.advice.view


def test_in_a_practice_masters_play_for_the_other_people():
    match = match_with("", "stand, stand, stand, stand", "human beginner human human")
    practice = position_before(match.hand_over(2, "regular"), Turn(1, 1)).setup
    assert [seat.playing for seat in practice.seats] == ["master", "beginner", "human", "master"]
    assert not any(seat.changed_hands for seat in practice.seats)
    assert practice.names == ("Ana", "Bo", "Cy", "Di")


def test_in_a_practice_the_others_keep_their_faces_or_are_given_one():
    match = match_with("", "stand", "human " * 3)
    ana, *others = match.setup.seats
    setup = replace(match.setup, seats=(replace(ana, emblem="frog"), *others))
    practice = position_before(replace(match, setup=setup), Turn(1, 0)).setup
    assert [seat.emblem for seat in practice.seats] == ["frog", None, FACES[2]]


def test_a_rotation_added_after_the_result_is_played_for_chips():
    match = match_with("5-5 4-6 6-6", "stand, stand", rotations=1, aim="match")
    match = then(then(match, "5-5 4-6 6-6", "stand, stand").one_more_rotation(), "1-1 1-2")
    assert [view_in(match, state, 0).rounds_left for state in match.rounds] == [1, 0, None]


def test_a_seats_luck_is_the_sum_of_its_own_in_every_finished_round(coach):
    match = three_rounds_and_a_bit()
    by_round = [luck_of(steps_of(finished)) for finished in match.rounds[:3]]
    expected = [sum(luck[seat] for luck in by_round) for seat in (0, 1)]
    assert [one.luck for one in completed(review(match))] == pytest.approx(expected)
    assert expected[0] == pytest.approx(-expected[1])


def test_luck_passes_only_between_the_banker_and_those_whom_a_tile_touches():
    """Bo stands on 20, Cy is dealt bust, and Di stands on 8. Ana draws 12, and then busts."""
    table = "5-5 6-6 1-2 4-6 5-6 2-3 4-5 4-4 3-6", "stand, stand, draw, draw", "human " * 4
    cheap, dear = (steps_of(match_with(*table, tile_price=price).rounds[0]) for price in (1, 25))
    assert luck_of(dear) == pytest.approx([25 * luck for luck in luck_of(cheap)])
    *_, bust = (step for step in dear if isinstance(step.event, BankerDrew))
    ana, bo, cy, di = luck_of([bust])
    assert (cy, ana) == (0, pytest.approx(-bo - di))
    assert 0 < bo <= di
    assert luck_of(dear)[2] < 0


def test_only_right_moves_after_a_hint_are_counted_as_hinted(coach):
    aided = frozenset({Turn(1, 1), Turn(1, 2), Turn(2, 0), Turn(2, 1)})
    ana, bo = completed(review(replace(three_rounds_and_a_bit(), aided=aided)))
    assert (ana.hinted, bo.hinted) == (2, 0)
    assert [one.turn for one in ana.mistakes] == [(1, 2), (2, 2), (3, 1)]


def test_an_aid_was_a_hint_unless_the_game_makes_such_moves_itself():
    """Bo buys, turns up and stands. Ana draws on 2, which is obvious, and stands on 12."""
    match = match_with("1-2 2-3 3-4 1-1 5-5", "draw, show 3-4, stand, draw, stand")
    aided = frozenset(Turn(1, n) for n in (0, 1, 3, 4))
    assert hinted_turns(replace(match, aided=aided)) == {(1, 0), (1, 4)}
    assert (1, 3) in hinted_turns(replace(match, aided=aided, hinted=frozenset({Turn(1, 3)})))


def test_the_best_play_is_right_and_first_surprising_and_then_gainful():
    def decision(hand, action, buying, standing):
        view = view_of(match_with(hand).rounds[0], 1)
        advice = Advice(view, {DRAW: buying, STAND: standing}, 0.5, estimated=False)
        return Decision(Turn(1, 0), advice, action)

    def best(*decisions):
        return best_play(Review(1, "chips", (one,), 0, 0) for one in decisions)

    plain, gainful = decision("1-2 2-3", DRAW, 5, 0), decision("1-2 2-3", DRAW, 50, 0)
    surprising, wrong = decision("1-2 2-3", STAND, 0, 2), decision("1-2 2-3", STAND, 90, 0)
    view = view_of(match_with("1-2 2-3 3-4", "draw").rounds[0], 1)
    advice = Advice(view, dict(zip(view.legal, (99, 0, 0), strict=True)), 0.5, estimated=False)
    assert best(plain, gainful, wrong) is gainful
    assert best(plain, gainful, surprising, wrong) is surprising
    assert best(wrong, Decision(Turn(1, 1), advice, view.legal[0])) is None


def test_a_practice_from_a_stopped_open_table_can_be_played_with_the_tiles_still_in_view():
    match = match_with("", "stand, stand, stand", "human " * 3, open_table=True).stop()
    practice = position_before(match, Turn(1, 1))
    assert practice.in_progress.turn == 2
    assert [seat.playing for seat in practice.setup.seats] == ["master", "master", "human"]
    assert view_in(practice, practice.in_progress, 2).hands[1].seen_whole
