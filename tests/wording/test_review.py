from types import SimpleNamespace

import pytest
from wording.figures import figures

from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.analysis.review import Decision, Review
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.match import Turn
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.wording import review

from helpers import match_with, setup_for


@pytest.mark.parametrize(("rules", "usual"), [(STANDARD, 2 * 40 * 3), (PAGAT, 2 * 20 * 3)])
def test_luck_is_remarked_on_from_two_small_wins_times_the_root_of_the_rounds(rules, usual):
    setup = setup_for("human " * 3, tile_price=5, rotations=3, rules=rules)
    lucks = usual, usual - 1, 1 - usual, -usual
    told = [review.luck_text(setup, Review(0, "chips", (), 0, luck)).split()[3] for luck in lucks]
    assert told == ["lucky.", "neither", "neither", "unlucky."]


@pytest.mark.parametrize(("action", "words"), [(DRAW, "took a tile"), (STAND, "stood")])
def test_praise_names_the_seat_its_move_its_total_and_the_round(action, words):
    match = match_with("1-1 0-3 1-2 2-4", "stand", "human " * 3)
    advice = Advice(view_of(match.rounds[0], 2), {}, 0, estimated=False)
    praise = review.praise_text(match.setup, Decision(Turn(7, 1), advice, action))
    assert praise == f"Best play: Cy {words} on 16 in round 7."


def test_praise_can_go_to_the_first_seat():
    match = match_with("1-2 2-3 6-6", "stand")
    advice = Advice(view_of(match.rounds[0], 0), {}, 0, estimated=False)
    praise = review.praise_text(match.setup, Decision(Turn(1, 1), advice, STAND))
    assert figures(praise) == ["Ana", 12, 1]


def test_close_calls_are_the_mistakes_that_are_not_clear():
    mixed = SimpleNamespace(mistakes=range(5), clear_mistakes=range(2))
    assert figures(review.mistakes_text(mixed), review.close_calls_text(mixed)) == [2, 3]
    assert review.close_calls_text(SimpleNamespace(mistakes=[1], clear_mistakes=[1])) == ""


def test_progress_is_the_share_of_the_rounds_that_are_done():
    assert figures(review.grading_progress(3, 12)) == [25]
