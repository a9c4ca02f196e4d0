"""What each person's matches add up to."""

from dataclasses import replace

import pytest
from scripted import ANA, BO, CY, DI, ED, scripted

from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.statistics.records import Career, career_of, keenest_first
from twentyone_qt.storage import catalogue, match_file, registry
from twentyone_qt.storage.summary import summary_of

from helpers import MATCHES, match_with, named, setup_for, then
from records import finished_match, read_matches

FINISHED = match_file.read(MATCHES / "finished-match-of-two-rotations.t21")
FINISHED = replace(FINISHED, setup=setup_for("human human regular", tile_price=1000, rotations=2))


@pytest.fixture
def careers(open_data):
    """Puts matches in the folder, and gives each person's career. The keenest comes first."""
    data = open_data()
    data.history.folder.mkdir()

    def careers(**matches):
        for name, match in matches.items():
            contents = match if isinstance(match, bytes) else match_file.encode(match)
            (data.history.folder / f"{name}.t21").write_bytes(contents)
        read_matches(data)
        return {one.name: career_of(data.db, one) for one in keenest_first(data.db)}

    careers.data = data
    return careers


def results(careers):
    return {name: (one.won, one.lost, one.unfinished) for name, one in careers.items()}


def test_a_persons_figures(careers):
    found = careers(one=FINISHED)
    assert results(found) == {"Ana": (1, 0, 0), "Bo": (0, 1, 0)}
    assert found["Ana"].longest_win == 6
    assert found["Bo"].against == {"regular": (0, 1)}


def test_what_stays_out_of_the_statistics(careers):
    found = careers(
        typed=replace(FINISHED, id="a", deal_typed=True),
        diverged=replace(FINISHED, id="b", diverged=True),
        handed=replace(FINISHED, id="b").hand_over(0, "regular").hand_over(0, None),
        duplicate=replace(FINISHED, id="b").hand_over(0, "regular"),
        shorter=replace(FINISHED, id="b", rounds=FINISHED.rounds[:2]),
        bad=b"{",
    )
    # A win with a stand-in's help is still hers.
    assert results(found) == {"Ana": (1, 0, 0), "Bo": (0, 1, 0)}


def test_a_longer_copy_that_went_another_way_leaves_the_original_on_the_record(careers):
    left = replace(FINISHED, id="a", rounds=FINISHED.rounds[:2])
    found = careers(left=left, copy=replace(FINISHED, id="a", diverged=True))
    assert results(found) == {"Ana": (0, 0, 1), "Bo": (0, 0, 1)}


def test_a_seat_that_changed_hands_in_an_earlier_release_still_stays_out(careers):
    seats = replace(FINISHED.setup.seats[0], changed_hands=True), *FINISHED.setup.seats[1:]
    found = careers(old=replace(FINISHED, setup=replace(FINISHED.setup, seats=seats)))
    assert results(found) == {"Ana": (0, 0, 0), "Bo": (0, 1, 0)}


def test_the_record_against_a_level_counts_each_finished_match_once(careers):
    seats = Seat("Ana"), Seat("Ivory", "regular"), Seat("Ebony", "regular"), Seat("Pip", "beginner")
    matches = [finished_match(*seats[:count], code=code) for count in (2, 3, 4) for code in "ab"]
    won = [match.chips[0] == max(match.chips) for match in matches]
    left = replace(matches[-1], id="left", rounds=matches[-1].rounds[:1])
    found = careers(left=left, **{match.id: match for match in matches})
    assert 0 < sum(won) < 6
    assert found["Ana"].against == {"regular": (sum(won), 6), "beginner": (sum(won[4:]), 2)}


def test_any_spelling_is_the_same_person_and_the_keenest_comes_first(careers):
    careers.data.write(registry.save, named("Di", "Cy", "Ana"))
    matches = (finished_match(Seat(name), Seat("Pip", "beginner")) for name in ("Cy", "ana", "ANA"))
    found = careers(**{match.id: match for match in matches})
    assert [(name, one.won + one.lost) for name, one in found.items()] == [
        ("Ana", 2),
        ("Cy", 1),
        ("Di", 0),
    ]


def test_a_match_between_two_people_who_were_merged_counts_once_with_the_first_seat(careers):
    careers(one=FINISHED)
    ana, bo = careers.data.people
    careers.data.write(registry.merge, ana.id, bo.id)
    assert results(careers()) == {"Bo": (1, 0, 0)}


