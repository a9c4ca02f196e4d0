"""The shipped puzzles. `benchmarks/puzzles.py` puts the same questions to a whole year."""

import json
from datetime import date, timedelta
from hashlib import sha256

import pytest

from twentyone_qt import puzzles
from twentyone_qt.ai import master
from twentyone_qt.ai.coach.reasons import ABOUT_THE_SCORE, Reason, is_clear, reason_for
from twentyone_qt.assets import resource
from twentyone_qt.cli.main import main
from twentyone_qt.engine.actions import DRAW
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.features.tour.stops import STOPS
from twentyone_qt.storage import match_file

from rules_of_thumb import BUYS


def advice_on(puzzle):
    position = puzzle.position()
    return master.advise(view_in(position, position.in_progress, 0))


def test_the_puzzles_never_change():
    """People compare their results, and a counted try can be carried on after an upgrade."""
    assert sha256(resource(puzzles.FILE).read_bytes()).hexdigest()[:16] == "eba6ebbf33b49084"
    assert puzzles.of_day(date(2026, 12, 1)) == puzzles.shipped().days[0]


def test_no_position_repeats_within_a_year_or_comes_in_practice():
    assert len(puzzles.shipped().days) > 366
    assert all(len(day) == 8 for day in puzzles.shipped().days)
    everything = [
        *(one for day in puzzles.shipped().days for one in day),
        *puzzles.shipped().practice,
    ]
    assert len({(one.code, one.actions) for one in everything}) == len(everything)


def test_every_answer_is_clear_and_no_rule_of_thumb_does_well():
    days = [list(map(advice_on, day)) for day in puzzles.shipped().days[::25]]
    for day in days:
        assert all(map(is_clear, day))
        turning = [reason_for(one) in (*ABOUT_THE_SCORE, Reason.HABIT) for one in day]
        assert sum(turning) >= 4
        assert not any(turning[:2])  # The easier ones come first.
        assert any(one.view.banking for one in day)
    everything = [one for day in days for one in day]
    assert {len(one.view.hands) for one in everything} == {2, 3, 4}
    for name, buys in BUYS.items():
        right = sum(buys(one.view) == (one.best == DRAW) for one in everything)
        assert right <= 0.7 * len(everything), name


@pytest.mark.parametrize("key", list(STOPS)[1:])
def test_each_stop_has_clear_positions_for_both_answers_under_its_own_rules(key):
    lesson = puzzles.shipped().lessons[key]
    assert set(lesson) == {"draw", "stand"}
    for answer, pool in lesson.items():
        for advice in map(advice_on, pool):
            assert (str(advice.best), is_clear(advice)) == (answer, True)
            assert advice.view.rules == STOPS[key].rules


def test_the_command_prints_a_past_days_positions_as_match_files(capsys):
    assert main(["daily", "2026-12-02", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)["puzzles"]
    positions = [match_file.decode(json.dumps(one).encode()) for one in printed]
    assert positions == [one.position() for one in puzzles.shipped().days[1]]
    assert [one.in_progress.turn for one in positions] == [0] * 8
    assert main(["daily", "2026-12-02"]) == 0
    assert capsys.readouterr().out.count("I’d ") == 8


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        (date.today(), "not over"),
        (date.today() + timedelta(9), "not over"),
        ("2026-11-30", "no puzzles before"),
    ],
    ids=["today", "later", "earlier"],
)
def test_the_command_refuses_any_other_day(capsys, day, cause):
    assert main(["daily", str(day)]) == 2
    assert cause in capsys.readouterr().err
