"""A deal's review: both costs of each decision that the chosen seats made."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import heartless as hl
from heartless.cli._review.decisions import Choice, Decision, decisions_of
from heartless.cli._review.foresight import Foresight
from heartless.cli._review.hindsight import Hindsight

_MOST_PASSES_LISTED = 5


class Finding(NamedTuple):
    decision: Decision
    known: Foresight
    open: Hindsight

    def choices(self) -> list[Choice]:
        """Best first: every card or bid, or the few passes that the review speaks of."""
        ranked = list(self.known.estimates)
        if not self.decision.parcels:
            return ranked
        named = {*ranked[:_MOST_PASSES_LISTED], self.decision.played, self.open.better}
        return [choice for choice in dict.fromkeys([*ranked, *self.open.values]) if choice in named]


class Review:
    def __init__(self, deal: hl.State, place: str, seats: Sequence[int]) -> None:
        self.deal = deal
        self.place = place
        self.decisions = decisions_of(deal)
        self.seats = [seat for seat in seats if any(d.seat == seat for d in self.decisions)]
        self.findings: list[Finding] = []

    def assess(self, bot: hl.Bot, memory_mb: int, announce: Callable[[str], None]) -> None:
        """Make every estimate. The bounds with open hands stay wide until `look_back`."""
        share = max(memory_mb // max(len(self.seats), 1), 1)
        solvers = {seat: hl.Solver(memory_mb=share) for seat in self.seats}
        for decision in self.decisions:
            if decision.seat in self.seats:
                announce(f"Weighing {decision.stage}")
                known = Foresight(decision, bot)
                hindsight = Hindsight(decision, self.deal, solvers[decision.seat], known.estimates)
                self.findings.append(Finding(decision, known, hindsight))

    def of_seat(self, seat: int) -> list[Finding]:
        return [finding for finding in self.findings if finding.decision.seat == seat]
