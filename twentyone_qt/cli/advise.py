"""The coach's advice on the decision that a match is waiting for."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from twentyone_qt.ai import master
from twentyone_qt.ai.coach import odds
from twentyone_qt.app.command_error import CommandError
from twentyone_qt.cli.common import read_match
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.wording import coaching


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .t21 match file")


def run(arguments: Namespace) -> None:
    match = read_match(arguments.file)
    state = match.in_progress
    if state is None or state.turn is None:
        cause = "the match is over" if match.finished else "no round is in progress"
        raise CommandError(f"{arguments.file}: there is no decision to advise on: {cause}")
    view = view_in(match, state, state.turn)
    advice = master.advise(view)
    if not arguments.json:
        hand = " ".join(map(str, view.own.seen))
        print(f"{match.setup.names[state.turn]} holds {hand}.")
        print(coaching.hint(advice, match.setup))
        return
    options = [
        {"action": str(action), "value": value}
        | ({"win_chance": advice.chances[action]} if advice.chances else {})
        for action, value in advice.values.items()
    ]
    facts = {
        "seat": state.turn,
        "unseen": len(view.unseen),
        "busting": len(odds.busting(view)) if not view.shows else None,
        "options": options,
        "best": str(advice.best),
        "margin": advice.margin,
        "estimated": advice.estimated,
    }
    print(json.dumps(facts))
