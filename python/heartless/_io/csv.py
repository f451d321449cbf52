"""Deals as CSV, with any usual separator; also Markdown, and columns set apart by spaces."""

import importlib.util
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from heartless._game.checks import name_key, shown
from heartless._game.labels import meant_key
from heartless._game.spelling import SYMBOLS, WORDS, tidy
from heartless._io import seating
from heartless._io.fields import key_meant, read_cells
from heartless._io.seating import Label, hand_in, read_label
from heartless._io.source import Fields, LostTrackError, Piece, RawLine, Source, check_size, faulty
from heartless._io.text.hands import row_of
from heartless._io.text.lines import REMARKS, Kind, read_line
from heartless._io.text.reader import read_text
from heartless.errors import InvalidDeal

_Seats = dict[int, Label]  # By column.
_Texts = dict[int, str]

_COLUMNS = {"play": "plays", "played": "plays", "lead": "leader", "option": "options"}
_COLUMNS |= dict.fromkeys(("deal", "deals", "hands", "pbn", "dealstring", "pbndeal"), "deal")
_ROW_NAMES = ("seat", "position", "direction", "player", "hand", "name", "pos", "dir", "wind", "")
# A slip in one of these names would change the deal without a word.
_VITAL = ("options", "widow", "dealer", "leader", "broken", "taken", "passes", "plays", "capot")
# What R, pandas, spreadsheets and databases write for an empty cell.
_MISSING = re.compile(r"(?i:#?n/?a|<na>|nan|null)|None|\\N")
_MOST_LINES = 200  # In one row, whose quoted cells may hold line ends.
_MOST_BLOCK_ROWS = 8
_LONGEST_HEADER = 20_000
_GUARD = re.compile(r"^'(?=[=+@-])")


# A second instance of the `csv` module's parser: the usual one's limit on a cell is process-wide.
_spec: Any = importlib.util.find_spec("_csv")
_parser = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(_parser)
_parser.field_size_limit(2**30)


class _Header:
    def __init__(self, separator: str, names: list[str], seats: _Seats, suits: _Texts) -> None:
        self.separator, self.names, self.seats, self.suits = separator, names, seats, suits
        plain = list(map(name_key, names))
        keys = [_COLUMNS.get(name) or key_meant(name) for name in plain]
        # Beside the hands, a column named "deal" numbers them.
        self.keys = [None if key == "deal" and (seats or suits) else key for key in keys]
        # Where a deal takes a row for each seat or for each suit: the column that says which.
        wanted = _ROW_NAMES if suits else ("suit",) if seats else ()
        self.row_names = next((plain.index(name) for name in wanted if name in plain), None)
        self.of_hands = {*seats, *suits, self.row_names}
        self.others = [at for at, key in enumerate(self.keys) if not (key or at in self.of_hands)]


def starts_csv(line: RawLine, source: Source, is_known: bool) -> bool:
    if (header := _header(line.text)) is None:
        return False
    row = source.find(lambda text: re.search(r"[^\W_]", text))
    # A line that starts with # is a comment, unless that is the name of a column of numbers.
    if line.text.lstrip().startswith(REMARKS):
        return header.names[0] == "#" and bool(re.match(r'\s*"?\d+"?[\s,;|]', row))
    if header.suits and not is_known:
        # Rows of a seat and its suits in the usual order are typed hands, which may have notes.
        is_usual = [*header.suits.values()] == [*SYMBOLS.values()] and len(header.names) <= 5
        is_typed = is_usual and ('"' not in row or header.separator == " ")
        return not is_typed and len(_split(row, header.separator)) >= len(SYMBOLS)
    if header.separator in " \t" and not is_known:
        cells = row_of(read_line(row))  # With one suit, or bare ranks, the names head a diagram.
        return not cells or not (cells[0].suit or re.fullmatch(r"[AKQJTX\d\s-]+", cells[0].text))
    # Under names of seats, a deal string is a row gone wrong: its hands may be in their order.
    is_row = is_known or header.separator in row or row[:1] in ('"', "")
    return is_row or (bool(header.seats) and read_line(row).kind is Kind.DEAL)


