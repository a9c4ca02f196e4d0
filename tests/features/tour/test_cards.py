"""What the tour paints and says of each stop, for somebody who is part of the way along it."""

from dataclasses import replace

from scripted import ANA, BO, calls_to, labels_of, with_rounds

from twentyone_qt.art.faces import portraits
from twentyone_qt.engine.match import Match, Turn
from twentyone_qt.features.tour import card as tour_card
from twentyone_qt.features.tour import feats, stop_button, stops
from twentyone_qt.features.tour.kind import tour_match
from twentyone_qt.features.tour.screen import TourScreen
from twentyone_qt.features.tour.stops import Star
from twentyone_qt.screens.commands import Command

from helpers import then


def at_stop(key, *rounds, who=ANA):
    """The player's hands are in the odd rounds, at 1 a tile."""
    return with_rounds(Match(stops.setup_at(key, who.seat), 1, id=key, tour=key), *rounds)


def test_each_stop_paints_its_own_tile_stars_and_opponent(look):
    card = tour_card.TourCard(look)
    earned = {"guided": set(Star), "blank": {Star.WON}, "bank": {Star.FEAT}}
    card.show_player(BO, {key: frozenset(stars) for key, stars in earned.items()})
    assert "Playing: Bo · Stars: 5 of 36" in labels_of(card)
    for key, pips, stars in (
        ("guided", 1, [True, True, True]),
        ("blank", 2, [True, False, False]),
        ("bank", 3, [False, False, True]),
        ("long-hand", None, []),
    ):
        paint = card.stops[key].grab
        [(_, face, _)] = calls_to(stop_button, "paint_tile", paint)
        assert (face and face.tile.pips) == pips
        assert [call[-1] for call in calls_to(stop_button, "paint_star", paint)] == stars
        [(_, faces)] = calls_to(stop_button, "paint_group", paint)
        assert faces == portraits(stops.STOPS[key].seats)
        card.show_stop(key, "", "Play")
        goals = stars or [False] * 3
        assert [call[-1] for call in calls_to(tour_card, "paint_star", card.grab)] == goals
        assert [line.endswith(": earned") for line in card.spoken_stop[2:5]] == goals
        assert card.buttons[Command.GO_ON].isEnabled() == bool(pips)


def test_a_bluff_needs_a_banker_who_stood_on_16_or_less():
    for bankers_tiles, moves, is_done in (
        ("6-6 2-2", "draw, stand", True),
        ("6-6 2-3", "draw, stand", False),
        ("6-6 5-6", "draw", False),
    ):
        match = then(at_stop("face-up"), f"5-5 4-6 {bankers_tiles}", f"stand, {moves}")
        assert match.rounds[0].outcome.net[0] > 0
        assert feats.BLUFF.is_done(match) == is_done


def test_the_corner_gives_a_star_only_when_it_is_safe():
    corner = tour_match(None, None, None).corner
    for match, state in (
        (at_stop("lead", "two"), "☆ For a star"),
        (at_stop("lead", *["lose"] * 6), "★ Star earned"),
        (at_stop("duel", "four"), "☆ For a star"),
        (at_stop("duel", *["lose"] * 8), "☆ Missed this time"),
        (at_stop("chase", "three"), "☆ For a star"),
        (at_stop("chase", "four"), "★ Star earned"),
    ):
        assert corner(match)[0] == state


def test_a_stops_result_leads_on_only_if_passed_and_back_only_for_its_player(open_window):
    game = open_window()
    game.data.choose_player(BO)
    game.data.choose_player(ANA)

    def result_of(match):
        game.session.router.show_old_result(match)
        game.wait_for_card()
        buttons = [button.text() for button in game.card.buttons.values()]
        return game.card.verdict, [mark.is_success for mark in game.card.verdict.marks], buttons

    lost = replace(at_stop("chase", "four", *["lose"] * 5), aided=(hint := frozenset({Turn(1, 0)})))
    verdict, stars, buttons = result_of(replace(lost, hinted=hint))
    assert (verdict.subject, verdict.headline) == ("Stop 8: Chasing a lead", "Bones wins the match")
    assert (stars, buttons) == ([False, False, True], ["Try again", "The tour", "Review", "Back"])
    assert verdict.lines[0] == "Ana: 496 chips · Bones: 504 chips"
    assert verdict.lines[1].endswith(" · You had a hint")
    assert verdict.lines[2] == "Either of the first two stars passes this stop."
    game.menu(Command.REMATCH)
    assert (game.match.tour, game.match.setup.names) == ("chase", ("Ana", "Bones"))

    for player, action in ((ANA, "Carry on"), (BO, "Play")):
        game.data.choose_player(player)
        game.show(TourScreen, "chase")
        assert game.card.buttons[Command.GO_ON].text() == action
    for key, command, title in (
        ("guided", Command.BACK, "Stop 1:"),
        ("masters", Command.FORWARD, "Stop 12:"),
        ("masters", Command.BACK, "Stop 11:"),
    ):
        game.show(TourScreen, key)
        game.menu(command)
        assert game.card.spoken_stop[0].startswith(title)

    verdict, stars, buttons = result_of(at_stop("lead", *["lose"] * 6))
    assert (stars, buttons) == ([True, False, True], ["Next stop", "Review", "Back"])
    assert "hint" not in verdict.lines[1]
    assert verdict.lines[2] == ""
    game.menu(Command.PICK_ANOTHER)
    assert game.card.spoken_stop[0] == "Stop 8: Chasing a lead"
