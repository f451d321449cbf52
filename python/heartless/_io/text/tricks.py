"""The rows of a typed list of tricks."""

import csv
import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from heartless._game import read_cards, shown, tidy
from heartless._io.seating import Label, read_label
from heartless._io.text.card_like import is_card_like
from heartless._io.text.lines import deal_line
from heartless._io.text.notes import CLAIM, SEAT, find_notes
from heartless.errors import HeartlessError, InvalidDeal

MOST_HANDS = 7
_LONGEST_ROW = 300
NO_TRICK = "it may hold only its number, cards, seats, winner and points"

_ANY_SEAT = rf"(?<![\w'])(?:{SEAT}|P[0-7]|[NESW]|[0-7](?=[:=]))(?![\w'])"
_NUMBER = re.compile(
    r"(?:trick|round|t|#|\(|\[)? ?#?(?P<number>\d\d?)(?:st|nd|rd|th)?(?: trick)?"
    r"(?:[.)\]:,;|]| -(?= )|(?=\s))",
    re.IGNORECASE,
)
_WINNER = re.compile(
    rf"(?:won by|taken by|winner:?|[-=]?>|→) *({_ANY_SEAT})\W*$"
    rf"|({_ANY_SEAT}) (?:wins|won|takes|took)(?: it| the trick| trick \d+)?"
    r"(?: with (?:the )?\S\S\S?\W*$| \d+\W*$)?",
    re.IGNORECASE,
)
_LEADER_LAST = re.compile(
    rf"(?:(?:led by|lead(?:er)?:?) *({_ANY_SEAT})|({_ANY_SEAT}) (?:leads|led))\W*$", re.IGNORECASE
)
_POINTS = re.compile(r"(?<![\w♠♥♦♣])[+-]?\d+ ?(?:points?|pts?)\b|\([+-]?\d+\)", re.IGNORECASE)
_FILLER = re.compile(r"\b(?:leads?|leader|led|plays?|played|from|by)\b|[-=:()\[\]]", re.IGNORECASE)
_SUIT_MARK = re.compile("[SHDC♠♥♦♣]|joker", re.IGNORECASE)
_TRICK_COLUMN = re.compile(r"trick(?: no\.?| ?#)?", re.IGNORECASE)
_ROLE_COLUMN = re.compile(r"(?P<winner>won by|winner)|(?P<leader>lead(?:er)?)", re.IGNORECASE)
_OUR_COLUMN = re.compile(rf"{_ANY_SEAT}|{_ROLE_COLUMN.pattern}", re.IGNORECASE)
_OTHER_COLUMN = re.compile(r"\b(?:trick|round|no|points|pts)\b", re.IGNORECASE)


class Row(NamedTuple):
    """One line of a list, as it was typed."""

    number: int | None
    cards: tuple[str, ...]
    seats: tuple[Label, ...] = ()  # One for each card, or none.
    leader: Label | None = None
    winner: Label | None = None
    is_winner_implied: bool = False  # By a seat that stands last, with no word of why.
    fault: str = ""


def _bare(text: str) -> str:
    return re.sub(
        r"^(?:[>|\s]|[-*•] )+|\s(?:#|//)\s.*|[*`\"]", "", tidy(text[: 2 * _LONGEST_ROW])
    ).strip()


def seat_columns(text: str) -> list[Label]:
    """The seats of a header such as `Trick, North, East, South, West`."""
    seats = re.findall(_ANY_SEAT, text, re.IGNORECASE)
    if len(seats) < 3 or re.search(r"[^\W_]", _OTHER_COLUMN.sub("", _OUR_COLUMN.sub("", text))):
        return []
    return list(map(_label, seats))


def plain_rows(top: str) -> Callable[[str], str]:
    """What makes a line bare. Under a CSV header, it keeps our columns, with the number first."""
    for separator in ",;\t" if "trick" in top.lower() else "":
        names = list(map(_bare, _cells(top, separator)))
        numbers = [at for at, name in enumerate(names) if _TRICK_COLUMN.fullmatch(name)]
        ours = [at for at, name in enumerate(names) if _OUR_COLUMN.fullmatch(name)]
        if numbers and len(ours) >= 3:
            return partial(_picked, separator, [numbers[0], *ours])
    return _bare


def _cells(text: str, separator: str) -> list[str]:
    return next(csv.reader([text[: 2 * _LONGEST_ROW].rstrip("\n")], delimiter=separator))


def _picked(separator: str, columns: list[int], text: str) -> str:
    cells = _cells(text, separator)
    return _bare(",".join(cells[at] for at in columns) if len(cells) > max(columns) else text)


