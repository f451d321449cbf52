"""Portable Bridge Notation 2.1: read by its import format, and written in its export format."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import count, takewhile
from typing import Any

from heartless._game import (
    CLEAN_HAND,
    COMPASS,
    INVISIBLE,
    POINTS,
    bits_of,
    check_keys,
    hand_cards,
    meant_key,
    seat_number,
    shown,
    tidy,
    write_hand,
)
from heartless._io.fields import FIELDS, read_field, write_fields
from heartless._io.seating import CLEAN_DEAL, Hands, read_deal_string
from heartless._io.source import (
    MAX_RECORD_LENGTH,
    Fields,
    LostTrackError,
    Piece,
    RawLine,
    Source,
    check_length,
    check_span,
    faulty,
)
from heartless.errors import InvalidDeal

TAG_START = re.compile(r'\[\s*[A-Za-z]\w*\s*(?:["“]|$)')

# Our own tags are a record's keys after this word; a long value goes on in Key2, Key3 and so on.
_OURS = "Hearts"

# The standard's tags that say nothing of the cards, and are kept in `meta`.
_DESCRIPTIVE = ("Event", "Site", "Date", "Board")

_BRIDGE = "the auction and play are bridge's, and are left out: only the deals are read"
_NEVER_CLOSED = "the comment that opens with { here is never closed"
_UNKNOWN = ("", "?")
_TAG = re.compile(r'\[\s*(\w++)\s*["“]((?:\\.|[^\\])*?)["”]\s*\]')
_DATA = re.compile(r'(?:[^\[;{"]|"[^"]*"?)*+')
_HAND = re.compile(rf"(?<![\w.])(?=\.*[AKQJT2-9]){CLEAN_HAND}(?![\w.])", re.IGNORECASE)
_OPEN_COMMENT = "{"  # In the place of a tag's name.
_MOST_TAG_LINES = 5
_MOST_TAGS = 1000  # With a blank line after each.


@dataclass
class _Game:
    line: int = 0
    tags: dict[str, str] = field(default_factory=dict)
    fault: str = ""  # One that spoils its deal.
    strays: list[Piece] = field(default_factory=list)  # Faults that do not.
    warnings: dict[str, str] = field(default_factory=dict)
    is_spaced: bool = True  # Whether a blank line follows every tag, as some editors save it.


def read_pbn(source: Source) -> Iterator[Piece]:
    earlier: dict[str, str] = {}  # Only the tags that are read, which keeps the memory flat.
    lasting: set[str] = set()
    for game in _joined(_paragraphs(source)):
        # After ##, a tag holds for the later games, and so does each new value that it is given.
        tags = {name: earlier[name] for name in lasting}
        for name, value in game.tags.items():
            if value.startswith("##") and _is_read(name):
                lasting.add(name)
            tags[name] = earlier.get(name, "") if value == "#" else value.removeprefix("##")
        earlier |= {name: value for name, value in tags.items() if _is_read(name)}
        says_cards = any(
            name in ("deal", "dealer", "board") or _is_ours(name) or CLEAN_DEAL.fullmatch(value)
            for name, value in game.tags.items()
        )
        if says_cards or game.fault:
            yield Piece(game.line, partial(_read_game, tags, game.fault), game.warnings)
        yield from game.strays


def _is_ours(name: str) -> bool:
    """Whether it is one of our tags, or a slip for one."""
    key = _our_key(name)
    return name.startswith(_OURS.lower()) and (key in FIELDS or meant_key(key) is not None)


def _our_key(name: str) -> str:
    return name[len(_OURS) :].rstrip("0123456789")


def _is_read(name: str) -> bool:
    return name.title() in (*_DESCRIPTIVE, *COMPASS, "Deal", "Dealer") or _is_ours(name)


def _read_game(tags: Mapping[str, str], fault: str) -> Fields:
    if fault:
        raise InvalidDeal(fault)
    check_keys(_our_key(name) for name in tags if _is_ours(name))
    deal = _our_value(tags, "hands") or tags.get("deal", "")
    if deal.strip() in _UNKNOWN:
        raise InvalidDeal("this game has no deal: its Deal tag is missing or unknown")
    fields: Fields = {"hands": read_deal_string(tidy(deal).strip())}
    if tags.get("dealer", "").strip() not in (*_UNKNOWN, "-"):
        seat = seat_number(tags["dealer"])
        fields["dealer"] = tags["dealer"] if seat is None else seat
    # In an ending, the standard has the Play tag name the seat on lead.
    if _is_ending(fields["hands"]) and tags.get("play", "").strip().lower() in POINTS:
        fields["leader"] = seat_number(tags["play"])
    fields |= {key: read_field(key, text) for key in FIELDS if (text := _our_value(tags, key))}
    if "version" not in fields and (meta := _described(tags)):
        fields.setdefault("meta", meta)
    return fields


def _is_ending(hands: Hands) -> bool:
    return all(len(hand or "") < len("...") + 13 for hand in hands)


def _our_value(tags: Mapping[str, str], key: str) -> str:
    names = (f"{_OURS.lower()}{key}{part if part > 1 else ''}" for part in count(1))
    text = "".join(tags[name] for name in takewhile(tags.__contains__, names))
    return "" if text in _UNKNOWN else text


def _described(tags: Mapping[str, str]) -> Fields:
    known = {name: value for name, value in tags.items() if value not in _UNKNOWN}
    meta: Fields = {key: known[key] for key in map(str.lower, _DESCRIPTIVE) if key in known}
    names = [known.get(point.lower(), "") for point in COMPASS]
    return meta | ({"names": names} if any(names) else {})


def _joined(paragraphs: Iterator[_Game]) -> Iterator[_Game]:
    game = None
    try:
        for part in paragraphs:
            if game and game.is_spaced and part.is_spaced and not game.tags.keys() & part.tags:
                game.line = part.line if "deal" in part.tags else game.line
                game.tags |= part.tags
                game.fault = game.fault or part.fault
                game.strays += part.strays
                game.warnings |= part.warnings
                if len(game.tags) + len(game.strays) > _MOST_TAGS:
                    raise LostTrackError(game.line, f"a game may have at most {_MOST_TAGS:,} tags")
                continue
            if game:
                yield game
            game = part
    except LostTrackError:
        yield from [game] if game else []
        raise
    if game:
        yield game


def _paragraphs(source: Source) -> Iterator[_Game]:
    """The tags between blank lines, or between two deals that lack one."""
    game, length, section = _Game(), 0, ""
    for line, name, value in _tokens(source):
        is_repeat = "deal" in game.tags and name in game.tags
        if name is None or (is_repeat and name in ("deal", "board", next(iter(game.tags)))):
            if game.tags or game.fault or game.strays:
                yield game
            game, length, section = _Game(), 0, ""
        length += len(name or "") + len(value)
        check_length(game.line or line, length)
        check_span(game.line or line, line)
        if name == _OPEN_COMMENT:
            game.strays.append(faulty(line, value))
        elif name:
            game.is_spaced, section = not game.tags, name
            game.line = line if name == "deal" or not game.line else game.line
            game.tags.setdefault(name, value)  # The standard ignores a tag's repeats.
        elif name is not None:
            _add_text(game, line, value, section)
    if game.tags or game.fault or game.strays:
        yield game


def _add_text(game: _Game, line: int, text: str, section: str) -> None:
    """Text outside a tag belongs to the section that the last tag began, or is a broken tag."""
    broken = re.match(r"\[\W*(\w*)", text)
    name = broken[1].lower() if broken else ""
    cause = f'cannot read {shown(text)} on line {line}: write a tag as [Deal "N:..."]'
    holds_deal = name == "deal" or len(_HAND.findall(text)) >= 3
    if holds_deal and "deal" in game.tags:
        game.strays.append(faulty(line, cause))
    elif holds_deal or name == "dealer" or _is_ours(name) or (_HAND.search(text) and not game.tags):
        game.line, game.is_spaced = game.line or line, False
        game.fault = game.fault or cause
    elif broken:
        game.warnings.setdefault("tag", f"a tag that cannot be read is left out: {shown(text)}")
    elif section in ("auction", "play") and text != "*":
        game.warnings["bridge"] = _BRIDGE


def _tokens(source: Source) -> Iterator[tuple[int, str | None, str]]:
    """Each tag's line, name and value. Other text has an empty name, and a blank line None."""
    for number, raw in source:
        check_length(number, len(raw))
        text, at = raw.strip().strip(INVISIBLE).strip(), 0
        if not text:
            yield number, None, ""
        if text.startswith(("%", "```", "#", "//")):
            continue
        while at < len(text) and text[at] != ";":
            if text[at] == "{":
                if (end := text.find("}", at)) < 0:
                    if not (last := _end_of_comment(source, number)):
                        yield number, _OPEN_COMMENT, _NEVER_CLOSED
                        break
                    number, text = last
                    end = text.index("}")
                at = end + 1
            elif text[at] != "[":
                data = _DATA.match(text, at)
                assert data is not None
                at = data.end()
                if data[0].strip():
                    yield number, "", data[0].strip()
            elif tag := _TAG.match(text, at):
                at = tag.end()
                yield number, tag[1].lower(), re.sub(r'\\(["\\])', r"\1", tag[2])
            elif whole := _rest_of_tag(source, text[at:]):
                text, at = whole, 0
            else:
                if not re.fullmatch(r"\[/?(?:code|quote)\]", text[at:], re.IGNORECASE):
                    yield number, "", text[at:]
                break


