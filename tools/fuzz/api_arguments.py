"""Arguments drawn from the fuzzer's bytes: most are valid, and the rest hostile."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from itertools import repeat
from typing import Any, NoReturn, TypeVar

import numpy as np
from numpy.typing import NDArray

import heartless as hl

T = TypeVar("T")


class Planted(Exception):
    """What a hostile argument raises."""


class Raising:
    def fail(self, *_: object, **__: object) -> NoReturn:
        raise Planted

    __index__ = __iter__ = __len__ = __bool__ = __float__ = __array__ = __repr__ = fail


class Reentering:
    """Makes another call when it is read, and then stands for `value`."""

    def __init__(self, source: Source, value: Any) -> None:
        self.source, self.value = source, value

    def read(self) -> Any:
        self.source.call()
        return self.value

    def __index__(self) -> Any:
        return self.read()

    def __iter__(self) -> Iterator[Any]:
        yield from self.read()

    def __reduce__(self) -> NoReturn:
        raise Planted  # A copy would take the whole Source with it.


class Text(str):
    __slots__ = ()


LOOP: list[object] = []
LOOP.append(LOOP)
DTYPES = ("?", "i1", "u1", "i4", ">i4", "i8", ">i8", "u8", "f2", "f4", "c8", "O", "U2", "S1")
DTYPES_OF_NO_NUMBER = ("M8[s]", "m8[s]", "V8", "i4,i4")

# As a size, a depth or a time, each of these is small or is refused.
CHEAP: tuple[Any, ...] = (
    *(-1, 0, -(2**31) - 1, -(2**63) - 1, -(10**5000), True, False, np.True_, np.int8(-128)),
    *(math.nan, -math.inf, -0.0, 1e-320, np.float16(0), 1j, Decimal("sNaN"), Fraction(1, 10**400)),
    *("", " ", "\0", "\ud800", "Q\udfff", "٣", "²", "İ", "9" * 5000, "N" * 300, "none", "NS"),
    *(Text("QS"), Text("left"), b"QS", bytearray(b"\1\2"), memoryview(b"\0\1"), ..., int, len),
    *((), [], {}, set(), [[]], [None], [2**64], [0, [1]], [-1, 2**63], ["\ud800"], {0: 0}, LOOP),
    *({"\ud800": 1}, {"QS": math.nan}, range(3), range(2**70), hl.Cards("QS XH capot")),
    *(slice(None, None, 0), slice(2**70, -(2**70), -(2**70)), slice(0, 9, 2**63), slice("a")),
    *(Raising(), [Raising()], np.ma.masked, np.ma.array([0, 1], mask=True), np.str_("2C")),
)
COSTLY: tuple[Any, ...] = (
    *(None, 7, 52, 55, 64, 255, 256, 10**9, -(10**9), 2**31, 2**32, 2**63, 2**64 - 1, 2**64),
    *(10**5000, 1.0, math.inf, 1e308, np.uint64(2**64 - 1), np.float16(2), hl.Card("capot")),
)


class Source:
    """Draws choices from `data`, and keeps the objects that the calls have made."""

    def __init__(self, data: bytes, calls: Sequence[Callable[[Source], object]]) -> None:
        self._data = list(reversed(data))
        self._calls = calls
        self._kept: defaultdict[type, list[Any]] = defaultdict(list)
        self._depth = 0

    @property
    def is_spent(self) -> bool:
        return not self._data

    def call(self) -> None:
        if self._depth > 2:
            return
        self._depth += 1
        with suppress(hl.HeartlessError, TypeError, Planted):
            self.keep(self.pick(self._calls)(self))
        self._depth -= 1

    def keep(self, made: T) -> T:
        self._kept[type(made)].append(made)
        return made

    def kept(self, kind: type[T], make: Callable[[Source], T]) -> T:
        """An earlier call's result, so that calls build on each other."""
        earlier: list[T] = self._kept[kind]
        return self.pick(earlier[::-1]) if earlier else self.keep(make(self))

    def anything(self) -> Any:
        return self.pick([each for kind in self._kept.values() for each in kind] or [None])

    def below(self, limit: int) -> int:
        return self._data.pop() % limit if self._data and limit > 1 else 0

    def one_in(self, chances: int) -> bool:
        return self.below(chances) == chances - 1

    def flag(self) -> bool:
        return self.one_in(2)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def arg(self, valid: object) -> Any:
        return self.hostile(valid) if self.one_in(24) else valid

    def cost(self, valid: object) -> Any:
        """For an argument by which a large number would honestly ask for long work."""
        return self.pick(CHEAP) if self.one_in(24) else valid

    def some(self, chances: int = 3, **valid: object) -> dict[str, Any]:
        """Some of these keyword arguments."""
        return {name: self.arg(value) for name, value in valid.items() if self.one_in(chances)}

    def hostile(self, valid: Any) -> Any:
        match self.below(8):
            case 0 | 1:
                return self.pick(CHEAP)
            case 2:
                return self.pick(COSTLY)
            case 3:
                return Reentering(self, valid)
            case 4:
                return self.array(self.pick([(), (0,), (1,), (4,), (2, 2), (4, 0)]))
            case 5:
                return self.anything()
            case _:
                return self.spoiled(valid)

    def spoiled(self, valid: Any) -> Any:
        """`valid` with one part wrong."""
        if isinstance(valid, dict) and valid:
            key = self.pick(list(valid))
            rest = {other: value for other, value in valid.items() if other != key}
            return rest if self.one_in(4) else rest | {key: self.hostile(valid[key])}
        if isinstance(valid, list | tuple) and valid:
            items, place = list(valid), self.below(len(valid))
            items[place : place + 1] = [self.hostile(items[place])] * self.pick([1, 1, 0, 2])
            return tuple(items) if isinstance(valid, tuple) else items
        if isinstance(valid, str):
            place = self.below(len(valid) + 1)
            piece = self.pick(["", "\ud800", "\0", ".", " ", "A", "2", "♠", " QS ", "-"])
            return valid[:place] + piece + valid[place + self.below(4) :]
        if isinstance(valid, np.ndarray):
            return self.array(valid.shape) if self.flag() else self.laid_out(valid)
        if isinstance(valid, int):
            return valid + self.below(17) - 8
        return self.pick([[valid], iter([valid]), repeat(0)])

    def array(self, shape: tuple[int, ...]) -> NDArray[Any]:
        if self.one_in(5):
            return np.zeros(shape, self.pick(DTYPES_OF_NO_NUMBER))
        numbers = np.full(shape, self.below(256) - 128)
        return self.laid_out(numbers.astype(self.pick(DTYPES)))

    def laid_out(self, array: NDArray[Any]) -> NDArray[Any]:
        """The same items, held in an awkward way."""
        match self.below(6):
            case 0:
                return np.broadcast_to(array, array.shape)  # Read-only.
            case 1:
                return np.stack([array, array], axis=-1)[..., 0]
            case 2:
                return np.flip(np.flip(array).copy()) if array.ndim else array
            case 3 if not array.dtype.hasobject:
                unaligned = bytearray(b"\0" + array.tobytes())
                return np.ndarray(array.shape, array.dtype, unaligned, offset=1)
            case 4:
                return np.ma.array(array, mask=self.flag()) if not array.dtype.names else array
            case _:
                return array.astype(array.dtype.newbyteorder(), order="F")
