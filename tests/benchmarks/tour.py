"""How many tries each stop of the tour takes, and how often a try earns each star."""

import sys
from random import Random

from twentyone_qt.engine.hiding import view_in
from twentyone_qt.engine.setup import MASTER, REGULAR, Seat
from twentyone_qt.features.tour import stops
from twentyone_qt.features.tour.stops import Star
from twentyone_qt.roster import strategy_at

from helpers import review_of_seat

TRIES = int(sys.argv[1]) if sys.argv[1:] else 200


def stars_of_a_try(key, level):
    match, rng = stops.deal(key, Seat("You")), Random()
    seats = Seat("You", level), *match.setup.seats[1:]
    while not match.finished:
        if state := match.in_progress:
            view = view_in(match, state, state.turn)
            match, _ = match.apply(strategy_at(seats[state.turn]).choose(view, rng))
        else:
            match, _ = match.next_round()
    return stops.stars_for(match, review_of_seat(match, 0))


print("stop, player: tries to pass (% that won, played well, did the feat)")
for key in sys.argv[2:] or list(stops.STOPS)[1:]:
    for level in (REGULAR, MASTER):
        tries = [stars_of_a_try(key, level) for _ in range(TRIES)]
        shares = (f"{100 * sum(star in one for one in tries) / TRIES:.0f}" for star in Star)
        passed = sum(map(stops.passes, tries))
        print(f"{key}, {level}: {TRIES / passed:.1f} ({', '.join(shares)})", flush=True)
