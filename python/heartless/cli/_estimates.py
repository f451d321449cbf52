"""Means of sampled scores."""

from typing import NamedTuple

_ERRORS_IN_95_PERCENT = 1.96


class Estimate(NamedTuple):
    value: float
    error: float  # The standard error.

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        return _ERRORS_IN_95_PERCENT * self.error

    def __str__(self) -> str:
        return f"{self.value:z.1f} ± {self.margin:.1f}"
