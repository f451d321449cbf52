"""What kind of thing one line of typed text is."""

import re
from itertools import pairwise

from heartless._game.spelling import SYMBOLS, WORDS, tidy
from heartless._io.deal_string import CLEAN_DEAL, DEAL_TAG
from heartless._io.text.card_like import is_card_like
from heartless._io.text.deal_lines import NUMBERED_DEAL, deal_line
from heartless._io.text.line import Cell, Kind, Line
from heartless._io.text.named_lines import named_line
from heartless._io.text.notes import SEAT, find_notes

REMARKS = ("#", "//", "```")

_LONGEST = 3000  # Seven hands in words fit in half of this.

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
    if len(text) > _LONGEST:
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
    if notes and notes[0].key in ("widow", "plays", "taken", "table", "remark", "options"):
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
