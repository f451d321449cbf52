"""Typed lists of tricks: reading their rows, and telling them from lists of hands."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from heartless._game import GAMES, State, read_cards, shown, tidy
from heartless._io.seating import Label, read_label
from heartless._io.source import RawLine, Source
from heartless._io.text.card_like import is_card_like
from heartless._io.text.lines import DRAWN, Kind, Line, classify, deal_line
from heartless._io.text.notes import CLAIM, SEAT, Note, find_notes
from heartless.errors import HeartlessError, InvalidDeal

_MOST_HANDS = 7
_MOST_ROWS = 20  # The longest deal has 17 tricks.
_LONGEST_ROW = 300
_NO_TRICK = "it may hold only its number, cards, seats, winner and points"

_ANY_SEAT = rf"(?<![\w'])(?:{SEAT}|P[0-7]|[NESW]|[0-7](?=[:=]))(?![\w'])"
_NUMBER = re.compile(
    r"(?P<word>trick|round|t|#)? ?#?(?P<number>\d\d?)(?:st|nd|rd|th)?(?P<after> trick)?"
    r"(?:[.):,;|]| -(?= )|(?=\s))",
    re.IGNORECASE,
)
_WINNER = re.compile(
    rf"(?:won by|taken by|winner:?|->|=>|→) *({_ANY_SEAT})\W*$"
    rf"|({_ANY_SEAT}) (?:wins|won|takes|took)(?: it| the trick)?",
    re.IGNORECASE,
)
_POINTS = re.compile(r"(?<![\w♠♥♦♣])[+-]?\d+ ?(?:points?|pts?)\b", re.IGNORECASE)
_FILLER = re.compile(r"\b(?:leads?|leader|led|plays?|played|from|by)\b|[-=:()\[\]]", re.IGNORECASE)
_SUIT_MARK = re.compile("[SHDC♠♥♦♣]|joker", re.IGNORECASE)
_TRICK_COLUMN = re.compile(r"trick(?: no\.?| ?#)?", re.IGNORECASE)
_OUR_COLUMN = re.compile(rf"{_ANY_SEAT}|won by|winner|lead(?:er)?", re.IGNORECASE)
_HEADING = re.compile(r"(?:the )?(?:tricks|plays?)(?: played| so far)? ?:?", re.IGNORECASE)


# The cards of each hand that stands above a list. They are worked out only if they are needed.
HandsAbove = Callable[[], list[set[str]]]


class Row(NamedTuple):
    """One line of a list, as it was typed."""

    number: int | None
    cards: tuple[str, ...]
    seats: tuple[Label, ...] = ()  # One for each card, or none.
    leader: Label | None = None
    winner: Label | None = None
    fault: str = ""


def _bare(text: str) -> str:
    return re.sub(
        r"^(?:[>|\s]|[-*•] )+|\s(?:#|//)\s.*|[*`\"]", "", tidy(text[: 2 * _LONGEST_ROW])
    ).strip()


def _columns(text: str) -> list[Label]:
    """The seats of a header such as `Trick, North, East, South, West`."""
    if not re.match(r"trick\b", text, re.IGNORECASE):
        return []
    rest = re.sub(rf"(?i){_ANY_SEAT}|trick|won by|winner|lead(?:er)?|points|no\b", "", text)
    seats = [] if re.search(r"[^\W_]", rest) else re.findall(_ANY_SEAT, text, re.IGNORECASE)
    return list(map(_label, seats))


def _plain_rows(top: str) -> Callable[[str], str]:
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


def _read_row(text: str, header: str = "") -> Row | None:
    """None for a line that is no trick, even a mistyped one."""
    if len(text) > _LONGEST_ROW or text.count(".") >= 3 or deal_line(text):
        return None
    if numbered := _NUMBER.match(text):
        text = text[numbered.end() :]
    number = int(numbered["number"]) if numbered else None
    if any(note.key not in ("turn", "claim") for note in find_notes(text.strip())):
        return None
    text, winner = _POINTS.sub("", re.sub(CLAIM, "", text)), None
    if won := _WINNER.search(text):
        text, winner = text.replace(won[0], " "), _label(won[1] or won[2])
    if header:  # Numbers there are points.
        text = re.sub(r"(?<![\w♠♥♦♣])(?<!seat )\d+(?![\w♠♥♦♣])", "", text, flags=re.IGNORECASE)
    parts = re.split(f"({_ANY_SEAT})", text, flags=re.IGNORECASE)
    seats, between = list(map(_label, parts[1::2])), [_FILLER.sub(" ", p) for p in parts[::2]]
    typed = " ".join(between)
    try:
        groups = [_cards(part) for part in between]
    except HeartlessError as error:
        return Row(number, (), fault=str(error)) if is_card_like(typed) else None
    cards = tuple(card for group in groups for card in group)
    # In a hand, several ranks may share a suit's mark.
    if not 1 <= len(cards) <= min(len(_SUIT_MARK.findall(typed)), _MOST_HANDS + 1):
        return None
    row = Row(number, cards, winner=winner)
    return _in_table(row, seats, text, header) if header else _seated(row, seats, groups)


def _cards(text: str) -> list[str]:
    text = text.replace(">", " ").strip(" \t,;.|/")
    return read_cards(text) if text else []


def _seated(row: Row, seats: list[Label], groups: Sequence[list[str]]) -> Row:
    """A seat for each card; or one by the first card, which led; and one at the end, which won."""
    if len(seats) != len(row.cards) and seats and not groups[-1] and row.winner is None:
        row = row._replace(winner=seats.pop())
    if len(seats) == len(row.cards) > 1:
        return row._replace(seats=tuple(seats))
    if len(seats) > 1 or (seats and len(groups[0]) > 1):
        return row._replace(fault="name a seat for every card, or only the leader before them")
    return row._replace(leader=seats[0] if seats else None)


def _in_table(row: Row, seats: list[Label], text: str, header: str) -> Row:
    """The cards stand under their seats, and a > may mark the lead."""
    columns = _columns(header)
    if len(row.cards) != len(columns):
        return row._replace(fault="a row of a table needs a card for each seat")
    roles = dict(zip(re.findall("lead|w(?=inner|on by)", header.lower()), seats, strict=False))
    leader = roles.get("lead")
    if marked := re.search(r">\s*([^\s,;|]+)", text):
        leader = columns[row.cards.index(_cards(marked[1])[0])]
    return row._replace(seats=tuple(columns), leader=leader, winner=roles.get("w"))


def read_rows(text: str) -> list[Row]:
    """The rows of a list that `TrickFinder` found."""
    lines = text.split("\n")
    header = lines.pop(0) if _columns(lines[0]) else ""
    rows = [_read_row(line, header) or Row(None, (), fault=_NO_TRICK) for line in lines]
    for line, row in zip(lines, rows, strict=True):
        if row.fault:
            raise InvalidDeal(f"cannot read {shown(line)} as a trick: {row.fault}")
    for before, row in pairwise(rows):
        if None not in (before.number, row.number) and row.number != (before.number or 0) + 1:
            raise InvalidDeal(f"trick {before.number} is followed by trick {row.number}")
    return rows


class TrickFinder:
    """Looks ahead from a line that may begin a list of tricks."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._judged_to = 0  # The last line that is known to be of a list of hands.

    def take(self, first: RawLine, above: Sequence[Line], hands: HandsAbove) -> Line | None:
        """The whole list as one line; or None, with nothing taken from the source."""
        if first.number <= self._judged_to or first.text.count(".") >= 3:
            return None
        plain = _plain_rows(first.text)
        text = plain(first.text)
        header = text if _columns(text) else ""
        if not (header or _read_row(text)):
            return None
        if classify(text).kind is Kind.TABLE and ">" in self._source.find(str.strip, 2):
            return None  # Our own table goes with the diagram that follows it.
        seen = [first]
        found = list(self._rows(seen, header, plain))
        end = max((at for at, _, _ in found), default=0)
        self._source.put_back(seen[end + 1 :])
        texts = [text for _, text, row in found if row]
        rows = [row for _, _, row in found if row]
        claims = [n for _, text, _ in found[-1:] for n in find_notes(text) if n.key == "claim"]
        if rows and _are_tricks(rows, header or texts[0], bool(claims), above, hands):
            listed = "\n".join([header, *texts] if header else texts)
            return Line(Kind.TRICKS, listed, notes=(Note("tricks", listed), *claims))
        self._source.put_back(seen[1 : end + 1])
        self._judged_to = seen[end].number
        return None

    def _rows(
        self, seen: list[RawLine], header: str, plain: Callable[[str], str]
    ) -> Iterator[tuple[int, str, Row | None]]:
        """Each row with its place in `seen`, which grows, up to a claim. That alone has no Row."""
        first, count, gaps, is_after_gap = None, 0, 0, False
        line: RawLine | None = self._next(seen) if header else seen[0]
        while line and count < _MOST_ROWS and len(seen) < 4 * _MOST_ROWS:
            text = plain(line.text)
            row = _read_row(text, header) if text else None
            if row is None and first is not None and _is_numbered(text, first, count):
                row = Row(None, (), fault=_NO_TRICK)
            if row is None and classify(text).kind is Kind.BLANK:
                gaps += bool(count) and not is_after_gap
                is_after_gap = bool(count)
            elif row is None or not _goes_on(first, row, is_after_gap and gaps < count):
                if row is None and re.search(CLAIM, text):
                    yield len(seen) - 1, text, None
                return
            else:
                yield len(seen) - 1, text, row
                if re.search(CLAIM, text):
                    return
                first, count, is_after_gap = first or row, count + 1, False
            line = self._next(seen)

    def _next(self, seen: list[RawLine]) -> RawLine | None:
        line = next(self._source, None)
        seen += [line] if line else []
        return line


