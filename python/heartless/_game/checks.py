"""Checks on the plain values that callers and records supply."""

import operator
import os
import reprlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any, TypeGuard

from heartless import _core
from heartless.errors import HeartlessError, IllegalMove, InvalidDeal

ErrorType = type[HeartlessError]

# Any number that means something here is far smaller, and the core's ints hold this one.
LARGE = 10**9
MOST_SEED = 2**64 - 1

name_key = _core.name_key  # A name without its letter case, spaces, hyphens and underscores.
known_name = _core.known_name  # The one of some names that a name spells.
close_match = _core.close_match  # The one that it may be a slip for.
hint = _core.hint  # The end of a message about an unknown name.


def shown(value: object) -> str:
    """`value` for a message, cut short if it is long."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number that large"
    try:
        return reprlib.repr(value)
    except ValueError:  # It holds an int with too many digits to print.
        return f"this {type(value).__name__}"


def as_int(value: Any) -> int | None:
    """`value` if it is a whole number of any type, such as numpy's. True is not 1."""
    if not isinstance(value, bool):
        with suppress(TypeError):
            return operator.index(value)
    return None


def is_collection(value: object) -> TypeGuard[Iterable[object]]:
    """Whether `value` holds several things. Text, bytes and a 0-d array hold one."""
    several = isinstance(value, Iterable) and not isinstance(value, str | bytes)
    return several and getattr(value, "ndim", 1) != 0


def as_list(values: object, most: int = 7) -> Any:
    """Something for each seat, as the core reads it. Of an endless iterable, enough to refuse."""
    if not is_collection(values) or isinstance(values, Mapping):
        return values
    return list(islice(values, most + 1))


def whole_number(value: object, what: str, least: int, most: int, error: ErrorType) -> int:
    number = as_int(value)
    if number is None or not least <= number <= most:
        raise error(f"{what} must be a whole number from {least} to {most}, not {shown(value)}")
    return number


def flag(value: object, what: str, error: ErrorType) -> bool:
    if not isinstance(value, bool):
        raise error(f"{what} must be true or false, not {shown(value)}")
    return value


@contextmanager
def at(place: str, error: ErrorType | None = None) -> Iterator[None]:
    """Put `place` in front of the block's errors, and raise them as `error` if that is given.

    An illegal move stays one, and a code that is narrower than its class's is kept.
    """
    try:
        yield
    except HeartlessError as cause:
        kind = type(cause) if error is None or isinstance(cause, IllegalMove) else error
        raise kind(f"{place}: {cause}", code=vars(cause).get("code")) from None


@contextmanager
def file_faults(path: object) -> Iterator[None]:
    """Raise what the system says of a file as bad input that names the file."""
    try:
        yield
    except OSError as error:
        raise HeartlessError(f"{path}: {error.strerror or error}", code="file-error") from error


def fresh_seed() -> int:
    """A new seed that is short enough to be typed again."""
    return read_seed(None) % LARGE


def read_seed(seed: object) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(8))
    return whole_number(seed, "seed", 0, MOST_SEED, InvalidDeal)
