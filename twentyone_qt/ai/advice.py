"""What the coach makes of a decision. The hint, the warning and the review all read this."""

from dataclasses import dataclass

from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.rules import HIDDEN_TILES
from twentyone_qt.engine.scoring import payout
from twentyone_qt.engine.view import View


@dataclass(frozen=True)
class Advice:
    """The worth of each legal action in one view, and how far to trust the differences."""

    view: View
    values: dict[Action, float]
    """The seat's expected net chips for the whole round, after each legal action."""
    margin: float
    """Values that are closer than this cannot be told apart."""
    estimated: bool

    @property
    def best(self) -> Action:
        return max(self.values, key=self.values.__getitem__)

    @property
    def as_good_as_best(self) -> list[Action]:
        return [action for action in self.values if not self.cost(action)]

    def cost(self, action: Action) -> float:
        """The chips that an action gives away: none, if it is within the margin of error."""
        loss = self.values[self.best] - self.values[action]
        return loss if loss > self.margin else 0

    def is_costly(self, action: Action) -> bool:
        """Whether it gives away a quarter of the smallest win, or more."""
        return self.cost(action) >= payout(HIDDEN_TILES, self.view.price, self.view.rules) / 4
