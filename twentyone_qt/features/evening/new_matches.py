"""Starting matches: from the last set-up, or as the next of an evening."""

from dataclasses import replace

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import COME_FIRST, Seat, Setup, usual_aim
from twentyone_qt.features.evening.table_plan import TablePlan
from twentyone_qt.features.people import seating
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.storage import registry
from twentyone_qt.storage.history import identity
from twentyone_qt.storage.people import People, find


def last_setup(data: UserData) -> Setup:
    seats, _ = seating.fill(seating.AGAINST_THE_COMPUTER)
    return data.settings.last_setup() or Setup(seats, aim=COME_FIRST)


def first_plan(data: UserData, together: bool | None) -> TablePlan:
    """A seating plan from the last set-up. `together` asks for several people, or for just one."""
    setup = last_setup(data)
    if data.settings.last_setup() and together in (None, len(setup.human_seats) > 1):
        seats, people = seating.reseat(setup.seats, data.everyone)
    else:
        players = seating.PASS_AND_PLAY if together else seating.AGAINST_THE_COMPUTER
        seats, people = seating.fill(players, data.people)
    # An open table is not carried over: each group must choose it afresh.
    return TablePlan(replace(setup, seats=seats, open_table=False), people, data.people)


def next_plan(data: UserData, finished: Match, earlier: TablePlan | None = None) -> TablePlan:
    """The seating for an evening's next match. Chairs left empty in an `earlier` plan stay so."""
    if earlier and earlier.was_made_from(data.people):
        return earlier
    setup, everyone = finished.agreed_setup, data.everyone
    seats, people = seating.reseat(setup.seats, everyone)
    setup = replace(setup, seats=seats, aim=usual_aim(setup.currency), head_start=())
    plan = TablePlan(setup, people, data.people)
    plan.evening = finished.evening or identity(finished)
    gone = [seat for seat in setup.human_seats if _has_left(finished.setup.seats[seat], everyone)]
    for chair in range(len(seats)):
        friend_left = chair in gone and len(gone) < len(setup.human_seats)
        if friend_left or (earlier and earlier.chairs[chair] is None):
            plan.chairs[chair] = None
    return plan


def _has_left(seat: Seat, everyone: People) -> bool:
    """Whether a seat's person left a computer to finish the match, or has been removed since."""
    person = find(everyone, seat.person, seat.name)
    return bool(seat.stand_in or (person and person.removed))


def start(data: UserData, plan: TablePlan) -> None:
    assert plan.setup
    data.settings.set_last_setup(plan.setup)
    # Only what was changed here, since a scan of the matches may have changed the rest.
    data.write(registry.save, plan.changed_people)
    match = Match.begin(plan.setup, plan.deal_code)
    data.open_match.open(replace(match, evening=plan.evening or match.id))
