"""Matches of three to five seats whose every figure can be worked out by hand.

A tile costs 5 and the banker stands on 12. So "lose" costs a player 10, and a win on "two",
"three" or "four" tiles pays 40, 135 or 320.
"""

from datetime import UTC, datetime
from unittest.mock import patch

from PySide6.QtWidgets import QLabel

from twentyone_qt.art.faces import portraits
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.shuffle import new_code

from helpers import named, then

PEOPLE = ANA, BO, CY, DI, ED = named("Ana", "Bo", "Cy", "Di", "Ed")
_HANDS = {
    "lose": ("1-1 1-2", "2-2 1-3"),
    "two": ("5-5 4-6", "4-5 3-6"),
    "three": ("2-3 3-4 4-4",),
    "four": ("1-4 1-5 2-4 0-1",),
}
CY_WINS = "lose three", "two two", "lose lose"
"""A rotation of three seats. The first is at −125, −85, −95; the second at −10, −90, −100."""


def with_rounds(match, *rounds):
    """The match with more rounds. Each is the players' hands, from the banker's left."""
    for words in rounds:
        unused = {word: iter(hands) for word, hands in _HANDS.items()}
        hands = [next(unused[word]).split() for word in words.split()]
        dealt = [hand[place] for place in (0, 1) for hand in hands]
        bought = [tile for hand in hands for tile in hand[2:]]
        moves = ["".join(f"draw, show {tile}," for tile in hand[2:]) + "stand," for hand in hands]
        match = then(match, " ".join([*dealt, *bought, "6-6"]), "".join([*moves, "stand"]))
    return match


def scripted(*rounds, seats=(ANA.seat, BO.seat, CY.seat), day=1, **stakes):
    """A match for dollars that began on a day of March 2026, with the first seat at the bank."""
    setup = Setup(seats, **{"tile_price": 5, "currency": "$", "rotations": 1} | stakes)
    started = datetime(2026, 3, day, 12, tzinfo=UTC)
    return with_rounds(Match(setup, 0, id=new_code(), deal="test", started=started), *rounds)


def played_on(match):
    """After `CY_WINS`, the second seat takes the lead: the seats are at −405, +220 and +185."""
    return with_rounds(match.one_more_rotation(), "four lose")


def face_of(person):
    return portraits([person.seat])[0]


def labels_of(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.text()]


def calls_to(module, name, action):
    """The arguments, after the painter, of each call that `action` makes to a drawing function."""
    with patch.object(module, name, wraps=getattr(module, name)) as spy:
        action()
    return [(*call.args[1:], *call.kwargs.values()) for call in spy.call_args_list]
