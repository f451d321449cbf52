"""From the rows of one typed deal to its hands: by whose they are, or by where they stand."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from heartless._game.cards import hand_cards
from heartless._game.checks import shown
from heartless._game.seats import COMPASS, seat_name
from heartless._game.spelling import SYMBOLS, WORDS
from heartless._io import seating
from heartless._io.seating import LEFT_OUT, MOST_HANDS, Hands, Label, hand_in, is_name, label_name
from heartless._io.text.lines import Kind, Line
from heartless._io.text.tokens import Fact
from heartless.errors import HeartlessError, InvalidDeal

MOST_ROWS = 130  # Seven hands, each a name and a line for every card, are half of this.
_SLACK = 3  # How far apart two lines may start and still be in one column.
_SUIT_MARK = re.compile(r"(?:spade|heart|diamond|club)s?|[SHDC♠♥♦♣]", re.IGNORECASE)
_RANKS = re.compile(r"(?:[AKQJTX\d\s,-]|none|void|joker)*", re.IGNORECASE)


class Cell(NamedTuple):
    column: int
    text: str
    who: Label | None = None
    suit: str = ""  # Its only one, in a diagram.


Row = tuple[Cell, ...]
_Parts = list[list[str]]  # For each seat, the texts that make up its hand.


@lru_cache(maxsize=256)
def row_of(line: Line) -> Row:
    cells = tuple(cell for fact in line.said("cards", "hand") for cell in _cells(fact))
    seat = re.fullmatch(r"\(?([0-7])[.:)]", "".join(fact.text for fact in line.said("number")))
    return (Cell(0, " ".join(c.text for c in cells), int(seat[1])),) if seat and cells else cells


def _cells(fact: Fact) -> list[Cell]:
    """Cards without an owner may be parts of several hands, side by side."""
    text, column = fact.text.expandtabs(), fact.column
    if fact.who is None and (mark := _SUIT_MARK.match(text)):
        parts = list(re.finditer(rf"{mark[0]}(.*?)(?={mark[0]}|$)", text))
        holdings = [part[1].strip(" ,;:|") for part in parts]
        if all(map(_RANKS.fullmatch, holdings)):
            suit = SYMBOLS.get(mark[0][0].upper(), mark[0])
            pairs = zip((column + part.start() for part in parts), holdings, strict=True)
            return [Cell(at, f"{suit} {ranks or '-'}", None, suit) for at, ranks in pairs]
    if fact.who is None and text.count(".") == 6:
        return [Cell(column + hand.start(), hand[0]) for hand in re.finditer(r"[^\s,;]+", text)]
    return [Cell(column, text, fact.who)]


def owners_in(rows: Sequence[Row]) -> tuple[list[Label], list[Label]]:
    """The seats, and the players' names."""
    whos = [cell.who for row in rows for cell in row if cell.who is not None]
    return [who for who in whos if not is_name(who)], list(filter(is_name, whos))


def cards_in(row: Row) -> set[str]:
    return {card for cell in row for card in hand_in(cell.text) or ()}


def rows_of(lines: Sequence[Line]) -> list[Row]:
    """Among rows named N, E and W, one that starts with S is South's; elsewhere S is spades."""
    rows = list(map(row_of, lines))
    if not any(re.match(r"[NEW]\b", line.text, re.IGNORECASE) for line in lines):
        return rows
    is_over_blocks = not any(cell.text for row in rows for cell in row if cell.who is not None)
    for at, line in enumerate(lines):
        found = re.match(r"[Ss]\b(?: ?[:=,;|)]| -(?= +\S))? *(.*)", line.text)
        # Over a block of suits, a lone S is a void only if it follows a name, or hearts follow it.
        neighbours = [row[0] for row in rows[at + 1 : at + 2] if row[0].suit == "♥"]
        neighbours += [row[0] for row in rows[:at][-1:] if not row[0].text]
        if found and rows[at][0].who is None and not (is_over_blocks and (found[1] or neighbours)):
            is_free = "South" not in owners_in(list(map(row_of, lines)))[0]
            rows[at] = (Cell(0, found[1], "South"),) if is_free else rows[at]
    return rows