def test_accuracies_run_from_the_oldest_and_leave_out_stale_reviews(careers):
    reviews = {"old": ("Ana", 2, 0.5), "grown": ("Ana", 4, 0.2), "other": ("Bo", 2, 0.3)}
    reviews["new"] = "Ana", 2, 0.9
    for match_id, review in reviews.items():
        careers.data.db.run("INSERT INTO accuracies VALUES (?, ?, ?, ?)", match_id, *review)
    matches = {name: finished_match(Seat("Ana"), Seat("Bo"), id=name) for name in reviews}
    assert careers(**matches)["Ana"].accuracies == [0.5, 0.9]


def test_the_first_result_stands_and_the_extra_rounds_count_as_rounds(careers):
    """Bo wins by 10, and then Ana takes 29 in the extra rotation."""
    match = match_with("5-5 4-6 6-6", "stand, stand", "human master", rotations=1)
    longer = then(then(match, "6-6 5-6").one_more_rotation(), "6-6 5-6")
    ended = then(longer, "1-2 2-3 3-4 6-6", "draw, show 1-2, stand, stand")
    assert ended.chips == (490 + 2 + 3 * 9, 510 - 2 - 3 * 9)
    for stage in (longer, ended):
        ana = careers(one=stage)["Ana"]
        assert (ana.won, ana.lost, ana.unfinished) == (0, 1, 0)
        assert ana.against == {"master": (0, 1)}
    assert ana.longest_win == 3


def test_the_tour_and_unfinished_matches_are_counted_too(careers):
    left = replace(FINISHED, id="b", rounds=FINISHED.rounds[:2])
    found = careers(stop=replace(FINISHED, id="a", tour="duel"), left=left)
    assert results(found) == {"Ana": (1, 0, 1), "Bo": (0, 1, 1)}


# What the first release made of the same files, with Seat 3 as a person and as a Master.
FIGURES = "won lost longest_win"
RELEASED = {
    "Seat 1": [1, 0, 6],
    "Seat 2": [0, 1, 9],
    "Seat 3": [0, 1, 5],
    "Seat 4": [0, 0, 0],
    "Seat 5": [0, 0, 0],
}


def released(third):
    seat = b'"Seat 3", "player": "%s"'
    files = {path.stem: path.read_bytes() for path in MATCHES.glob("*.t21")}
    return {name: data.replace(seat % b"human", seat % third) for name, data in files.items()}


def test_the_released_matches_give_the_released_statistics(careers):
    found = careers(**released(b"human"))
    assert {name: [getattr(found[name], n) for n in FIGURES.split()] for name in found} == RELEASED


def test_the_released_matches_give_a_record_against_a_level(careers):
    found = careers(**released(b"master"))
    assert {name: found[name].against.get("master") for name in found} == {
        "Seat 1": (1, 1),
        "Seat 2": (0, 1),
        "Seat 4": None,
        "Seat 5": None,
    }


def record(db, *rounds, seats):
    match = scripted(*rounds, seats=seats)
    catalogue.take_in(db, summary_of(match, match.id))


def test_matches_at_the_same_table_add_up(people_db):
    """The second seat plays the first hand, and the first seat the second."""
    won, lost, unfinished = ("lose", "two"), ("four", "lose"), ("lose",)
    for rounds in (won, won, ("lose", "three"), lost, lost, *[unfinished] * 4):
        record(people_db, *rounds, seats=(ANA.seat, Seat("Pip", "beginner")))
    for rounds in (won, lost):
        record(people_db, *rounds, seats=(ANA.seat, BO.seat))
    record(people_db, *unfinished, seats=(ANA.seat, Seat("Baron", "master")))
    assert career_of(people_db, ANA) == Career(4, 3, 5, 3, {"beginner": (3, 5)}, [])
    assert career_of(people_db, BO) == Career(1, 1, 0, 4, {}, [])
    assert career_of(people_db, CY) == Career(0, 0, 0, 0, {}, [])


def test_the_keenest_has_their_duplicates_matches_and_is_not_removed(people_db):
    for person in (BO, BO, CY, CY, DI, ED, ED, ED, ED):
        record(people_db, seats=(person.seat, Seat("Pip", "beginner")))
    registry.merge(people_db, DI.id, CY.id)
    registry.remove(people_db, ED.id)
    assert [person.name for person in keenest_first(people_db)] == ["Cy", "Bo", "Ana"]


def test_one_match_comes_before_none(people_db):
    record(people_db, seats=(ED.seat, Seat("Pip", "beginner")))
    assert [person.name for person in keenest_first(people_db)] == ["Ed", "Ana", "Bo", "Cy", "Di"]
