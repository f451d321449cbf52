"""The review of a played deal: what each decision cost."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from heartless._bot import Bot
from heartless._game.cards import card_names
from heartless._game.checks import LARGE, read_progress, whole_number
from heartless._game.seats import SideLike, read_side
from heartless._game.state import State
from heartless._render.blocks import as_plain_text
from heartless._render.words import counted
from heartless._solver import Solver, checked_state, read_memory_mb
from heartless._stats import LEAST_SAMPLES
from heartless.analysis._agenda import seconds_or_forever
from heartless.analysis._costs import Judge, solve_backwards
from heartless.analysis._decisions import Decision, costliest, stage, turns_of
from heartless.analysis._review_page import page, steps_of
from heartless.analysis._review_text import review_blocks
from heartless.errors import InvalidQuestion


@dataclass(frozen=True, repr=False)
class Review:
    """What `review` found. It prints as tables, and a notebook shows it as a page."""

    state: State
    decisions: tuple[Decision, ...]  # Those of the seats under review, in the order made.
    label: str = ""  # Shown beside the title, such as the deal's place in a file.
    totals: tuple[int, ...] | None = None  # Those of the match, before this deal.
    number: int | None = None  # Its place in a match, from 1, by which a page sums the match up.

    @property
    def seats(self) -> list[int]:
        return sorted({decision.seat for decision in self.decisions})

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        return tuple(decision for decision in self.decisions if decision.is_mistake)

    def to_dict(self) -> dict[str, Any]:
        """What `heartless review --json` prints."""
        return {
            "scores": self.state.scores if self.state.is_over else None,
            "decisions": list(map(_decision_dict, self.decisions)),
            "totals": self.totals and list(self.totals),
            "costliest": [
                next(place for place, each in enumerate(self.decisions) if each is worst)
                for seat in self.seats
                for _, worst in costliest([self.decisions], seat)
            ],
        }

    def to_html(self, *others: "Review") -> str:
        """A page that needs no other file and no network, with any `others` as further deals."""
        if not all(isinstance(other, Review) for other in others):
            raise TypeError("to_html takes only other reviews, and returns the page as text")
        matches: list[list[Review]] = []
        for each in (self, *others):
            if not matches or each.number != len(matches[-1]) + 1 or not matches[-1][0].number:
                matches.append([])
            matches[-1].append(each)
        return page(
            [
                steps_of(
                    each.state,
                    each.decisions,
                    each.label,
                    each.totals,
                    [d.decisions for d in match],
                )
                for match in matches
                for each in match
            ]
        )

    def __str__(self) -> str:
        return as_plain_text(review_blocks(self.state, self.decisions, self.label, self.totals))

    def __repr__(self) -> str:
        decisions, mistakes = (
            counted(len(self.decisions), "decision"),
            counted(len(self.mistakes), "mistake"),
        )
        return f"<Review of {self.state.rules.game}: {decisions}, {mistakes}>"

    def _repr_html_(self) -> str:
        frame = 'title="Review" sandbox="allow-scripts" style="width:100%; height:48em; border:0"'
        return f'<iframe {frame} srcdoc="{escape(self.to_html())}"></iframe>'


def review(
    state: State,
    seats: SideLike | None = None,
    *,
    totals: Iterable[int] | None = None,
    time_limit: float | None = 10,
    samples: int = 1000,
    seed: int = 0,
    threads: int = 1,
    memory_mb: int = 256,
    progress: Callable[[str, Review | None], object] | None = None,
) -> Review:
    """Judge each pass, bid and card of a deal twice: on what the seat knew, and with open hands.

    `seats` are by default the record's side, or else "all". `totals` are the match's before this
    deal. The bot samples `samples` deals a decision, and the solver then has `time_limit` seconds.
    Before each step `progress` is told what is next and, once the bot is done, the review so far.
    """
    deal, seconds, tell = (
        checked_state(state).copy(),
        seconds_or_forever(time_limit),
        read_progress(progress),
    )
    bot = Bot(
        seed=seed, samples=whole_number(samples, "samples", LEAST_SAMPLES, LARGE, InvalidQuestion)
    )
    match_totals, wanted = deal.view(0, totals=totals).totals, _read_seats(deal, seats)
    turns = [turn for turn in turns_of(deal) if turn.seat in wanted]
    reviewed = {turn.seat for turn in turns}
    share = max(read_memory_mb(memory_mb) // max(len(reviewed), 1), 1)
    solvers = {seat: Solver(memory_mb=share, threads=threads) for seat in reviewed}
    judges: list[Judge] = []
    for turn in turns:
        tell(f"Weighing {stage(turn)}", None)
        judges.append(Judge(turn, deal, bot, solvers[turn.seat], match_totals))

    def so_far() -> Review:
        return Review(deal, tuple(judge.decision for judge in judges), totals=match_totals)

    solve_backwards(judges, seconds, lambda doing: tell(doing, so_far()))
    return so_far()


def _read_seats(deal: State, seats: object) -> Sequence[int]:
    everyone = range(deal.rules.players)
    if seats is None:
        return deal.side or everyone
    if isinstance(seats, str) and seats.strip().lower() == "all":
        return everyone
    return read_side(seats, deal.rules.players, InvalidQuestion, "seats")


def _decision_dict(decision: Decision) -> dict[str, Any]:
    cost = decision.open_cost
    return {
        "seat": decision.seat,
        "phase": decision.state.phase,
        "trick": decision.trick,
        "played": card_names(decision.played),
        "forced": decision.is_forced,
        "grade": decision.grade,
        "known": {
            "cost": _rounded(decision.known_cost),
            "error": _rounded(decision.known_error),
            "mistake": decision.is_mistake,
            "best": card_names(decision.best),
        },
        "open": {
            "cost": cost.value,
            "low": cost.low,
            "high": cost.high,
            "better": decision.better and card_names(decision.better),
        },
        "choices": [
            {
                "cards": card_names(choice.cards),
                "expected": _rounded(choice.expected),
                "error": _rounded(choice.error),
                "low": choice.value and choice.value.low,
                "high": choice.value and choice.value.high,
                "chances": _each_rounded(choice.chances),
                "takes": _each_rounded(choice.takes),
            }
            for choice in decision.choices
        ],
    }


def _each_rounded(chances: Mapping[Any, float] | None) -> dict[str, float] | None:
    return None if chances is None else {str(key): round(p, 3) for key, p in chances.items()}


def _rounded(figure: float | None) -> float | None:
    return None if figure is None else round(figure, 3)
