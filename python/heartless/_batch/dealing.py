"""How a batch begins its deals: who deals, which pass is made, and whether rows are matches."""

from collections.abc import Sequence
from typing import NamedTuple

from heartless import _core
from heartless._game.checks import flag
from heartless._game.rules import Rules
from heartless._game.seats import read_seat
from heartless.errors import InvalidDeal, InvalidRules

PassingLike = str | bool | Sequence[str] | None


class Dealing(NamedTuple):
    dealer: int
    passing: tuple[str, ...]  # Deal number n makes pass n, round and round.
    bidding: bool
    auto_reset: bool
    rotate_dealer: bool
    match: bool

    def to_core(self, seed: int) -> _core.Dealing:
        return _core.Dealing(
            seed,
            self.dealer,
            self.passing,
            self.bidding,
            self.auto_reset,
            self.rotate_dealer,
            self.match,
        )


def read_dealing(
    rules: Rules,
    dealer: object,
    passing: object,
    bidding: object,
    auto_reset: object = False,
    rotate_dealer: object = False,
    match: object = False,
) -> Dealing:
    players, is_match = rules.players, flag(match, "match", InvalidDeal)
    seat = players - 1 if dealer is None else read_seat(dealer, players, "dealer", InvalidDeal)
    if is_match and passing is None:
        passing = rules.passing
    cycle = passing if isinstance(passing, list | tuple) else [passing]
    if not cycle:
        raise InvalidRules("passing needs at least one pass; 'none' is one")
    return Dealing(
        seat,
        tuple(rules._core.pass_name(step) or "none" for step in cycle),
        flag(bidding, "bidding", InvalidDeal) or (is_match and rules.capot_bids),
        flag(auto_reset, "auto_reset", InvalidDeal),
        flag(rotate_dealer, "rotate_dealer", InvalidDeal),
        is_match,
    )
