"""Starting matches: from the last set-up, from a plan, or as a rematch."""

from dataclasses import replace

from twentyone_qt.analysis.story import owed_between_people
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import COME_FIRST, Setup, usual_aim
from twentyone_qt.model import seating
from twentyone_qt.model.table_plan import TablePlan
from twentyone_qt.model.user_data import UserData


def last_setup(data: UserData) -> Setup:
    seats, _ = seating.fill(seating.AGAINST_THE_COMPUTER)
    return data.settings.last_setup() or Setup(seats, aim=COME_FIRST)


def first_plan(data: UserData, together: bool | None) -> TablePlan:
    """The last set-up. `together` asks for a table of several people, or of just one."""
    setup = last_setup(data)
    if data.settings.last_setup() and together in (None, len(setup.human_seats) > 1):
        seats, people = seating.reseat(setup.seats, data.registry.everyone)
    else:
        players = seating.PASS_AND_PLAY if together else seating.AGAINST_THE_COMPUTER
        seats, people = seating.fill(players, data.registry.people)
    return TablePlan(replace(setup, seats=seats), people, data.registry.people)


def start(data: UserData, plan: TablePlan, deal_code: str | None) -> None:
    assert plan.setup
    data.settings.set_last_setup(plan.setup)
    # Only what was changed here, since a scan of the matches may have changed the rest.
    data.registry.save(*plan.changed_people)
    data.open_match.open(Match.begin(plan.setup, deal_code))


def rematch(data: UserData, finished: Match) -> None:
    """Play again. If the same people sit down, what they owe each other runs on."""
    setup = finished.agreed_setup
    seats, people = seating.reseat(setup.seats, data.registry.everyone)
    data.registry.save(*people)
    before = seating.up_to_date(setup.seats, people)
    pairs = zip(before, seats, strict=True)
    owed = owed_between_people(finished)
    carried = owed if any(owed) and all(old.name == new.name for old, new in pairs) else ()
    data.open_match.open(
        replace(
            Match.begin(replace(setup, seats=seats, aim=usual_aim(setup.currency))), carried=carried
        )
    )
