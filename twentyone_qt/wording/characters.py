"""What the characters say, and what is said of them. It all follows from public events."""

from twentyone_qt.characters import CHARACTERS
from twentyone_qt.engine.setup import HUMAN, Seat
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


def line_of(seat: Seat, view: View, index: int) -> str:
    """What the character in a seat says now, if anything."""
    if index != view.banker or not (character := CHARACTERS.get(seat.character or "")):
        return ""
    if mood := mood_of(view, index):
        return translated(character.on_winning if mood > 0 else character.on_losing)
    return translated(character.at_the_bank)


def habit_text(seat: Seat) -> str:
    """A character's habit, or "" for a seat that has none."""
    character = CHARACTERS.get(seat.character or "") if seat.player != HUMAN else None
    return translated(character.habit) if character else ""


def note_on(seat: Seat, record: tuple[int, int] | None) -> str:
    """What is known of an opponent. A habit is told once they have been met, with the record."""
    if not (character := CHARACTERS.get(seat.character or "")):
        return level_description(seat.player)
    if record is None:
        return tr("Has a habit. Play a match to find it out.")
    ahead, met = record
    score = tr("You finished ahead in {ahead} of {count} match(es).", "", met)
    return f"{translated(character.habit)} {score.format(ahead=number(ahead), count=number(met))}"
