"""A run of deals, to the target or to a fixed length. The core has the rules."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple, Self

from heartless import _core
from heartless._game.checks import at, flag, is_collection, read_seed, shown
from heartless._game.facts import read_totals
from heartless._game.records import rules_of_record
from heartless._game.rules import Rules, as_rules
from heartless._game.seats import SeatLike, seats_in
from heartless._game.state import State, View
from heartless.errors import HeartlessError, IllegalMove, InvalidDeal

SLAM_CHOICES = ("self", "others")

# They are all saved in one record.
_MOST_OWN_DEALS = 1000

_CARD_KEYS = ("hands", "widow")


class ScoreSheet(NamedTuple):
    """Where a match stands between two deals, as the core takes and gives it."""

    totals: list[int]
    deals: int
    target_reached: bool


class Match:
    """Deals, passes and totals, until the match is won.

    Play `state` to its end, then call `score_deal`, until `is_over`. The first deals have the hands
    and widows of `deals`, if any are given, and the rest come from the seed. `totals` are those
    before the first deal.
    """

    def __init__(
        self,
        rules: Rules | str = "hearts",
        seed: int | None = None,
        *,
        deals: Iterable[State | Mapping[str, Any]] | None = None,
        totals: Iterable[int] | None = None,
    ) -> None:
        self._rules, self._seed = as_rules(rules), read_seed(seed)
        self._own_deals = _read_own_deals(() if deals is None else deals, self._rules)
        self._deals: list[State] = []  # Each under the slam rule by which it was scored.
        # Before each deal, and after the last.
        self._sheets = [_opening_sheet(totals, self._rules)]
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
        return list(self._sheets[-1].totals)

    @property
    def slam_chooser(self) -> int | None:
        """The seat that made a slam in the finished deal, if it may choose how that is scored."""
        may_choose = self._rules.slam_choice == "maker" and self._state.is_over and not self.is_over
        return self._state.slam_maker if may_choose else None

    @property
    def is_over(self) -> bool:
        return self._winning_seats() is not None

    @property
    def winners(self) -> list[int]:
        """Empty until the match is over. In a 32-card game, all that are short of the target."""
        return seats_in(self._winning_seats() or 0)

    @property
    def losers(self) -> list[int]:
        """The seats that did not win. Empty until the match is over."""
        return sorted({*range(self._rules.players)} - {*self.winners}) if self.is_over else []

    def view(self, seat: SeatLike | None = None) -> View:
        """What a seat knows of the deal, by default the seat to move, with the totals before it."""
        return self._state.view(seat, totals=self._sheets[-2 if self.is_over else -1].totals)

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
        deal = self._as_scored(slam)
        self._deals.append(deal)
        self._sheets.append(self._sheet_after(deal))
        self._state = deal.copy() if self.is_over else self._new_deal()
        return deal.scores

    def to_records(self) -> list[dict[str, Any]]:
        """One record a deal, the one in progress included. `from_records` resumes from them."""
        records: list[dict[str, Any]] = [
            deal.to_record() | {"scores": deal.scores} for deal in self._deals
        ]
        if not self.is_over:
            records.append(self._state.to_record())
        for number, record in enumerate(records):
            record["match"] = {
                "seed": str(self._seed),  # Many JSON readers round a number this large.
                "options": self._rules.options,
                "scored": number < len(self._deals),
            }
        if self._own_deals or any(self._sheets[0].totals):
            # With the seed in here, a release that knows no `start` refuses the match whole.
            key, totals = records[0]["match"], list(self._sheets[0].totals)
            deals = copy.deepcopy(self._own_deals)
            key["start"] = {"seed": key.pop("seed"), "totals": totals, "deals": deals}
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
                rules, seed, start, scored = _read_match_key(record)
                match = match or cls(rules, seed, **start)
                match._resume(state, scored)
        if match is None:
            raise InvalidDeal("a match needs at least one record")
        return match

    def _totals_after(self, slam: str) -> list[int]:
        """What `score_deal(slam=slam)` would make the totals."""
        return self._sheet_after(self._as_scored(slam)).totals

    def _sheet_after(self, deal: State) -> ScoreSheet:
        return ScoreSheet(*_core.after_deal(self._rules._core, self._sheets[-1], deal.scores))

    def _winning_seats(self) -> int | None:
        return _core.match_winners(self._rules._core, self._sheets[-1])

    def _new_deal(self) -> State:
        number = len(self._deals)
        deal = deal_of_match(self._rules, self._seed, number)
        if number >= len(self._own_deals):
            return deal
        return State.from_record(deal.to_record() | self._own_deals[number])

    def _as_scored(self, slam: str | None) -> State:
        """The finished deal, under the slam rule that is chosen, or that the match has for it."""
        if slam is None:
            slam = _core.way_to_score(self._state, self._sheets[-1])
        elif not isinstance(slam, str) or slam not in SLAM_CHOICES:
            raise IllegalMove(
                f"a slam is scored as 'self' or 'others', not as {shown(slam)}",
                code="not-a-slam-choice",
            )
        elif self.slam_chooser is None:
            why = "nobody made one" if self._rules.slam_choice == "maker" else "the rules fix it"
            raise IllegalMove(f"there is no slam to choose for: {why}", code="no-slam-to-choose")
        if slam == self._rules.slam:
            return self._state.copy()
        return self._state.with_rules(slam=slam)

    def _resume(self, saved: State, scored: bool) -> None:
        state = saved.with_rules(slam=self._rules.slam)
        start = state.copy()
        for _ in state._moves():
            start.pop()
        if start != self._state:
            raise InvalidDeal("it is not the next deal of this match")
        self._state = state
        if scored:
            is_usual = saved.rules == self._as_scored(None).rules
            self.score_deal(slam=None if is_usual else saved.rules.slam)

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[list[dict[str, Any]]]]:
        return type(self).from_records, (self.to_records(),)

    def __repr__(self) -> str:
        progress = "over after" if self.is_over else "on deal"
        deals = f"{len(self._deals)} deals" if self.is_over else len(self._deals) + 1
        return f"<Match of {self._rules.game}, {progress} {deals}, totals {self.totals}>"


class MatchFollower:
    """Works out the totals before each deal of saved matches, as their records come one by one."""

    def __init__(self) -> None:
        self._match: Match | None = None

    def follow(self, record: Mapping[str, Any]) -> ScoreSheet | None:
        """None for a record of no match, or one whose earlier deals have not come."""
        going_on, self._match = self._match, None
        for match in (going_on, None) if going_on else (None,):
            with suppress(HeartlessError):
                rules, seed, start, scored = _read_match_key(record)
                resumed = match or Match(rules, seed, **start)
                sheet = resumed._sheets[-1]
                resumed._resume(State.from_record(record), scored)
                self._match = resumed
                return sheet
        return None


def is_being_played(record: Mapping[str, Any], state: State) -> bool:
    """Whether this is the deal that a saved match has come to, whose hands are still a secret."""
    key = record.get("match")
    return isinstance(key, Mapping) and key.get("scored") is False and not state.is_over


def deal_of_match(rules: Rules, seed: int, number: int) -> State:
    return State.random(
        rules,
        seed,
        number,
        dealer=(number - 1) % rules.players,
        passing=rules.passing[number % len(rules.passing)],
        bidding=rules.capot_bids,
    )


def _read_own_deals(deals: object, rules: Rules) -> list[dict[str, Any]]:
    """The hands as dealt and the widow of each, as a record has them."""
    if not is_collection(deals) or isinstance(deals, Mapping):
        raise InvalidDeal(f"deals must be a list of States, not {shown(deals)}")
    listed = list(islice(deals, _MOST_OWN_DEALS + 1))
    if len(listed) > _MOST_OWN_DEALS:
        raise InvalidDeal(f"a match takes at most {_MOST_OWN_DEALS:,} deals of your own")
    game = {"game": rules.game, "options": rules.options | {"players": rules.players}}
    own = []
    for number, deal in enumerate(listed):
        with at(f"deals[{number}]", InvalidDeal):
            if not isinstance(deal, State | Mapping):
                raise InvalidDeal(f"this needs a State, not {shown(deal)}")
            if isinstance(deal, State) and deal.is_ending:
                raise InvalidDeal("a match needs full deals, and this is an ending")
            given = deal.to_record() if isinstance(deal, State) else deal
            is_log = given.get("hands") is None
            record = State.from_record(
                {**game, **(given if is_log else _cards_of(given))}
            ).to_record()
        own.append(_cards_of(record))
    return own


def _cards_of(record: Mapping[Any, Any]) -> dict[str, Any]:
    return {key: record[key] for key in _CARD_KEYS if key in record}


def _opening_sheet(totals: object, rules: Rules) -> ScoreSheet:
    start = read_totals(totals, rules.players) or (0,) * rules.players
    if rules.partners == "pooled" and start[:2] != start[2:]:
        raise InvalidDeal(f"pooled partners have one total, which both seats show, not {[*start]}")
    sheet = ScoreSheet(*_core.opening_sheet(rules._core, start))
    if _core.match_winners(rules._core, sheet) is not None:
        raise InvalidDeal(
            f"with the totals {[*start]} and a target of {rules.target}, the match is over",
            code="match-over",
        )
    return sheet


def _read_match_key(record: Mapping[str, Any]) -> tuple[Rules, int, dict[str, Any], bool]:
    """The rules, the seed, the match's own deals and totals, and whether the deal is scored."""
    key = record.get("match")
    if isinstance(key, Mapping) and isinstance(key.get("start"), Mapping):
        key = {**key["start"], **key}
    if not isinstance(key, Mapping) or not {"seed", "options", "scored"} <= key.keys():
        raise HeartlessError("it has no match key with seed, options and scored")
    seed = key["seed"]
    if not (isinstance(seed, str) and seed.isdecimal() and len(seed) <= 20):
        raise HeartlessError(f"the match's seed must be a string of digits, not {shown(seed)}")
    rules = rules_of_record({**record, "options": key["options"]})
    start = {"deals": key.get("deals"), "totals": key.get("totals")}
    return rules, int(seed), start, flag(key["scored"], "scored", HeartlessError)
