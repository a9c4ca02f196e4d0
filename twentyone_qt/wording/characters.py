"""What the characters say, and what is said of them. It all follows from public events."""

from twentyone_qt.characters import CHARACTERS
from twentyone_qt.engine.setup import HUMAN, Seat, Setup
from twentyone_qt.engine.view import Status, View
from twentyone_qt.language import number, tr, translated
from twentyone_qt.wording.terms import level_description


def mood_of(view: View, seat: int) -> int:
    """1 for a seat that has just won, -1 for one that has lost or is bust, and otherwise 0."""
    net = 0
    if view.outcome:
        net = view.outcome.net[seat]
    elif view.hands[seat].status is Status.BUST:
        net = -1
    elif judged := view.verdict_on(seat):
        net = judged.net
    return (net > 0) - (net < 0)


def line_of(setup: Setup, view: View, seat: int) -> str:
    """What a character says now, if anything. Each line is said once in a match at most."""
    character = CHARACTERS.get(setup.seats[seat].character or "")
    if seat != view.banker or character is None:
        return ""
    if (
        view.outcome
        and view.number > setup.rounds - len(view.hands)
        and (mood := mood_of(view, seat))
    ):
        return translated(character.on_winning if mood > 0 else character.on_losing)
    is_first_bank = view.turn == seat and view.number <= len(view.hands)
    return translated(character.at_the_bank) if is_first_bank else ""


def habit_text(seat: Seat) -> str:
    """A character's habit, or "" for a seat that has none."""
    character = CHARACTERS.get(seat.character or "") if seat.player != HUMAN else None
    return translated(character.habit) if character else ""


def note_on(seat: Seat, record: tuple[int, int] | None) -> str:
    """A note on an opponent: its level's description or, once met, its habit and your record."""
    if not (character := CHARACTERS.get(seat.character or "")):
        return level_description(seat.player)
    if record is None:
        return tr("Has a habit. Play a match to find it out.")
    ahead, met = record
    score = tr("You finished ahead in {ahead} of {count} match(es).", "", met)
    return f"{translated(character.habit)} {score.format(ahead=number(ahead), count=number(met))}"
