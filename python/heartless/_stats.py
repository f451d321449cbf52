"""A mean of samples, with its confidence interval."""

from typing import NamedTuple


class Estimate(NamedTuple):
    """A mean, and its 95% interval."""

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:.2f} ± {self.high - self.mean:.2f}"
