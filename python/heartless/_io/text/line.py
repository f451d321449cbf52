"""A line of typed text, once its kind is known."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from heartless._io.seating import Label
from heartless._io.text.notes import Note


class Kind(Enum):
    BLANK = auto()
    PROSE = auto()
    HEADING = auto()  # "Board 3", or a title of ours: what follows is a new deal.
    NOTE = auto()
    TABLE = auto()  # The head of a table that one of our commands draws.
    DEAL = auto()
    NAMED = auto()  # One or more seats, with or without cards.
    CARDS = auto()


DRAWN = (Kind.NAMED, Kind.CARDS)
WITH_HANDS = (Kind.DEAL, *DRAWN)


class Cell(NamedTuple):
    column: int
    text: str
    label: Label | None = None


class Line(NamedTuple):
    kind: Kind
    text: str = ""
    cells: tuple[Cell, ...] = ()
    notes: tuple[Note, ...] = ()
    name: str = ""  # What stands before a colon, if it is no seat.
    suit: str = ""  # The one suit of every cell, in a diagram.


def labels_of(lines: Sequence[Line]) -> list[Label]:
    return [cell.label for line in lines for cell in line.cells if cell.label is not None]
