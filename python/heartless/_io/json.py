"""Records in JSON files: one a line, over several lines, or in an array."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import partial

from heartless._game import INVISIBLE, KEYS, at, card_list, known_name, shown, tidy
from heartless._io.fields import JSON_STRING, TOO_DEEP, decode_json, read_option_values, read_plain
from heartless._io.seating import (
    SEAT_KEYS,
    Label,
    label_name,
    read_deal_string,
    read_label,
    read_named_hand,
    seated,
)
from heartless._io.source import (
    MAX_RECORD_LENGTH,
    TOO_LONG,
    Fields,
    LostTrackError,
    Piece,
    RawLine,
    Source,
    check_length,
    check_span,
)
from heartless._io.text.sheet import read_text
from heartless.errors import InvalidDeal

ARRAY_START = re.compile(r'\[\s*(?:[{"\]]|$)')

_CHUNK = 1 << 16
_SPACE = re.compile(rf"[\s{INVISIBLE}]*")
_NEW_DEAL = re.compile(r'\{.*"hands"|\s*(?:[NESW]\s*:|\[Deal|- |(?:[\w-]*+\.){3})', re.IGNORECASE)


def read_record(text: str) -> Fields:
    """A JSON object, with the slips that typing and data frames make in one put right."""
    record: Fields = {}
    for spelling, value in decode_json(text.strip().strip(INVISIBLE).strip().rstrip(",")).items():
        key = known_name(spelling, (*KEYS, "deal")) or spelling
        if key in record:
            raise InvalidDeal(f"the key {shown(key)} is given twice")
        record[key] = read_plain(value) if key in ("version", *SEAT_KEYS) else value
    for holder in (record, record.get("match")):
        if isinstance(holder, dict) and isinstance(holder.get("options"), dict):
            holder["options"] = read_option_values(holder["options"])
    if record.get("plays") is None and (plays := _plays_of(record.get("tricks"))):
        record["plays"] = plays
    hands = record.get("hands")
    if hands is None and isinstance(record.get("deal"), str | list | dict):
        hands = record["hands"] = record.pop("deal")
    if isinstance(hands, str):
        return record | {"hands": read_deal_string(tidy(hands).strip())}
    named = _named_hands(record if hands is None else hands)
    if named and isinstance(hands, Mapping) and len(named) < len(hands):
        stray = next(key for key in hands if read_label(key) is None)
        raise InvalidDeal(f"hands: {shown(stray)} is not a seat")
    return seated(named, record) if named else record


def _plays_of(tricks: object) -> list[object]:
    """The cards of a list of tricks, each of which is their cards or an object with `cards`."""
    plays: list[object] = []
    for trick in tricks if isinstance(tricks, list) else ():
        cards = trick.get("cards") if isinstance(trick, dict) else trick
        if not isinstance(cards, str | list):
            return []
        with at("tricks", InvalidDeal):
            plays += map(str, card_list(cards))
    return plays


def _named_hands(hands: object) -> dict[Label, str]:
    named: dict[Label, str] = {}
    for key, hand in hands.items() if isinstance(hands, Mapping) else ():
        if (label := read_label(key)) is not None:
            if label in named:
                raise InvalidDeal(f"{label_name(label)} is named twice")
            named[label] = read_named_hand(label, [hand] if hand else [])
    return named


def read_json_object(source: Source, first: RawLine) -> Piece:
    """The object that starts on `first`. If it is broken, it does not swallow the next deal."""
    lines: list[str] = []
    depth = length = 0
    awaits_value = False
    line: RawLine | None = first
    while line is not None:
        opens_object = line.text.lstrip().startswith("{") and not awaits_value
        if lines and (opens_object or _NEW_DEAL.match(line.text)):
            source.put_back([line])
            break
        lines.append(line.text)
        length += len(line.text)
        check_length(first.number, length)
        check_span(first.number, line.number)
        if marks := JSON_STRING.sub('""', line.text).strip():
            depth += marks.count("{") - marks.count("}")
            awaits_value = marks[-1] in "[,:"
        line = next(source, None) if depth > 0 else None
    return Piece(first.number, partial(read_record, "".join(lines)))


class JsonArray:
    """A JSON array of records or typed deals, which may be one very long line."""

    def __init__(self, source: Source, first: RawLine) -> None:
        self._source = source
        self._text = first.text
        self._at = first.text.index("[") + 1
        self._line = first.number

    def __iter__(self) -> Iterator[Piece]:
        while self._next_mark() not in ("]", ""):
            yield self._element()
            if self._next_mark() != ",":
                break
            self._advance(self._at + 1)
        if self._next_mark() != "]":
            raise LostTrackError(self._line, "not valid JSON: the array needs a , or ] here")
        self._advance(self._at + 1)
        while self._next_mark() == "`":  # The fence that closes a block copied from Markdown.
            self._advance(self._at + 1)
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
                if len(self._text) - self._at > MAX_RECORD_LENGTH:
                    raise LostTrackError(line, f"{cause}, or too long: {TOO_LONG}") from None
                if not self._read_more():
                    raise LostTrackError(line, cause) from None
            except RecursionError:
                raise LostTrackError(self._line, TOO_DEEP) from None
            except ValueError:
                raise LostTrackError(self._line, "a number has too many digits") from None
        check_length(self._line, end - self._at)
        text = value if isinstance(value, str) else self._text[self._at : end]
        read = read_record if text.lstrip().startswith("{") else read_text
        piece = Piece(self._line, partial(read, text))
        self._advance(end)
        return piece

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
        more = self._source.read(_CHUNK)
        self._text = self._text[self._at :] + more
        self._at = 0
        return bool(more)
