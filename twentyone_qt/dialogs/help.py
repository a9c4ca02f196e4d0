"""The How to Play dialog, which fills in the placeholders of `resources/help.md`."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QGuiApplication, QPixmap, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QStackedLayout, QTextEdit, QWidget

from twentyone_qt.art.tiles import counted_faces, paint_hand
from twentyone_qt.assets import resource
from twentyone_qt.dialogs.common import Button, Dialog
from twentyone_qt.engine import Rules, Tile, total
from twentyone_qt.engine.setup import Setup
from twentyone_qt.language import Money, isolated, listed, number, right_to_left, tr, translated
from twentyone_qt.widgets.choice import Option, OptionButtons
from twentyone_qt.widgets.pictures import pixmap
from twentyone_qt.wording.description import pay_table
from twentyone_qt.wording.terms import rules_name

Rows = Iterable[Sequence[str]]


class HelpDialog(Dialog):
    """Explains the rules, the keys and the strategy, for one match's rules and stakes."""

    def __init__(self, setup: Setup, keys: Rows, parent: QWidget | None) -> None:
        super().__init__(tr("How to Play"), parent, Button.Close)
        self._rules = setup.rules
        self._pictures: dict[str, QPixmap] = {}
        markdown = _page("help.md").format(
            counted_hands=self._hands("4-6 3-5", "0-4 2-3 1-4", "0-4 2-3 1-4 1-5"),
            double_blank_hand=self._hands("0-0 4-6 5-6"),
            price=isolated(Money(setup.currency).balance(setup.tile_price)),
            rules=rules_name(setup.rules),
            pay_table=_table(zip(*pay_table(setup), strict=True), "--:"),
            keys=_table([(tr("Key"), tr("Does")), *keys], ":--"),
            **_house_rules(setup.rules),
        )
        # Not a QTextBrowser, which a screen reader takes for a label.
        self.text = QTextEdit(readOnly=True)
        self.text.setAccessibleName(self.windowTitle())
        document = _fill(self.text, markdown)
        for address, image in self._pictures.items():
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(address), image)
        self.strategy = QTextEdit(readOnly=True)
        self.strategy.setAccessibleName(tr("Strategy"))
        _fill(self.strategy, _page("strategy.md"))
        self.score = QTextEdit(readOnly=True)
        self.score.setAccessibleName(tr("Playing to the score"))
        _fill(self.score, _page("score.md"))
        pages = QStackedLayout()
        for page in (self.text, self.strategy, self.score):
            # This gives it a caret, which a screen reader follows from line to line.
            page.setTextInteractionFlags(
                page.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
            )
            pages.addWidget(page)
        titles = tr("Rules and keys"), tr("Strategy"), tr("Playing to the score")
        self.page = OptionButtons(tr("Page"), (Option(*one) for one in enumerate(titles)), 0)
        self.page.changed.connect(lambda: pages.setCurrentIndex(self.page.value))
        self.body.addWidget(self.page)
        self.body.addLayout(pages)
        self.text.setFocus()
        self.resize(QSize(820, 596) * self.zoom)

    def _hands(self, *hands: str) -> str:
        columns = []
        for hand in hands:
            tiles = [Tile.parse(text) for text in hand.split()]
            address = f"hand/{hand.replace(' ', '_')}"
            draw = partial(paint_hand, faces=counted_faces(tiles, self._rules), theme=self.theme)
            self._pictures[address] = pixmap(round(232 * self.zoom), round(84 * self.zoom), draw)
            caption = tr("{tiles} make {total}").format(
                tiles=listed(tiles), total=number(total(tiles, self._rules) or 0)
            )
            columns.append((f"![{listed(tiles)}]({address})", caption))
        return _table(zip(*columns, strict=True), ":-:")


def paragraphs(markdown: str) -> list[str]:
    """Split a help page into paragraphs of one line each, which are translated one by one."""
    return re.sub(r"(?<=\S)\n *(?=[^\s|\d])", " ", markdown).strip().split("\n\n")


def _page(name: str) -> str:
    return "\n\n".join(map(translated, paragraphs(resource(name).read_text("utf-8"))))


def _house_rules(rules: Rules) -> dict[str, str]:
    """The help page's sentences that depend on a house rule, keyed by their placeholders."""
    sentences = {
        "doubles": "",
        "nine_tiles": tr("Nine tiles always bust, unless the house rule for half doubles is on."),
        "bust": tr("A tile that busts you is turned up, and the banker takes your wager."),
        "payout": tr(
            "A winner keeps the wager, and is paid the wager times the square of the tiles."
        ),
        "double_blank": tr("Three tiles that make 21, one of them 0-0, beat even a banker’s 21."),
    }
    if rules.half_doubles:
        sentences["nine_tiles"] = ""
        sentences["doubles"] = tr(
            "A double from 1-1 to 6-6 counts its pips or half of them, whichever is better."
        )
    if rules.show_busts:
        sentences["bust"] = tr(
            "If you go bust, your whole hand is turned up and the banker takes your wager."
        )
    if rules.payout == "price":
        sentences["payout"] = tr(
            "A winner keeps the wager, and is paid one price times the square of the tiles."
        )
    if rules.printed_special:
        sentences["double_blank"] = tr(
            "Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21."
        )
    return sentences


def _fill(page: QTextEdit, markdown: str) -> QTextDocument:
    """Show Markdown in a text box. The document is built first, or screen readers would lag."""
    document = QTextDocument(page)
    document.setMarkdown(markdown)
    _space_out(document)
    page.setDocument(document)
    return document


def _space_out(document: QTextDocument) -> None:
    """Loosen Qt's tight Markdown layout, unbox its tables, and align their first rows."""
    document.setDocumentMargin(10)
    for index in range(document.blockCount()):
        cursor = QTextCursor(document.findBlockByNumber(index))
        style = cursor.blockFormat()
        style.setLayoutDirection(QGuiApplication.layoutDirection())
        if style.headingLevel() and index:
            style.setTopMargin(20)
        elif table := cursor.currentTable():
            below = table.cellAt(1, table.cellAt(cursor).column()).firstCursorPosition()
            style.setAlignment(below.blockFormat().alignment())
        cursor.setBlockFormat(style)
    for table in document.findChildren(QTextTable):
        frame = table.format()
        frame.setBorder(0)
        if right_to_left():
            frame.setAlignment(Qt.AlignmentFlag.AlignRight)
        frame.setBorderCollapse(False)
        frame.setTopMargin(6)
        frame.setCellSpacing(7)
        frame.setCellPadding(0)
        table.setFormat(frame)


def _table(rows: Rows, alignment: str) -> str:
    head, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, [alignment] * len(head), *body))