def _end_of_comment(source: Source, start: int) -> RawLine | None:
    """The line with its }. If it was left open, None, and the source goes on at the next tag.

    A comment may hold tags, or a second {. With tags and then a {, the } is another comment's.
    """
    seen: list[RawLine] = []
    length, first_tag = 0, None
    for line in source:
        inside, closer, _ = line.text.partition("}")
        if first_tag is None and TAG_START.match(inside.strip()):
            first_tag = len(seen)
        seen.append(line)
        length += len(line.text)
        if first_tag is not None and ("{" in inside or length > MAX_RECORD_LENGTH):
            break
        if closer:
            return line
        check_length(start, length)
        check_span(start, line.number)
    if first_tag is not None:
        is_after_gap = first_tag > 0 and not seen[first_tag - 1].text.strip()
        source.put_back(seen[first_tag - is_after_gap :])
    return None


def _rest_of_tag(source: Source, text: str) -> str:
    """A tag that goes on over the next lines, whole; or nothing, if it does not."""
    taken: list[RawLine] = []
    while "]" not in text and len(taken) < _MOST_TAG_LINES and (line := next(source, None)):
        taken.append(line)
        if line.text.lstrip().startswith("["):
            break
        text += " " + line.text.strip()
    if taken and _TAG.match(text):
        return text
    source.put_back(taken)
    return ""


