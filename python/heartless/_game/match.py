"""A run of deals, to the target or to a fixed length. The core has the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, Self

from heartless import _core
from heartless._game.checks import as_list, at, is_collection, read_seed, shown
from heartless._game.records import Record, respelt, strict_record
from heartless._game.rules import Rules, as_rules
from heartless._game.seats import SeatLike
from heartless._game.state import State
from heartless._game.view import View
from heartless.errors import HeartlessError, InvalidDeal

_CoreMatch = _core.Match  # Within Match, `_core` names a property.


class Match(_core.Match):
    """Deals, passes and totals, until the match is won.

    Play `state` to its end, then call `score_deal`, until `is_over`. The first deals have the hands
    and widows of `deals`, if any are given, and the rest come from the seed. Or the match begins
    at `position`, any deal or ending as it stands. `totals` are those before the first deal.
    """

    def __init__(
        self,
        rules: Rules | str | None = None,
        seed: int | None = None,
        *,
        deals: Iterable[State | Mapping[str, Any]] | None = None,
        totals: Iterable[int] | None = None,
        position: State | None = None,
    ) -> None:
        if not isinstance(position, State | None):
            raise InvalidDeal(f"position must be a State, not {shown(position)}")
        if rules is None:
            rules = "hearts" if position is None else position.rules
        rules, seed = as_rules(rules), read_seed(seed)
        own = [] if deals is None else list(_own_deals(deals, rules))
        self._adopt(_core.Match(rules._core, seed, own, as_list(totals), position), rules)

    def _adopt(self, core: _CoreMatch, rules: Rules) -> Self:
        if hasattr(self, "_rules"):  # The core ignores a second `__init__`.
            self._assign(core)
        super().__init__(core)
        self._rules, self._state = rules, State._of(self._core_state(), rules)
        return self

    @property
    def _core(self) -> _CoreMatch:
        """With the moves that have been made in `state`."""
        self._set_state(self._state)
        return self

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def state(self) -> State:
        """The deal being played; once the match is over, its last deal."""
        return self._state

    @property
    def deals(self) -> list[State]:
        """Those that have been scored, each under the slam rule by which it was."""
        return list(map(State._of, self._core._deals()))

    @property
    def slam_chooser(self) -> int | None:
        """The seat that made a slam in the finished deal, if it may choose how that is scored."""
        return self._core._slam_chooser()

    def view(self, seat: SeatLike | None = None) -> View:
        """What a seat knows, by default the seat to move, with the totals and earlier deals."""
        return View._around(self._core._view(seat), self._rules)

    def score_deal(self, *, slam: str | None = None) -> list[int]:
        """Add the finished deal to the totals, start the next, and return the deal's scores.

        `slam` is the choice of the `slam_chooser`: "self" or "others". The default is the rules'.
        """
        scores = self._core._score_deal(slam)
        self._state = State._of(self._core_state())
        return scores

    def to_records(self) -> list[dict[str, Any]]:
        """One record a deal, the one in progress included. `from_records` resumes from them."""
        return self._core._to_records()

    @classmethod
    def from_records(cls, records: Iterable[Mapping[str, Any]]) -> Self:
        """Resume a match. Each record must be the deal that the match would have come to."""
        if not isinstance(records, Iterable) or isinstance(records, str | Mapping):
            raise InvalidDeal(f"a match is a list of records, not {shown(records)}")
        core = _core.resumed_match(_saved_deals(records))
        match: Self = cls.__new__(cls)  # type: ignore[no-untyped-call]
        return match._adopt(core, Rules._of(core._core_rules()))

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[list[dict[str, Any]]]]:
        return type(self).from_records, (self.to_records(),)

    def __repr__(self) -> str:
        progress = "over after" if self.is_over else "on deal"
        deals = f"{len(self.scores)} deals" if self.is_over else len(self.scores) + 1
        return f"<Match of {self._rules.game}, {progress} {deals}, totals {self.totals}>"


class MatchFollower(_core.MatchFollower):
    """Works out the totals before each deal of saved matches, as their records come one by one."""

    def follow(self, record: Record) -> _core.MatchStanding | None:
        """None for a record of no match, or one whose earlier deals have not come."""
        saved = None
        with suppress(HeartlessError):
            saved = _saved_deal(record) if "match" in record else None
        return self._follow(saved)


def is_being_played(record: Record, state: State) -> bool:
    """Whether this is the deal that a saved match has come to, whose hands are still a secret."""
    return _core.is_being_played({"match": record.get("match")}, state)


def _own_deals(deals: object, rules: Rules) -> Iterator[_core.State]:
    if not is_collection(deals) or isinstance(deals, Mapping):
        raise InvalidDeal(f"deals must be a list of States, not {shown(deals)}")
    for number, deal in enumerate(islice(deals, _core.MOST_OWN_DEALS + 1)):
        with at(f"deals[{number}]", InvalidDeal):
            yield deal if isinstance(deal, State) else _core.own_deal(rules._core, _own_cards(deal))


def _own_cards(deal: object) -> object:
    """Of a record with hands only the cards count, so its labels are not looked at."""
    if isinstance(deal, Mapping) and deal.get("hands") is not None:
        return respelt({key: deal.get(key) for key in ("hands", "widow")})
    return strict_record(deal)


def _saved_deals(records: Iterable[Record]) -> Iterator[Record]:
    for number, record in enumerate(records, 1):
        with at(f"deal {number}", InvalidDeal):
            yield _saved_deal(record)


def _saved_deal(record: Record) -> Record:
    """The strict record of a deal in a match."""
    deal, key = State.from_record(record).to_record(), record.get("match")
    if isinstance(key, Mapping):
        key = respelt(key)
        if isinstance(start := key.get("start"), Mapping) and isinstance(start.get("deals"), list):
            key["start"] = {**start, "deals": list(map(_own_cards, start["deals"]))}
    return deal | {"match": key}
