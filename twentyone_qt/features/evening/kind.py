"""An ordinary match, as a kind of match."""

from functools import partial

from twentyone_qt.features.evening.result_screen import MatchResultScreen
from twentyone_qt.features.evening.table_plan import TablePlan
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import tr_noop
from twentyone_qt.model.grader import Grader
from twentyone_qt.screens.match_kind import MatchKind
from twentyone_qt.screens.window.main_window import MainWindow


def ordinary_match(window: MainWindow, data: UserData, grader: Grader) -> MatchKind:
    """It includes every match, so the router asks it last."""
    next_plans: dict[str, TablePlan] = {}
    return MatchKind(
        includes=lambda _: True,
        result_screen=partial(MatchResultScreen, window, data, grader, next_plans),
        progress=tr_noop("Round {round} of {count}"),
    )
