"""Whose figures the statistics and the lobby show, when several people have played."""

from datetime import date

from scripted import ANA, BO, CY, CY_WINS, face_of, labels_of, played_on, scripted

from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.statistics.card import StatisticsCard
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import registry

from helpers import painted_text, then
from records import answer_puzzles

RIVALS = Seat("Ivory", "regular"), Seat("Pip", "beginner")


def test_each_person_has_their_own_figures_and_the_buttons_act_on_them(open_window, set_date):
    set_date(date(2026, 12, 20))
    game = open_window()
    for match in (
        played_on(scripted(*CY_WINS)),
        scripted(*CY_WINS, seats=(*RIVALS, CY.seat)),
        scripted(*CY_WINS, seats=(CY.seat, BO.seat, RIVALS[0])),
        scripted(CY_WINS[0], seats=(BO.seat, CY.seat, RIVALS[1])),
    ):
        game.open_match.add(match)
    for day in (11, 12, 13, 19):
        answer_puzzles(game.data, BO, day, *[1] * 8)
    card = game.filled(Command.STATISTICS)
    assert [card.person.itemText(row) for row in range(3)] == ["Cy", "Bo", "Ana"]
    against_both = ["Against Beginner: won 1 of 1 match", "Against Regular: won 1 of 2 matches"]
    for name, (won, lost, unfinished), against, longest, streak in (
        ("Ana", (0, 1, 0), [], 2, "–"),
        ("Cy", (2, 1, 1), against_both, 3, "–"),
        ("Bo", (0, 2, 1), ["Against Regular: won 0 of 1 match"], 4, "3 days in a row"),
    ):
        card.person.setCurrentText(name)
        record = [f"Matches won: {won}", f"Matches lost: {lost}", f"Unfinished: {unfinished}"]
        assert card.record.spoken_text[1:] == record + against
        assert " ".join(labels_of(card.record)[1:]) == " ".join(record + against)
        assert set(card.bests.spoken_text[1:]) >= {
            f"Longest winning hand: {longest} tiles",
            f"Daily puzzles: {streak}",
            "Stars on the tour: 0 of 36",
        }
    card.reset.click()
    assert game.dialog(ConfirmationDialog).text.text().startswith("Bo will start again")
    game.dialog(ConfirmationDialog).accept()
    assert card.record.spoken_text[2] == "Matches lost: 0"
    card.person.setCurrentText("Cy")
    assert card.record.spoken_text[1] == "Matches won: 2"


def test_the_rating_is_the_latest_and_merging_needs_two_people(look):
    card = StatisticsCard(look)
    card.person.set_people((ANA, BO), BO.id)
    card.show_rating([1200, 1700, 1100, 1450], 90)
    assert card.rating.text() == "Rating 1,450"
    own, *levels = card.chart.lines
    assert (own.name, list(own.values)) == ("Bo", [1200, 1700, 1100, 1450])
    assert levels[0].values[0] > levels[1].values[0] > levels[2].values[0]
    for people in range(3):
        card.enable_buttons(people, has_merges=False)
        enabled = [one.isEnabled() for one in (card.edit, card.reset, card.remove, card.merge)]
        assert enabled == [people > 0] * 3 + [people > 1]


def test_the_lobby_shows_the_match_to_continue_and_the_current_players_day(open_window, set_date):
    set_date(date(2026, 12, 20))
    seats = CY.seat, ANA.seat, BO.seat
    game = open_window(then(scripted(*CY_WINS, seats=seats, rotations=2), "1-1 1-2"))
    game.wait_for_records()
    game.data.write(registry.save, [ana := ANA.changed("Anna", "lime", "panda")])
    answer_puzzles(game.data, BO, 20, 0, 0, *[1] * 6)
    answer_puzzles(game.data, CY, 19, *[1] * 8)
    game.data.choose_player(BO)
    game.menu(Command.LOBBY)
    buttons = game.card.buttons
    assert buttons[Command.CONTINUE].accessibleDescription() == "Round 4 of 6"
    assert game.screen._status.faces == [face_of(CY), face_of(ana), face_of(BO)]
    assert painted_text(buttons[Command.PUZZLES]) == ["20"]
    for player, line in (
        (BO, "Bo · 6 of 8 right"),
        (CY, "Cy · 1 day in a row"),
        (ana, "Eight each day, and practice"),
    ):
        game.data.choose_player(player)
        assert line in labels_of(buttons[Command.PUZZLES])
        assert "New here? Learn as you play" in labels_of(buttons[Command.TOUR])
