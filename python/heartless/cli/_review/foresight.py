"""What a decision cost on what the seat could know: the rise in the score that it could expect."""

import math

import heartless as hl
from heartless.cli._estimates import Estimate
from heartless.cli._review.decisions import Choice, Decision

# A mistake exceeds its margin by enough to be seen in the figures that are shown.
_LEAST_EXCESS = 0.1


class Foresight:
    """`estimates` has the choices in the bot's order, best first.

    The bot weighs only the passes that it likes, so the one made may have no `cost`.
    """

    def __init__(self, decision: Decision, bot: hl.Bot) -> None:
        self.estimates = _weigh(decision, bot, ())
        self.best = next(iter(self.estimates))
        played = self.estimates.get(decision.played)
        if played is None:  # With one card to go, far fewer passes compete with it.
            played = _weigh(decision, bot, decision.played[:-1]).get(decision.played)
        self.cost: Estimate | None = None
        if played is not None:
            self.estimates[decision.played] = played
            best = self.estimates[self.best]
            # Choices tried on the same deals rise and fall together, so this overstates the error.
            error = 0 if self.best == decision.played else math.hypot(best.error, played.error)
            self.cost = Estimate(max(played.value - best.value, 0), error)

    @property
    def clear_loss(self) -> float:
        """The cost if it stands out from the noise, or else 0."""
        cost = self.cost
        return cost.value if cost and cost.value - cost.margin >= _LEAST_EXCESS else 0

    @property
    def is_mistake(self) -> bool:
        return self.clear_loss > 0


def _weigh(decision: Decision, bot: hl.Bot, begun: Choice) -> dict[Choice, Estimate]:
    state = decision.before.copy()
    for card in begun:
        state.push(card)
    return {
        decision.as_choice((*begun, *advice.cards)): Estimate(advice.expected, advice.error)
        for advice in bot.advise(state.view())
    }
