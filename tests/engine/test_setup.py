import pytest

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import NameFault, Seat, Setup, name_fault

from helpers import setup_for


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("x" * 24, None),
        ("x" * 25, NameFault.TOO_LONG),
        ("", NameFault.EMPTY),
        (" \u200b", NameFault.EMPTY),
        *((f"A{character}B", NameFault.UNPRINTABLE) for character in "\n\ud800\u2028\u2029"),
        (" ana  MAY", NameFault.TAKEN),
        ("AnaMay", None),
    ],
)
def test_names_beside_ana_may(name, fault):
    assert name_fault(name, ["Ana May"]) is fault


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"players": "human"}, "the number of seats must be from 2 to 5, not 1"),
        ({"tile_price": 0}, "tile_price must be from 1 to 1,000,000, not 0"),
        ({"starting_chips": -1}, "starting_chips must be from 0 to 1,000,000,000, not -1"),
        ({"rotations": 101}, "rotations must be from 1 to 100, not 101"),
        ({"currency": "Z"}, "currency must be one of .*€, £.*, not 'Z'"),
    ],
)
def test_terms_out_of_range_are_refused_with_the_range(terms, reason):
    with pytest.raises(ValueError, match=f"^{reason}"):
        setup_for(**terms)


@pytest.mark.parametrize(
    ("seat", "reason"),
    [
        (Seat("ana"), "name of seat 2"),
        (Seat("Bo", "wizard"), "player of seat 2"),
        (Seat("Bo", stand_in="human"), "stand_in of seat 2"),
        (Seat("Bo", "master", stand_in="regular"), "seat 2 is a computer's"),
    ],
)
def test_a_faulty_seat_is_named_by_its_number(seat, reason):
    with pytest.raises(ValueError, match=reason):
        Setup((Seat("Ana"), seat))


def test_the_first_banker_has_a_seat():
    with pytest.raises(ValueError, match="from 0 to 1, not 2"):
        Match(setup_for(), first_banker=2)


@pytest.mark.parametrize("rotation", [0, 4])
def test_a_match_is_decided_within_its_rotations(rotation):
    with pytest.raises(ValueError, match="decided_after must be from 1 to 3"):
        Match(setup_for(rotations=3), 0, decided_after=rotation)
