"""The chairs of a match that is being set up."""

from dataclasses import replace

from scripted import ANA, BO, CY, DI

from twentyone_qt.engine.setup import Setup
from twentyone_qt.features.evening.table_plan import TablePlan
from twentyone_qt.roster import OPPONENTS

SAVED = ANA, BO
FOX, SECOND_FOX, *_ = (one.seat for one in OPPONENTS if one.level == "regular")
OWL, SECOND_OWL, *_ = (one.seat for one in OPPONENTS if one.level == "master")


def plan_of(*seats, **stakes):
    """A plan in which Ana and Bo are saved, and Cy and Di are guests."""
    return TablePlan(Setup(seats, **stakes), (*SAVED, CY, DI), SAVED)


def test_the_set_up_has_the_stakes_and_the_chairs_that_are_taken():
    plan = plan_of(ANA.seat, BO.seat, FOX, tile_price=5, open_table=True)
    assert plan.chairs == [ANA.seat, BO.seat, FOX, None, None]
    assert plan.setup == Setup((ANA.seat, BO.seat, FOX), tile_price=5, open_table=True)
    plan.chairs[1] = None
    assert plan.setup == Setup((ANA.seat, FOX), tile_price=5, open_table=False)
    plan.chairs[0] = None
    assert plan.setup is None
    assert not plan_of(ANA.seat, BO.seat).setup.open_table


def test_friends_take_longer_because_they_pass_the_machine():
    """Twenty rotations of three seats are sixty rounds, so a round's seconds give the minutes."""
    assert plan_of(ANA.seat, FOX, OWL).minutes_for(20) == 3 + 6 + 2 * 2
    assert plan_of(ANA.seat, BO.seat, OWL).minutes_for(20) == 3 + 2 * (6 + 5) + 2
    assert plan_of(ANA.seat, BO.seat, CY.seat).minutes_for(20) == 3 + 3 * (6 + 5)
    assert plan_of(ANA.seat, FOX).minutes_for(1) == 1


def test_seated_guests_and_edited_people_are_saved_and_nobody_else():
    plan, bodil = plan_of(ANA.seat, CY.seat), BO.changed("Bodil", BO.colour, BO.emblem)
    assert plan.changed_people == (CY,)
    plan.seat_person(2, bodil)
    plan.chairs[2] = None
    assert plan.changed_people == (bodil, CY)
    assert plan.was_made_from(SAVED)
    assert not plan.was_made_from((ANA, bodil))


def test_who_is_in_a_chair_and_who_is_in_the_others():
    plan = plan_of(ANA.seat, FOX, CY.seat, BO.seat)
    assert [plan.person_in(chair) for chair in range(5)] == [ANA, None, CY, BO, None]
    assert plan.other_peoples_names(2) == ["Ana", "Bo"]
    assert plan.other_peoples_names(4) == ["Ana", "Cy", "Bo"]
    assert (plan.is_saved(ANA), plan.is_saved(CY)) == (True, False)


def test_somebody_who_moves_swaps_chairs_and_takes_their_hints_along():
    plan = plan_of(ANA.seat, FOX, BO.seat)
    for chair in (0, 4):
        plan.set_always_hinted(chair, True)
    plan.seat_person(1, ANA)
    assert plan.chairs == [FOX, replace(ANA.seat, always_hinted=True), BO.seat, None, None]
    plan.seat_person(1, CY)
    assert plan.chairs == [FOX, CY.seat, BO.seat, None, None]


def test_a_computer_gives_its_name_up_to_a_person():
    plan = plan_of(ANA.seat, FOX, SECOND_OWL)
    plan.seat_by_name(3, FOX.name.upper())
    assert plan.names == ("Ana", SECOND_FOX.name, SECOND_OWL.name, FOX.name.upper())


def test_a_new_name_renames_a_guest_but_replaces_a_saved_person():
    plan = plan_of(ANA.seat, CY.seat)
    plan.seat_by_name(0, "Flo")
    plan.seat_by_name(1, "Gus")
    assert [person.name for person in plan.people] == ["Ana", "Bo", "Gus", "Di", "Flo"]
    assert (plan.person_in(1).id, plan.person_in(1).known_as) == (CY.id, ("gus",))
    plan.seat_by_name(1, "bo")
    assert plan.person_in(1) == BO


def test_a_computer_that_is_seated_again_keeps_its_name():
    plan = plan_of(ANA.seat, FOX)
    for chair in (1, 3):
        plan.seat_computer(chair, "regular")
    assert plan.chairs == [ANA.seat, FOX, None, SECOND_FOX, None]


def test_a_new_order_leaves_the_empty_chairs_empty():
    plan = plan_of(ANA.seat, FOX, BO.seat, OWL)
    plan.chairs[1] = None
    plan.set_seats([OWL, ANA.seat, BO.seat])
    assert plan.chairs == [OWL, None, ANA.seat, BO.seat, None]


def test_resizing_keeps_those_who_fit_and_adds_computers_like_the_last():
    plan = plan_of(FOX, BO.seat, OWL)
    plan.resize(5, 2)
    assert plan.chairs == [BO.seat, ANA.seat, FOX, OWL, SECOND_OWL]
    plan.resize(2, 1)
    assert plan.chairs == [BO.seat, FOX, None, None, None]
    plan.resize(3, 1)
    assert plan.chairs == [BO.seat, FOX, SECOND_FOX, None, None]
    plan.resize(5, 5)
    assert plan.names == ("Bo", "Ana", "Cy", "Di", "Player 1")
    assert plan.person_in(4).name == "Player 1"
    plan.resize(3, 2)
    assert plan.chairs == [BO.seat, ANA.seat, FOX, None, None]
