"""What the solver says of one position. The core fills in these classes' fields by their order."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from heartless import _core
from heartless._game.cards import Card
from heartless._game.seats import SideLike, seat_names
from heartless._game.state import State
from heartless._render.blocks import Lines, as_html, as_plain_text, read_blocks


class Bounds(NamedTuple):
    """What is proven of a number: it is at least `low`, and at most `high`."""

    low: int
    high: int

    @property
    def value(self) -> int | None:
        """The number itself, once the bounds meet."""
        return self.low if self.low == self.high else None

    def __str__(self) -> str:
        return _core.bounds_text(*self)


@dataclass(frozen=True)
class SideSummary:
    """What a seat or partnership can force. An answer is None if it is unknown or not asked."""

    seats: tuple[int, ...]
    score: Bounds | None = None  # The lowest final score that it can be sure of.
    line: tuple[Card, ...] = ()  # Play that reaches that score.
    slam_maker: int | None = None  # The opponent whose slam, in that line, is charged to the side.
    without_slams: Bounds | None = None  # Its score if slams did not count; only with a slam_maker.
    can_slam: bool | None = None
    can_duck: bool | None = None


@dataclass(frozen=True, repr=False)
class Summary:
    """What `summarize` found. All of it is proven, even if it is not complete."""

    state: State
    sides: tuple[SideSummary, ...]
    cards: Mapping[Card, Bounds | None]  # The score of `cards_side` after each legal card.
    cards_side: tuple[int, ...]
    asks_slam: bool  # Whether `can_slam` was asked.
    card_to_duck: Card | None  # The card of `can_duck`, if that was asked.
    is_complete: bool

    def to_dict(self) -> dict[str, Any]:
        """The same as JSON can hold it, without the state."""
        return _core.summary_dict(self)

    def __str__(self) -> str:
        position, answers = _core.position_report(self.state), _core.summary_report(self)
        return as_plain_text([*read_blocks(position), Lines(), *read_blocks(answers)])

    def __repr__(self) -> str:
        return f"<Summary of {self.state.rules.game}: {_core.scores_in_brief(self)}>"

    def _repr_html_(self) -> str:
        return self.state._repr_svg_() + as_html(read_blocks(_core.summary_report(self)))


def summarize(
    state: State,
    side: SideLike | None = None,
    *,
    time_limit: float | None = 30,
    threads: int = 1,
    memory_mb: int = _core.DEFAULT_MEMORY_MB,
    progress: Callable[[str, Summary], object] | None = None,
) -> Summary:
    """With every card on view: each seat's value, slam and duck, and the value of each legal card.

    It is for `side`, or the record's side, or else for each seat or pair. The questions
    share `time_limit` seconds. Before each, and as the bounds on a score close in, `progress` is
    told what is being done and the summary so far.
    """
    found = _core.summarize(state, seat_names(side), time_limit, threads, memory_mb, progress)
    return cast(Summary, found)
