"""The history as an item model."""

from functools import lru_cache

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QPainter, QPixmap

from twentyone_qt.art.faces import Portrait, paint_face, portraits
from twentyone_qt.features.history.records import Entry, entries, summary_for
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import (
    Money,
    isolated,
    listed,
    number,
    short_date_and_time,
    tr,
    translated,
)
from twentyone_qt.screens.match_kind import KindOf, MatchKind
from twentyone_qt.storage.files import readable_name
from twentyone_qt.storage.summary import Summary
from twentyone_qt.widgets.pictures import pixmap

Index = QModelIndex | QPersistentModelIndex
FACES_SIZE = QSize(128, 36)
_ROOT = QModelIndex()


class HistoryTable(QAbstractTableModel):
    """The item model of the history, with a row for each match and its players by place."""

    def __init__(self, data: UserData, kind_of: KindOf, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self._data = data
        self._kind_of = kind_of
        self._summaries: dict[int, Summary | None] = {}
        self._headings = (tr("Date"), tr("Players"), tr("Result"))

    def reload(self) -> None:
        self.beginResetModel()
        self.entries, self._summaries = entries(self._data), {}
        self.endResetModel()

    def summary_at(self, row: int) -> Summary | None:
        """The summary of the match in a row, or None if its file cannot be read."""
        if row not in self._summaries:
            self._summaries[row] = summary_for(self._data, self.entries[row])
        return self._summaries[row]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if shown else None

    def data(self, index: Index, role: int = 0) -> str | QPixmap | None:
        entry, match = self.entries[index.row()], self.summary_at(index.row())
        if role == Qt.ItemDataRole.DecorationRole and index.column() == 1 and match:
            return _faces(match)
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if match is None:
            return ("", readable_name(entry.file), problem_text(entry))[index.column()]
        cells = _date(entry, match), _players(match), _result(match, self._kind_of(match))
        return cells[index.column()]


def problem_text(entry: Entry) -> str:
    sentence = tr("Cannot be opened: {cause}")
    return sentence.format(cause=entry.problem.text(translated)) if entry.problem else ""


def _date(entry: Entry, match: Summary) -> str:
    """When a match began and, if its evening has several, which one it was."""
    date = isolated(short_date_and_time(match.started.timestamp()))
    place = tr("Match {place} of {count}")
    place = place.format(place=number(entry.place), count=number(entry.out_of))
    return f"{date}\n{place}" if entry.out_of > 1 else date


def _players(match: Summary) -> str:
    seats = sorted(match.seats, key=lambda seat: seat.place)
    if not match.decided:
        return listed(seat.name for seat in match.seats)
    return "   ".join(f"{number(seat.place)}. {isolated(seat.name)}" for seat in seats)


def _faces(match: Summary) -> QPixmap:
    faces = zip(match.seats, portraits([seat.seat for seat in match.seats]), strict=True)
    ranked = sorted(faces, key=lambda pair: pair[0].place if match.decided else 0)
    return _group_picture(tuple(face for _, face in ranked))


@lru_cache(maxsize=64)
def _group_picture(faces: tuple[Portrait, ...]) -> QPixmap:
    def draw(painter: QPainter, area: QRectF) -> None:
        for place, face in reversed(list(enumerate(faces))):
            paint_face(painter, QRectF(place * 24, 3, 30, 30), face)

    return pixmap(FACES_SIZE.width(), FACES_SIZE.height(), draw)


def _result(match: Summary, kind: MatchKind) -> str:
    if match.resigned:
        text = tr("{name} resigned.").format(name=match.human_seats[0].name)
    elif match.stopped:
        names = listed(seat.name for seat in match.seats if match.was_won_by(seat))
        text = tr("Stopped early, and won by {names}") if names else tr("Stopped, with no winner")
        text = text.format(names=names)
    elif match.finished:
        winners = [seat for seat in match.seats if seat.place == 1]
        text = tr("{names} won with {chips}", "", len(winners)).format(
            names=listed(seat.name for seat in winners),
            chips=Money(match.currency).balance(winners[0].chips),
        )
    else:
        text = tr("Unfinished: {played} of {count} round(s)", "", match.rounds)
        if match.decided:
            text = tr("Playing on: {played} of {count} round(s)", "", match.rounds)
        text = text.format(played=number(match.rounds_played), count=number(match.rounds))
    if label := kind.history_label:
        text = translated(label).format(result=text)
    if match.deal_typed:
        return tr("{result} (typed deal code)").format(result=text)
    return (
        tr("{result} (a copy with different moves)").format(result=text) if match.diverged else text
    )
