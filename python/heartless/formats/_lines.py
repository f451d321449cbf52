"""What kind of thing one line of typed text is."""

import re
from collections.abc import Callable
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from heartless._spelling import SYMBOLS, WORDS, read_cards, read_hand_cards, tidy
from heartless.errors import HeartlessError
from heartless.formats._deal_string import CLEAN_DEAL, DEAL_TAG, hand_texts
from heartless.formats._notes import SEAT, Note, find_notes
from heartless.formats._seating import Label, read_label

REMARKS = ("#", "//", "```")

_LONGEST = 3000  # Seven hands in words fit in half of this.
_LARGEST_HAND = 18


class Kind(Enum):
    BLANK = auto()
    PROSE = auto()
    HEADING = auto()  # "Board 3", or a title of ours: what follows is a new deal.
    NOTE = auto()
    TABLE = auto()  # The head of a table that one of our commands draws.
    DEAL = auto()
    NAMED = auto()  # One or more seats, with or without cards.
    CARDS = auto()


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


def _pattern(form: str) -> re.Pattern[str]:
    return re.compile(form, re.IGNORECASE)


_NUMBERED = r"(?:board|deal|game|problem|puzzle|ending|round|no)\.? ?#?\d+"
_HEADING = _pattern(rf"(?:{_NUMBERED}|hand ?#?\d+)\b|\d+[.)]?$|.*:$")
_BEFORE_DEAL = _pattern(rf"(?:(?:{_NUMBERED}|deal|pbn)[\s:.,;)-]+|\d+(?:[\s:,;)]+|\.\s+))(?=\S)")
_OUR_TABLE = _pattern(r"trick\s.*\swon by$|can hold its score to\b|score\s+cards$")
_QUOTING = _pattern(rf"^(?:\s*>)+|^\s*[-*•](?=\s+\**(?:{SEAT}|[NESW]\W*:))")
_DECORATION = re.compile(r"\s(?:#|//)\s.*|[*`]")

_AFTER_LABEL = r"(?: ?\((?P<aside>[^()]*)\))?(?:(?:'s)? (?:hand|holds|has)\b)?"
_LABEL = _pattern(
    rf"(?<![\w.'-])(?P<seat>{SEAT}|[NEW]|P[0-7]){_AFTER_LABEL}(?![\w'])"
    r'(?:"?\s{0,9}[:=,;|)]| -(?= +\S))?'
)
_SOUTH = _pattern(rf"(?<![\w.'-])(?P<seat>S){_AFTER_LABEL}(?![\w'])(?:\s{{0,9}}[:=,;|)])?")
_NUMBER_LABEL = re.compile(
    r"\s*(?P<seat>[0-7])(?P<aside>)(?:[:)]|\.(?=\s[^.]*(?:(?:\.[^.]*){3})?$))"
)
_NAME = re.compile(r"\s*([^\W\d_][\w .'#-]{0,30}):")

_SUIT = r"[♠♥♦♣]|(?<![^\W\d])(?:(?:spade|heart|diamond|club)s?\b|[SHDC])"
_SUIT_MARK = _pattern(_SUIT)
_LETTER_OF = {symbol: letter for letter, symbol in SYMBOLS.items()}
# The compass or the box that is drawn between West and East.
_CENTRE = re.compile(r"(?:\s+(?:[NWES]|[|+\u2500-\u257f][\s|+NWES\u2500-\u257f-]*))++\s*$")

_CARD_WORD = _pattern(r"(?:[AKQJTX0-9SHDC♠♥♦♣.-]|joker|none)+|(?:[^.]*\.){3}[^.]*")
_EVIDENCE = _pattern(
    r"[♠♥♦♣]|[AKQJT0-9]\.[AKQJT0-9.]|\.\.[AKQJT2-9]|joker|(?:spade|heart|diamond|club)s?\b"
    r"|(?:\b[SHDC]\W{0,3}[AKQJTX0-9]|[AKQJTX0-9][SHDC])"
)
_DATE = re.compile(r"\b(?:\d\d?[./-]\d\d?[./-](?:19|20)\d\d|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?)\b")


def classify(raw: str) -> Line:
    if CLEAN_DEAL.fullmatch(bare := raw.strip()):
        return Line(Kind.DEAL, bare)
    text = _QUOTING.sub(lambda marks: " " * len(marks[0]), tidy(raw).rstrip()[:_LONGEST])
    if len(bare) > _LONGEST:
        return Line(Kind.DEAL, " ".join(tidy(raw).split()))
    text = "" if text.lstrip().startswith(REMARKS) else _DECORATION.sub("", text).rstrip()
    bare = text.strip()
    if bare == "-":
        return Line(Kind.CARDS, bare, (Cell(text.index("-"), bare),))
    if not re.search(r"[^\W_]|[♠♥♦♣]", bare):
        return Line(Kind.BLANK)
    if _OUR_TABLE.match(bare):
        return Line(Kind.TABLE, bare)
    notes = tuple(find_notes(bare))
    if notes and notes[0].key == "title":
        return Line(Kind.HEADING, bare, notes=notes)
    if notes and notes[0].key in ("widow", "plays", "taken", "table", "remark", "options"):
        return Line(Kind.NOTE, bare, notes=notes)
    if DEAL_TAG.fullmatch(bare) or '":' in bare:  # The second is JSON that has lost its brace.
        return Line(Kind.DEAL, bare)
    if line := _named(text) or _deal(bare) or _suit_line(text) or _cards(text):
        return line
    if _HEADING.match(bare):
        return Line(Kind.HEADING, bare, notes=notes)
    return Line(Kind.NOTE if notes else Kind.PROSE, bare, notes=notes)


