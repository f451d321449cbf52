"""Records in JSON files: one a line, over several lines, or in an array."""

import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import starmap
from typing import Any

from heartless._game.cards import card_list
from heartless._game.checks import at, name_key, shown
from heartless._game.labels import describes_deal
from heartless._game.seats import seat_number
from heartless._game.spelling import INVISIBLE, tidy
from heartless._io import fields, seating
from heartless._io.fields import read_plain
from heartless._io.play import TypedTrick
from heartless._io.source import Fields, LostTrackError, Piece, RawLine, Source, check_size
from heartless._io.text.reader import read_text
from heartless.errors import InvalidDeal

ARRAY_START = re.compile(r'\[\s*(?:[{"\]]|$)')

_SPACE = re.compile(rf"[\s{INVISIBLE}]*")
_NEW_DEAL = re.compile(r'\{.*"hands"|\s*(?:[NESW]\s*:|\[Deal|- |(?:[\w-]*+\.){3})', re.IGNORECASE)


def read_record(text: str) -> Fields:
    """A JSON object, with the slips that typing and data frames make in one put right."""
    record, options, text = Fields(), {}, text.strip().strip(INVISIBLE).strip().rstrip(",")
    for name, value in fields.decode_json(text).items():
        key = "deal" if name_key(name) == "deal" else fields.key_meant(name, value) or name
        if key in record:
            raise InvalidDeal(f"the key {shown(key)} is given twice")
        if key == "option" != name:
            options[name] = value
        else:
            record[key] = _plain(key, value, name)
    if options and isinstance(stated := record.get("options") or {}, dict):
        record["options"] = options | stated
    for holder in (record, record.get("match")):
        if isinstance(holder, dict) and isinstance(holder.get("options"), dict):
            holder["options"] = fields.read_option_values(holder["options"])
    if record.get("hands") is None and isinstance(record.get("deal"), str | list | dict):
        record["hands"] = record.pop("deal")
    hands, named = record.get("hands"), dict[seating.Label, str]()
    if isinstance(hands, str):
        return record | {"hands": seating.read_deal_string(tidy(hands).strip())}
    if not isinstance(hands, list | dict | None):
        raise InvalidDeal(f"hands must be a list with one hand a seat, not {shown(hands)}")
    by_seat = record if hands is None else hands if isinstance(hands, dict) else {}
    for key in list(by_seat):
        if (label := seating.read_label(key)) in named or (label is None and hands):
            raise InvalidDeal(f"hands: {shown(key)} is not a seat, or is named twice")
        if label is not None:
            hand = by_seat.pop(key)
            named[label] = seating.read_named_hand(label, [hand] if hand else [])
    return seating.seated(named, record) if named else record


def _plain(key: str, value: Any, name: str = "") -> Any:
    """A data frame writes a whole number as 2.0, and a flag as a number."""
    if key == "tricks" and isinstance(value, list) and describes_deal(key, value):
        with at(name, InvalidDeal):
            return tuple(map(_trick, value))
    if key in ("passes", "side", "totals") and isinstance(value, list):
        return [_plain("seat", each) for each in value]
    if key == "seat" and isinstance(value, dict):
        return {name: read_plain(part) for name, part in value.items()}
    if key == "broken" and isinstance(value, int | float | str):
        return fields.read_field(key, str(value))
    return read_plain(value) if key in ("version", "seat", "side", *seating.SEAT_KEYS) else value


def _trick(trick: object) -> TypedTrick:
    """Its cards in the order played: alone, or as `cards` beside its `leader` and `winner`."""
    given = trick if isinstance(trick, dict) else {"cards": trick}
    parts = {re.sub("^lead$", "leader", name_key(name)): part for name, part in given.items()}
    cards, ends = parts.pop("cards", None), [parts.pop(end, None) for end in ("leader", "winner")]
    leader, winner = seats = [seat_number(read_plain(end)) for end in ends]
    is_listed = isinstance(cards, str | list) and cards and all(isinstance(c, str) for c in cards)
    is_unread = seats.count(None) > ends.count(None) or any(starmap(describes_deal, parts.items()))
    if is_unread or not is_listed:
        raise InvalidDeal(f"write each trick as its cards in the order played, not {shown(trick)}")
    return tuple(map(str, card_list(cards))), (), leader, winner


def read_json_object(source: Source, first: RawLine) -> Piece:
    """The object that starts on `first`. If it is broken, it does not swallow the next deal."""
    lines, depth, length, awaits_value = list[str](), 0, 0, False
    line: RawLine | None = first
    while line is not None:
        opens_object = line.text.lstrip().startswith("{") and not awaits_value
        if lines and (opens_object or _NEW_DEAL.match(line.text)):
            source.put_back([line])
            break
        lines.append(line.text)
        length += len(line.text)
        check_size(first.number, length, line.number)
        if marks := fields.JSON_STRING.sub('""', line.text).strip():
            depth += marks.count("{") - marks.count("}")
            awaits_value = marks[-1] in "[,:"
        line = next(source, None) if depth > 0 else None
    return Piece(first.number, partial(read_record, "".join(lines)))


class JsonArray:
    """A JSON array of records or typed deals, which may be one very long line."""

    def __init__(self, source: Source, first: RawLine) -> None:
        self._source, (self._line, self._text) = source, first
        self._at = first.text.index("[") + 1

    def __iter__(self) -> Iterator[Piece]:
        while self._next_mark() not in ("]", ""):
            yield self._element()
            if self._next_mark() != ",":
                break
            self._at += 1
        if self._next_mark() != "]":
            raise LostTrackError(self._line, "not valid JSON: the array needs a , or ] here")
        self._at += 1
        while self._next_mark() == "`":  # The fence that closes a block copied from Markdown.
            self._at += 1
        if self._next_mark():
            raise LostTrackError(self._line, "there is more text after the JSON array")

    def _element(self) -> Piece:
        while True:
            try:
                value, end = json.JSONDecoder().raw_decode(self._text, self._at)
                break
            except json.JSONDecodeError as error:
                line = self._line + self._text.count("\n", self._at, error.pos)
                cause = f"not valid JSON: {error.msg.removesuffix(' at')}"
                check_size(line, len(self._text) - self._at)
                if not self._read_more():
                    raise LostTrackError(line, cause) from None
            except (RecursionError, ValueError) as error:
                cause = "a number is too long" if isinstance(error, ValueError) else fields.TOO_DEEP
                raise LostTrackError(self._line, cause) from None
        check_size(self._line, end - self._at)
        text = value if isinstance(value, str) else self._text[self._at : end]
        read = read_record if text.lstrip().startswith("{") else read_text
        line = self._line
        self._advance(end)
        return Piece(line, partial(read, text))

    def _next_mark(self) -> str:
        """The next character that is not a space, or nothing at the end of the stream."""
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._advance(space.end())
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def _advance(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _read_more(self) -> bool:
        more = self._source.read()
        self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)