def one_hand_in(rows: Sequence[Row]) -> str | None:
    """Its text, if the rows are one hand: on a line, or on a line for each suit."""
    texts = [cell.text for row in rows for cell in row if cell.text]
    if not texts or len(texts) > len(SYMBOLS) or sum(map(len, owners_in(rows))) > 1:
        return None
    parts = [hand_in(text) for text in texts]
    suits = [{card[1] for card in part} for part in parts if part]
    are_suits = sum(map(len, suits)) == len(set().union(*suits)) == len(suits)
    # Rows of one size may be the hands of an ending, unless each begins with its suit.
    is_marked = all(row[0].suit or row[0].who is not None for row in rows)
    is_uneven = len({len(part or ()) for part in parts}) > 1
    is_one = len(parts) == 1 or (are_suits and (is_marked or is_uneven))
    return " ".join(texts) if is_one and None not in parts else None


def check_none_is_passed_over(lines: Sequence[Line], rows: Sequence[Row]) -> None:
    """A hand mistyped into prose would change the seats, unless all four points are named."""
    places = [at for at, line in enumerate(lines) if line.kind is Kind.ROW]
    is_diagram = any(row[0].suit for row in rows) and all(r[0].suit or not r[0].text for r in rows)
    is_safe = set(owners_in(rows)[0]) == set(COMPASS)
    for at in range(max(places[0] - 1, 0), min(places[-1] + 2, len(lines))):
        line, is_among_rows = lines[at], places[0] < at < places[-1] and not is_diagram
        # A bare number may head longer hands; anywhere else it may be a card without its suit.
        is_rank = line.text.isdigit() and (at > places[0] or len(cards_in(rows[0])) == 1)
        is_prose = line.kind is Kind.PROSE or line.said("scores") or is_rank
        is_odd = line.said("last") or (line.said("number") and re.match(r"\d+\s", line.text))
        is_lost = is_prose and not is_safe and (is_among_rows or _may_be_hand(line.text))
        if is_lost or (is_odd and at in places):
            raise InvalidDeal(f"cannot read {shown(line.text)} as a hand")


def _may_be_hand(prose: str) -> bool:
    """Whether it is within a slip of being a seat's cards."""
    text = re.sub(r"^(?:[^:]{1,12}:|\S{3,8} ?[0-7]\b|\S{4,6}\s(?=.*[\d.♠♥♦♣]))", "", prose)
    words = [word for word in re.findall(r"[^\W\d_]+", text.lower()) if word not in WORDS]
    is_title = re.search(r"^[A-Z][a-z]{3,}\W?$|\b(?:19|20)\d\d\b", text)
    return not is_title and len(re.sub("[akqjtxshdc]", "", "".join(words))) < 2


def read_hands(rows: Sequence[Row]) -> Hands:
    """From seat 0 on."""
    if len(rows) > MOST_ROWS:
        raise InvalidDeal(f"a deal may be drawn on at most {MOST_ROWS} lines")
    (seats, names), wrapped = owners_in(rows), " ".join(c.text for row in rows for c in row)
    first = f"{seats[0]}:" if seats == [rows[0][0].who] and seats[0] in COMPASS else ""
    if (first or (len(rows) == 1 and not seats + names)) and wrapped.count(".") > 3:
        return seating.read_deal_string(first + wrapped)
    if seats or len(set(names)) == len(names) >= 3:
        named = {who: _hand(who, parts) for who, parts in _by_owner(rows, bool(seats)).items()}
        hands: Hands = seating.seated(named, {})["hands"] if seats else list(named.values())
    else:
        hands = _by_place(rows)
    seating.check_count(len(hands))
    return hands


def _hand(who: Label, parts: Sequence[str]) -> str:
    """Four lots of bare ranks are the four suits."""
    is_bare = len(parts) == len(SYMBOLS) and all(map(_RANKS.fullmatch, parts))
    return seating.read_named_hand(who, [".".join(parts)] if is_bare else parts)


def _columns(row: Row) -> Row:
    """Bare ranks that stand well apart belong to different hands."""
    if len(row) > 1 or not _RANKS.fullmatch(row[0].text):
        return row
    lots = re.finditer(r"\S+(?: \S+)*", row[0].text)
    return tuple(Cell(row[0].column + lot.start(), lot[0]) for lot in lots)


