"""The coach's advice on one decision, which the hint, the warning and the review all use."""

from dataclasses import dataclass

from twentyone_qt.ai.coach.certainty import WON
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.view import View


@dataclass(frozen=True)
class Advice:
    """The worth of each legal action in one view, and how far to trust the differences."""

    view: View
    values: dict[Action, float]
    """The seat's expected net chips for the whole round, after each legal action."""
    margin: float
    """The margin of error, in chips: two values closer than this cannot be told apart."""
    estimated: bool
    chances: dict[Action, float] | None = None
    """The seat's chance of coming first after each action, if that is the match's aim.

    It is exactly 0 or 1 only where the rules make that certain.
    """
    chance_margin: float = 0
    """The margin of error of `chances`: two closer than this cannot be told apart."""
    chance_per_chip: float = 0
    """How much one chip adds to the chance of coming first. Late in a close match it is far more.

    With 0, moves are graded by chips.
    """

    @property
    def best(self) -> Action:
        """The action to take. Where the chances cannot be told apart, chips decide."""
        return max(self.recommended, key=self.values.__getitem__)

    @property
    def as_good_as_best(self) -> list[Action]:
        return [action for action in self.values if not self.cost(action)]

    @property
    def recommended(self) -> list[Action]:
        """The best action and any as good. If all have equal chances, those that lose no chips."""
        sure = [action for action, chance in (self.chances or {}).items() if chance == WON]
        good = sure or self.as_good_as_best
        if len(good) < len(self.values):
            return good
        return [action for action in good if not self.chips_cost(action)]

    def cost(self, action: Action) -> float:
        """What an action gives away, in chips: nothing, if it is within the margin of error.

        A lost chance is turned into the chips that it is worth in this round, so that mistakes in
        early and late rounds compare.
        """
        if not (self.chances and self.chance_per_chip):
            return self.chips_cost(action)
        loss = max(self.chances.values()) - self.chances[action]
        return loss / self.chance_per_chip if loss > self.chance_margin else 0

    def chips_cost(self, action: Action) -> float:
        """What an action would give away if the aim were chips."""
        loss = max(self.values.values()) - self.values[action]
        return loss if loss > self.margin else 0
