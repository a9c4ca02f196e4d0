"""Checks that a window's widgets lie within it, with room for their text."""

from PySide6.QtCore import QEvent, QPoint, QRect
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from twentyone_qt.widgets.fitted import FittedButton, FittedLabel


def finish_layouts():
    """A changed widget asks for its layout to be done again, which asks for the one around it."""
    for _ in range(8):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def assert_widgets_fit(game):
    finish_layouts()
    for widget in (*game.page.findChildren(QPushButton), *game.page.findChildren(QLabel)):
        # The bar's fit their own text, which the tests of languages watch.
        if (
            widget.isVisible()
            and widget.text()
            and not isinstance(widget, FittedButton | FittedLabel)
        ):
            place = QRect(widget.mapTo(game.page, QPoint()), widget.size())
            assert game.page.rect().contains(place), widget.text()
            if widget.hasHeightForWidth():
                assert widget.heightForWidth(widget.width()) <= widget.height(), widget.text()
            else:
                assert widget.sizeHint().width() <= widget.width(), widget.text()
                assert widget.sizeHint().height() <= widget.height(), widget.text()
