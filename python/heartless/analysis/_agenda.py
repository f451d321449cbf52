"""Sharing one time limit among several questions to the solver, and keeping what each proves."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple

from heartless._game.checks import read_seconds
from heartless._solver import Solution

_LEAST_SHARE = 0.001


class Bounds(NamedTuple):
    """What is proven of a number: it is at least `low`, and at most `high`."""

    low: int
    high: int

    @property
    def value(self) -> int | None:
        """The number itself, once the bounds meet."""
        return self.low if self.low == self.high else None

    def __str__(self) -> str:
        return f"{self.low} to {self.high}" if self.value is None else str(self.value)


def narrowed(known: Bounds | None, found: Solution | Bounds) -> Bounds:
    low, high = known or (found.low, found.high)
    return Bounds(max(low, found.low), min(high, found.high))


def seconds_or_forever(time_limit: object) -> float:
    seconds = read_seconds(time_limit)
    return math.inf if seconds is None else seconds


class Question(NamedTuple):
    """`ask` takes a time limit, keeps what it learns, and says whether that settles it."""

    label: str
    ask: Callable[[float | None], bool]


def work_through(
    questions: list[Question],
    time_limit: float,
    announce: Callable[[str], object],
    clock: Callable[[], float] = time.monotonic,
) -> None:
    """Ask in rounds, until `questions` is empty or the time is up.

    A round gives each open question an equal share of the time that is left, so a hard one cannot
    starve the rest. What the quick ones do not use goes to the next round, where the transposition
    table lets a search pick up much of what it had done. Asking may add questions to the list.
    """
    deadline = clock() + time_limit
    share = max(time_limit / max(len(questions), 1), _LEAST_SHARE)
    while questions and share >= _LEAST_SHARE:
        for question in list(questions):
            announce(question.label)
            if question.ask(share if math.isfinite(share) else None):
                questions.remove(question)
        share = (deadline - clock()) / max(len(questions), 1)
