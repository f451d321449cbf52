"""From the lines of one typed deal to its hands: by the seats' names, or by where they stand."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from heartless._game import COMPASS, HAND_FORM, read_with_small_cards, seat_name, shown
from heartless._io.seating import (
    LEFT_OUT,
    Hands,
    Label,
    check_count,
    counts_from_one,
    hand_texts,
    label_name,
    read_deal_string,
    read_named_hand,
    seated,
)
from heartless._io.source import Fields
from heartless._io.text.card_like import listed_cards, may_be_hand
from heartless._io.text.lines import DRAWN, WITH_HANDS, Cell, Kind, Line, labels_of, with_south
from heartless._io.text.notes import SEAT, Note, Seating, with_notes
from heartless._io.text.play import TypedTrick
from heartless._io.text.tricks import Row, read_rows
from heartless.errors import HeartlessError, InvalidDeal

# Seven hands, each a name and a line for every card, are half of this.
MOST_DRAWN_LINES = 130


def read_lines(lines: Sequence[Line]) -> Fields:
    notes = [note for line in lines for note in line.notes]
    drawn = [line for line in lines if line.kind in DRAWN]
    if len(drawn) > MOST_DRAWN_LINES:
        raise InvalidDeal(f"a deal may be drawn on at most {MOST_DRAWN_LINES} lines")
    drawn = with_south(drawn)
    readings = [read_deal_string(line.text) for line in lines if line.kind is Kind.DEAL]
    if len(drawn) == 1 and not readings and len(labels_of(drawn)) < 2 and _has_hands(drawn[0]):
        readings = [read_deal_string(drawn.pop().text)]
    if drawn:
        _check_no_hand_is_passed_over(lines, labels_of(drawn))
        readings.append(read_hands(drawn))
    if not all(are_same(hands, readings[0]) for hands in readings):
        raise InvalidDeal("cannot tell if these lines are one deal: they give different hands")
    rows = [row for note in notes if note.key == "tricks" for row in read_rows(note.text)]
    fields = {"hands": readings[0]} if readings else _without_hands(lines, notes)
    if not notes:
        return fields
    players = len(fields["hands"]) if fields else len(rows[0].cards) if rows else None
    named = [seat for row in rows for seat in (*row.seats, row.leader, row.winner)]
    seating = Seating(players, counts_from_one(labels_of(drawn)) or (players or -1) in named)
    if rows:
        return with_notes(fields | {"tricks": _seated_tricks(rows, seating)}, notes, seating)
    return with_notes(fields, notes, seating)


def _without_hands(lines: Sequence[Line], notes: Sequence[Note]) -> Fields:
    """The plays may stand in for the hands. Under our own table of tricks, all hands are empty."""
    keys = {note.key for note in notes}
    if {"trick", "over"} <= keys:
        head = next(line.text for line in lines if line.kind is Kind.TABLE)
        return {"hands": ["..."] * len(re.findall(SEAT, head, re.IGNORECASE))}
    if "trick" in keys or not keys & {"tricks", "plays"}:
        raise InvalidDeal(_why_no_deal(lines, notes))
    return {}


def _seated_tricks(rows: Sequence[Row], seating: Seating) -> tuple[TypedTrick, ...]:
    def seat(label: Label | None) -> int | None:
        return None if label is None else seating.seat(label)

    return tuple(
        (row.cards, tuple(map(seating.seat, row.seats)), seat(row.leader), seat(row.winner))
        for row in rows
    )


def one_hand_in(lines: Sequence[Line]) -> Fields | None:
    """The `hand`, any `seat` and the notes, if the lines are one hand, on one or a suit each."""
    drawn = [line for line in lines if line.kind in WITH_HANDS]
    notes = [note for line in lines for note in line.notes]
    labels, texts = labels_of(drawn), [c.text for line in drawn for c in line.cells if c.text]
    if len(labels) > 1 or any(note.key not in ("game", "options", "plays") for note in notes):
        return None
    with suppress(HeartlessError):
        parts = list(map(read_with_small_cards, texts))
        suits = [{card[1] for card in part} for part in parts if part]
        are_suits = sum(map(len, suits)) == len(set().union(*suits)) == len(suits)
        # Rows of one size may be the hands of an ending, unless each begins with its suit.
        is_marked = all(line.suit or line.kind is Kind.NAMED for line in drawn)
        if len(parts) == 1 or (are_suits and (is_marked or len(set(map(len, parts))) > 1)):
            seat = {"seat": labels[0]} if labels else {}
            return with_notes({"hand": " ".join(texts), **seat}, notes, Seating(None, 0))
    return None


def _has_hands(line: Line) -> bool:
    return len(hand_texts(line.text)) > 1


def no_deal(text: str) -> str:
    return (
        f"cannot read {shown(text)} as a deal: give three to seven hands, "
        f"each as {HAND_FORM} or with its suits named"
    )


def _why_no_deal(lines: Sequence[Line], notes: Sequence[Note]) -> str:
    if any(note.key == "over" for note in notes):
        return "a finished deal has no hands to draw: give its tricks too, as `show` prints them"
    texts = [line.text for line in lines if line.text]
    return no_deal(texts[0]) if texts else "there is no deal: the text is empty"


def are_same(some: Hands, others: Hands) -> bool:
    def holdings(hands: Hands) -> list[list[list[str]]]:
        return [list(map(sorted, (hand or "").split("."))) for hand in hands]

    return some is others or holdings(some) == holdings(others)


def _check_no_hand_is_passed_over(lines: Sequence[Line], labels: Sequence[Label]) -> None:
    """A hand mistyped into prose would change the seats, unless all four points are named."""
    if set(labels) == set(COMPASS):
        return
    places = [at for at, line in enumerate(lines) if line.kind in DRAWN]
    is_diagram = any(line.suit for line in lines) and all(
        lines[at].suit or not lines[at].cells[0].text for at in places
    )
    has_single_cards = all(len(listed_cards(lines[at].text) or ()) == 1 for at in places)
    for at in range(max(places[0] - 1, 0), min(places[-1] + 2, len(lines))):
        line, is_among_rows = lines[at], places[0] < at < places[-1] and not is_diagram
        # A bare number may head longer hands; anywhere else it may be a card without its suit.
        is_number = line.kind is Kind.HEADING and line.text[0].isdigit()
        is_rank = is_number and (at > places[0] or has_single_cards)
        is_prose = line.kind is Kind.PROSE or is_rank
        if is_prose and (is_among_rows or may_be_hand(line.text)):
            raise InvalidDeal(f"cannot read {shown(line.text)} as a hand")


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
