"""The rules and the keys, and the About box."""

from collections.abc import Callable, Iterable, Sequence
from html import escape

from PySide6.QtCore import QUrl, qVersion
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from twentyone_qt import __version__
from twentyone_qt.dialogs.common import Button, Dialog, plain
from twentyone_qt.engine import Rules, Tile, total
from twentyone_qt.engine.setup import Setup
from twentyone_qt.language import Money, listed, number, tr
from twentyone_qt.wording.description import pay_table, rules_name

Painter = Callable[[list[Tile], Rules], QImage]
"""Draws a hand."""


class HelpDialog(Dialog):
    def __init__(self, setup: Setup, paint: Painter, parent: QWidget | None = None) -> None:
        super().__init__(tr("How to Play"), parent, Button.Close)
        self._rules, self._paint = setup.rules, paint
        self.text = QTextBrowser()
        self.text.setAccessibleName(self.windowTitle())
        self.text.document().setDocumentMargin(16)
        self.text.setHtml(
            self._counting() + self._round() + self._paying(setup) + _match() + _keys()
        )
        self.body.addWidget(self.text)
        self.resize(720, 600)

    def _counting(self) -> str:
        halves = tr(
            "A double from 1-1 to 6-6 counts its pips or half of them, whichever is better."
        )
        return _section(
            tr("The aim"),
            tr("Get nearer to 21 than the banker, without going over."),
            tr(
                "A tile counts its pips, and each blank half counts 0 or 7. Your total is the "
                "best count that is not over 21, worked out afresh after every tile. With no "
                "such count you are bust."
            ),
            halves if self._rules.half_doubles else "",
        ) + self._hands("4-6 3-5", "0-4 2-3 1-4", "0-4 2-3 1-4 1-5")

    def _round(self) -> str:
        steps = (
            tr("Each player buys two tiles, face down. All that you pay for tiles is your wager."),
            tr(
                "In turn, each player buys as many more as they like, up to nine in all, and then "
                "stands. You may buy even on 21."
            ),
            tr(
                "After each purchase, turn up any one of your three hidden tiles. Nobody is told "
                "whether it is the new one."
            ),
            tr("If you go bust, your whole hand is turned up and the banker takes your wager.")
            if self._rules.show_busts
            else tr("A tile that busts you is turned up, and the banker takes your wager."),
            tr("The banker goes last, draws free tiles face up, and may stand at any time."),
            tr(
                "All hands are turned up. If you stood, you win when the banker is lower or bust. "
                "The banker wins ties."
            ),
        )
        items = "".join(f'<li style="margin-bottom: 4px">{escape(step)}</li>' for step in steps)
        return _section(tr("A round")) + f"<ol>{items}</ol>"

    def _paying(self, setup: Setup) -> str:
        rules = self._rules
        rule = tr("A winner keeps the wager, and is paid the wager times the square of the tiles.")
        if rules.payout == "price":
            rule = tr(
                "A winner keeps the wager, and is paid one price times the square of the tiles."
            )
        terms = tr("At {price} a tile, with the rules in force ({rules}):").format(
            price=Money(setup.currency).balance(setup.tile_price), rules=rules_name(rules)
        )
        nine = tr("Nine tiles always bust, unless the house rule for half doubles is on.")
        special = tr("Three tiles that make 21, one of them 0-0, beat even a banker’s 21.")
        if rules.printed_special:
            special = tr(
                "Three tiles with 21 printed pips, one of them 0-0, beat even a banker’s 21."
            )
        return (
            _section(tr("What a win pays"), rule, terms)
            + _table(zip(*pay_table(setup), strict=True), align="right")
            + _paragraphs("" if rules.half_doubles else nine, special)
            + self._hands("0-0 4-6 5-6")
        )

    def _hands(self, *hands: str) -> str:
        pictures = captions = ""
        for hand in hands:
            tiles = [Tile.parse(text) for text in hand.split()]
            address = f"hand/{hand.replace(' ', '_')}"
            image = self._paint(tiles, self._rules)
            self.text.document().addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(address), image
            )
            caption = tr("{tiles} make {total}").format(
                tiles=listed(tiles), total=number(total(tiles, self._rules) or 0)
            )
            pictures += f'<td align="center"><img src="{address}"></td>'
            captions += f'<td align="center">{escape(caption)}</td>'
        return (
            f'<table cellspacing="0" cellpadding="6"><tr>{pictures}</tr><tr>{captions}</tr></table>'
        )


def _match() -> str:
    return _section(
        tr("The match"),
        tr(
            "The heaviest tile takes the first bank, and after each round the bank passes on. The "
            "bank usually loses, so a match is made of whole rotations, in which everyone banks "
            "once. The most chips at the end wins."
        ),
        tr("A balance may fall below zero. That is only a debt in play money: nobody drops out."),
    )


def _keys() -> str:
    keys = (
        ("B", tr("Buy a tile, or draw one as the banker")),
        ("S", tr("Stand")),
        ("1 2 3", tr("Turn up that hidden tile")),
        (tr("Enter"), tr("Go on, lift the curtain, or skip to the settlement")),
        ("H", tr("Ask the coach for a hint")),
        ("C", tr("Show or hide the count of the 28 tiles")),
        ("Y", tr("Show the boneyard, after a round")),
        ("← →", tr("Step through a replay; Page Up and Page Down change the round")),
        (tr("Esc"), tr("Leave a replay, a practice or the guided game")),
        ("T", tr("Read out the table to a screen reader")),
        ("M", tr("Sound on or off")),
        (tr("Tab"), tr("Move between the log and the buttons")),
        ("F1", tr("This help")),
        ("F11", tr("Full screen")),
    )
    return _section(tr("Keys")) + _table(keys, align="left")


def _section(title: str, *paragraphs: str) -> str:
    return f"<h2>{escape(title)}</h2>{_paragraphs(*paragraphs)}"


def _paragraphs(*paragraphs: str) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in paragraphs if text)


def _table(rows: Iterable[Sequence[str]], align: str) -> str:
    body = "".join(
        f'<tr><th align="left">{escape(heading)}</th>'
        + "".join(f'<td align="{align}">{escape(cell)}</td>' for cell in cells)
        + "</tr>"
        for heading, *cells in rows
    )
    return f'<table border="1" cellpadding="5" style="border-collapse: collapse">{body}</table>'


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(tr("About Twenty-One"), parent, Button.Close)
        self.body.addWidget(
            plain(tr("Twenty-One {version}").format(version=__version__), bold=True)
        )
        paragraphs = (
            tr("All the money in this game is play money. Nothing real can be won or lost."),
            tr(
                "The Standard rules follow the description at domino-play.com, and the Pagat rules "
                "follow Joe Celko’s at pagat.com."
            ),
            tr(
                "Made with Qt {version} and PySide6, which are used under the GNU Lesser General "
                "Public License, version 3. The installed folder “licenses” has all the notices."
            ).format(version=qVersion()),
        )
        for text in paragraphs:
            self.body.addWidget(plain(text, wrap=True))
        self.setMinimumWidth(460)
