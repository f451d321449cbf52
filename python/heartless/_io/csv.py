"""Deals as CSV, with any usual separator; also Markdown, and columns set apart by spaces."""

import csv
import importlib.util
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from heartless._game import SYMBOLS, deal_string, meant_key, name_key, shown, tidy
from heartless._io.fields import FIELDS, JSON_STRING, read_field, write_fields
from heartless._io.seating import (
    FROM_ONE,
    Hands,
    Label,
    counts_from_one,
    read_label,
    read_named_hand,
    seated,
)
from heartless._io.source import (
    MAX_RECORD_LENGTH,
    Fields,
    LostTrackError,
    Piece,
    RawLine,
    Source,
    check_length,
    faulty,
)
from heartless._io.text.card_like import cards_of_hand
from heartless._io.text.lines import NUMBERED_DEAL, REMARKS, Kind, classify
from heartless._io.text.sheet import read_text
from heartless.errors import InvalidDeal

_WRITTEN = (*FIELDS[:2], "deal", *FIELDS[2:])
_COLUMNS = {
    **{key: key for key in FIELDS},
    **dict.fromkeys(("deal", "deals", "hands", "pbn", "dealstring", "pbndeal"), "deal"),
    **dict.fromkeys(("play", "played", "cardsplayed"), "plays"),
    **dict.fromkeys(("lead", "onlead"), "leader"),
    "option": "options",
    "variant": "game",
    "kitty": "widow",
    "heartsbroken": "broken",
    "claimedby": "claimed_by",
    "firstleader": "leader",
}
# A slip in one of these names would change the deal without a word.
_VITAL = ("options", "widow", "dealer", "leader", "broken", "taken", "passes", "plays", "capot")
# What R, pandas, spreadsheets and databases write for an empty cell.
_MISSING = re.compile(r"(?i:#?n/?a|<na>|nan|null)|None|\\N")
_MOST_LINES = 200  # In one row, whose quoted cells may hold line ends.
_SUIT_NAMES = {
    name: suit
    for (suit, symbol), word in zip(
        SYMBOLS.items(), ("spade", "heart", "diamond", "club"), strict=True
    )
    for name in (suit.lower(), symbol, word)
}
_MOST_BLOCK_ROWS = 8
_LONGEST_HEADER = 20_000
_STRING_OR_NEGATIVE = re.compile(rf"{JSON_STRING.pattern}| -(?=\d)")


def _own_parser() -> Any:
    """A second instance of the `csv` module's parser, whose limit on a cell we may raise.

    The usual instance's limit belongs to the whole process.
    """
    spec: Any = importlib.util.find_spec("_csv")
    parser = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(parser)
    parser.field_size_limit(MAX_RECORD_LENGTH)
    return parser


_parser = _own_parser()


class _Header(NamedTuple):
    separator: str
    names: list[str]
    seats: dict[int, Label]
    keys: dict[int, str]
    suits: Mapping[int, str] = {}  # Where a row is one hand.

    def warnings(self) -> dict[str, str]:
        found = {}
        others = (self.names[at] for at in self.others() if at != self.row_names())
        if unread := [shown(name) for name in others if name]:
            found["columns"] = f"these columns are only kept as notes: {', '.join(unread[:12])}"
        if counts_from_one(self.seats.values()):
            found["from-one"] = FROM_ONE
        return found

    def row_names(self) -> int | None:
        """Where a deal takes a row for each seat or for each suit: the column that says which."""
        if not (self.suits or self.seats):
            return None
        columns = {name_key(self.names[at]): at for at in reversed(self.others())}
        wanted = ("seat", "position", "direction", "player", "hand", "name", "")
        names = wanted if self.suits else ("suit",)
        return next((columns[name] for name in names if name in columns), None)

    def others(self) -> list[int]:
        return sorted({*range(len(self.names))}.difference(self.seats, self.keys, self.suits))


