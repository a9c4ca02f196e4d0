"""Check a match file and retell it. An unfinished round is told as an onlooker sees it."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from operator import sub
from pathlib import Path

from twentyone_qt.cli.common import read_match
from twentyone_qt.engine.hiding import frame_of, uncovered_frames
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.standings import debts
from twentyone_qt.engine.view import ONLOOKER
from twentyone_qt.features.evening.words import decision_text
from twentyone_qt.language import Money
from twentyone_qt.wording.narration import Narrator, payments_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .t21 match file")


def run(arguments: Namespace) -> None:
    match = read_match(arguments.file)
    print(json.dumps(_results(match)) if arguments.json else "\n".join(_story(match)))


def _results(match: Match) -> dict[str, object]:
    rounds = [
        {"banker": played.banker, "totals": played.outcome.totals, "net": played.outcome.net}
        for played in match.rounds
        if played.outcome
    ]
    return {"rounds": rounds, "chips": match.chips, "finished": match.finished}


def _story(match: Match) -> Iterator[str]:
    narrator = Narrator(match.setup)
    for played in match.rounds:
        if played.outcome:
            frames = uncovered_frames(played)
        else:
            frames = [frame_of(step, ONLOOKER) for step in steps_of(played)]
        heading, *lines = (line for frame in frames for line in narrator.tell(frame))
        yield heading
        yield from _indented(lines)
        if played.turn is not None and match.stopped:
            yield "  The round was called off."
        elif played.turn is not None:
            yield f"  Waiting for {match.setup.names[played.turn]}."
        yield ""
    if match.finished:
        yield f"{narrator.winners(match.winners)}."
        yield from filter(None, [decision_text(match)])
    else:
        yield f"Unfinished, after {len(match.finished_rounds)} of {match.setup.rounds} rounds:"
    yield from _indented(narrator.standings(match.chips, match.ranking))
    setup = match.setup
    if match.finished and setup.currency and len(setup.human_seats) == len(setup.seats):
        nets = list(map(sub, match.chips, setup.opening_chips))
        yield "Who owes whom for this match:"
        yield from _indented(payments_text(debts(nets), setup.names, Money(setup.currency)))


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]
