"""What the calendar paints and says of each kind of day."""

from datetime import date, timedelta

from PySide6.QtCore import QDate, QRect
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication
from scripted import ANA, BO, calls_to, face_of

from twentyone_qt import puzzles
from twentyone_qt.features.puzzles import calendar_card
from twentyone_qt.features.puzzles.daily_records import DailyTry
from twentyone_qt.features.puzzles.practice_records import Progress
from twentyone_qt.screens.commands import Command

from puzzle_solver import Solver
from records import answer_puzzles

TODAY = date(2026, 12, 20)


def test_a_finished_day_has_a_tick_and_a_perfect_one_is_gold(look):
    card, theme = calendar_card.CalendarCard(look, TODAY), look.theme
    days = {
        date(2026, 12, 3): (DailyTry(("right",) * 8, True), theme.accent, True),
        date(2026, 12, 4): (DailyTry(("right",) * 7 + ("wrong",), True), theme.felt, True),
        date(2026, 12, 5): (DailyTry(("right",) * 7), theme.panel, False),
        date(2026, 12, 6): (None, theme.panel, False),
    }
    card.show_player(BO, {day: tried for day, (tried, _, _) in days.items() if tried}, TODAY)
    assert calls_to(calendar_card, "paint_face", card.grab)[0][1] == face_of(BO)
    card.month.setSelectedDate(QDate(2026, 12, 4))
    for day, (_, fill, is_ticked) in days.items():

        def paint(day=day):
            with QPainter(picture := QPixmap(40, 40)) as painter:
                card.month.paintCell(painter, QRect(picture.rect()), QDate(day))

        [(_, _, painted, edge, _)] = calls_to(calendar_card, "rounded", paint)
        assert (painted, bool(edge)) == (fill, day.day == 4)
        assert bool(calls_to(calendar_card, "draw_glyph", paint)) == is_ticked
        assert calls_to(calendar_card, "write", paint)[0][1] == str(day.day)
    card.month.set_today(TODAY + timedelta(1))
    assert card.day == date(2026, 12, 4)


def test_a_position_waits_out_even_the_longest_interval():
    for days_to_go, is_due in ((-1, True), (0, True), (1, False), (21, False), (22, True)):
        assert Progress(True, False, TODAY + timedelta(days_to_go), 3).is_due(TODAY) == is_due


def test_each_day_has_its_own_story_line_to_share_and_puzzles(open_window, set_date):
    set_date(TODAY)
    game = open_window()
    for player in (ANA, BO):
        game.data.choose_player(player)
    answer_puzzles(game.data, ANA, 20, *[1] * 8)
    for day, rights in {15: [1] * 8, 16: [0] + [1] * 7, 17: [1] * 8, 18: [1] * 7}.items():
        answer_puzzles(game.data, BO, day, *rights)
    game.menu(Command.PUZZLES)
    card = game.card
    for day, story, action in (
        (20, "Eight positions", "Play today’s puzzles"),
        (19, "This day has gone by", "Play for fun"),
        (18, "You are part of the way through.", "Carry on"),
        (16, "7 of 8 right", "Play for fun"),
    ):
        card.month.setSelectedDate(QDate(2026, 12, day))
        assert f"December {day}, 2026\n{story}" in game.card_text
        assert card.buttons[Command.GO_ON].text() == action
        assert card.buttons[Command.COPY_RESULT].isVisible() == (day == 16)
    game.menu(Command.COPY_RESULT)
    shared = f"Twenty-One 2026-12-16 ❌{'✅' * 7} 7 of 8 right 🔥 2 days in a row"
    assert QApplication.clipboard().text() == shared
    card.month.setSelectedDate(QDate(2026, 12, 15))
    assert "Copied" not in card.buttons[Command.COPY_RESULT].text()

    card.month.setSelectedDate(QDate(2026, 12, 18))
    game.menu(Command.GO_ON)
    solver = Solver(game)
    assert game.screen.position.rounds == puzzles.of_day(date(2026, 12, 18))[7].position().rounds
    solver.answer(1)
    assert game.table.annotations.corner[0] == "Puzzle 8 of 8"
    assert "18" in game.table.annotations.corner[1]
    game.press("enter")
    verdict = game.card.verdict
    assert verdict.headline == "8 of 8 right"
    assert list(filter(None, verdict.lines)) == ["4 days in a row"]
    assert "December 18, 2026" in verdict.subject
