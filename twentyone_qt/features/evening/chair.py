"""The widget for one chair on the set-up screen, where a person or a computer is seated."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit

from twentyone_qt.art.faces import Portrait, portraits
from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import rounded
from twentyone_qt.art.theme import Spacing, Theme
from twentyone_qt.engine.setup import HUMAN, LEVELS, Seat
from twentyone_qt.language import number, tr
from twentyone_qt.storage.people import People
from twentyone_qt.widgets.appearance import Appearance, StyledFrame, outlined
from twentyone_qt.widgets.buttons import Button, ToolButton
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import face_picture, pixmap
from twentyone_qt.wording.terms import level_name

_FACE = 76
_SMALL_FACE = 28


class _NameField(QLineEdit):
    """A line edit that selects its text on the first click, so that typing replaces the name."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not (self.isModified() or self.hasSelectedText()):
            self.selectAll()


class Chair(StyledFrame):
    """The widget for one seat in the set-up: a face to click, and a field to name who plays."""

    picked = Signal(object)
    """Emitted with the person or computer level that was picked, or None to empty the chair."""

    def __init__(self, index: int, look: Appearance, *, is_small: bool) -> None:
        super().__init__("tray")
        self._look = look
        self._face_size = _SMALL_FACE if is_small else _FACE
        self._choices: list[object] = []
        self.face = Button()
        self.face.setObjectName("link")
        self.name = _NameField()
        self.list = QComboBox(insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.list.setLineEdit(self.name)
        self.list.setPlaceholderText(tr("Type a name"))  # So that no item is preselected.
        self.name.setPlaceholderText(tr("Type a name"))
        self.list.setCompleter(None)  # type: ignore[arg-type]  # It would turn Ann into Anna.
        self.list.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        question = tr("Who plays seat {seat}").format(seat=number(index + 1))
        self.list.setAccessibleName(question)
        self.list.setAccessibleDescription(question)  # On Linux, Qt gives the text as the name.
        self.list.activated.connect(lambda row: self.picked.emit(self._choices[row]))
        self.caption = plain_label(role="caption", wrap=True, centred=True)
        self.hints = QCheckBox(tr("Hints"))
        self.hints.setToolTip(tr("Show this person the hint at every turn"))
        self.hints.setAccessibleDescription(self.hints.toolTip())
        self.leave = ToolButton(Glyph.BUST, tr("Leave this chair"), look)
        self.leave.clicked.connect(lambda: self.picked.emit(None))
        self._lay_out(is_small=is_small)

    def _lay_out(self, *, is_small: bool) -> None:
        """Lay out the chair, with the caption beside the face if small, and else at the foot."""
        grid = QGridLayout(self)
        grid.setSpacing(Spacing.XS)
        centre = Qt.AlignmentFlag.AlignHCenter
        if is_small:
            grid.setContentsMargins(Spacing.XS, 0, Spacing.XS, Spacing.XS)
            self.face.setObjectName("tool")
        grid.addWidget(self.face, 0, 0, 1, 1 if is_small else 3, centre)
        grid.addWidget(outlined(self.list), 1, 0, 1, 3)
        place = (0, 1, 1, 1) if is_small else (2, 0, 1, 3)
        grid.addWidget(self.caption, *place)
        grid.addWidget(self.hints, *place, centre)
        grid.addWidget(self.leave, 0, 2, Qt.AlignmentFlag.AlignTop)
        grid.setColumnStretch(1, 1)
        for first, second in pairwise((self.face, self.list, self.hints, self.leave)):
            self.setTabOrder(first, second)

    @property
    def typed(self) -> str:
        """The name that has been typed since the chair was last shown, if any has."""
        return self.name.text().strip() if self.name.isModified() else ""

    def show_seat(self, seat: Seat | None, face: Portrait | None, people: People) -> None:
        """Show who is in the chair, or an empty chair for None. `people` fill the drop-down."""
        size = round(self._face_size * self._look.zoom)
        self.face.setIconSize(QSize(size, size))
        self.face.setIcon(face_picture(face, size) if face else _plus(self._look.theme, size))
        self.setMinimumWidth(round(170 * self._look.zoom))
        # Only what has changed is set: Orca drops speech while it has many changes to go through.
        if self._choices != [*people, *LEVELS, None]:
            self._fill_list(people)
        if self.list.currentIndex() != -1:
            self.list.setCurrentIndex(-1)
        if self.name.text() != (name := seat.name if seat else ""):
            self.name.setText(name)
            self.name.setCursorPosition(0)
        self.name.setModified(False)
        is_a_person = seat is not None and seat.player == HUMAN
        if seat is None:
            caption, purpose = tr("or + for a computer"), tr("Seat a computer")
        elif is_a_person:
            caption, purpose = tr("Person"), tr("Pick a colour and a face")
        else:
            caption, purpose = level_name(seat.player), tr("Opponents")
        self.caption.setText(caption)
        self.caption.setVisible(not is_a_person)
        self.hints.setVisible(is_a_person)
        self.hints.setChecked(seat is not None and seat.always_hinted)
        self.leave.setVisible(seat is not None)
        self.face.setAccessibleName(purpose)
        self.face.setToolTip(purpose)

    def _fill_list(self, people: People) -> None:
        self._choices = [*people, *LEVELS, None]
        self.list.clear()
        for person in people:
            self.list.addItem(face_picture(portraits([person.seat])[0]), person.name)
        for level in LEVELS:
            text = tr("Computer: {level}").format(level=level_name(level))
            self.list.addItem(face_picture(portraits([Seat("", level)])[0]), text)
        self.list.addItem(tr("Empty chair"))
        self.list.view().setMinimumWidth(self.list.view().sizeHintForColumn(0) + Spacing.XL)


def _plus(theme: Theme, size: int) -> QPixmap:
    def draw(painter: QPainter, area: QRectF) -> None:
        rounded(painter, area, size / 2, "transparent", theme.muted, 2)
        draw_glyph(painter, Glyph.PLUS, QPointF(area.center()), size / 3, theme.muted)

    return pixmap(size, size, draw)
