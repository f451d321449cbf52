"""What one line of typed text is: a whole deal, a seat's hand, a suit, a note or prose."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from heartless._game import SYMBOLS, WORDS, tidy
from heartless._io.seating import CLEAN_DEAL, DEAL_TAG, Label, hand_texts, read_label
from heartless._io.text.card_like import is_card_like, listed_cards
from heartless._io.text.notes import SEAT, WHOLE_LINE_KEYS, Note, find_notes
from heartless.errors import InvalidDeal


class Kind(Enum):
    BLANK = auto()
    PROSE = auto()
    HEADING = auto()  # "Board 3", or a title of ours: what follows is a new deal.
    NOTE = auto()
    TABLE = auto()  # The head of a table that one of our commands draws.
    DEAL = auto()
    NAMED = auto()  # One or more seats, with or without cards.
    CARDS = auto()
    TRICKS = auto()  # A whole list of them, which may stand in for the hands.


DRAWN = (Kind.NAMED, Kind.CARDS)
WITH_HANDS = (Kind.DEAL, *DRAWN, Kind.TRICKS)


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


NUMBERED_DEAL = r"(?:board|deal|game|problem|puzzle|ending|round|no)\.? ?#?\d+"
REMARKS = ("#", "//", "```")

_LONGEST_LINE = 3000  # Seven hands in words fit in half of this.

_HEADING = re.compile(rf"(?:{NUMBERED_DEAL}|hand ?#?\d+)\b|\d+[.)]?$|.*:$", re.IGNORECASE)
_OUR_TABLE = re.compile(r"trick\s.*\swon by$|can hold its score to\b|score\s+cards$", re.IGNORECASE)
_QUOTING = re.compile(rf"^(?:\s*+>)++|^\s*+[-*•](?=\s++\**+(?:{SEAT}|[NESW]\W*:))", re.IGNORECASE)
_DECORATION = re.compile(r"\s(?:#|//)\s.*|[*`]")

_NAME = re.compile(r"\s*([^\W\d_][\w .'#-]{0,30}):")

_SUIT = r"[♠♥♦♣]|(?<![^\W\d])(?:(?:spade|heart|diamond|club)s?\b|[SHDC])"
_SUIT_MARK = re.compile(_SUIT, re.IGNORECASE)
_LETTER_OF = {symbol: letter for letter, symbol in SYMBOLS.items()}
# Words to the left of a diagram, such as its dealer.
_ASIDE = re.compile(r"\s*+(\w[^♠♥♦♣]*+)(?<=\s\s)(?=[♠♥♦♣])")
# The compass or the box that is drawn between West and East.
_CENTRE = re.compile(
    r"(?<!\s)(?:\s++(?:[NWES]|[|+\u2500-\u257f][\s|+NWES\u2500-\u257f-]*)){1,9}+\s*$"
)


def classify(raw: str) -> Line:
    if CLEAN_DEAL.fullmatch(bare := raw.strip()):
        return Line(Kind.DEAL, bare)
    text = _QUOTING.sub(lambda marks: " " * len(marks[0]), tidy(raw).rstrip())
    if text.lstrip().startswith(REMARKS):
        return Line(Kind.BLANK)
    if len(text) > _LONGEST_LINE:
        return Line(Kind.DEAL, " ".join(text.split()))
    text = _DECORATION.sub("", text).rstrip()
    bare = text.strip()
    if bare in ("-", "?"):  # A hand that is left out.
        return Line(Kind.CARDS, bare, (Cell(text.index(bare), bare),))
    if not re.search(r"[^\W_]|[♠♥♦♣?]", bare):
        return Line(Kind.BLANK)
    if _OUR_TABLE.match(bare):
        return Line(Kind.TABLE, bare)
    notes = tuple(find_notes(bare))
    if notes and notes[0].key == "title":
        return Line(Kind.HEADING, bare, notes=notes)
    if notes and notes[0].key in WHOLE_LINE_KEYS:
        return Line(Kind.NOTE, bare, notes=notes)
    if DEAL_TAG.fullmatch(bare) or '":' in bare:  # The second is JSON that has lost its brace.
        return Line(Kind.DEAL, bare)
    if line := named_line(text) or deal_line(bare) or _suit_line(text) or _cards(text):
        return line
    if _HEADING.match(bare):
        return Line(Kind.HEADING, bare, notes=notes)
    return Line(Kind.NOTE if notes else Kind.PROSE, bare, notes=notes)


def _suit_line(text: str) -> Line | None:
    """A line of a diagram: one suit of one hand, or of hands side by side."""
    typed, text = text, text.expandtabs()
    aside = _ASIDE.match(text)
    if aside and not is_card_like(aside[1]):
        text = " " * aside.end() + text[aside.end() :]
    else:
        aside = None
    first = _SUIT_MARK.match(text, len(text) - len(text.lstrip()))
    if not first:
        return None
    starts = [mark.start() for mark in _SUIT_MARK.finditer(text) if mark[0] == first[0]]
    cells = []
    for start, end in pairwise([*starts, len(text)]):
        cell = text[start:end] if end == len(text) else _CENTRE.sub("", text[start:end])
        holding = cell[len(first[0]) :].strip(" ,;:|")
        if not re.fullmatch(r"(?i:[AKQJTX0-9\s,-]|none|void|joker)*", holding):
            return None
        cells.append(Cell(start, f"{first[0]} {holding or '-'}"))
    if text.strip().lower() in WORDS:  # A bare "Hearts" is a title.
        return None
    notes = tuple(find_notes(aside[1].strip())) if aside else ()
    suit = _LETTER_OF.get(first[0], first[0][0].upper())
    return Line(Kind.CARDS, (text if aside else typed).strip(), tuple(cells), notes, suit=suit)


def _cards(text: str) -> Line | None:
    name = ""
    label = _NAME.match(text)
    if (
        label
        and not _SUIT_MARK.fullmatch(label[1].strip())
        and not re.search(r"\s[SHDC]$|\.", label[1])
    ):
        text, name = " " * label.end() + text[label.end() :], label[1]
    if not is_card_like(text):
        return None
    spaced = text.expandtabs()
    if text.count(".") == 6:  # West and East, side by side.
        cells = [Cell(word.start(), word[0]) for word in re.finditer(r"[^\s,;]+", spaced)]
    else:
        cells = [Cell(len(spaced) - len(spaced.lstrip()), spaced.strip(' ",;'))]
    return Line(Kind.CARDS, text.strip(), tuple(cells), name=name)


_LARGEST_HAND = 18
_BEFORE_DEAL = re.compile(
    rf"(?:(?:{NUMBERED_DEAL}|deal|pbn)[\s:.,;)-]+|\d+(?:[\s:,;)]+|\.\s+))(?=\S)", re.IGNORECASE
)


def deal_line(bare: str) -> Line | None:
    if bare.count(".") >= 6:
        heading = _BEFORE_DEAL.match(bare)
        bare = bare[heading.end() if heading else 0 :].strip('",; ')
        hands = [word for word in hand_texts(bare) if word.count(".") >= 2 or word == "-"]
        is_deal = len(hands) >= 3 and is_card_like(bare)
    else:
        hands = hand_texts(bare)
        is_deal = _are_hands([listed_cards(hand) or [] for hand in hands])
    return Line(Kind.DEAL, bare) if is_deal and len(hands) >= 3 else None


def _are_hands(parts: list[list[str]]) -> bool:
    """Whether the parts of a line cannot be the suits or the cards of a single hand."""
    sizes = list(map(len, parts))
    mixes_suits = any(len({card[1] for card in part}) > 1 for part in parts)
    return sum(sizes) > _LARGEST_HAND or (mixes_suits and len(set(sizes)) == 1)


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
