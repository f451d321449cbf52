"""Portable Bridge Notation 2.1, read by its import format."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import count, takewhile

from heartless._game.cards import CLEAN_HAND
from heartless._game.checks import at, shown
from heartless._game.labels import check_keys, meant_key
from heartless._game.rules import game_named
from heartless._game.seats import COMPASS, POINTS, seat_number
from heartless._game.spelling import INVISIBLE, read_card, tidy
from heartless._io.fields import FIELDS, read_cells
from heartless._io.play import TypedTrick
from heartless._io.seating import CLEAN_DEAL, read_deal_string
from heartless._io.source import Fields, Piece, RawLine, Source, check_size, faulty
from heartless._io.text.deal import rules_in
from heartless._io.text.lines import read_line
from heartless._io.writers import DESCRIPTIVE_TAGS, OUR_TAGS
from heartless.errors import InvalidDeal

TAG_START = re.compile(r'\[\s*[A-Za-z]\w*\s*(?:["“]|$)')

_GAME_TAGS = ("gamecode", "game", "gametype", "gamename", "variant", "rules", "ruleset", "scoring")
_LASTING = {*map(str.lower, (*DESCRIPTIVE_TAGS, *COMPASS)), "deal", "dealer", *_GAME_TAGS}
# Those that look like a record's keys, or may hold cards, and say nothing of a deal of ours.
_BRIDGES = ("deal", "play", "lead", "event", "site", "version", "description", *POINTS)
_BRIDGES += ("date", "board", "vulnerable", "declarer", "contract", "result", "auction")
_BRIDGE = "the auction and play are bridge's, and are left out: only the deals are read"
_NEVER_CLOSED = "the comment that opens with { here is never closed"
_UNKNOWN = ("", "?")
_TAG = re.compile(r'\[\s*(\w++)\s*["“]((?:\\.|[^\\])*?)["”]\s*\]')
_DATA = re.compile(r'(?:[^\[;{"]|"[^"]*"?)++')
_HAND = re.compile(rf"(?<![\w.])(?=\.*[AKQJT2-9]){CLEAN_HAND}(?![\w.])", re.IGNORECASE)
_OPEN_COMMENT = "{"  # In the place of a tag's name.
_LONGEST_COMMENT = 100_000  # With tags in it. A longer one was left open.
_MOST_TAG_LINES = 5


@dataclass
class _Game:
    line: int = 0
    tags: dict[str, str] = field(default_factory=dict)
    play: list[str] = field(default_factory=list)  # The lines of that section.
    fault: str = ""  # One that spoils its deal.
    strays: list[Piece] = field(default_factory=list)  # Faults that do not.
    warnings: dict[str, str] = field(default_factory=dict)
    is_spaced: bool = True  # Whether a blank line follows every tag, as some editors save it.


def read_pbn(source: Source) -> Iterator[Piece]:
    earlier, lasting = dict[str, str](), set[str]()  # Only tags that are read, to bound the memory.
    for game in _games(source):
        # After ##, a tag holds for the later games, and so does each new value that it is given.
        tags = {name: earlier[name] for name in lasting}
        for name, value in game.tags.items():
            if value.startswith("##") and (name in _LASTING or _is_ours(name)):
                lasting.add(name)
            tags[name] = earlier.get(name, "") if value == "#" else value.removeprefix("##")
        earlier |= {name: tags[name] for name in tags if name in _LASTING or _is_ours(name)}
        has_cards = any(_is_ours(n) or CLEAN_DEAL.fullmatch(v) for n, v in game.tags.items())
        if has_cards or game.fault or game.tags.keys() & {"deal", "dealer", "board"}:
            game.warnings |= {"bridge": _BRIDGE} if game.play and not _is_hearts(tags) else {}
            yield Piece(game.line, partial(_read_game, tags, game.fault, game.play), game.warnings)
        yield from game.strays


@lru_cache(maxsize=256)
def _is_ours(name: str) -> bool:
    """Whether it is one of our tags, or a slip for one."""
    key = _our_key(name)
    return name.startswith(OUR_TAGS.lower()) and (key in FIELDS or meant_key(key) is not None)


def _our_key(name: str) -> str:
    return name[len(OUR_TAGS) :].rstrip("0123456789")


def _is_hearts(tags: Mapping[str, str]) -> bool:
    """Whether the game says that it is one of ours, so that its play is not bridge's."""
    is_bid = any(tags.get(name, "") not in _UNKNOWN for name in ("auction", "contract"))
    is_implied = any(map(_is_ours, tags)) or re.search(r"(?i)\bhearts\b", tags.get("event", ""))
    is_named = any(game_named(tags.get(name)) for name in _GAME_TAGS)
    return is_named or bool(is_implied and not is_bid)


def _read_game(tags: Mapping[str, str], fault: str, play: Sequence[str]) -> Fields:
    if fault:
        raise InvalidDeal(fault)
    check_keys(ours := {_our_key(name): None for name in tags if _is_ours(name)})
    deal = _our_value(tags, "hands") or tags.get("deal", "")
    if deal.strip() in _UNKNOWN:
        raise InvalidDeal("this game has no deal: its Deal tag is missing or unknown")
    hands, first = read_deal_string(tidy(deal).strip()), seat_number(tags.get("play"))
    others = (name for name in tags if name not in _BRIDGES and not _is_ours(name))
    cells = {name: tags[name] for name in others if tags[name].strip() not in (*_UNKNOWN, "-")}
    # In an ending, the standard has the Play tag name the seat on lead.
    if first is not None and all(len(hand or "") < len("...") + 13 for hand in hands):
        cells["leader"] = str(first)
    cells |= {key: text for key in FIELDS if key in ours and (text := _our_value(tags, key))}
    fields = {"hands": hands} | read_cells(cells.items(), "tag")[0]
    if (dealer := seat_number(fields.get("dealer"))) is not None:
        fields["dealer"] = dealer
    if play and _is_hearts(tags):
        fields = rules_in(read_line(tags.get("event", "")).said("game")) | fields
        fields["tricks"] = tuple(_tricks(play, first, len(hands)))
    if "version" not in fields and (meta := _described(tags)):
        fields.setdefault("meta", meta)
    return fields


