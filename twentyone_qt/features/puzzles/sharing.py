"""Copying a day's result to the clipboard."""

from PySide6.QtGui import QGuiApplication

from twentyone_qt.language import tr
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.screens.pages.page import Page


def copy_result(page: Page, card: Card, line: str) -> None:
    """Copy a line to share, and say so on the card's button."""
    QGuiApplication.clipboard().setText(line)
    card.buttons[Command.COPY_RESULT].setText(tr("Copied!"))
    page.announce([tr("Copied, ready to paste: {line}").format(line=line)])