def _is_numbered(text: str, first: Row, after: int) -> bool:
    """Whether a line has the next number of the list, and so was meant for a trick."""
    found = None if re.search(CLAIM, text) else _NUMBER.match(text)
    return bool(found and first.number and int(found["number"]) == first.number + after)


def _goes_on(first: Row | None, row: Row, is_apart: bool) -> bool:
    """A numbered list ends when its numbers start again, and another at an unusual gap."""
    if first is not None and first.number is not None and row.number is not None:
        return row.number > first.number
    return not is_apart


def _are_tricks(
    rows: Sequence[Row], top: str, has_claim: bool, above: Sequence[Line], hands: HandsAbove
) -> bool:
    heading = next((line.text for line in reversed(above) if line.text), "")
    if re.match(r"trick\b|\w+ trick\b", top, re.IGNORECASE) or _HEADING.fullmatch(heading):
        return True
    if len(rows) > _MOST_HANDS:
        return _are_alike(rows) and not _are_several_deals(rows)
    has_passes = any(note.key == "pass" for line in above for note in line.notes)
    last_hand = next((line.text for line in reversed(above) if line.kind in DRAWN), "")
    if _read_row(last_hand) and not (has_claim or has_passes):
        return False  # Written just as the hands above are, these are the next deal's.
    return _is_played_from(rows[0], hands(), has_claim or has_passes) or _is_whole_play(rows)