def _by_owner(rows: Sequence[Row], of_seats: bool) -> dict[Label, list[str]]:
    parts, owners = dict[Label, list[str]](), Row()
    for row in rows:
        whos = [cell.who for cell in row if cell.who is not None]
        if len(whos) == len(row) and not (of_seats and any(map(is_name, whos))):
            owners = row
            for who, cell in zip(whos, row, strict=True):
                if who in parts:
                    raise InvalidDeal(f"{label_name(who)} is named twice")
                parts[who] = [cell.text] if cell.text else []
            continue
        if whos or not owners:
            text = " ".join([*map(label_name, whos), *(cell.text for cell in row)])
            raise InvalidDeal(f"cannot tell whose cards {shown(text)} are: name every hand's seat")
        cells = _columns(row) if len(owners) > 1 else row
        for at, cell in enumerate(cells):
            nearest = min(owners, key=lambda owner: abs(owner.column - cell.column))
            parts[(owners[at] if len(cells) == len(owners) else nearest).who or 0].append(cell.text)
    return parts


def _by_place(rows: Sequence[Row]) -> Hands:
    """Each layout that the rows could be is tried, and only one may give a deal."""
    readings, faults = list[Hands](), list[HeartlessError]()
    for parts in filter(None, (layout(rows) for layout in (_compass, _blocks, _lines, _sides))):
        try:
            seats = [seat_name(seat, len(parts)) for seat in range(len(parts))]
            readings.append([_hand(s, p) if p else None for s, p in zip(seats, parts, strict=True)])
        except HeartlessError as error:
            faults.append(error)
    deals = {tuple(hands) for hands in readings if _is_deal(hands)}
    if len(deals) > 1:
        raise InvalidDeal("these lines can be read as more than one deal: name each hand's seat")
    if not deals and (faults or not readings):
        cause = "cannot tell if these lines are one deal: name a seat for every hand"
        raise next(iter(faults), InvalidDeal(cause))
    return list(deals.pop()) if deals else readings[0]


def _is_deal(hands: Hands) -> bool:
    held = [hand_cards(hand) for hand in hands if hand and hand != LEFT_OUT]
    is_distinct = len(set().union(*held)) == sum(map(len, held))
    return 3 <= len(hands) <= MOST_HANDS and len(set(map(len, held))) == 1 and is_distinct


def _lines(rows: Sequence[Row]) -> _Parts:
    # A suit a line, each once, may as well be hands side by side whose names were not understood.
    are_suits = len({row[0].suit for row in rows} - {""}) == len(rows)
    is_wide = any(len(row) > (2 if are_suits else 99 if row[0].suit else 1) for row in rows)
    return [] if is_wide else [[cell.text for cell in row] for row in rows]


def _sides(rows: Sequence[Row]) -> _Parts:
    """Hands side by side, a line of bare ranks for each suit. A void may be left blank."""
    widest = max(map(_columns, rows), key=len)
    if len(rows) != 4 or len(widest) < 3 or any(row[0].suit or row[0].who for row in rows):
        return []
    heads = tuple(Cell(cell.column, "", seat) for seat, cell in enumerate(widest))
    suits = [_by_owner([heads, row], of_seats=True) for row in rows]
    return [["".join(suit[seat]) or "-" for suit in suits] for seat in range(len(heads))]


def _blocks(rows: Sequence[Row]) -> _Parts:
    """Hands one under another, a line for each suit."""
    columns, blocks = [row[0].column for row in rows[1:]] or [0], list[dict[str, str]]()
    if any(len(row) > 1 or not row[0].suit for row in rows) or max(columns) - min(columns) > _SLACK:
        return []
    for (cell,) in rows:
        blocks += [{}] * (not blocks or cell.suit in blocks[-1])
        blocks[-1][cell.suit] = cell.text
    return [list(block.values()) for block in blocks]


def _compass(rows: Sequence[Row]) -> _Parts:
    """North on top, West and East below it, and South, if it is there, at the foot."""
    if len(rows[0]) > 1 or any(len(row) > 2 or row[0].who for row in rows):
        return []
    # The first line is the one that loses its indent when text is pasted.
    centre = next(row for row in reversed(rows) if len(row) == 1)[0].column
    is_side = [len(row) == 2 or abs(row[0].column - centre) > _SLACK for row in rows]
    groups = groupby(range(len(rows)), lambda at: at > 0 and is_side[at])
    bands = [[rows[at] for at in band] for _, band in groups] + [[]] * 3
    north, sides, south, more = bands[:4]
    west = [row[0].text for row in sides if len(row) == 2 or row[0].column < centre]
    east = [row[-1].text for row in sides if len(row) == 2 or row[0].column > centre]
    top, foot = ([row[0].text for row in band] for band in (north, south))
    return [top, east, foot, west] if west and east and not more else []
