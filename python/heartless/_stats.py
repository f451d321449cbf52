"""A mean of samples, with its confidence interval."""

from typing import NamedTuple

from heartless import _core


class Estimate(NamedTuple):
    """A mean, and its 95% interval."""

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return _core.mean_text(*self)