def _label(text: str) -> Label:
    label = read_label(text)
    assert label is not None
    return label


def number_of(text: str) -> int | None:
    found = _NUMBER.match(text)
    return int(found["number"]) if found else None


def names_a_winner(text: str) -> bool:
    """Whether the line says who won a trick, and no more."""
    return bool(_WINNER.fullmatch(_POINTS.sub("", text).strip(" .,!()")))


def read_row(text: str, header: str = "") -> Row | None:
    """None for a line that is no trick, even a mistyped one."""
    if len(text) > _LONGEST_ROW or text.count(".") >= 3 or deal_line(text):
        return None
    number = number_of(text)
    text = text if number is None else _NUMBER.sub("", text, count=1)
    if any(note.key not in ("turn", "claim") for note in find_notes(text.strip())):
        return None
    text, winner = _without(_WINNER, _POINTS.sub("", CLAIM.sub("", text)))
    text, leader = _without(_LEADER_LAST, text)
    if header:  # Numbers there are points.
        text = re.sub(r"(?<![\w♠♥♦♣])(?<!seat )\d+(?![\w♠♥♦♣])", "", text, flags=re.IGNORECASE)
    parts = re.split(f"({_ANY_SEAT})", text, flags=re.IGNORECASE)
    seats, between = list(map(_label, parts[1::2])), [_FILLER.sub(" ", p) for p in parts[::2]]
    typed = " ".join(between)
    try:
        groups = [_cards(part) for part in between]
        before_lead = len(_cards(typed.partition(">")[0])) if header and ">" in typed else None
    except HeartlessError as error:
        return Row(number, (), fault=str(error)) if is_card_like(typed) else None
    cards = tuple(card for group in groups for card in group)
    # In a hand, several ranks may share a suit's mark.
    if not 1 <= len(cards) <= min(len(_SUIT_MARK.findall(typed)), MOST_HANDS + 1):
        return None
    row = Row(number, cards, leader=leader, winner=winner)
    return _in_table(row, seats, before_lead, header) if header else _seated(row, seats, groups)


def _without(phrase: re.Pattern[str], text: str) -> tuple[str, Label | None]:
    """The text less that phrase, and the seat that it names."""
    found = phrase.search(text)
    return (text.replace(found[0], " "), _label(found[1] or found[2])) if found else (text, None)


def _cards(text: str) -> list[str]:
    text = text.replace(">", " ").strip(" \t,;.|/")
    return read_cards(text) if text else []


def _seated(row: Row, seats: list[Label], groups: Sequence[list[str]]) -> Row:
    """A seat for each card; or one by the first card, which led; and one at the end, which won."""
    if len(seats) != len(row.cards) and seats and not groups[-1] and row.winner is None:
        row = row._replace(winner=seats.pop(), is_winner_implied=True)
    if len(seats) == len(row.cards) > 1:
        return row._replace(seats=tuple(seats))
    if len(seats) > 1 or (seats and len(groups[0]) > 1):
        return row._replace(fault="name a seat for every card, or only the leader before them")
    return row._replace(leader=seats[0] if seats else row.leader)


def _in_table(row: Row, seats: list[Label], before_lead: int | None, header: str) -> Row:
    """The cards stand under their seats, and a > may mark the lead."""
    columns = seat_columns(header)
    roles = [found.lastgroup for found in _ROLE_COLUMN.finditer(header)]
    if len(row.cards) != len(columns):
        return row._replace(fault="a row of a table needs a card for each seat")
    if len(seats) > len(roles) or before_lead == len(columns):
        return row._replace(fault="it has a seat or a > that belongs to no column")
    named = dict(zip(roles, seats, strict=False))
    leader = named.get("leader", row.leader) if before_lead is None else columns[before_lead]
    return row._replace(seats=tuple(columns), leader=leader, winner=named.get("winner", row.winner))


def read_rows(text: str) -> list[Row]:
    """The rows of a list that `TrickFinder` found."""
    lines = text.split("\n")
    header = lines.pop(0) if seat_columns(lines[0]) else ""
    rows = [read_row(line, header) or Row(None, (), fault=NO_TRICK) for line in lines]
    for line, row in zip(lines, rows, strict=True):
        if row.fault:
            raise InvalidDeal(f"cannot read {shown(line)} as a trick: {row.fault}")
    for before, row in pairwise(rows):
        if None not in (before.number, row.number) and row.number != (before.number or 0) + 1:
            raise InvalidDeal(f"trick {before.number} is followed by trick {row.number}")
    if len(rows) > 1 and rows[0].is_winner_implied and rows[1].winner is None:
        raise InvalidDeal(f"in {shown(lines[0])}, say whether the last seat named led or won")
    return rows