def starts_csv(line: RawLine, source: Source) -> bool:
    header = _header(line.text)
    if header is None:
        return False
    row = source.find(lambda text: re.search(r"[^\W_]", text))
    # A line that starts with # is a comment, unless that is the name of a column of numbers.
    if line.text.lstrip().startswith(REMARKS):
        return header.names[0] == "#" and bool(re.match(r'\s*"?\d+"?[\s,;|]', row))
    if header.suits:
        # Rows of a seat and its suits in the usual order are typed hands, which may have notes.
        is_usual = [*header.suits.values()] == [*SYMBOLS] and len(header.names) <= len(SYMBOLS) + 1
        return not is_usual and len(_split(row, header.separator)) >= len(SYMBOLS)
    if header.separator in " \t":
        return not classify(row).suit  # Or else the names head a diagram.
    # Under names of seats, a deal string is a row gone wrong: its hands may be in their order.
    is_misplaced = bool(header.seats) and classify(row).kind is Kind.DEAL
    return header.separator in row or not row or is_misplaced


def read_csv(source: Source, first: RawLine) -> Iterator[Piece]:
    """The deals under the header on `first`."""
    source.put_back([first])
    header, warnings = None, dict[str, str]()
    for line in source:
        check_length(line.number, len(line.text))
        # Files that were joined each bring their own header.
        if (fresh := _header(line.text)) and not (header and _is_remark(line.text)):
            header, warnings = _checked(fresh, line.number), fresh.warnings()
        elif header and _is_row(line, header):
            try:
                cells = _row(source, line, header)
            except _parser.Error:
                yield faulty(line.number, 'a cell opens with a " that is not closed')
                continue
            read = partial(_read_row, header, cells)
            if header.suits or header.row_names() is not None:
                read = partial(_read_block, header, _block(source, cells, header))
            yield Piece(line.number, read, warnings)


def _is_row(line: RawLine, header: _Header) -> bool:
    if header.suits and re.fullmatch(rf"(?i){NUMBERED_DEAL}:?", line.text.strip()):
        return False
    return bool(re.search(r"[^\W_]", line.text)) and not _is_remark(line.text)


def _is_remark(text: str) -> bool:
    text = tidy(text).strip()
    return text.startswith(REMARKS) and not re.match(r"#[\d,;\t|]", text) and text.count(".") < 6


def _header(text: str) -> _Header | None:
    if len(text) > _LONGEST_HEADER or text.count(".") >= 9:
        return None
    for separator in ",;\t| ":
        if separator not in text:
            continue
        names = [name.strip(" *") for name in _split(tidy(text), separator)]
        seats = {at: seat for at, name in enumerate(names) if (seat := _seat(name)) is not None}
        keys = {at: key for at, name in enumerate(names) if (key := _COLUMNS.get(name_key(name)))}
        if len(seats) >= 3 and not any(re.search(r"[♠♥♦♣]|\w\.\w*\.", name) for name in names):
            # Beside the hands, a column named "deal" numbers them.
            keys = {at: key for at, key in keys.items() if key != "deal"}
            if separator != " " or len(seats) + len(keys) >= len(names) - 1:
                return _Header(separator, names, seats, keys)
        elif separator != " ":
            suits = {at: suit for at, name in enumerate(names) if (suit := _suit(name))}
            if sorted(suits.values()) == sorted(SYMBOLS):
                keys = {at: key for at, key in keys.items() if key != "deal"}
                return _Header(separator, names, {}, keys, suits)
            is_log = "plays" in map(name_key, names) or {"plays", "leader"} <= {*keys.values()}
            if "deal" in keys.values() or is_log:
                return _Header(separator, names, {}, keys)
    return None


def _seat(name: str) -> Label | None:
    return None if name.isdigit() else read_label(name)


def _suit(name: str) -> str | None:
    return _SUIT_NAMES.get(tidy(name).strip().lower().removesuffix("s") or name.lower())


