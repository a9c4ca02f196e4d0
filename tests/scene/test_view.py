from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from twentyone_qt.engine.actions import DRAW
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.view import Frame
from twentyone_qt.scene.view import TableView

from helpers import match_with


def test_only_a_left_click_counts_and_it_finds_its_place_on_a_zoomed_table(qtbot):
    view, match, actions, seats = TableView(), match_with("", "", "human " * 3), [], []
    qtbot.addWidget(view)
    view.resize(1300, 800)
    view.show()
    view.table.show_frame(match.setup, Frame(None, view_of(match.rounds[0], 1)), 0, lambda: None)
    view.clicked.connect(actions.append)
    view.seat_clicked.connect(lambda seat, _: seats.append(seat))
    for place in (view.table.layout.boneyard, view.table.layout.seats[2].plate):
        for button in (Qt.MouseButton.RightButton, Qt.MouseButton.LeftButton):
            QTest.mouseClick(view.windowHandle(), button, pos=view.mapFromScene(place.center()))
    assert (actions, seats) == ([DRAW, None], [2])
