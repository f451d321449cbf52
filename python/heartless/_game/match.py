"""A run of deals, to the target."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self

from heartless._game.checks import at, flag, read_seed, shown
from heartless._game.records import rules_of_record
from heartless._game.rules import Rules, as_rules
from heartless._game.seats import SeatLike
from heartless._game.state import State, View, under_options
from heartless.errors import HeartlessError, IllegalMove, InvalidDeal

SLAM_CHOICES = ("self", "others")


class Match:
    """Deals, passes and totals, until someone reaches the target.

    Play `state` to its end, then call `score_deal`, until `is_over`.
    """

    def __init__(self, rules: Rules | str = "hearts", seed: int | None = None) -> None:
        self._rules, self._seed = as_rules(rules), read_seed(seed)
        self._deals: list[State] = []  # Each under the slam rule by which it was scored.
        self._totals = [0] * self._rules.players
        self._target_reached = False
        self._state = self._new_deal()

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def state(self) -> State:
        """The deal being played; once the match is over, its last deal."""
        return self._state

    @property
    def scores(self) -> list[list[int]]:
        """The scores of each deal that has been scored."""
        return [deal.scores for deal in self._deals]

    @property
    def totals(self) -> list[int]:
        return list(self._totals)

    @property
    def slam_chooser(self) -> int | None:
        """The seat that made a slam in the finished deal, if it may choose how that is scored."""
        may_choose = self._rules._core.slam_choice and self._state.is_over and not self.is_over
        return self._state.slam_maker if may_choose else None

    @property
    def is_over(self) -> bool:
        tied = self._totals.count(min(self._totals)) > 1
        return self._target_reached and (self._rules._core.target_loses or not tied)

    @property
    def losers(self) -> list[int]:
        """In a 32-card game, the seats at the target; else all but the winner. Empty till then."""
        if not self.is_over:
            return []
        least = self._rules.target if self._rules._core.target_loses else min(self._totals) + 1
        return [seat for seat, total in enumerate(self._totals) if total >= least]

    @property
    def winners(self) -> list[int]:
        """The seats that did not lose. Empty until the match is over."""
        losers = self.losers
        return [seat for seat in range(self._rules.players) if losers and seat not in losers]

    def view(self, seat: SeatLike | None = None) -> View:
        """What a seat knows of the deal, by default the seat to move, with the totals before it."""
        earlier = self.scores[:-1] if self.is_over else self.scores
        seats = range(self._rules.players)
        return self._state.view(seat, totals=[sum(deal[n] for deal in earlier) for n in seats])

    def score_deal(self, *, slam: str | None = None) -> list[int]:
        """Add the finished deal to the totals, start the next, and return the deal's scores.

        `slam` is the choice of the `slam_chooser`: "self" or "others". The default is the rules'.
        """
        if self.is_over:
            raise IllegalMove("the match is over", code="match-over")
        if not self._state.is_over:
            raise IllegalMove(
                "the deal cannot be scored until it is played out", code="deal-not-over"
            )
        deal = self._state.copy() if slam is None else self._with_slam(slam)
        self._deals.append(deal)
        self._totals = [sum(pair) for pair in zip(self._totals, deal.scores, strict=True)]
        self._target_reached |= max(self._totals) >= self._rules.target
        self._state = deal.copy() if self.is_over else self._new_deal()
        return deal.scores

    def to_records(self) -> list[dict[str, Any]]:
        """One record a deal, the one in progress included. `from_records` resumes from them."""
        records = [deal.to_record() | {"scores": deal.scores} for deal in self._deals]
        if not self.is_over:
            records.append(self._state.to_record())
        for number, record in enumerate(records):
            record["match"] = {
                "seed": str(self._seed),  # Many JSON readers round a number this large.
                "options": self._rules.options,
                "scored": number < len(self._deals),
            }
        return records

    @classmethod
    def from_records(cls, records: Iterable[Mapping[str, Any]]) -> Self:
        """Resume a match. Each record must be the deal that the match would have come to."""
        if not isinstance(records, Iterable) or isinstance(records, str | Mapping):
            raise InvalidDeal(f"a match is a list of records, not {shown(records)}")
        match, scored = None, True
        for number, record in enumerate(records, 1):
            with at(f"deal {number}", InvalidDeal):
                if not scored or (match and match.is_over):
                    raise InvalidDeal("it follows the last deal of the match")
                state = State.from_record(record)
                rules, seed, scored = _read_match_key(record)
                match = match or cls(rules, seed)
                match._resume(state, scored)
        if match is None:
            raise InvalidDeal("a match needs at least one record")
        return match

    def _totals_after(self, slam: str) -> list[int]:
        """What `score_deal(slam=slam)` would make the totals."""
        return [sum(pair) for pair in zip(self._totals, self._with_slam(slam).scores, strict=True)]

    def _new_deal(self) -> State:
        return deal_of_match(self._rules, self._seed, len(self._deals))

    def _with_slam(self, slam: str) -> State:
        if not isinstance(slam, str) or slam not in SLAM_CHOICES:
            raise IllegalMove(f"a slam is scored as 'self' or 'others', not as {shown(slam)}")
        if self.slam_chooser is None:
            why = "nobody made one" if self._rules._core.slam_choice else "the rules fix it"
            raise IllegalMove(f"there is no slam to choose for: {why}", code="no-slam-to-choose")
        return under_options(self._state, slam=slam)

    def _resume(self, saved: State, scored: bool) -> None:
        state = under_options(saved, slam=self._rules.slam)
        start = state.copy()
        for _ in state._moves():
            start.pop()
        if start != self._state:
            raise InvalidDeal("it is not the next deal of this match")
        self._state = state
        if scored:
            self.score_deal(slam=None if saved.rules == self._rules else saved.rules.slam)

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[list[dict[str, Any]]]]:
        return type(self).from_records, (self.to_records(),)

    def __repr__(self) -> str:
        progress = "over after" if self.is_over else "on deal"
        deals = f"{len(self._deals)} deals" if self.is_over else len(self._deals) + 1
        return f"<Match of {self._rules.game}, {progress} {deals}, totals {self._totals}>"


def deal_of_match(rules: Rules, seed: int, number: int) -> State:
    return State.random(
        rules,
        seed,
        number,
        dealer=(number - 1) % rules.players,
        passing=rules.passing[number % len(rules.passing)],
        bidding=rules.capot_bids,
    )


def _read_match_key(record: Mapping[str, Any]) -> tuple[Rules, int, bool]:
    key = record.get("match")
    if not isinstance(key, Mapping) or not {"seed", "options", "scored"} <= key.keys():
        raise HeartlessError("it has no match key with seed, options and scored")
    seed = key["seed"]
    if not (isinstance(seed, str) and seed.isdecimal() and len(seed) <= 20):
        raise HeartlessError(f"the match's seed must be a string of digits, not {shown(seed)}")
    rules = rules_of_record({**record, "options": key["options"]})
    return rules, int(seed), flag(key["scored"], "scored", HeartlessError)
