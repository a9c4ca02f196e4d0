"""What is said of each character who has a habit, and what they say themselves."""

from typing import NamedTuple

from twentyone_qt.language import tr_noop


class Character(NamedTuple):
    """The English texts about one character. The habit's logic is in `ai.players.habits`."""

    habit: str
    counter: str
    """A tip on how to exploit the character's habit."""
    at_the_bank: str
    """What the character says on taking the bank. Characters speak only as the banker."""
    on_winning: str
    on_losing: str


CHARACTERS = {
    "Pip": Character(
        tr_noop("At the bank, Pip stands on 12 or more."),
        tr_noop("As a player, stand on 16 or more."),
        tr_noop("Is that enough? It feels like enough."),
        tr_noop("Oh! Was that me?"),
        tr_noop("I was being careful…"),
    ),
    "Button": Character(
        tr_noop("At the bank, Button draws as many tiles as the longest hand has, or to 21."),
        tr_noop("As a player, stand on 16 or more."),
        tr_noop("I’ll have what you’re having."),
        tr_noop("Snap!"),
        tr_noop("But I did just what you did!"),
    ),
    "Pebble": Character(
        tr_noop("At the bank, Pebble draws four tiles, and stops sooner only on 21."),
        tr_noop("As a player, stand on 14 or more."),
        tr_noop("Four is my lucky number."),
        tr_noop("Told you. Four."),
        tr_noop("Four will come good."),
    ),
    "Sprout": Character(
        tr_noop("At the bank, Sprout draws to 8 more than your face-up pips, or to 18."),
        tr_noop("Turn up your lightest tiles."),
        tr_noop("I can see what you’ve got."),
        tr_noop("Just as I thought."),
        tr_noop("You hid the big ones!"),
    ),
    "Ebony": Character(
        tr_noop("Against three tiles or more, Ebony draws all the way to 21."),
        tr_noop("As a player with three tiles or more, stand on 14 or more."),
        tr_noop("A long hand? I shall need 21."),
        tr_noop("Nothing less would do."),
        tr_noop("One can aim too high."),
    ),
    "Bones": Character(
        tr_noop("Unless he is behind, Bones buys nothing, and stands on 10 at the bank."),
        tr_noop("Unless he is behind, stand on 17, even at the bank."),
        tr_noop("What I have, I hold."),
        tr_noop("Into the pocket it goes."),
        tr_noop("That was mine."),
    ),
    "Spinner": Character(
        tr_noop("When she is behind, Spinner draws all the way to 21 at the bank."),
        tr_noop("As a player who is ahead, stand on 14 or more."),
        tr_noop("All or nothing!"),
        tr_noop("Round it comes!"),
        tr_noop("Next time, for sure."),
    ),
    "Rusty": Character(
        tr_noop("At the bank, Rusty always draws to 20."),
        tr_noop("As a player, stand on 15 or more."),
        tr_noop("Twenty or bust, that’s my rule."),
        tr_noop("The old ways are the best."),
        tr_noop("A rule is a rule."),
    ),
}
