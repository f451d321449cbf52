"""The actions, masks and rows that callers supply, as arrays. None is ever reinterpreted."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from heartless._game.checks import as_int, shown
from heartless.errors import HeartlessError, InvalidDeal, NoSuchRow

_MOST_INT64 = 2**63 - 1
_JOKER = 52


def read_actions(actions: object, size: int) -> NDArray[np.int64]:
    array = _as_array(actions, "actions")
    if array.shape != (size,) or array.dtype.kind not in "iu":
        if array.shape == (size,) and (size == 0 or not isinstance(actions, np.ndarray)):
            # numpy does not take a Card for a number.
            numbers = [as_int(action) for action in array]
            whole = [n for n in numbers if n is not None and abs(n) <= _MOST_INT64]
            if len(whole) == size:
                return np.array(whole, np.int64)
        raise HeartlessError(
            f"actions must have shape {(size,)} and an integer dtype, "
            f"not {array.shape} and {array.dtype}"
        )
    if array.dtype == np.int64 and array.flags.carray:
        return array
    if array.dtype == np.uint64:
        array = np.minimum(array, np.uint64(_MOST_INT64))
    return array.astype(np.int64)


def read_hands(hands: object, players: int) -> NDArray[np.uint64]:
    """As bitboards, which the core checks."""
    array = _as_array(hands, "hands")
    if array.ndim not in (2, 3) or array.shape[1] != players or array.dtype.kind not in "iu":
        raise InvalidDeal(
            f"hands must be integers in the shape (size, {players}) or (size, {players}, cards), "
            f"not {array.dtype} in {array.shape}"
        )
    if array.ndim == 2:
        return np.require(array, np.uint64, ("C", "A"))
    if array.size and not 0 <= array.min() <= array.max() <= _JOKER:
        raise InvalidDeal(f"a card's index is from 0 to {_JOKER}", code="not-a-card")
    bits = np.zeros(array.shape[:2], np.uint64)
    for cards in np.moveaxis(array, 2, 0):
        bits ^= np.uint64(1) << cards.astype(np.uint64)
    if (np.bitwise_count(bits) != array.shape[2]).any():
        row = int(np.argmax((np.bitwise_count(bits) != array.shape[2]).any(axis=1)))
        raise InvalidDeal(f"row {row}: a hand has a card twice")
    return bits


def read_mask(mask: object, size: int, what: str = "where") -> NDArray[np.bool_]:
    """Numbers are refused: they might be flags, or they might be row numbers."""
    array = _as_array(mask, what)
    if array.shape != (size,) or (size and array.dtype != np.bool_):
        raise HeartlessError(
            f"{what} must have shape {(size,)} and dtype bool, not {array.shape} and {array.dtype}"
        )
    return np.ascontiguousarray(array, np.bool_)


def read_rows(rows: object, size: int) -> NDArray[np.intp]:
    """The row numbers that a slice, a boolean mask or some numbers pick, as numpy reads them."""
    if isinstance(rows, slice):
        try:
            return np.arange(*rows.indices(size), dtype=np.intp)
        except (TypeError, ValueError) as error:
            raise HeartlessError(f"rows cannot be {shown(rows)}: {error}") from None
    array = _as_array(rows, "rows")
    if array.dtype == np.bool_:
        if array.shape != (size,):
            raise HeartlessError(f"a mask of rows must have shape {(size,)}, not {array.shape}")
        return np.flatnonzero(array)
    # To numpy, a tuple indexes several axes.
    if isinstance(rows, tuple) or array.ndim > 1 or (array.size and array.dtype.kind not in "iu"):
        raise HeartlessError(
            f"rows must be a slice, a boolean mask or a list of row numbers, not {shown(rows)}"
        )
    if not array.size:
        return np.empty(0, np.intp)
    read_row(int(array.min()), size)
    read_row(int(array.max()), size)
    numbers = array.astype(np.intp).reshape(-1)
    numbers[numbers < 0] += size
    return numbers


def read_row(row: int, size: int) -> int:
    if not -size <= row < size:
        raise NoSuchRow(f"a batch of {size} has no row {shown(row)}")
    return row % size


def _as_array(values: object, what: str) -> NDArray[Any]:
    try:
        return np.asarray(values)
    except (TypeError, ValueError):
        raise HeartlessError(f"{what} must be an array, not {shown(values)}") from None
