"""Which cards of a typed deal are whose: by the seats' names, or else by where they stand."""

import re
from collections.abc import Sequence
from itertools import groupby

from heartless._game.checks import shown
from heartless._game.seats import COMPASS, seat_name
from heartless._io.deal_string import check_count, read_deal_string
from heartless._io.seating import LEFT_OUT, Hands, Label, label_name, read_named_hand, seated
from heartless._io.text.line import Cell, Kind, Line, labels_of
from heartless.errors import InvalidDeal

# How far apart two lines may start and still be in one column.
_SLACK = 3

# For each seat, the texts that make up its hand.
_Parts = list[list[str] | None]


def read_hands(lines: Sequence[Line]) -> Hands:
    """The hands, from seat 0 on, of some NAMED and CARDS lines."""
    wrapped = " ".join(line.text for line in lines)
    if len(labels_of(lines)) == 1 and re.match(r"[NESW]\s*:(?:[^.]*\.){6}", wrapped, re.IGNORECASE):
        return read_deal_string(wrapped)
    if labels_of(lines):
        named = {label: read_named_hand(label, parts) for label, parts in _by_name(lines).items()}
        hands: Hands = seated(named, {})["hands"]
    else:
        hands = _by_place(lines)
    check_count(len(hands))
    return hands


def _by_name(lines: Sequence[Line]) -> dict[Label, list[str]]:
    parts: dict[Label, list[str]] = {}
    owners: Sequence[Cell] = ()
    for line in lines:
        if line.kind is Kind.NAMED:
            owners = line.cells
            for _, text, label in owners:
                if label is None or label in parts:
                    raise InvalidDeal(f"{label_name(label or 0)} is named twice")
                parts[label] = [text] if text else []
        elif not owners or line.name:
            raise InvalidDeal(
                f"cannot tell whose cards {shown(line.text)} are: name a seat for every hand"
            )
        else:
            for owner, cell in zip(_owners_of(line.cells, owners), line.cells, strict=True):
                parts[owner.label or 0].append(cell.text)
    return parts


def _owners_of(cells: Sequence[Cell], owners: Sequence[Cell]) -> Sequence[Cell]:
    if len(cells) == len(owners):
        return owners
    return [min(owners, key=lambda owner: abs(owner.column - cell.column)) for cell in cells]


def _by_place(lines: Sequence[Line]) -> Hands:
    """Each layout that the lines could be is tried, and only one may give a deal."""
    layouts = [parts for layout in (_compass, _blocks, _rows) if (parts := layout(lines))]
    if not layouts:
        raise InvalidDeal("cannot tell if these lines are one deal: name a seat for every hand")
    readings = [
        [
            None if texts is None else read_named_hand(seat_name(seat, len(parts)), texts)
            for seat, texts in enumerate(parts)
        ]
        for parts in layouts
    ]
    deals = {tuple(hands) for hands in readings if _is_deal(hands)}
    if len(deals) > 1:
        raise InvalidDeal("these lines can be read as more than one deal: name each hand's seat")
    return list(deals.pop()) if deals else readings[0]


def _is_deal(hands: Hands) -> bool:
    sizes = {len(hand) for hand in hands if hand not in (None, LEFT_OUT) and hand}
    return 3 <= len(hands) <= 7 and len(sizes) == 1


def _rows(lines: Sequence[Line]) -> _Parts | None:
    if any(len(line.cells) > 1 and not line.suit for line in lines):
        return None
    # A suit a line, each once, may as well be hands side by side whose names were not understood.
    suits = {line.suit for line in lines if line.suit}
    if len(suits) == len(lines) and any(3 <= len(line.cells) <= 7 for line in lines):
        return None
    return [[cell.text for cell in line.cells] for line in lines]


def _blocks(lines: Sequence[Line]) -> _Parts | None:
    """Hands one under another, a line for each suit."""
    if not all(line.suit and len(line.cells) == 1 for line in lines):
        return None
    blocks: list[dict[str, str]] = []
    for line in lines:
        if not blocks or line.suit in blocks[-1]:
            blocks.append({})
        blocks[-1][line.suit] = line.cells[0].text
    columns = [line.cells[0].column for line in lines[1:]] or [0]
    if max(columns) - min(columns) > _SLACK:
        return None
    return [list(block.values()) for block in blocks]


def _compass(lines: Sequence[Line]) -> _Parts | None:
    """North on top, West and East below it, and South, if it is there, at the foot."""
    if any(len(line.cells) > 2 or line.name for line in lines) or len(lines[0].cells) > 1:
        return None
    # The first line is the one that loses its indent when text is pasted.
    centre = next(line for line in reversed(lines) if len(line.cells) == 1).cells[0].column
    is_side = [
        len(line.cells) == 2 or (at > 0 and abs(line.cells[0].column - centre) > _SLACK)
        for at, line in enumerate(lines)
    ]
    pairs = zip(is_side, lines, strict=True)
    bands = [[line for _, line in band] for _, band in groupby(pairs, key=lambda pair: pair[0])]
    if len(bands) not in (2, 3):
        return None
    parts = {point: list[str]() for point in COMPASS}
    for point, band in zip(("North", "South"), bands[::2], strict=False):
        parts[point] = [line.cells[0].text for line in band]
    for line in bands[1]:
        alone = "West" if line.cells[0].column < centre else "East"
        sides = ("West", "East") if len(line.cells) == 2 else (alone,)
        for side, cell in zip(sides, line.cells, strict=True):
            parts[side].append(cell.text)
    return [texts or None for texts in parts.values()] if parts["West"] and parts["East"] else None
