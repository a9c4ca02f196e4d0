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
from twentyone_qt.features.evening.records import by_evening
from twentyone_qt.language import (
    Money,
    isolated,
    listed,
    number,
    short_date_and_time,
    tr,
    translated,
)
from twentyone_qt.screens.match_kind import kind_of
from twentyone_qt.storage.files import readable_name
from twentyone_qt.storage.summary import Summary
from twentyone_qt.widgets.pictures import pixmap

Index = QModelIndex | QPersistentModelIndex
FACES_SIZE = QSize(128, 36)
_ROOT = QModelIndex()


class HistoryTable(QAbstractTableModel):
    """The item model of the history, with a row for each match and its players by place."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.summaries: list[Summary] = []
        """The newest comes first, but an evening's matches stay together."""
        self._dates: list[str] = []
        self._headings = (tr("Date"), tr("Players"), tr("Result"))

    def set_summaries(self, summaries: list[Summary]) -> None:
        self.beginResetModel()
        evenings = by_evening(summaries)
        self.summaries = [match for evening in evenings for match in evening]
        self._dates = [date for evening in evenings for date in _dates(evening)]
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.summaries)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if shown else None

    def data(self, index: Index, role: int = 0) -> str | QPixmap | None:
        if role == Qt.ItemDataRole.DecorationRole and index.column() == 1:
            return _faces(self.summaries[index.row()])
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if index.column() == 0:
            return self._dates[index.row()]
        return (players, result)[index.column() - 1](self.summaries[index.row()])


def _dates(evening: list[Summary]) -> list[str]:
    """When each of an evening's matches began and, if there are several, which one it was."""
    dates = [isolated(short_date_and_time(match.date)) for match in evening]
    if len(evening) == 1:
        return dates
    text, count = tr("Match {place} of {count}"), len(evening)
    return [
        date + "\n" + text.format(place=number(count - later), count=number(count))
        for later, date in enumerate(dates)
    ]


def players(match: Summary) -> str:
    seats = sorted(match.seats, key=lambda seat: seat.place)
    if not match.decided:
        return listed(seat.name for seat in match.seats) or readable_name(match.file)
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


def result(match: Summary) -> str:
    if match.problem:
        return tr("Cannot be opened: {cause}").format(cause=match.problem.text(translated))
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
    if label := kind_of(match).history_label:
        return translated(label).format(result=text)
    if match.deal_typed:
        return tr("{result} (typed deal code)").format(result=text)
    return (
        tr("{result} (a copy with different moves)").format(result=text) if match.diverged else text
    )
