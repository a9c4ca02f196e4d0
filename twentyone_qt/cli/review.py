"""Grades the finished rounds of a match, for every seat."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from twentyone_qt.analysis.review import review
from twentyone_qt.cli.common import read_match, with_progress
from twentyone_qt.wording import coaching
from twentyone_qt.wording import review as words
from twentyone_qt.wording.reasons import reason


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .t21 match file")


def run(arguments: Namespace) -> None:
    match = read_match(arguments.file)
    setup = match.setup
    reviews = with_progress(review(match), "round")
    if arguments.json:
        seats = [
            {
                "name": setup.names[one.seat],
                "real_decisions": len(one.real),
                "clear_mistakes": len(one.clear_mistakes),
                "hinted_decisions": one.hinted,
                "given_away": one.given_away,
                "at_stake": one.at_stake,
                "error_rate": one.error_rate,
                "band": one.band,
                "luck": one.luck,
            }
            for one in reviews
        ]
        print(json.dumps({"seats": seats}))
        return
    for one in reviews:
        lines = (
            f"{words.mistakes_text(one)}.",
            words.close_calls_text(one),
            words.luck_text(setup, one),
        )
        print(f"{setup.names[one.seat]}: {' '.join(filter(None, lines))}")
        for turn, advice, _ in one.clear_mistakes:
            hand = " ".join(map(str, advice.view.own.seen))
            why = f"{coaching.better_move(advice)} {reason(advice, setup)}"
            print(f"  Round {turn.round}, holding {hand}: {why}")