def is_card_like(text: str) -> bool:
    """Whether `text` is meant as cards, even if they are mistyped."""
    if re.match(r"\s*[♠♥♦♣] ?[AKQJT0-9](?![a-z]{2})\w*(?:\s+\w{1,2}\b)*\s*(?:$|[♠♥♦♣])", text):
        return True
    text = _DATE.sub("date", text)
    words = re.findall(r'[^\s,;:/|()"]+', text)
    good = sum(len(word) for word in words if word.lower() in WORDS or _CARD_WORD.fullmatch(word))
    if 2 * good < sum(map(len, words)):
        return False
    if all(word.lower() in WORDS for word in words):
        return bool(_cards_in(read_cards, text))
    if not re.search(r"[\d.♠♥♦♣]|\b[AKQJT]+[SHDC]?\b|\b[SHDC][AKQJT]|[AKQJT][shdc]|\bof\b", text):
        return bool(_cards_in(read_cards, text))  # Or else it is words, such as a header's.
    return bool(_EVIDENCE.search(text) or _cards_in(read_hand_cards, text))


def cards_in(line: Line) -> set[str]:
    return {card for cell in line.cells for card in _cards_in(read_hand_cards, cell.text) or ()}


def as_south(line: Line) -> Line | None:
    """The line, if it starts with an S that may be South's."""
    label = _SOUTH.match(line.text) if line.kind is Kind.CARDS else None
    return label and Line(Kind.NAMED, line.text, (Cell(0, line.text[label.end() :], "South"),))


def _cards_in(read: Callable[[str], list[str]], text: str) -> list[str] | None:
    try:
        return read(text)
    except HeartlessError:
        return None


def _named(text: str) -> Line | None:
    labels = [*_LABEL.finditer(text)] or [*filter(None, [_NUMBER_LABEL.match(text)])]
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
    if len(cells) == 1 and _deal(cells[0].text):
        return Line(Kind.DEAL, text.strip(' \t",;'))
    has_colon = labels[0][0].endswith(":")
    if not (has_colon or all(is_card_like(cell.text) or len(cell.text) < 2 for cell in cells)):
        return None
    asides = (f"{label['aside']}: {label['seat']}" for label in labels if label["aside"])
    return Line(Kind.NAMED, text.strip(), cells, tuple(find_notes(", ".join(asides))))


def _souths(text: str, others: list[re.Match[str]]) -> list[re.Match[str]]:
    """Each S that can only be South: what follows it is a hand, and with the S it is none."""
    found = []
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
            is_hand = bool(_cards_in(read_cards, rest))
            is_south = is_hand and _cards_in(read_cards, f"S {rest}") is None
        if is_south:
            found.append(label)
            break
    return found


def _deal(bare: str) -> Line | None:
    if bare.count(".") >= 6:
        heading = _BEFORE_DEAL.match(bare)
        bare = bare[heading.end() if heading else 0 :].strip('",; ')
        hands = [word for word in hand_texts(bare) if word.count(".") >= 2 or word == "-"]
        is_deal = len(hands) >= 3 and is_card_like(bare)
    else:
        hands = hand_texts(bare)
        is_deal = sum(len(_cards_in(read_cards, hand) or ()) for hand in hands) > _LARGEST_HAND
    return Line(Kind.DEAL, bare) if is_deal and len(hands) >= 3 else None


def _suit_line(text: str) -> Line | None:
    """A line of a diagram: one suit of one hand, or of hands side by side."""
    text = text.expandtabs()
    aside = re.match(r"\s*(\w[^♠♥♦♣]*?)\s\s+(?=[♠♥♦♣])", text)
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
    notes = tuple(find_notes(aside[1])) if aside else ()
    suit = _LETTER_OF.get(first[0], first[0][0].upper())
    return Line(Kind.CARDS, text.strip(), tuple(cells), notes, suit=suit)


def _cards(text: str) -> Line | None:
    text, name = text.expandtabs(), ""
    label = _NAME.match(text)
    if (
        label
        and not _SUIT_MARK.fullmatch(label[1].strip())
        and not re.search(r"\s[SHDC]$|\.", label[1])
    ):
        text, name = " " * label.end() + text[label.end() :], label[1]
    if not is_card_like(text):
        return None
    if text.count(".") == 6:
        cells = [Cell(word.start(), word[0]) for word in re.finditer(r"[^\s,;]+", text)]
    else:
        cells = [Cell(len(text) - len(text.lstrip()), text.strip(' ",;'))]
    return Line(Kind.CARDS, text.strip(), tuple(cells), name=name)
