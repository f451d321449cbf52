"""What a decision cost on what the seat could know, by the measure that the bot ranks by."""

import math
from dataclasses import replace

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
        advice = _weigh(decision, bot, ())
        self.best, best = next(iter(advice.items()))
        played = advice.get(decision.played) or _weigh_unlisted_pass(decision, bot, advice)
        self.cost: Estimate | None = None
        if played is not None:
            advice[decision.played] = played
            # Choices tried on the same deals rise and fall together, so this errs on the wide side.
            error = 0 if played is best else math.hypot(best.error, played.error)
            self.cost = Estimate(played.cost, error)
        self.estimates = {
            choice: Estimate(each.expected, each.error) for choice, each in advice.items()
        }

    @property
    def clear_loss(self) -> float:
        """The cost if it stands out from the noise, or else 0."""
        cost = self.cost
        return cost.value if cost and cost.value - cost.margin >= _LEAST_EXCESS else 0

    @property
    def is_mistake(self) -> bool:
        return self.clear_loss > 0


def _weigh(decision: Decision, bot: hl.Bot, begun: Choice) -> dict[Choice, hl.Advice]:
    state = decision.before.copy()
    for card in begun:
        state.push(card)
    return {decision.as_choice((*begun, *each.cards)): each for each in bot.advise(state.view())}


def _weigh_unlisted_pass(
    decision: Decision, bot: hl.Bot, listed: dict[Choice, hl.Advice]
) -> hl.Advice | None:
    """With one card to go, far fewer passes compete with it, and its cost is against their best."""
    rivals = _weigh(decision, bot, decision.played[:-1])
    if (played := rivals.get(decision.played)) is None:
        return None
    if shared := next((choice for choice in rivals if choice in listed), None):
        gap = listed[shared].cost - rivals[shared].cost
    else:  # Only the seat's own score compares from one list to the other.
        gap = next(iter(rivals.values())).expected - next(iter(listed.values())).expected
    return replace(played, cost=max(played.cost + gap, 0))