def _tricks(lines: Sequence[str], first: int | None, players: int) -> Iterator[TypedTrick]:
    """Each seat keeps its column, from the seat of the Play tag on. A - is a card not played."""
    if first is None:
        raise InvalidDeal("the Play tag must name the seat that leads first")
    words = re.sub(r"=\d+=|\$\d+|[!?*+]", " ", " ".join(lines)).split()
    for start in range(0, len(words), players):
        row = enumerate(words[start : start + players], first)
        with at("Play", InvalidDeal):
            cards = {seat % players: read_card(word) for seat, word in row if word.strip("-")}
        if cards:
            yield tuple(cards.values()), tuple(cards), None if start else first, None


def _our_value(tags: Mapping[str, str], key: str) -> str:
    names = (f"{OUR_TAGS.lower()}{key}{part if part > 1 else ''}" for part in count(1))
    text = "".join(tags[name] for name in takewhile(tags.__contains__, names))
    return "" if text in _UNKNOWN else text


def _described(tags: Mapping[str, str]) -> Fields:
    known = {name: value for name, value in tags.items() if value not in _UNKNOWN}
    meta: Fields = {key: known[key] for key in map(str.lower, DESCRIPTIVE_TAGS) if key in known}
    names = [known.get(point.lower(), "") for point in COMPASS]
    return meta | ({"names": names} if any(names) else {})


def _games(source: Source) -> Iterator[_Game]:
    """The tags between blank lines, or between two deals that lack one."""
    game, length, is_apart = _Game(), 0, False
    for line, name, value in _tokens(source):
        # Some editors put a blank line after every line. Then only a repeated tag ends a game.
        is_first = "deal" in game.tags and name in ("deal", "board", next(iter(game.tags)))
        is_next = name in game.tags and (is_first or is_apart)
        is_paragraph = name is not None and is_apart and source.find(str.strip, 1)
        if is_next or is_paragraph or (name is None and not game.is_spaced):
            yield game
            game, length = _Game(), 0
        length += len(name or "") + len(value)
        check_size(game.line or line, length, line)
        if name == _OPEN_COMMENT:
            game.strays.append(faulty(line, value))
        elif name:
            game.is_spaced = not game.tags or (game.is_spaced and is_apart)
            game.line = line if name == "deal" or not game.line else game.line
            game.tags.setdefault(name, value)  # The standard ignores a tag's repeats.
        elif name is not None:
            _add_text(game, line, value)
        is_apart = name is None
    yield game


def _add_text(game: _Game, line: int, text: str) -> None:
    """Text outside a tag belongs to the section that the last tag began, or is a broken tag."""
    broken = re.match(r"\[\W*(\w*)", text)
    name, section = broken[1].lower() if broken else "", next(reversed(game.tags), "")
    cause = f'cannot read {shown(text)} on line {line}: write a tag as [Deal "N:..."]'
    holds_deal = name == "deal" or len(_HAND.findall(text)) >= 3
    if holds_deal and "deal" in game.tags:
        game.strays.append(faulty(line, cause))
    elif holds_deal or name == "dealer" or _is_ours(name) or (_HAND.search(text) and not game.tags):
        game.line, game.is_spaced = game.line or line, False
        game.fault = game.fault or cause
    elif broken:
        game.warnings.setdefault("tag", f"a tag that cannot be read is left out: {shown(text)}")
    elif section == "play" and text != "*":
        game.play.append(text)
    elif section == "auction" and text != "*":
        game.warnings["bridge"] = _BRIDGE


def _tokens(source: Source) -> Iterator[tuple[int, str | None, str]]:
    """Each tag's line, name and value. Other text has an empty name, and a blank line None."""
    for number, raw in source:
        check_size(number, len(raw))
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
            elif data := _DATA.match(text, at):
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
    seen, length, first_tag = list[RawLine](), 0, None
    for line in source:
        inside, closer, _ = line.text.partition("}")
        if first_tag is None and TAG_START.match(inside.strip()):
            first_tag = len(seen)
        seen.append(line)
        length += len(line.text)
        if first_tag is not None and ("{" in inside or length > _LONGEST_COMMENT):
            break
        if closer:
            return line
        check_size(start, length, line.number)
    if first_tag is not None:
        is_after_gap = first_tag > 0 and not seen[first_tag - 1].text.strip()
        source.put_back(seen[first_tag - is_after_gap :])
    return None


def _rest_of_tag(source: Source, text: str) -> str:
    """A tag that goes on over the next lines, whole; or nothing, if it does not."""
    taken: list[RawLine] = []
    while "]" not in text and len(taken) < _MOST_TAG_LINES and (line := next(source, None)):
        taken.append(line)
        text += " " + line.text.strip()
    if taken and _TAG.match(text) and not taken[-1].text.lstrip().startswith("["):
        return text
    source.put_back(taken)
    return ""
