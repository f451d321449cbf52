"""What the solver returns."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from heartless._game.cards import Card, card_names

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, slots=True, repr=False)
class Solution:
    """A side's value, or proven bounds on it if a time limit cut in."""

    low: int
    high: int
    line: tuple[Card, ...]  # Play that reaches the value; shorter or empty if time ran out.
    nodes: int

    @property
    def value(self) -> int | None:
        """The lowest total that the side can guarantee; None unless it is proven."""
        return self.low if self.low == self.high else None

    @property
    def best(self) -> Card | None:
        """The best card for the seat to play; None if the deal is over or it is not known."""
        return self.line[0] if self.line else None

    def __repr__(self) -> str:
        value = f"{self.low} to {self.high}" if self.value is None else self.value
        line = f", line {card_names(self.line)}" if self.line else ""
        return f"<Solution: value {value}{line}, {self.nodes:,} nodes>"


@dataclass(frozen=True, slots=True, eq=False)
class Solutions:
    """Arrays with one entry a state, in the order given."""

    value: NDArray[np.float64]  # NaN where a time limit cut in.
    low: NDArray[np.int32]
    high: NDArray[np.int32]
    best: NDArray[np.int8]  # A card's index, or -1 where `Solution.best` is None.
    nodes: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.value)


def to_arrays(low: list[int], high: list[int], best: list[int], nodes: list[int]) -> Solutions:
    import numpy as np  # Here, because it takes longer to import than all of heartless.

    lows, highs = np.array(low, np.int32), np.array(high, np.int32)
    values = np.where(lows == highs, lows, np.nan)
    return Solutions(values, lows, highs, np.array(best, np.int8), np.array(nodes, np.int64))