def _checked(header: _Header, line: int) -> _Header:
    meanings = [*header.seats.values(), *(key for key in header.keys.values() if key != "deal")]
    for meaning in meanings:
        if meanings.count(meaning) > 1:
            raise LostTrackError(line, f"the header has two columns for {meaning}")
    for name in (header.names[at] for at in header.others()):
        if (meant := meant_key(name_key(name))) in _VITAL:
            raise LostTrackError(line, f"there is no column {shown(name)}: did you mean {meant!r}?")
    return header


def _split(text: str, separator: str) -> list[str]:
    if separator == " ":
        return re.split(r"\s\s+" if "  " in text.strip() else " ", text.strip())
    with suppress(_parser.Error):
        return next(
            _parser.reader([text.rstrip("\n")], delimiter=separator, skipinitialspace=True), []
        )
    return []


def _row(source: Source, first: RawLine, header: _Header) -> list[str]:
    if '"' not in first.text or header.separator == " ":
        return _split(first.text, header.separator)
    taken = [first]

    def texts() -> Iterator[str]:
        yield first.text
        while len(taken) < _MOST_LINES and sum(len(text) for _, text in taken) < MAX_RECORD_LENGTH:
            if (line := next(source, None)) is None:
                return
            taken.append(line)
            yield line.text

    try:
        rows = _parser.reader(
            texts(),
            delimiter=header.separator,
            skipinitialspace=True,
            strict=True,
        )
        return list(next(rows))
    except _parser.Error:
        source.put_back(taken[1:])
        if first.text.count('"') % 2:
            raise
        return _split(first.text, header.separator)


def _block(source: Source, first: list[str], header: _Header) -> list[list[str]]:
    """The rows of one deal, from `first` up to the next that repeats a seat or a suit."""
    rows, column = [first], header.row_names()

    def name_of(row: list[str]) -> str:
        return "" if column is None else "".join(row[column : column + 1]).strip().lower()

    while len(rows) < _MOST_BLOCK_ROWS and (line := next(source, None)):
        check_length(line.number, len(line.text))
        row = _split(line.text, header.separator)
        if not _is_row(line, header):
            if name_of(first):
                continue
            break  # Only a gap can part deals whose rows have no names.
        if _header(line.text) or (name_of(row) and name_of(row) in map(name_of, rows)):
            source.put_back([line])
            break
        rows.append(row)
    return rows


def _read_block(header: _Header, rows: Sequence[Sequence[str]]) -> Fields:
    """As one row, with a column for each seat."""
    column, parts = header.row_names(), dict[Label, list[str]]()
    given = [_given(header, row) for row in rows]
    names = [cells.pop(column, "") if column is not None else "" for cells in given]
    seats = list(map(read_label, names))
    for place, (name, cells) in enumerate(zip(names, given, strict=True)):
        if header.suits:
            hand = [f"{SYMBOLS[suit]} {cells.get(at, '-')}" for at, suit in header.suits.items()]
            seat = seats[place] if None not in seats else None
            parts.setdefault(place if seat is None else seat, []).extend(hand)
            continue
        if (suit := _suit(name)) is None:
            raise InvalidDeal(f"{shown(name)} is not a suit")
        for at, label in header.seats.items():
            parts.setdefault(label, []).append(f"{SYMBOLS[suit]} {cells.get(at, '-')}")
    if header.suits and None in seats and any(seat is not None for seat in seats):
        raise InvalidDeal(f"{shown(names[seats.index(None)])} is not a seat")
    merged = [
        ", ".join(dict.fromkeys(cells[at] for cells in given if at in cells))
        for at in range(len(header.names))
    ]
    for at in (*header.suits, *header.seats):
        merged[at] = ""
    columns = dict(enumerate(parts, len(merged)))
    flat = _Header(header.separator, [*header.names, *map(str, parts)], columns, header.keys)
    return _read_row(flat, [*merged, *map(" ".join, parts.values())])


