"""The `MatchKind` of a match that is played at a stop of the tour."""

from functools import partial

from twentyone_qt.engine.match import Match
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.tour import feats
from twentyone_qt.features.tour.result import TourResultScreen
from twentyone_qt.features.tour.stops import STOPS
from twentyone_qt.language import tr, tr_noop
from twentyone_qt.model.grader import Grader
from twentyone_qt.screens.match_kind import MatchKind
from twentyone_qt.screens.window.main_window import MainWindow


def tour_match(window: MainWindow, data: UserData, grader: Grader) -> MatchKind:
    return MatchKind(
        # A later release's match may be at an unknown stop, and is then shown as ordinary.
        includes=lambda match: match.tour in STOPS and not match.stopped,
        result_screen=partial(TourResultScreen, window, data, grader),
        progress=tr_noop("The tour, round {round}"),
        history_label=tr_noop("{result} (the tour)"),
        is_fixed=True,
        corner=_feat_text,
    )


def _feat_text(match: Match) -> tuple[str, str]:
    feat = STOPS[match.tour or ""].feat
    is_done = feat.is_done(match)
    if is_done and (match.finished or not feat.is_judged_at_the_end):
        return "★ " + tr("Star earned"), feat.text
    is_missed = not is_done and (match.finished or feat is feats.KEEP_THE_LEAD)
    return "☆ " + (tr("Missed this time") if is_missed else tr("For a star")), feat.text
