"""How a batch or an environment begins each new deal."""

from collections.abc import Sequence
from typing import NamedTuple

from heartless import _core
from heartless._game.checks import flag
from heartless._game.options import read_pass
from heartless._game.passes import plan_passing
from heartless._game.rules import Rules
from heartless._game.seats import read_seat
from heartless.errors import InvalidDeal, InvalidRules

PassingLike = str | bool | Sequence[str] | None


class Dealing(NamedTuple):
    dealer: int
    passing: tuple[str, ...]  # Deal number n makes pass n, round and round.
    bidding: bool
    auto_reset: bool

    def to_core(self, seed: int) -> _core.Dealing:
        passes = [read_pass(name) for name in self.passing]
        return _core.Dealing(seed, self.dealer, passes, self.bidding, self.auto_reset)


def read_dealing(
    rules: Rules, dealer: object, passing: object, bidding: object, auto_reset: object = False
) -> Dealing:
    players = rules.players
    seat = players - 1 if dealer is None else read_seat(dealer, players, "dealer", InvalidDeal)
    cycle = passing if isinstance(passing, list | tuple) else [passing]
    if not cycle:
        raise InvalidRules("passing needs at least one pass; 'none' is one")
    return Dealing(
        seat,
        tuple(plan_passing(step, rules, seat)[0] or "none" for step in cycle),
        flag(bidding, "bidding", InvalidDeal),
        flag(auto_reset, "auto_reset", InvalidDeal),
    )
