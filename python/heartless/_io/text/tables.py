"""Typed tables of tricks. The header says whose card each column holds, or what else."""

import csv
import re
from typing import NamedTuple

from heartless._game.checks import name_key, shown
from heartless._game.labels import describes_deal
from heartless._game.rules import game_named
from heartless._game.spelling import tidy
from heartless._io.fields import key_meant
from heartless._io.seating import read_label
from heartless._io.text.grammar import CARD_KEYS, label_of
from heartless._io.text.lines import Kind, Line, read_line
from heartless._io.text.tokens import Fact

_LONGEST_ROW = 600
_ROLES = {"winner": "winner", "wonby": "winner", "lead": "leader", "leader": "leader"}
_ROLES |= dict.fromkeys(("trick", "round"), "number")
_ROLES |= dict.fromkeys(("card", "cards", "play", "plays", "played", "cardplayed"), "cards")
_ROLES |= {"dealer": "dealer"} | dict.fromkeys(("points", "pts", "no", "#"), "label")
_OF_PLAYERS = ("seat", "player", "who", "name", "position")  # The likeliest first.
_HEADER = re.compile(r"(?!.*(?:\.\S*\.|[♠♥♦♣])).*(?:trick|\b[NEW]\b|north|[ptr][ _]?1)", re.I)


def _cells(raw: str, separator: str) -> list[tuple[str, int]]:
    """Each with the column at which it starts, where only spaces part them."""
    text = tidy(raw[:_LONGEST_ROW]).rstrip().replace("\0", "")
    if separator:
        return [(cell.strip(" *"), 0) for cell in next(csv.reader([text], delimiter=separator), [])]
    words = re.finditer(r"(?i)won by|(?:seat|player) \d|[^\s,]+", text.expandtabs())
    return [(word[0], word.start()) for word in words]


class TrickTable(NamedTuple):
    separator: str
    columns: list[tuple[str, str, int]]  # Role, name and start. A seat's own role is "seat".
    is_labelled: bool  # Or else it may as well be a table of hands.

    def read(self, raw: str) -> Line:
        """A row, as if it named its seats."""
        line, cells = read_line(raw), _cells(raw, self.separator)
        columns, facts = self.columns, list[Fact]()
        is_row = len(cells) > 2 if self.separator else line.said(*CARD_KEYS)
        if line.kind is Kind.BLANK or not is_row:
            return line
        if not self.separator and len(cells) != len(columns):
            # A staircase, a trick that is not finished, or one with words after its cards.
            facts = [fact for fact in line.facts if fact.key not in CARD_KEYS]
            listed = " ".join(fact.text for fact in line.said(*CARD_KEYS)).replace(",", " ").split()
            cells = [cell for cell in cells if cell[0].lstrip(">") in listed]
            columns = seats = [column for column in columns if column[0] == "seat"]
            if len(cells) != len(seats):
                columns = [min(seats, key=lambda seat: abs(seat[2] - at)) for _, at in cells]
        given = [(*col[:2], cell) for col, (cell, _) in zip(columns, cells, strict=False) if cell]
        who = next((label_of(cell) for role, _, cell in given if role == "who"), None)
        for role, name, cell in given:
            if role in ("seat", "cards"):
                owner = label_of(name) if role == "seat" else who
                facts += [Fact("leader", who=owner)] * cell.startswith(">")
                facts.append(Fact("cards", cell.lstrip("> "), owner))
            elif role in ("number", "leader", "dealer") or (role == "winner" and who is None):
                facts.append(Fact(role, cell, None if role == "number" else label_of(cell)))
            elif key_meant(name, cell) == "game" and game_named(cell):
                facts.append(Fact("game", cell))
            elif not role and describes_deal(name, cell):
                facts.append(Fact("unread", f"cannot read the column {shown(name)} of the tricks"))
        return Line(Kind.PLAY, line.text, tuple(facts))


def trick_table(raw: str) -> TrickTable | None:
    """The header that this line is: a column for each seat, or a row for each card or trick."""
    if len(raw) > _LONGEST_ROW or not _HEADER.match(raw):
        return None
    separator = next((mark for mark in ",;\t|" if raw.count(mark) > 1), "")
    cells = _cells(raw, separator)
    names = [re.sub(r"(?<=.)(?:id|no\.?|num(?:ber)?|#)$", "", name_key(name)) for name, _ in cells]
    who = next((name for name in _OF_PLAYERS if name in names), None)
    roles = ["who" if name == who else _ROLES.get(name, "") for name in names]
    is_labelled = "number" in roles and "trick" in raw.lower()
    has_names = roles[:1] == ["number"] and all(name[:1].isupper() for name, _ in cells)
    seats = [read_label(name) is not None and not name.isdigit() for name, _ in cells]
    if is_labelled and has_names and not any(seats) and "cards" not in roles:
        seats = [not role for role in roles]
    columns = [("seat" if seats[at] else roles[at], *cell) for at, cell in enumerate(cells)]
    is_by_seat = sum(seats) >= 3 and (separator or all(role for role, _, _ in columns))
    is_by_row = is_labelled and "cards" in roles and separator
    return TrickTable(separator, columns, is_labelled) if is_by_seat or is_by_row else None
