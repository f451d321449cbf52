"""What a decision cost on what the seat could know: the rise in the score that it could expect."""

import math

import heartless as hl
from heartless.cli._estimates import Estimate
from heartless.cli._review.decisions import Choice, Decision

# A mistake exceeds its margin by enough to be seen in the figures that are shown.
_LEAST_EXCESS = 0.1


class Foresight:
    """`estimates` has the choices in the bot's order, best first."""

    def __init__(self, decision: Decision, bot: hl.Bot) -> None:
        self.estimates = _weigh(decision, bot, ())
        if decision.played not in self.estimates:
            # The bot lists only the passes that it likes; with one card to go, it lists them all.
            completions = _weigh(decision, bot, decision.played[:-1])
            self.estimates[decision.played] = completions[decision.played]
        self.best = next(iter(self.estimates))
        best, played = self.estimates[self.best], self.estimates[decision.played]
        # Choices tried on the same deals rise and fall together, so this overstates the error.
        error = 0 if self.best == decision.played else math.hypot(best.error, played.error)
        self.cost = Estimate(max(played.value - best.value, 0), error)

    @property
    def is_mistake(self) -> bool:
        return self.cost.value - self.cost.margin >= _LEAST_EXCESS


def _weigh(decision: Decision, bot: hl.Bot, begun: Choice) -> dict[Choice, Estimate]:
    state = decision.before.copy()
    for card in begun:
        state.push(card)
    return {
        decision.as_choice((*begun, *advice.cards)): Estimate(advice.expected, advice.error)
        for advice in bot.advise(state.view())
    }
