"""What is said of a stop and its stars."""

from scripted import ANA, BO

from twentyone_qt.features.tour import words
from twentyone_qt.features.tour.stops import Star


def test_the_stops_are_numbered_from_one():
    assert words.stop_name("bank") == "Stop 3: The bank"


def test_a_lesson_begins_with_the_head_start_if_there_is_one():
    assert words.lesson_text("lead").startswith("You start 30 ahead. A leader")
    assert words.lesson_text("chase").startswith("You start 140 behind. Small wins")
    assert words.lesson_text("bank").startswith("At the bank")


def test_only_the_guided_game_asks_you_to_follow_the_guide():
    assert [words.goal_text("guided", star) for star in Star] == [
        *("Win the match", "Follow the guide", "Reach the end")
    ]
    assert words.goal_text("bank", Star.PLAYED_WELL) == "Make no clear mistake, and take no hint"


def test_the_lobby_counts_stars_only_for_somebody_who_has_begun_the_tour(people_db):
    stars = {"won": True, "played_well": False, "feat": True}
    people_db.insert("tour_tries", person=BO.id, match_id="a", stop="bank", **stars)
    lines = [words.line_in_the_lobby(people_db, person) for person in (ANA, BO)]
    assert lines == ["", "Stars: 2 of 36"]
