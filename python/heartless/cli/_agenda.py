"""Sharing one time limit among several questions."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple

_LEAST_SHARE = 0.001


class Question(NamedTuple):
    """`ask` takes a time limit, keeps what it learns, and says whether that settles it."""

    label: str
    ask: Callable[[float | None], bool]


def work_through(
    questions: list[Question],
    time_limit: float,
    announce: Callable[[str], None],
    clock: Callable[[], float] = time.monotonic,
) -> None:
    """Ask in rounds, until `questions` is empty or the time is up.

    A round gives each open question an equal share of the time that is left, so a hard one cannot
    starve the rest. What the quick ones do not use goes to the next round, where a warm table lets
    a search pick up much of what it had done. Asking may add questions to the list.
    """
    deadline = clock() + time_limit
    share = max(time_limit / max(len(questions), 1), _LEAST_SHARE)
    while questions and share >= _LEAST_SHARE:
        for question in list(questions):
            announce(question.label)
            if question.ask(share if math.isfinite(share) else None):
                questions.remove(question)
        share = (deadline - clock()) / max(len(questions), 1)