def _are_alike(rows: Sequence[Row]) -> bool:
    """Whether the rows are of one size that a trick could have, but for a few slips."""
    size, alike = Counter(0 if row.fault else len(row.cards) for row in rows).most_common(1)[0]
    return size >= 3 and 4 * alike >= 3 * len(rows)


def _are_several_deals(rows: Sequence[Row]) -> bool:
    """Whether the rows hold far more than a pack, or name the seats round and round."""
    names = [row.leader for row in rows]
    seats = len(set(names))
    return sum(len(row.cards) for row in rows) > 60 or (
        seats >= 3 and names[seats:] == names[:-seats]
    )


def _is_played_from(row: Row, hands: Sequence[set[str]], is_announced: bool) -> bool:
    """A trick has a card from each hand, of which one may be left out. Passes can upset that."""
    shares = [len(hand.intersection(row.cards)) for hand in hands]
    return sum(shares) >= max(len(row.cards) - 1, 1) and (is_announced or max(shares) == 1)


def _is_whole_play(rows: Sequence[Row]) -> bool:
    """At a large table a whole deal has few tricks. Hands all but never follow suit as they do."""
    plays, players = [card for row in rows for card in row.cards], len(rows[0].cards)
    free = {"opening": "eldest", "breaking": "none", "first_trick_penalties": True}
    for game in GAMES if len(plays) >= 30 and players > 4 else ():
        with suppress(HeartlessError):
            State.from_record(
                {"game": game, "options": free | {"players": players}, "plays": plays}
            )
            return True
    return False