def _given(header: _Header, cells: Sequence[str]) -> dict[int, str]:
    """The cells that are not empty, by column."""
    if any(map(str.strip, cells[len(header.names) :])):
        raise InvalidDeal(
            f"the row has {len(cells)} cells, and the header {len(header.names)}: "
            f"put quotes round a cell that holds {header.separator!r}"
        )
    texts = ((at, _unguarded(cell.strip())) for at, cell in enumerate(cells) if cell)
    return {
        at: text
        for at, text in texts
        if text and (not _MISSING.fullmatch(text) or at in header.others())
    }


def _read_row(header: _Header, cells: Sequence[str]) -> Fields:
    given = _given(header, cells)
    fields: Fields = {}
    deals, kept = [], {header.names[at]: given[at] for at in header.others() if at in given}
    for at, key in header.keys.items():
        if at not in given:
            continue
        if key in ("deal", "game") and re.fullmatch(r"#?\d+(?:\.0)?", given[at]):
            kept[header.names[at]] = given[at]  # It only numbers the row.
        elif key == "deal":
            deals.append(given[at])
        else:
            fields[key] = read_field(key, given[at])
    kept.pop("", None)
    if kept:
        meta = fields.get("meta", {})
        fields["meta"] = kept | (meta if isinstance(meta, dict) else {"notes": meta})
    if "plays" in fields and not (deals or given.keys() & header.seats):
        return fields
    if header.seats:
        fields = _with_seat_columns(fields, header.seats, given)
        _check_no_hand_is_kept(fields["hands"], kept)
        return fields
    if len(deals) != 1:
        raise InvalidDeal("the row has two deals" if deals else "the row's deal is empty")
    return read_text(deals[0]) | fields


def _with_seat_columns(
    fields: Fields, seats: Mapping[int, Label], given: Mapping[int, str]
) -> Fields:
    named = {seat: read_named_hand(seat, [given[at]]) for at, seat in seats.items() if at in given}
    if not named:
        raise InvalidDeal("the row has no hands")
    numbers = [seat for seat in seats.values() if isinstance(seat, int)]
    if numbers:
        named.setdefault(min(numbers), read_named_hand(0, []))
    return seated(named, fields)


def _check_no_hand_is_kept(hands: Hands, kept: Mapping[str, str]) -> None:
    """A slip in the name of a seat's column would otherwise leave a smaller table."""
    held = [cards_of_hand(hand or "") or [] for hand in hands] if kept else []
    for name, text in kept.items():
        cards = set(cards_of_hand(text) or ())
        if cards and len(cards) == max(map(len, held)) and all(map(cards.isdisjoint, held)):
            raise InvalidDeal(f"the column {shown(name)} holds a hand, and is not a seat's name")


def _unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking the cell for a formula."""
    return cell[1:] if re.match(r"'[=+@-]", cell) else cell


def csv_header() -> str:
    return _csv_line(_WRITTEN)


def csv_row(record: Mapping[str, Any]) -> str:
    texts = write_fields(record)
    texts["deal"] = deal_string(record["hands"])
    return _csv_line([_guarded(texts.get(key, "")) for key in _WRITTEN])


def _guarded(cell: str) -> str:
    """A cell in which a spreadsheet finds no formula, whether it splits at , ; | tab or space."""
    cell = _STRING_OR_NEGATIVE.sub(_defused, cell)
    return f"'{cell}" if cell.startswith(("=", "+", "@", "-")) else cell


def _defused(found: re.Match[str]) -> str:
    """Users' text is only ever in JSON, where an escape or a lost space changes no value."""
    if not found[0].startswith('"'):
        return "-"
    return re.sub(r";|(?<!\w)[=+@-]", lambda sign: f"\\u{ord(sign[0]):04x}", found[0])


def _csv_line(cells: Sequence[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()