def read_csv(source: Source, first: RawLine) -> Iterator[Piece]:
    """The deals under the header on `first`."""
    source.put_back([first])
    header, warnings = None, dict[str, str]()
    for line in source:
        check_size(line.number, len(line.text))
        # Files that were joined each bring their own header.
        if not (header and _is_remark(line.text)) and (fresh := _header(line.text)):
            header, warnings = fresh, _checked(fresh, line.number)
        elif header and _is_row(line, header):
            try:
                rows = [_row(source, line, header)]
            except _parser.Error:
                yield faulty(line.number, 'a cell opens with a " that is not closed')
                continue
            if header.suits or header.row_names is not None:
                rows = _block(source, rows[0], header)
            yield Piece(line.number, partial(_read_rows, header, rows), warnings)


def _is_row(line: RawLine, header: _Header) -> bool:
    if header.suits and line.text.count(" ") < 2 and read_line(line.text).kind is Kind.HEADING:
        return False
    return not _is_remark(line.text) and bool(re.search(r"[^\W_]", line.text))


def _is_remark(text: str) -> bool:
    text = tidy(text).strip()
    return text.startswith(REMARKS) and not re.match(r"#[\d,;\t|]", text) and text.count(".") < 6


def _header(text: str) -> _Header | None:
    if len(text) > _LONGEST_HEADER or text.count(".") >= 9 or re.match(r"(?i)players:", text):
        return None
    for separator in (mark for mark in ",;\t| " if mark in text):
        names = [name.strip(" *") for name in _split(tidy(text), separator)]
        seats = [None if name.isdigit() else read_label(name) for name in names]
        suits = {at: suit for at, name in enumerate(names) if (suit := _suit(name))}
        named = {at: seat for at, seat in enumerate(seats) if seat is not None}
        if len(named) >= 3 and not any(re.search(r"[♠♥♦♣]|\w\.\w*\.", name) for name in names):
            header = _Header(separator, names, named, {})
            if separator != " " or len(header.others) < 2:
                return header
        elif sorted(suits.values()) == sorted(SYMBOLS.values()):
            if separator != " " or (len(names) <= 5 and len(names) - 1 in suits):
                return _Header(separator, names, {}, suits)
        elif separator != " ":
            keys = (header := _Header(separator, names, {}, {})).keys
            if "deal" in keys or "plays" in map(name_key, names) or {"plays", "leader"} <= {*keys}:
                return header
    return None


def _suit(name: str) -> str | None:
    word = tidy(name).strip().lower()
    return word if word in SYMBOLS.values() else SYMBOLS.get(str(WORDS.get(word, word.upper())))


def _checked(header: _Header, line: int) -> dict[str, str]:
    """What the user should be told of it."""
    meanings = [*header.seats.values(), *(key for key in header.keys if key not in (None, "deal"))]
    for meaning in meanings[:100]:
        if meanings.count(meaning) > 1:
            raise LostTrackError(line, f"the header has two columns for {meaning}")
    others = [header.names[at] for at in header.others]
    for name in others:
        if (meant := meant_key(name_key(name))) in _VITAL:
            raise LostTrackError(line, f"there is no column {shown(name)}: did you mean {meant!r}?")
    labels = [shown(n) for n in others if n not in ("", "labels") and not key_meant(n, 0)]
    told = {"columns": f"these columns are only kept as notes: {', '.join(labels[:12])}"}
    is_from_one = seating.counts_from_one(header.seats.values())
    return (told if labels else {}) | ({"from-one": seating.FROM_ONE} if is_from_one else {})


def _split(text: str, separator: str) -> list[str]:
    if separator == " ":
        return re.split(r"\s\s+|(?<=:) " if "  " in text.strip() else " ", text.strip())
    with suppress(_parser.Error):
        rows = _parser.reader([text.rstrip("\n")], delimiter=separator, skipinitialspace=True)
        return next(rows, [])
    return []


def _row(source: Source, first: RawLine, header: _Header) -> list[str]:
    if '"' not in first.text or header.separator == " ":
        return _split(first.text, header.separator)
    taken: list[RawLine] = []

    def texts() -> Iterator[str]:
        yield first.text
        while len(taken) < _MOST_LINES - 1 and (line := next(source, None)):
            taken.append(line)
            check_size(first.number, sum(len(text) for _, text in taken))
            yield line.text

    try:
        dialect = {"delimiter": header.separator, "skipinitialspace": True, "strict": True}
        return list(next(_parser.reader(texts(), **dialect)))
    except _parser.Error:
        source.put_back(taken)
        if first.text.count('"') % 2:
            raise
        return _split(first.text, header.separator)


