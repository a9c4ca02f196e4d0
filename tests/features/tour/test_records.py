"""Which matches earn stars, and what a person's tries add up to."""

from dataclasses import replace

import pytest
from msgspec import structs
from scripted import ANA, BO, CY, scripted

from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.tour.records import scoring_jobs, stars_of
from twentyone_qt.features.tour.stops import Star
from twentyone_qt.model.background import completed
from twentyone_qt.storage import catalogue, match_file, registry
from twentyone_qt.storage.summary import summary_of

from helpers import full_disk
from records import summaries

PIP = Seat("Pip", "beginner")


def tried(db, person, stop, *stars):
    number = db.value("SELECT count(*) FROM tour_tries")
    earned = {star.value: star in stars for star in Star}
    db.insert("tour_tries", person=person.id, match_id=str(number), stop=stop, **earned)


def at_the_bank_stop(*rounds, seats=(ANA.seat, PIP)):
    return replace(scripted(*rounds or ("lose", "two"), seats=seats), tour="bank")


@pytest.fixture
def data(open_data):
    """Records in which nothing is scored until the test does it."""
    data = open_data()
    data.blockSignals(True)
    data.history.folder.mkdir()
    return data


def list_match(data, match, **fields):
    summary = structs.replace(summary_of(match, f"{match.id}.t21"), **fields)
    catalogue.take_in(data.db, summary)
    return data.history.folder / summary.file


def score(data):
    for job in scoring_jobs(data):
        data.database.write(completed(job))


def test_stars_from_different_tries_add_up_in_the_order_of_the_tour(people_db):
    for star in Star:
        tried(people_db, ANA, "bank", star)
    tried(people_db, ANA, "blank")
    tried(people_db, ANA, "a later release's stop", Star.WON)
    tried(people_db, BO, "blank", Star.FEAT)
    assert list(stars_of(people_db, ANA).items()) == [("blank", set()), ("bank", set(Star))]
    assert stars_of(people_db, BO) == {"blank": {Star.FEAT}}
    assert stars_of(people_db, CY) == {}


def test_stars_follow_a_reset_and_a_merge(people_db):
    tried(people_db, ANA, "bank", Star.WON)
    tried(people_db, ANA, "duel", Star.WON)
    tried(people_db, BO, "bank", Star.FEAT)
    registry.reset(people_db, ANA.id)
    tried(people_db, ANA, "bank", Star.PLAYED_WELL)
    registry.merge(people_db, BO.id, ANA.id)
    assert stars_of(people_db, ANA) == {"bank": {Star.PLAYED_WELL, Star.FEAT}}


def test_only_a_whole_fair_match_of_one_person_in_the_first_seat_is_scored(data):
    for fields in (
        {"tour": None},
        {"tour": "a later release's stop"},
        {"rounds_played": 1},
        {"stopped": True},
        {"deal_typed": True},
        {"diverged": True},
    ):
        list_match(data, at_the_bank_stop(), **fields)
    for seats in ((PIP, ANA.seat), (ANA.seat, BO.seat)):
        list_match(data, at_the_bank_stop(seats=seats))
    assert scoring_jobs(data) == []
    list_match(data, at_the_bank_stop())
    assert len(scoring_jobs(data)) == 1


def test_a_file_that_has_changed_since_it_was_listed_earns_nothing(data):
    match = at_the_bank_stop()
    for changed in (replace(match, tour="blank"), replace(match, rounds=match.rounds[:1]), None):
        list_match(data, match).write_bytes(match_file.encode(changed) if changed else b"{")
        score(data)
        assert summaries(data) == []
        assert stars_of(data.db, ANA) == {}


def test_a_match_is_scored_once_and_stays_out_if_a_reset_came_first(data):
    for person in (ANA, BO):
        match = at_the_bank_stop(seats=(person.seat, PIP))
        list_match(data, match).write_bytes(match_file.encode(match))
    registry.reset(data.db, BO.id)
    score(data)
    assert stars_of(data.db, ANA)["bank"] - {Star.PLAYED_WELL} == {Star.WON}
    assert stars_of(data.db, BO) == {}
    assert scoring_jobs(data) == []


def test_a_match_that_the_disk_refused_is_scored_on_the_persons_own_play(data):
    """Each stands on 5 and loses, so Ana shares the win, and has made a clear mistake."""
    with full_disk():
        data.open_match.add(at_the_bank_stop("lose", "lose"))
        score(data)
        assert stars_of(data.db, ANA) == {"bank": {Star.WON}}