PBN_HEADER = "% PBN 2.1\r\n% EXPORT\r\n"

# With its name and every character escaped, a part still fits the standard's line of 255.
_LONGEST_PART = 110


def pbn_game(record: Mapping[str, Any], number: int) -> str:
    """The fifteen tags that every game must have, in their order, and then ours."""
    hands, ours = record["hands"], write_fields(record)
    meta = record["meta"] if isinstance(record.get("meta"), dict) else {}
    tags = {name: _plain(meta.get(name.lower())) for name in _DESCRIPTIVE}
    if not re.fullmatch(r"[0-9?]{4}\.[0-9?]{2}\.[0-9?]{2}", tags["Date"]):
        tags["Date"] = "?"
    if not re.fullmatch("[1-9][0-9]*", tags["Board"]):
        tags["Board"] = str(number)
    names = meta.get("names")
    players = dict(zip(COMPASS, names, strict=False)) if isinstance(names, list) else {}
    tags |= {point: _plain(players.get(point)) for point in ("West", "North", "East", "South")}

    dealer = deal = "?"
    if len(hands) == len(COMPASS) and "X" not in "".join(hands):
        first = int(ours.pop("dealer"))
        ranked = [write_hand(bits_of(hand_cards(hand)), ace_high=True) for hand in hands]
        dealer = COMPASS[first][0]
        deal = f"{dealer}:{' '.join(ranked[first:] + ranked[:first])}"
    else:
        ours["hands"] = " ".join(hands)
    tags |= {"Dealer": dealer, "Vulnerable": "None", "Deal": deal}
    tags |= dict.fromkeys(("Scoring", "Declarer", "Contract", "Result"), "?")
    tags |= sorted(part for key, text in ours.items() for part in _parts(key, text))
    return "".join(f'[{name} "{_escaped(value)}"]\r\n' for name, value in tags.items()) + "\r\n"


def _plain(value: object) -> str:
    """What other programs can be trusted to read. The whole of `meta` is in a tag of ours."""
    is_plain = isinstance(value, str) and re.fullmatch(r"[\w .,:'()&/+-]{1,100}", value, re.ASCII)
    return str(value) if is_plain else "?"


def _parts(key: str, text: str) -> Iterator[tuple[str, str]]:
    # Only JSON's strings can hold a #, which at the start of a value means "as in the last game".
    text = text.replace("#", "\\u0023")
    size = 2 * _LONGEST_PART if text == _escaped(text) else _LONGEST_PART
    for number, start in enumerate(range(0, len(text), size), 1):
        yield f"{_OURS}{key.title()}{number if number > 1 else ''}", text[start : start + size]


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')