def _block(source: Source, first: list[str], header: _Header) -> list[list[str]]:
    """The rows of one deal, from `first` up to the next that repeats a seat or a suit."""
    rows = [first]
    while len(rows) < _MOST_BLOCK_ROWS and (line := next(source, None)):
        check_size(line.number, len(line.text))
        row, names = _split(line.text, header.separator), [_name(header, each) for each in rows]
        if not _is_row(line, header) and names[0]:
            continue  # Only where rows have no names does a gap part the deals.
        if not _is_row(line, header) or _header(line.text) or _name(header, row) in {*names} - {""}:
            source.put_back([line])
            break
        rows.append(row)
    return rows


def _name(header: _Header, row: Sequence[str]) -> str:
    """The seat or the suit of a row. Its column may have no heading."""
    column = 0 if len(row) == len(header.names) + 1 and header.suits else header.row_names
    return "" if column is None else "".join(row[column : column + 1]).strip(" :").lower()


def _given(header: _Header, row: Sequence[str]) -> dict[int, str]:
    """The cells that are not empty, by column."""
    cells = row[len(row) == len(header.names) + 1 and bool(header.suits) :]
    is_short = header.separator == " " and header.suits and len(cells) < len(header.names)
    if is_short or any(map(str.strip, cells[len(header.names) :])):
        cure = f"write - for a void, and put quotes round a cell that holds {header.separator!r}"
        raise InvalidDeal(f"the row has {len(cells)} cells for {len(header.names)} columns: {cure}")
    # An apostrophe keeps a spreadsheet from taking a cell for a formula.
    texts = [(at, _GUARD.sub("", cell.strip())) for at, cell in enumerate(cells) if cell.strip()]
    return {at: text for at, text in texts if at in header.others or not _MISSING.fullmatch(text)}


def _read_rows(header: _Header, rows: Sequence[Sequence[str]]) -> Fields:
    given, cells, deals = [_given(header, row) for row in rows], [], []
    for at in sorted(set[int]().union(*given) - header.of_hands):
        key, text = header.keys[at], ", ".join(dict.fromkeys(row[at] for row in given if at in row))
        if key == "deal" and not re.fullmatch(r"#?\d+(?:\.0)?", text):
            deals.append(text)
        else:
            cells.append((header.names[at] if key in (None, "deal", "game") else key, text))
    fields, labels = read_cells(cells, "column")
    if labels:
        meta = fields.get("meta", {})
        fields["meta"] = labels | (meta if isinstance(meta, dict) else {"notes": meta})
    if not (parts := _parts(header, [_name(header, row) for row in rows], given)):
        if len(deals) > 1 or not (deals or "plays" in fields):
            raise InvalidDeal("the row has two deals" if deals else "the row has no hands")
        return read_text(deals[0]) | fields if deals else fields
    named = {seat: seating.read_named_hand(seat, texts) for seat, texts in parts.items()}
    if numbers := [seat for seat in header.seats.values() if isinstance(seat, int)]:
        named.setdefault(min(numbers), seating.LEFT_OUT)
    # A slip in the name of a seat's column would otherwise leave a smaller table.
    held = [hand_in(hand) or () for hand in named.values()] if labels else []
    for name, text in labels.items():
        cards = set(hand_in(text) or ())
        if cards and len(cards) == max(map(len, held)) and all(map(cards.isdisjoint, held)):
            raise InvalidDeal(f"the column {shown(name)} holds a hand, and is not a seat's name")
    return seating.seated(named, fields)


def _parts(header: _Header, names: list[str], given: list[_Texts]) -> dict[Label, list[str]]:
    """For each seat, the texts that make up its hand."""
    parts = dict[Label, list[str]]()
    seats = [seat for seat in map(read_label, names) if seat is not None]
    for place, (name, cells) in enumerate(zip(names, given, strict=True)):
        if header.suits and seats and read_label(name) is None:
            raise InvalidDeal(f"{shown(name)} is not a seat")
        if header.suits:
            hand = [f"{suit} {cells.get(at, '-')}" for at, suit in header.suits.items()]
            parts.setdefault(seats[place] if seats else place, []).extend(hand)
        elif header.row_names is None:
            parts = {seat: [cells[at]] for at, seat in header.seats.items() if at in cells}
        elif suit := _suit(name):
            for at, seat in header.seats.items():
                parts.setdefault(seat, []).append(f"{suit} {cells.get(at, '-')}")
        else:
            raise InvalidDeal(f"{shown(name)} is not a suit")
    return parts
