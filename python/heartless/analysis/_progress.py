"""How one player's mistakes have gone over many deals."""

import os
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from heartless import _core
from heartless._game.checks import at, is_collection, read_seed, shown
from heartless._game.match import Match
from heartless._game.seats import SeatLike
from heartless._render.blocks import as_html, as_plain_text, read_blocks
from heartless._render.words import counted
from heartless._stats import Estimate
from heartless.errors import InvalidQuestion
from heartless.formats._reading import records_of_match

MatchLike = Match | str | os.PathLike[str] | Iterable[Mapping[str, Any]]

_MOST_MATCHES = 10_000


class DealProgress(NamedTuple):
    """`match` and `number` count from 1. `aids` are the help that was had, such as "hint"."""

    match: int
    number: int
    lost: float
    accuracy: float | None
    aids: tuple[str, ...]


class Habit(NamedTuple):
    """The mistakes that have the same first reason."""

    code: str
    text: str
    mistakes: int
    points: float


@dataclass(frozen=True, repr=False)
class Progress:
    """A deal with an aid counts only in `deals` and `lost_with_aids`. What has no deals is None."""

    deals: tuple[DealProgress, ...]
    lost: float | None  # What the mistakes cost, a deal.
    lost_with_aids: float | None
    accuracy: float | None
    trend: Estimate | None  # The change in `lost` from one deal to the next.
    reasons: tuple[Habit, ...]  # The commonest first.
    _shown: tuple[dict[str, Any], list[dict[str, Any]], str] = field(compare=False)

    def to_dict(self) -> dict[str, Any]:
        """What `heartless progress --json` prints."""
        return deepcopy(self._shown[0])

    def to_svg(self) -> str:
        """A plot of the points lost in each deal, and their trend."""
        return self._shown[2]

    def _report(self) -> list[dict[str, Any]]:
        return deepcopy(self._shown[1])

    def __str__(self) -> str:
        return as_plain_text(read_blocks(self._report()))

    def __repr__(self) -> str:
        lost = "" if self.lost is None else f": {self.lost:.1f} points lost a deal"
        return f"<Progress over {counted(len(self.deals), 'deal')}{lost}>"

    def _repr_html_(self) -> str:
        return self.to_svg() + as_html(read_blocks(self._report()))


def progress(
    matches: Iterable[MatchLike] | Match | str | os.PathLike[str],
    seat: SeatLike | None = None,
    *,
    samples: int = 1000,
    seed: int = 0,
    threads: int = 1,
    progress: Callable[[int], object] | None = None,
) -> Progress:
    """Review each scored deal of the matches, the oldest first, on what the seat knew.

    A match may also be given as its records, or by the path of its file. `seat` is by default the
    one that it was saved with. `progress` is told how many deals are done.
    """
    given = [matches] if isinstance(matches, Match | str | os.PathLike) else matches
    if not is_collection(given) or isinstance(given, Mapping):
        raise InvalidQuestion(f"matches must be a list of matches, not {shown(matches)}")
    cores = [match_of(each)._core for each in islice(given, _MOST_MATCHES + 1)]
    if len(cores) > _MOST_MATCHES:
        raise InvalidQuestion(f"progress takes at most {_MOST_MATCHES:,} matches")
    found, report, picture = _core.progress(
        cores, seat, samples, read_seed(seed), threads, progress
    )
    return Progress(
        tuple(DealProgress(**deal | {"aids": tuple(deal["aids"])}) for deal in found["deals"]),
        found["lost"],
        found["lost_with_aids"],
        found["accuracy"],
        found["trend"] and Estimate(**found["trend"]),
        tuple(Habit(**habit) for habit in found["reasons"]),
        (found, report, picture),
    )


def match_of(given: MatchLike) -> Match:
    if not isinstance(given, str | os.PathLike):
        return given if isinstance(given, Match) else Match.from_records(given)
    records = records_of_match(given)
    with at(str(given)):
        return Match.from_records(records)
