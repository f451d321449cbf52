"""The review of a played deal: what each decision cost."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape
from typing import Any, cast

from heartless import _core
from heartless._advice import read_choices
from heartless._game.cards import CardsLike
from heartless._game.checks import as_list, read_seed, shown
from heartless._game.seats import SideLike, seat_names
from heartless._game.state import State
from heartless._game.view import View
from heartless._render.blocks import as_plain_text, read_blocks
from heartless._render.words import counted
from heartless.analysis._decisions import Breakdown, Decision
from heartless.analysis._page import assembled
from heartless.errors import InvalidQuestion


@dataclass(frozen=True, repr=False)
class Review:
    """What `review` found. It prints as tables, and a notebook shows it as a page."""

    state: State | View
    decisions: tuple[Decision, ...]  # Those of the seats under review, in the order made.
    label: str = ""  # Shown beside the title, such as the deal's place in a file.
    totals: tuple[int, ...] | None = None  # Those of the match, before this deal.
    number: int | None = None  # Its place in a match, from 1, by which a page sums the match up.
    deals_left: int | None = None  # With this one, in a match of fixed length.
    breakdowns: tuple[Breakdown, ...] = ()  # For each seat under review, if the deal is over.

    @property
    def seats(self) -> list[int]:
        return sorted({decision.seat for decision in self.decisions})

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        return tuple(decision for decision in self.decisions if decision.is_mistake)

    @property
    def accuracy(self) -> dict[int, float]:
        """From 0 to 100, for each seat that had a choice to make."""
        marks = {seat: _core.accuracy(self, seat) for seat in self.seats}
        return {seat: mark for seat, mark in marks.items() if mark is not None}

    def to_dict(self) -> dict[str, Any]:
        """What `heartless review --json` prints."""
        return _core.review_dict(self)

    def to_html(self, *others: "Review") -> str:
        """A page that needs no other file and no network, with any `others` as further deals."""
        if not all(isinstance(other, Review) for other in others):
            raise TypeError("to_html takes only other reviews, and returns the page as text")
        return assembled("saved", _core.review_page([self, *others]))[0]

    def __str__(self) -> str:
        return as_plain_text(read_blocks(_core.review_report(self)))

    def __repr__(self) -> str:
        decisions = counted(len(self.decisions), "decision")
        mistakes = counted(len(self.mistakes), "mistake")
        return f"<Review of {self.state.rules.game}: {decisions}, {mistakes}>"

    def _repr_html_(self) -> str:
        frame = 'title="Review" sandbox="allow-scripts" style="width:100%; height:48em; border:0"'
        return f'<iframe {frame} srcdoc="{escape(self.to_html())}"></iframe>'


def review(
    state: State | View,
    seats: SideLike | None = None,
    *,
    totals: Iterable[int] | None = None,
    earlier: Iterable[State] | None = None,
    time_limit: float | None = 10,
    samples: int = 1000,
    seed: int = 0,
    threads: int = 1,
    memory_mb: int = _core.DEFAULT_MEMORY_MB,
    progress: Callable[[str, Review | None], object] | None = None,
) -> Review:
    """Judge each pass, bid and card of a deal twice: on what the seat knew, and with open hands.

    `seats` are by default the record's side, or else "all". `totals` and `earlier` deals are a
    match's. A View has all three of its own, and shows the other hands only once it is over. The
    bot samples about `samples` deals a decision, and the solver has `time_limit` seconds.
    Before each step `progress` is told what is next and, once the bot is done, the review so far.
    """
    wanted, before, seed = seat_names(seats), as_list(totals), read_seed(seed)
    found = _core.review(
        state, wanted, before, time_limit, samples, seed, threads, memory_mb, progress, earlier
    )
    return cast(Review, found)


def judge(view: View, cards: CardsLike, *, samples: int = 1000, seed: int = 0) -> Decision:
    """A card, a bid or a pass that the seat is about to make, as a review would judge it."""
    if not isinstance(view, View):
        raise InvalidQuestion(f"this takes a View, such as state.view(), not {shown(view)}")
    (moves,) = read_choices([cards], view.phase)
    return cast(Decision, _core.judge(view, moves, samples, read_seed(seed)))
