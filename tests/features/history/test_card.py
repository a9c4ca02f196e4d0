"""What the history shows of each kind of match, and which match its buttons act on."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog
from scripted import ANA, BO, CY, CY_WINS, PEOPLE, calls_to, face_of, played_on, scripted

from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.evening.kind import ordinary_match
from twentyone_qt.features.history import table
from twentyone_qt.features.history.card import HistoryCard
from twentyone_qt.features.tour.kind import tour_match
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import match_file

from records import summaries

RANKED, SEATED = "1. Cy   2. Ana   3. Bo", "Ana, Bo, and Cy"


def card_of(look, data, kind=ordinary_match):
    card = HistoryCard(look, data, lambda _: kind(None, data, None))
    card.notice.follow(data.scan)
    card.reload(card.selected)
    return card


def faces_in(card, row):
    """Whose faces a row has, from left to right."""
    table._group_picture.cache_clear()
    cell = card.table.index(row, 1)
    drawn = calls_to(table, "paint_face", lambda: cell.data(Qt.ItemDataRole.DecorationRole))
    names = {face_of(one): one.name for one in PEOPLE}
    return " ".join(names.get(face, "?") for _, face in sorted(drawn, key=lambda one: one[0].x()))


def test_each_row_has_its_players_their_faces_its_result_and_its_buttons(look, open_data):
    alone = Seat("Ivory", "regular"), BO.seat, Seat("Pip", "beginner")
    tie = "two two", "lose lose", "lose lose"  # −100, +50, +50.
    rows = [
        (scripted(*CY_WINS), RANKED, "Cy Ana Bo", "Cy won with $695"),
        (scripted(*tie), "1. Bo   1. Cy   3. Ana", "Bo Cy Ana", "Bo and Cy won with $550"),
        (scripted(), SEATED, "Ana Bo Cy", "Unfinished: 0 of 3 rounds"),
        (scripted(CY_WINS[0]), SEATED, "Ana Bo Cy", "Unfinished: 1 of 3 rounds"),
        (played_on(scripted(*CY_WINS)), RANKED, "Cy Ana Bo", "Playing on: 4 of 6 rounds"),
        (scripted(*CY_WINS[:2]).stop(), SEATED, "Ana Bo Cy", "Stopped, with no winner"),
        (
            scripted(*CY_WINS, "four lose", rotations=2).stop(),
            *(RANKED, "Cy Ana Bo", "Stopped early, and won by Cy"),
        ),
        (
            scripted("three lose", seats=alone).stop(),
            *("1. Pip   2. Ivory   3. Bo", "? ? Bo", "Bo resigned."),
        ),
        (
            replace(scripted(*CY_WINS, currency=None), deal_typed=True),
            *(RANKED, "Cy Ana Bo", "Cy won with 695 chips (typed deal code)"),
        ),
        (
            replace(scripted(*CY_WINS), diverged=True),
            *(RANKED, "Cy Ana Bo", "Cy won with $695 (a copy with different moves)"),
        ),
    ]
    data = open_data()
    for match, *_ in reversed(rows):
        data.open_match.add(match)
    card = card_of(look, data)
    headings = (card.table.headerData(column, Qt.Orientation.Horizontal) for column in range(3))
    assert list(headings) == ["Date", "Players", "Result"]
    for row, (match, players, faces, result) in enumerate(rows):
        card.list.setCurrentIndex(card.table.index(row, 0))
        _, date, *cells = card.spoken_text
        assert (cells, faces_in(card, row)) == ([players, result], faces)
        assert "/26" in date and "Match" not in date
        assert card.buttons[Command.GO_ON].text() == ("Show Result" if match.finished else "Resume")
        assert card.replay.isEnabled() == bool(match.rounds)
        assert card.export.isEnabled() and card.delete.isEnabled()


def test_the_picked_match_stays_picked_when_a_newer_one_arrives(look, open_data):
    data = open_data()
    card = card_of(look, data, tour_match)
    assert card.detail.text().startswith("No matches yet.")
    assert not any(one.isEnabled() for one in (card.replay, card.export, card.delete))
    for day, rounds in ((1, CY_WINS), (2, ())):
        data.open_match.add(scripted(*rounds, day=day))
        card.reload(card.selected)
        assert card.spoken_text[2:] == [RANKED, "Cy won with $695 (the tour)"]


def test_the_buttons_act_on_the_picked_match(open_window, tmp_path):
    game = open_window()
    picked = scripted(*CY_WINS[:2], day=2, seats=(CY.seat, ANA.seat, BO.seat))
    others = scripted(day=1), scripted(day=3)
    for match in (picked, *others):
        game.open_match.add(match)

    def pick():
        card = game.filled(Command.HISTORY)
        card.list.setCurrentIndex(card.table.index(1, 0))
        return card

    pick().export.click()
    chooser = game.dialog(QFileDialog)
    assert "twenty-one-2026-03-02" in chooser.selectedFiles()[0]
    chooser.close()
    chooser.fileSelected.emit(str(tmp_path / "Me vs. Ana"))
    assert match_file.read(tmp_path / "Me vs. Ana.t21").rounds == picked.rounds
    assert game.settings.folder == str(tmp_path)
    game.card.replay.click()
    assert (game.table.setup.names[0], game.table.view.number) == ("Cy", 1)
    pick().delete.click()
    game.dialog(ConfirmationDialog).reject()
    assert len(summaries(game.data)) == 3
    game.card.delete.click()
    game.dialog(ConfirmationDialog).accept()
    assert {one.id for one in summaries(game.data)} == {one.id for one in others}
