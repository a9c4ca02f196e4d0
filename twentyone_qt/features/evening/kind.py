"""The `MatchKind` of an ordinary match, which is any match outside the tour."""

from functools import partial

from twentyone_qt.features.evening.result_screen import MatchResultScreen
from twentyone_qt.features.evening.table_plan import TablePlan
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import tr_noop
from twentyone_qt.model.grader import Grader
from twentyone_qt.screens.match_kind import MatchKind
from twentyone_qt.screens.window.main_window import MainWindow


def ordinary_match(window: MainWindow, data: UserData, grader: Grader) -> MatchKind:
    """The kind of an ordinary match. It includes every match, so the router tries it last."""
    next_plans: dict[str, TablePlan] = {}
    return MatchKind(
        includes=lambda _: True,
        result_screen=partial(MatchResultScreen, window, data, grader, next_plans),
        progress=tr_noop("Round {round} of {count}"),
    )
