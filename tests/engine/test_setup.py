import pytest

from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import NameFault, Seat, Setup, characters_of, name_fault, usual_aim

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
        ({"aim": "fun"}, "aim must be one of match, chips, not 'fun'"),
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


def test_the_length_that_was_first_agreed_is_a_possible_one():
    with pytest.raises(ValueError, match="planned_rotations must be from 1 to 100"):
        Match(setup_for(), 0, planned_rotations=0)


@pytest.mark.parametrize("sums", [(3, -2), (3, -2, -1)])
def test_a_head_start_and_an_old_debt_have_a_sum_for_each_seat_and_add_up_to_0(sums):
    with pytest.raises(ValueError, match="head_start must have a sum for each seat"):
        setup_for(head_start=sums)
    with pytest.raises(ValueError, match="carried must have a sum for each seat"):
        Match(setup_for(), 0, carried=sums)
    assert Match(setup_for(), 0, carried=(3, -3)).chips == (500, 500)


def test_only_a_computer_is_a_character():
    person, plain = Seat("Ana", character="Rusty"), Seat("Ivory", "regular")
    pip = Seat("Pip", "beginner", character="Pip")
    assert characters_of([person, pip, plain]) == (None, "Pip", None)
    assert characters_of([person, plain]) == ()


def test_money_is_played_for_the_most_and_chips_to_come_first():
    assert (usual_aim("£"), usual_aim(None)) == ("chips", "match")


def test_a_refusal_is_translated_together_with_the_field_that_it_names():
    with pytest.raises(InputError) as refusal:
        setup_for("human")
    words = refusal.value.message.text(lambda text: text.replace("seats", "chairs"))
    assert words == "the number of chairs must be from 2 to 5, not 1"
