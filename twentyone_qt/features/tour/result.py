"""The result of a stop of the tour."""

from functools import partial

from twentyone_qt.analysis.review import Review, hinted_turns
from twentyone_qt.art.glyphs import Glyph
from twentyone_qt.characters import CHARACTERS
from twentyone_qt.engine.match import GUIDED, Match
from twentyone_qt.features.people.seating import with_current_names
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.tour import stops
from twentyone_qt.features.tour.records import stars_of
from twentyone_qt.features.tour.screen import TourScreen
from twentyone_qt.features.tour.stops import Star
from twentyone_qt.features.tour.words import goal_text, spoken_goal, stop_name
from twentyone_qt.language import Money, tr, translated
from twentyone_qt.model.grader import Grader
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.result_screen import ResultScreen
from twentyone_qt.screens.verdict_card import Mark, VerdictCard, VerdictContents
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.people import Person
from twentyone_qt.wording.narration import Narrator
from twentyone_qt.wording.review import mistakes_text

Stars = frozenset[Star]


class TourResultScreen(ResultScreen):
    """The result screen of a tour stop: who won, the stars earned and the opponent's habit."""

    def __init__(self, window: MainWindow, data: UserData, grader: Grader, finished: Match) -> None:
        super().__init__(window, finished)
        self._data = data
        self._grader = grader
        self._key = finished.tour or ""

    def start(self) -> None:
        super().start()
        self._match = with_current_names(self._match, self._data.everyone)
        self._handlers = super().handlers()
        self.listen(self._grader.reviewed, lambda reviews: self._present(reviews[0]))
        self.on_stop(self._grader.cancel)
        self._grader.grade(self.match)

    def handlers(self) -> Handlers:
        return self._handlers

    @property
    def _person(self) -> Person | None:
        return self._data.owner_of(self.match.setup.seats[0])

    def _present(self, review: Review) -> None:
        stars = stops.stars_for(self.match, review)
        labels = self._ways_on(stars)
        self._handlers[Command.GO_ON] = self.after_a_moment(self._handlers[next(iter(labels))])
        labels[Command.REVIEW] = tr("Review")
        labels |= {Command.LEAVE: tr("Back")} if self.is_old else {Command.LOBBY: tr("Lobby")}
        contents = VerdictContents(
            stop_name(self._key),
            Narrator(self.match.setup, 0).winners(self.match.winners),
            [self._mark(star, earned=star in stars) for star in Star],
            [
                self._chips_text(),
                self._play_text(review),
                self._progress_text(stars),
                self._habit_text(),
            ],
        )
        self.page.add_card(VerdictCard(self.page.look, contents, labels))
        self.changed.emit()

    def _ways_on(self, stars: Stars) -> dict[Command, str]:
        """Add the handlers to go on and to try again, and return their labels, default first."""
        again = {}
        if self._key != GUIDED and (person := self._person) and person == self._data.current_player:
            again[Command.REMATCH] = tr("Try again")
            self._handlers[Command.REMATCH] = partial(self._try_again, person)
        next_key = stops.stop_after(self._key) if stops.passes(stars) else None
        self._handlers[Command.PICK_ANOTHER] = partial(self._show_the_tour, next_key or self._key)
        if next_key:
            return {Command.PICK_ANOTHER: tr("Next stop")} | again
        return again | {Command.PICK_ANOTHER: tr("The tour")}

    def _show_the_tour(self, stop: str) -> None:
        self.opened_over_the_lobby.emit(TourScreen(self.window, self._data, stop))

    def _try_again(self, person: Person) -> None:
        self._data.open_match.open(stops.deal(self._key, person.seat))

    def _mark(self, star: Star, *, earned: bool) -> Mark:
        spoken = spoken_goal(self._key, star, earned=earned)
        return Mark(Glyph.STAR, earned, spoken, goal_text(self._key, star))

    def _chips_text(self) -> str:
        line, balances = tr("{title}: {figure}"), map(Money().balance, self.match.chips)
        seats = zip(self.match.setup.names, balances, strict=True)
        return " · ".join(line.format(title=name, figure=chips) for name, chips in seats)

    def _play_text(self, review: Review) -> str:
        if self._key == GUIDED:
            return ""
        hint = [tr("You had a hint")] if hinted_turns(self.match) else []
        return " · ".join([mistakes_text(review), *hint])

    def _progress_text(self, stars: Stars) -> str:
        earlier = stars_of(self._data.db, self._person) if self._person else {}
        if stops.passes(stars) and not stops.stop_after(self._key):
            return tr("You have finished the tour. Any stop can be played again for its stars.")
        if Star.PLAYED_WELL in stars and Star.WON not in stars:
            return tr("You made no clear mistake, so the next stop is open.")
        if not stops.passes(stars | earlier.get(self._key, frozenset())):
            return tr("Either of the first two stars passes this stop.")
        return ""

    def _habit_text(self) -> str:
        character = CHARACTERS.get(self.match.setup.seats[1].character or "")
        if character is None:
            return ""
        return tr("{habit} Against this habit only: {counter}").format(
            habit=translated(character.habit), counter=translated(character.counter)
        )
