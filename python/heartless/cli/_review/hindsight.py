"""What a decision cost with all hands open: the rise in the score that the seat can be sure of."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import heartless as hl
from heartless.cli._agenda import Question, work_through
from heartless.cli._review.decisions import Choice, Decision


class Bounds(NamedTuple):
    low: int
    high: int

    @property
    def value(self) -> int | None:
        return self.low if self.low == self.high else None


class Hindsight:
    """The proven bounds on each choice's value, which narrow each time that it is asked."""

    def __init__(
        self, decision: Decision, deal: hl.State, solver: hl.Solver, likely: Iterable[Choice] = ()
    ) -> None:
        """There are too many passes to be sure of solving all, so the `likely` ones go first."""
        self.decision = decision
        self.values: dict[Choice, Bounds] = {}
        self._deal = deal
        self._solver = solver
        self._queue = chain(likely, decision.choices())
        self._next: Choice | None = decision.played if decision.trick is None else None
        self.ask(0)

    @property
    def cost(self) -> Bounds:
        played = self.values[self.decision.played]
        rivals = [each for choice, each in self.values.items() if choice != self.decision.played]
        lows, highs = [each.low for each in rivals], [each.high for each in rivals]
        if self._next is not None:
            lows.append(_least_score(self._deal.rules))
        return Bounds(
            played.low - min([played.low, *highs]), played.high - min([played.high, *lows])
        )

    @property
    def better(self) -> Choice | None:
        """The best of the choices that are proven better than the one made."""
        return min(self.values, key=lambda c: self.values[c].high) if self.cost.low else None

    def ask(self, time_limit: float | None) -> bool:
        """Search some more, and say whether there is no more to learn."""
        if self.decision.trick is None:
            return self._solve_in_turn(math.inf if time_limit is None else time_limit)
        found = self._solver.solve_moves(self.decision.before, time_limit=time_limit)
        for card, solution in found.items():
            self._narrow((card,), solution)
        return all(each.value is not None for each in self.values.values())

    def _solve_in_turn(self, time_limit: float) -> bool:
        deadline = time.monotonic() + time_limit
        while self._next is not None:
            left = max(deadline - time.monotonic(), 0)
            state = _first_lead(self._deal, self.decision, self._next)
            self._narrow(self._next, self._solver.solve(state, self.decision.seat, time_limit=left))
            if self.values[self._next].value is None:
                return False
            if self.cost.value is not None and self.decision.parcels:
                return True
            self._next = next((each for each in self._queue if each not in self.values), None)
            if not left:
                break
        return self._next is None

    def _narrow(self, choice: Choice, found: hl.Solution) -> None:
        low, high = self.values.get(choice, (found.low, found.high))
        self.values[choice] = Bounds(max(low, found.low), min(high, found.high))


def look_back(
    sights: Sequence[Hindsight], time_limit: float, announce: Callable[[str], None]
) -> None:
    """Settle as many as the time allows: the cards from the last back, then the bids and passes.

    Late positions are quick, and leave in the table much of what earlier ones need. No card gets
    over half of the time that is left, so that a hard one does not starve those before it.
    """
    deadline = time.monotonic() + time_limit

    def left() -> float:
        return max(deadline - time.monotonic(), 0)

    cards: list[Question] = []
    before_play: list[Question] = []
    for sight in reversed(sights):
        question = Question(f"Solving {sight.decision.stage}", sight.ask)
        if sight.decision.trick is None:
            before_play.append(question)
            continue
        announce(question.label)
        if not question.ask(left() / 2):
            cards.append(question)
    for questions in (cards, before_play):
        if left():
            work_through(questions, left(), announce)


def _first_lead(deal: hl.State, decision: Decision, choice: Choice) -> hl.State:
    """The start of play if the seat had passed or bid otherwise, and the others as they did."""
    record: dict[str, Any] = deal.to_record() | {"plays": ""}
    if decision.parcels:
        others = [each for each in record["passes"] if each["from"] != decision.seat]
        own = [
            {"from": decision.seat, "to": to, "cards": c} for to, c in decision.shared_out(choice)
        ]
        return hl.State.from_record(record | {"passes": others + own})
    state = decision.before.copy()
    state.push(choice[0])
    while state.phase == "bidding":
        state.push("capot" if state.turn == deal.capot else "no-bid")
    return state


def _least_score(rules: hl.Rules) -> int:
    """No seat scores less than every bonus together with a slam."""
    values = rules.values.values()
    slam = sum(value for value in values if value > 0) if rules.slam == "self" else 0
    return sum(value for value in values if value < 0) - slam - rules.no_trick_bonus
