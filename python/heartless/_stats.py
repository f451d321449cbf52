"""Means and shares of samples, with their 95% confidence intervals."""

from __future__ import annotations

import math
from statistics import NormalDist
from typing import TYPE_CHECKING, NamedTuple

from heartless.errors import InvalidQuestion

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Z_95 = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A mean, and its 95% interval."""

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:.2f} ± {self.high - self.mean:.2f}"


def estimate_of(values: NDArray[np.float64]) -> Estimate:
    """One value says nothing of the spread, so its interval has no ends."""
    if not len(values):
        raise InvalidQuestion("there are no deals to take a mean of")
    mean = float(values.mean())
    if len(values) == 1:
        return Estimate(mean, -math.inf, math.inf)
    reach = student_t(len(values) - 1) * float(values.std(ddof=1)) / math.sqrt(len(values))
    return Estimate(mean, mean - reach, mean + reach)


def student_t(freedom: int) -> float:
    """Student's t at 97.5%: in closed form up to 2 degrees, then Fisher's series, within 0.2%."""
    if freedom <= 2:
        return math.tan(0.475 * math.pi) if freedom == 1 else 0.95 * math.sqrt(2 / (1 - 0.95**2))
    z = Z_95
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / float(freedom) ** power for power, term in enumerate(terms))


def wilson(hits: int, total: int, z: float) -> float:
    """One end of Wilson's score interval, which unlike the usual one holds near 0 and 1."""
    spread = z * math.sqrt(hits * (total - hits) / total + z * z / 4)
    return min(1.0, max(0.0, (hits + z * z / 2 + spread) / (total + z * z)))
