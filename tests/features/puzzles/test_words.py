"""What is said of a day's puzzles and of the streak."""

from datetime import date

import pytest
from scripted import ANA, BO, CY, DI, ED, PEOPLE

from twentyone_qt.features.puzzles import words
from twentyone_qt.features.puzzles.daily_records import DailyTry, save_try

TODAY = date(2026, 12, 20)
SIX = DailyTry(("right", "wrong", "right", "right", "right", "right", "right", "wrong"), True)


def finished(*days):
    return {date(2026, 12, day): SIX for day in days}


def test_a_day_is_told_by_its_answers_or_else_by_its_chips():
    by_chips = DailyTry((), True, (40, -10), (8, 27))
    assert words.result_text(by_chips) == "You made +30, where Master would have made +35"
    assert words.result_text(by_chips._replace(marks=SIX.marks)) == "6 of 8 right"
    assert words.result_text(DailyTry(finished=True)) == "Played"


@pytest.mark.parametrize(
    ("days", "text"),
    [
        ((), "No streak yet"),
        ((20,), "1 day in a row"),
        ((10, 18, 19), "2 days in a row"),
        ((10, 11, 12, 19, 20), "2 days in a row (best: 3)"),
        ((16, 17, 18), "The streak has ended (best: 3)"),
    ],
)
def test_the_best_streak_is_named_only_if_it_was_longer(days, text):
    assert words.streak_text(finished(*days), TODAY) == text


def test_the_line_to_share_has_a_streak_from_the_second_day():
    line = "Twenty-One 2026-12-20 ✅❌✅✅✅✅✅❌ 6 of 8 right"
    assert [words.line_to_share(TODAY, SIX, streak) for streak in (0, 1, 2)] == [
        line,
        line,
        f"{line} 🔥 2 days in a row",
    ]


def test_the_lobby_gives_todays_result_or_else_the_streak(people_db, set_date):
    set_date(TODAY)
    played = {ANA: (19, 20), BO: (17, 18, 19), CY: (10, 11, 19), DI: (18,), ED: ()}
    for person, days in played.items():
        for when, tried in finished(*days).items():
            save_try(people_db, person, when, tried)
    save_try(people_db, BO, TODAY, DailyTry(("right",)))
    lines = [words.line_in_the_lobby(people_db, person) for person in PEOPLE]
    assert lines == ["6 of 8 right", "3 days in a row", "1 day in a row", "", ""]
    assert words.personal_best(people_db, CY) == ("Daily puzzles:", "2 days in a row")
    assert words.personal_best(people_db, ED) == ("Daily puzzles:", "–")
