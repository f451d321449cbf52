"""Lines that name seats, and whether an S is South or spades."""

import re
from collections.abc import Sequence

from heartless._io.seating import read_label
from heartless._io.text.card_like import is_card_like, listed_cards
from heartless._io.text.deal_lines import deal_line
from heartless._io.text.line import Cell, Kind, Line, labels_of
from heartless._io.text.notes import SEAT, find_notes
from heartless.errors import InvalidDeal

_MOST_LABELS = 20  # Well past seven, so that a seat named twice is still reported.

_AFTER_LABEL = r"(?: ?\((?P<aside>[^()]*)\))?(?:(?:'s)? (?:hand|holds|has)\b)?"
_LABEL = re.compile(
    rf"(?<![\w.'-])(?P<seat>{SEAT}|[NEW]|P[0-7]){_AFTER_LABEL}(?![\w'])"
    r'(?:"?\s{0,9}[:=,;|)]| -(?= +\S))?',
    re.IGNORECASE,
)
_SOUTH = re.compile(
    rf"(?<![\w.'-])(?P<seat>S){_AFTER_LABEL}(?![\w'])(?:\s{{0,9}}[:=,;|)])?", re.IGNORECASE
)
_NUMBER_LABEL = re.compile(
    r"\s*(?P<seat>[0-7])(?P<aside>)(?:[:)]|\.(?=\s[^.]*(?:(?:\.[^.]*){3})?$))"
)


def named_line(text: str) -> Line | None:
    labels = [*_LABEL.finditer(text)] or [*filter(None, [_NUMBER_LABEL.match(text)])]
    if len(labels) > _MOST_LABELS:
        return None
    labels = sorted([*labels, *_souths(text, labels)], key=re.Match.start)
    if not labels or text[: labels[0].start()].strip(' \t"|'):
        return None
    ends = [label.start() for label in labels[1:]] + [len(text)]
    cells = tuple(
        Cell(
            len(text[: label.start()].expandtabs()),
            text[label.end() : end].strip(' \t"|;,'),
            read_label(label["seat"]),
        )
        for label, end in zip(labels, ends, strict=True)
    )
    if len(cells) == 1 and deal_line(cells[0].text):
        return Line(Kind.DEAL, text.strip(' \t",;'))
    has_colon = labels[0][0].endswith(":")
    if not (has_colon or all(is_card_like(cell.text) or len(cell.text) < 2 for cell in cells)):
        return None
    asides = (f"{label['aside']}: {label['seat']}" for label in labels if label["aside"])
    return Line(Kind.NAMED, text.strip(), cells, tuple(find_notes(", ".join(asides))))


def _souths(text: str, others: list[re.Match[str]]) -> list[re.Match[str]]:
    """The first S that can only be South: what follows it is a hand, and with the S it is none."""
    for label in _SOUTH.finditer(text):
        if any(other.start() <= label.start() < other.end() for other in others):
            continue
        start = max((other.end() for other in others if other.end() <= label.start()), default=0)
        end = min(
            (other.start() for other in others if other.start() > label.start()), default=None
        )
        before, rest = text[start : label.start()], text[label.end() : end].strip(' \t",;|')
        if before.strip(' \t"|') and not (others and ":" in label[0]):
            continue
        if start and not before.strip(' \t"|') and rest:
            continue  # Straight after a seat's name, it is the first suit.
        if not rest:
            is_south = bool(others) and not before.strip(' \t"|')
        elif "." in rest.removesuffix("."):
            is_south = True
        else:
            is_hand = bool(listed_cards(rest))
            is_south = is_hand and listed_cards(f"S {rest}") is None
        if is_south:
            return [label]
    return []


def with_south(lines: Sequence[Line]) -> list[Line]:
    """Among rows named N, E and W, the one that starts with S is South's; elsewhere S is spades."""
    letters = [line for line in lines if line.kind is Kind.NAMED and is_lettered(line)]
    if not letters or "South" in labels_of(lines):
        return list(lines)
    souths = {at: south for at, line in enumerate(lines) if (south := as_south(line))}
    if not any(cell.text for line in letters for cell in line.cells):
        # Over a block of suits, a lone S is a void only if the hearts come next.
        souths = {
            at: south
            for at, south in souths.items()
            if not south.cells[0].text and [line.suit for line in lines[at + 1 : at + 2]] != ["H"]
        }
    if len(souths) > 1:
        raise InvalidDeal("cannot tell which S is South and which is spades: write South in full")
    return [souths.get(at, line) for at, line in enumerate(lines)]


def is_lettered(line: Line) -> bool:
    return bool(re.match(r"[NEW]\b", line.text, re.IGNORECASE))


def as_south(line: Line) -> Line | None:
    """The line, if it starts with an S that may be South's."""
    label = _SOUTH.match(line.text) if line.kind is Kind.CARDS else None
    if label is None:
        return None
    hand = line.text[label.end() :]
    if label[0] == label["seat"]:  # After a colon, a dash is a void.
        hand = hand.removeprefix(" - ")
    return Line(Kind.NAMED, line.text, (Cell(0, hand, "South"),))
