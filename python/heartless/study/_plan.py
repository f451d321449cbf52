"""What a study is: its deals, and the question asked of each."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from heartless import _core
from heartless._game.cards import Cards, card_list, from_bits, hand_cards
from heartless._game.checks import at, shown
from heartless._game.conditions import conditions_of
from heartless._game.rules import Rules
from heartless._game.seats import read_seat, seat_name
from heartless._game.state import State
from heartless.errors import InvalidDeal
from heartless.study._same_job import Mark, changes

JOBS = [*_core.job_names(), "simulate"]
YES_OR_NO_JOBS = ("slams", "avoid")

_WIDOW = "widow"
_LATER = ("given", "cards_each", "choices", "judge")


@dataclass(frozen=True)
class Plan:
    """All that decides a study's rows, as JSON holds it. A folder keeps its plan for good.

    Only the count may change: a seed can always deal more.
    """

    count: int
    job: str  # One of JOBS, or the name of the user's own function.
    side: list[int] | str | None = None
    cards: str | None = None  # Those to avoid.
    level: str | None = None  # The bots'.
    digest: str | None = None  # Of deals that were given; the rest is for those that are dealt.
    seed: int | None = None
    game: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    fixed: list[str] | None = None  # The cards given to each seat, and last to the widow.
    passing: str | None = None
    given: dict[str, str] | None = None
    cards_each: int | None = None
    choices: list[str] | None = None  # This and the next are for the job simulate.
    judge: str | None = None
    mark: Mark | None = None  # Of the user's own function. Release 0.2.0 kept none.

    def to_json(self) -> str:
        """Without the mark, and the later fields that are not set: that release knows neither."""
        fields = asdict(self).items()
        kept = {key: value for key, value in fields if key not in _LATER or value is not None}
        return json.dumps({key: value for key, value in kept.items() if key != "mark"})

    @property
    def is_own(self) -> bool:
        return self.job not in JOBS

    def differences(self, other: Plan) -> list[str]:
        """Why this plan cannot go on in a folder that holds the other."""
        if self.digest != other.digest:
            return ["other deals"]
        ours, theirs = (dict.fromkeys(_LATER) | json.loads(it.to_json()) for it in (self, other))
        theirs["count"] = max(self.count, other.count)
        of_job = []
        if self.mark and other.mark:
            theirs["job"], of_job = self.job, changes(self.mark, other.mark)
        return of_job + [
            f"{key} {theirs[key]}, not {ours[key]}"
            + ", and a count can only grow" * (key == "count")
            for key in ours
            if ours[key] != theirs[key]
        ]

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.game or "hearts", **self.options)

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "simulation"}

    @cached_property
    def simulation(self) -> _core.Simulation:
        seat = self.side[0] if self.side else None
        keys = {"seat": seat, "choices": self.choices, "passing": self.passing}
        conditions = conditions_of(self.rules, self.given, self.cards_each)
        keys |= {"level": self.level, "judge": self.judge}
        return _core.Simulation(conditions, keys, self.seed or 0)

    def deal(self, index: int) -> State:
        """Deal number `index` of the seed."""
        if self.job == "simulate":
            return State._of(self.simulation.deal(index), self.rules)
        if self.fixed is None:
            wanted: Any = {"given": self.given, "cards_each": self.cards_each}
            return State.random(self.rules, self.seed, index, passing=self.passing, **wanted)
        # A hash, not `random.shuffle`, which may change from one Python to the next.
        keys = hashlib.shake_128(f"{self.seed}:{index}".encode()).digest(_core.SHUFFLE_BYTES)
        fixed = [int(Cards(cards)) for cards in self.fixed]
        return State._of(_core.deal_around(self.rules._core, fixed, keys, self.passing), self.rules)


def read_fixed(fixed: object, rules: Rules) -> list[str] | None:
    if not isinstance(fixed, Mapping | None):
        raise InvalidDeal(f"fixed must map seats to cards, not {shown(fixed)}")
    if not fixed:
        return None
    seats = rules.players
    places = [0] * (seats + 1)
    for key, cards in fixed.items():
        is_widow = isinstance(key, str) and key.strip().lower() == _WIDOW
        place = seats if is_widow else read_seat(key, seats, "each of fixed", InvalidDeal)
        name = "the widow" if is_widow else seat_name(place, seats)
        with at(f"the cards fixed for {name}", InvalidDeal):
            names = hand_cards(cards) if isinstance(cards, str) else map(str, card_list(cards))
            places = _core.with_fixed(rules._core, places, place, _core.bits_of(" ".join(names)))
    return [str(from_bits(bits)) for bits in places]
