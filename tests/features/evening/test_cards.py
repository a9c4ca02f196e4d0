"""What the result and the set-up show at a wide table, with a price and money."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGridLayout, QLineEdit
from scripted import (
    ANA,
    BO,
    CY,
    CY_WINS,
    PEOPLE,
    calls_to,
    face_of,
    labels_of,
    played_on,
    scripted,
)

from twentyone_qt.dialogs.house_rules import HouseRulesDialog
from twentyone_qt.engine.rules import PAGAT
from twentyone_qt.features.evening import highlights, new_matches, podium
from twentyone_qt.features.evening.evening_table import EveningTable
from twentyone_qt.features.evening.opponents_dialog import OpponentsDialog
from twentyone_qt.features.evening.records import evening_of
from twentyone_qt.features.evening.result_card import FriendsResultCard, LoneResultCard
from twentyone_qt.features.evening.story_panel import StoryChart
from twentyone_qt.features.evening.table_plan import TablePlan
from twentyone_qt.features.match.stop_dialog import StopDialog
from twentyone_qt.roster import OPPONENTS
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import registry
from twentyone_qt.storage.summary import summary_of

from helpers import painted_text, played_out, then, tiles

COMPUTERS = {one.name: one.seat for one in OPPONENTS}
ALONE = COMPUTERS["Ivory"], COMPUTERS["Pip"], CY.seat
FIVE = tuple(one.seat for one in PEOPLE)


@pytest.mark.parametrize(
    ("match", "steps"),
    [
        (scripted(*CY_WINS), [("Ana", "−$95", 2), ("Cy", "+$195", 1), ("Bo", "−$100", 3)]),
        (
            played_on(scripted(*CY_WINS)).stop(),
            [("Ana", "−$405", 2), ("Cy", "+$185", 1), ("Bo", "+$220", 3)],
        ),
        (
            scripted("two two", "lose lose", "lose lose", starting_chips=70),
            [("Cy", "+$50", 1), ("Bo", "+$50", 1), ("Ana", "−$100", 3)],
        ),
        (
            scripted("lose three two four", seats=FIVE).stop(),
            [
                ("Bo", "−$10", 4),
                ("Cy", "+$135", 2),
                ("Ed", "+$320", 1),
                ("Di", "+$40", 3),
                ("Ana", "−$485", 5),
            ],
        ),
    ],
    ids=["won", "played on", "tied", "stopped with no winner"],
)
def test_the_podium_paints_each_seat_on_its_own_step(look, match, steps):
    widget = podium.Podium(look, match, pace=0)
    assert painted_text(widget)[-2 * len(steps) :] == [
        text for name, gain, _ in steps for text in (gain, name)
    ]
    faces = {one.name: face_of(one) for one in PEOPLE}
    drawn = calls_to(podium, "paint_face", widget.grab)
    assert [face for _, face in drawn] == [faces[name] for name, _, _ in steps]
    blocks = calls_to(podium, "rounded", widget.grab)[1::2]  # Each is drawn over its shadow.
    assert [rect.x() for rect, *_ in blocks] == sorted(rect.x() for rect, *_ in blocks)
    heights = [rect.height() for rect, *_ in blocks]
    places = [place for _, _, place in steps]
    assert [1 + sum(other > own for other in heights) for own in heights] == places
    gold = [fill == look.theme.accent for _, _, fill, _ in blocks]
    assert gold == [place == 1 and len(steps) == 3 for place in places]


@pytest.mark.parametrize(("seats", "falls"), [(ALONE, True), (ALONE[::-1], False)])
def test_confetti_falls_only_when_a_person_wins(look, seats, falls):
    widget = podium.Podium(look, scripted(*CY_WINS, seats=seats), pace=1)
    widget.clock.setCurrentTime(widget.clock.duration() // 2)
    assert bool(calls_to(podium, "paint_confetti", widget.grab)) == falls


def test_both_results_show_the_best_hand_and_only_the_buttons_that_work(look, monkeypatch):
    match, best = scripted(*CY_WINS, seats=ALONE), "Best hand: Cy won $135 in round 1."
    pictured, picture = [], highlights.hand_picture
    monkeypatch.setattr(
        highlights, "hand_picture", lambda hand, *how: pictured.extend(hand) or picture(hand, *how)
    )
    card = LoneResultCard(look, match, [Command.REMATCH, Command.REVIEW, Command.JOIN], 0)
    assert card.spoken_text[:4] == [
        "You win the match!",
        "1. Cy: +$195 2. Ivory: −$95 3. Pip: −$100",
        best,
        "Chance of winning · You led after every round",
    ]
    assert best in labels_of(card)
    assert sorted(pictured) == sorted(tiles("2-3 3-4 4-4"))
    assert list(card.buttons) == [Command.REMATCH, Command.REVIEW, Command.LOBBY, Command.JOIN]
    assert LoneResultCard(look, scripted(CY_WINS[0], seats=ALONE).stop(), [], 0).story is None

    card = FriendsResultCard(look, scripted(*CY_WINS), [Command.LEAVE], 0)
    card.add_chairs(QLineEdit(), scripted(*CY_WINS))
    assert painted_text(card.podium)[0] == best
    [(_, faces, _)] = calls_to(podium, "paint_hand", card.podium.grab)
    assert sorted(face.tile for face in faces) == sorted(pictured[:3])
    assert list(card.buttons) == [Command.LEAVE]


def test_the_chart_gives_each_seat_its_own_line_and_marks_the_turn(look):
    story = StoryChart(look, scripted("lose two", "lose three", "lose lose"))
    assert story.title.text() == "Chance of winning · Ana took the lead for good in round 2"
    story.plot([(0.25, 0.25, 0.5), (0.75, 0, 0.25)])
    assert story._chart.marked == 2
    assert [(line.name, list(line.values)) for line in story._chart.lines] == [
        ("Ana", [25, 75]),
        ("Bo", [25, 0]),
        ("Cy", [50, 25]),
    ]
    colours = [QColor(look.theme.ink_for(face_of(one).colour)) for one in (ANA, BO, CY)]
    assert [line.colour for line in story._chart.lines] == colours


def test_the_evenings_table_puts_each_figure_in_its_players_row(open_data, loose_widgets):
    data = open_data()
    first = replace(scripted(*CY_WINS), evening="e", carried=(7, 0, -7))
    second = replace(scripted(*CY_WINS, seats=FIVE[1:4], day=2), evening="e")
    for match in (first, second):
        data.open_match.add(match)
    table = EveningTable(evening_of(data, summary_of(second)), "Tonight")
    grid = table.findChild(QGridLayout)
    cells = [[grid.itemAtPosition(row, column) for column in range(4)] for row in range(5)]
    assert [[cell.widget().text() for cell in row if cell] for row in cells] == [
        ["Matches won", "Brought forward", "Up or down"],
        ["Di", "1", "$0", "+$195"],
        ["Cy", "1", "−$7", "+$88"],
        ["Ana", "0", "+$7", "−$88"],
        ["Bo", "0", "$0", "−$195"],
    ]
    assert sorted(table.spoken_text[5:]) == ["Ana owes Cy $88.", "Bo owes Di $195."]
    assert " ".join(table.spoken_text[5:]) in labels_of(table)


def test_the_next_match_is_as_first_agreed_and_in_the_same_evening(open_data):
    data = open_data()
    for finished, rotations in (
        (played_on(scripted(*CY_WINS, rules=PAGAT, head_start=(9, -9, 0))).stop(), 1),
        (scripted(*CY_WINS, rules=PAGAT, rotations=4).cut_short(), 4),
    ):
        data.open_match.add(finished)
        new_matches.start(data, new_matches.next_plan(data, finished))
        match = data.open_match.match
        setup = match.setup
        assert (setup.rotations, setup.opening_chips) == (rotations, (500, 500, 500))
        assert (setup.tile_price, setup.currency, setup.rules) == (5, "$", PAGAT)
        assert (match.evening, match.deal_typed, match.diverged) == (finished.id, False, False)


def test_resizing_the_table_keeps_who_fits_and_the_level_of_the_last_computer():
    seats = COMPUTERS["Pip"], CY.seat, COMPUTERS["Baron"], BO.seat
    for count, people, names in (
        (5, 2, "Cy Bo Pip Baron Duchess"),
        (4, 3, "Cy Bo Ana Pip"),
        (2, 1, "Cy Pip"),
        (2, 0, "Pip Baron"),
    ):
        plan = TablePlan(scripted(seats=seats).setup, PEOPLE, PEOPLE)
        plan.resize(count, people)
        assert (plan.names, len(plan.chairs)) == (tuple(names.split()), 5)
    plan = TablePlan(scripted(seats=ALONE).setup, PEOPLE, PEOPLE)
    assert plan.minutes_for(20) == 3 + 6 + 2 + 2  # Sixty rounds, and no machine to pass.


def test_each_opponent_has_its_own_note_and_none_can_be_seated_twice(qtbot):
    seats = COMPUTERS["Rusty"], ANA.seat, COMPUTERS["Bones"]
    qtbot.addWidget(dialog := OpponentsDialog(seats, {seats[0].character: (2, 5)}, None))
    assert list(dialog.notes) == [0, 2]
    assert dialog.notes[0].text().endswith("You finished ahead in 2 of 5 matches.")
    assert dialog.notes[2].text() == "Bones: Has a habit. Play a match to find it out."
    assert [faces.value for faces in dialog.faces.values()] == [4, 2]
    taken = [
        [one.accessibleName() for one in faces.buttons.values() if not one.isEnabled()]
        for faces in dialog.faces.values()
    ]
    assert taken == [["Bones"], ["Rusty"]]
    dialog.levels[0].buttons["master"].click()
    dialog.faces[0].buttons[2].click()
    dialog.faces[2].buttons[4].click()
    assert dialog.seats == [COMPUTERS["Sphinx"], ANA.seat, COMPUTERS["Rusty"]]


def test_the_stop_question_names_the_right_rounds(loose_widgets):
    match = scripted(*CY_WINS, "four lose", rotations=3)
    winner = "The win goes to whoever led after round 3."
    called_off = "The round in play is called off, and the rounds that were paid stand."
    for state, last, meaning in (
        (scripted(*CY_WINS, rotations=3), 3, winner),
        (match, 6, winner),
        (then(match, "1-1 1-2"), 6, f"{called_off} {winner}"),
        (scripted(CY_WINS[0], seats=ALONE), 3, "You resign, and lose the match."),
    ):
        dialog = StopDialog(state, None)
        assert f"to the end of round {last}," in dialog.later.accessibleDescription()
        assert dialog.now.accessibleDescription() == meaning


def test_the_set_up_tells_its_stakes_and_the_result_gives_back_the_typed_code(open_window):
    game = open_window()
    game.data.write(registry.save, [ANA, BO])
    seats = ANA.seat, COMPUTERS["Pip"], BO.seat
    game.settings.set_last_setup(scripted(seats=seats, rotations=7).setup)
    game.menu(Command.NEW_MATCH)
    game.menu(Command.MORE)
    dialog = game.dialog(HouseRulesDialog)
    dialog.preset.buttons[PAGAT].click()
    dialog.code.setText(" two  words ")
    dialog.accept()
    game.activate()
    assert list(filter(None, game.card.spoken_text))[1:-1] == [
        "Ana: Person",
        "Pip: Beginner",
        "Bo: Person",
        "How long? 21 rounds · about 9 minutes",
        "For what stakes? $5 a tile · Pagat · Deal code",
    ]
    chairs = game.card.seating.chairs
    assert [one.hints.isVisible() for one in chairs] == [True, False, True, False, False]
    assert [one.leave.isVisible() for one in chairs] == [True, True, True, False, False]
    game.menu(Command.GO_ON)
    game.wait()
    assert (game.match.deal, game.match.deal_typed) == ("two words", True)
    assert (game.match.setup.rules, game.match.setup.rounds) == (PAGAT, 21)
    assert "New to the game, Ana and Bo?" in game.card_text
    assert painted_text(game.card) == ["18", "7", "21", "You 20", "Bank 18", "+$20", "+$80"]

    game.wait_for_records()
    old = played_out(replace(scripted(), deal="an old code", deal_typed=True))
    game.session.router.show_old_result(old)
    assert game.card.table.spoken_text[0] == "That evening · 1 match"
    assert game.card.subtitle.text().startswith("Played on")
    game.menu(Command.DEAL_CODE)
    assert game.card.findChild(QLineEdit).text() == "an old code"
    game.session.router.show_old_result(scripted(*CY_WINS, rotations=2).stop())
    for command in (Command.DEAL_CODE, Command.ONE_MORE_ROTATION):
        assert not game.actions.is_available(command)
