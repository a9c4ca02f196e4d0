"""Play computers against each other at a tile price of 1, and report how each did."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from tqdm import tqdm

from twentyone_qt.analysis.arena import Mean, SeatResults, matches, rotations
from twentyone_qt.app.command_error import CommandError
from twentyone_qt.engine.rules import PRESETS
from twentyone_qt.engine.setup import LEVELS, ROTATIONS, SEATS, Seat
from twentyone_qt.engine.shuffle import new_code
from twentyone_qt.roster import OPPONENTS

_SEATS = {level: Seat(level, level) for level in LEVELS} | {
    opponent.name.lower(): opponent.seat for opponent in OPPONENTS
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seats",
        type=_players,
        required=True,
        metavar="A,B[,...]",
        help=f"two to five levels or characters: {', '.join(_SEATS)}",
    )
    parser.add_argument(
        "--rotations", type=_positive, required=True, metavar="N", help="times each seat banks"
    )
    parser.add_argument(
        "--matches", type=_positive, metavar="M", help="play M matches of N rotations to come first"
    )
    parser.add_argument("--rules", type=str.lower, choices=PRESETS, default="standard")
    parser.add_argument("--deal", metavar="CODE", help="any text; the same code repeats a run")


def run(arguments: Namespace) -> None:
    code = new_code() if arguments.deal is None else arguments.deal
    (_run_matches if arguments.matches else _run_rotations)(arguments, code)


def _run_matches(arguments: Namespace, code: str) -> None:
    players, count = arguments.seats, arguments.matches
    if arguments.rotations not in ROTATIONS:
        raise CommandError(f"a match has 1 to {ROTATIONS[-1]} rotations, not {arguments.rotations}")
    wins = [Mean() for _ in players]
    played = matches(
        [_SEATS[name] for name in players],
        count,
        arguments.rotations,
        PRESETS[arguments.rules],
        code,
    )
    for shares in tqdm(played, total=count, unit=" matches", disable=None, leave=False):
        for mean, share in zip(wins, shares, strict=True):
            mean.add(share)
    if arguments.json:
        seats = [
            {"player": player, "wins": mean.value, "wins_ci95": mean.ci95}
            for player, mean in zip(players, wins, strict=True)
        ]
        heading = {"rules": arguments.rules, "rotations": arguments.rotations, "deal": code}
        print(json.dumps(heading | {"matches": count, "seats": seats}))
        return
    print(f"Matches: {count:,}. Rules: {arguments.rules}. Deal code: {code}")
    print("Share of first places, with 95% intervals:")
    for seat, (player, mean) in enumerate(zip(players, wins, strict=True), 1):
        spread = "" if mean.ci95 is None else f" ± {mean.ci95:.1%}"
        print(f"{seat} {player:<10}{mean.value:>7.1%}{spread}")


def _run_rotations(arguments: Namespace, code: str) -> None:
    players, count = arguments.seats, arguments.rotations
    scores = [SeatResults(seat) for seat in range(len(players))]
    played = rotations([_SEATS[name] for name in players], count, PRESETS[arguments.rules], code)
    # disable=None shows the bar on a terminal only.
    for rotation in tqdm(played, total=count, unit=" rotations", disable=None, leave=False):
        for score in scores:
            score.add(rotation)
    if arguments.json:
        seats = [_figures(players[score.seat], score) for score in scores]
        heading = {"rules": arguments.rules, "rotations": count, "deal": code}
        print(json.dumps(heading | {"seats": seats}))
        return
    print(f"Rotations: {count:,}. Rules: {arguments.rules}. Deal code: {code}")
    print("Chips a round, with 95% intervals:")
    print(f"{'Seat':<12}{'Overall':>18}{'As player':>18}{'As banker':>18}")
    for score in scores:
        means = "".join(map(_column, (score.overall, score.as_player, score.as_banker)))
        print(f"{score.seat + 1} {players[score.seat]:<10}{means}")


def _figures(player: str, score: SeatResults) -> dict[str, object]:
    figures: dict[str, object] = {"player": player}
    means = {"": score.overall, "_as_player": score.as_player, "_as_banker": score.as_banker}
    for suffix, mean in means.items():
        figures |= {f"mean{suffix}": mean.value, f"ci95{suffix}": mean.ci95}
    return figures


def _column(mean: Mean) -> str:
    spread = "" if mean.ci95 is None else f" ± {mean.ci95:.2f}"
    return f"{mean.value:+.2f}{spread}".rjust(18)


def _players(text: str) -> list[str]:
    players = [player.strip().lower() for player in text.split(",")]
    for player in players:
        if player not in _SEATS:
            raise ArgumentTypeError(
                f"{player!r} is not a computer level or character: {', '.join(_SEATS)}"
            )
    if len(players) not in SEATS:
        raise ArgumentTypeError(f"a table has 2 to 5 seats, not {len(players)}")
    return players


def _positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)
