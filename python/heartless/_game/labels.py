"""Telling a user's own labels from keys that describe the deal, which may not be passed over."""

import re
from collections.abc import Mapping
from itertools import islice
from typing import Any

from heartless._game.checks import name_key, shown
from heartless._game.options import OPTIONS
from heartless._game.rules import game_named
from heartless._game.seats import seat_number
from heartless.errors import InvalidDeal

KEYS = (
    *("version", "meta", "game", "options", "hands", "widow", "dealer", "capot", "side"),
    *("passing", "passes", "bids", "plays", "leader", "broken", "taken", "claimed_by"),
)
_SLIPS = {"pass": "passes", "passed": "passes", "played": "plays", "lead": "leader"}

# One letter away from a key, but words in their own right.
_OTHER_WORDS = {"name", "same", "site", "size", "beta", "header", "reader", "token", "ids", "bias"}

_OF_AN_ANSWER = re.compile(
    r"\b(?:best|worst|good|bad|legal|avoid|answer|solution|optimal|correct|expected|predicted|chosen"
    r"|my|suggested|pv|label|notes?|comments?|remarks?|title|counts?|scores?|tried)\b|^(?:right|line)$"
)
# With one of these words, a key says something about the deal whatever its value is.
_OF_RULES_OR_SEATS = re.compile(
    r"\b(?:(?:un)?broken|breaks|rules?|ruleset|variant|options?|settings|dealer|leader|kitty|widow"
    r"|capot|passing|passes|direction|pass (?:dir|type|way|to)|game (?:type|name|mode)"
    r"|partnerships?|shoot the moon|jack of diamonds|queen (?:points|value)|hearts played"
    r"|(?:seat|suit) order|(?:to|on) (?:play|move|lead|act)|whose turn|clockwise"
    r"|(?:first|next|current|starting|start|active|lead|leading) (?:player|seat)|dlr|dealt by"
    r"|(?:allow|no) (?:moon|pts|points)|jd bonus|pass offset|exchange|can lead|hearts open"
    r"|queen taken)\b"
)
# With one of these, it does so if it holds cards, and with the first few even by their numbers.
_OF_MOVES = re.compile(r"(?:moves|actions|history|sequence)$")
_OF_PLAY = re.compile(
    r"\b(?:moves|actions?|history|sequence|tricks?|t|plays?|played|log|events|rounds?|lead|led|table"
    r"|cards?|hands?|deal|pass[nesw]?|passed|received|taken|captured|collected|won|discards?"
    r"|discarded|gone|piles?|players|bonus)\b"
)
_RANK, _SUIT = "(?:10|[2-9TJQKA])", "[SHDC♠♥♦♣]"
_CARDS = re.compile(
    rf"(?i)(?<!\w)(?:{_RANK}{_SUIT}|{_SUIT}{_RANK})++(?![\w-])|'(?:suit|card)':"
    rf"| of (?:spade|heart|diamond|club)s|(?<![\w.])(?:{_RANK}*\.){{3}}(?<=[\w.]{{4}})"
)
_SEATS = re.compile(r"(?i)\W*(?:(?:north|east|south|west|[NESW])\b\W*){3,4}|WNES|SWNE|ESWN")
_OPTION_OF = {name_key(name): name for name, option in OPTIONS.items() if not option.is_of_match}
_KINDS = ("game", "type", "mode", "kind", "scoring")
_MOST_IN_A_LABEL = 8


def labels_of(record: Mapping[Any, Any]) -> dict[str, Any]:
    """The keys that a State does not hold: a user's own, and a match's."""
    return {key: value for key, value in record.items() if key not in KEYS}


def check_keys(record: Mapping[Any, Any]) -> dict[str, Any]:
    """The labels. They are passed over, so any other key would silently change the deal."""
    labels = labels_of(record)
    for key, value in labels.items():
        if not isinstance(key, str) or key == "match":
            continue
        if meant := meant_key(key.strip().lower()):
            raise InvalidDeal(f"a record has no key {shown(key)}: did you mean {meant!r}?")
        if describes_deal(key, value):
            raise InvalidDeal(
                f"cannot read the key {shown(key)}, which seems to describe the deal: "
                "use a record's own keys, or put it in meta"
            )
    return labels


def check_turn(record: Mapping[str, Any], turn: int | None, players: int) -> None:
    """`show --json` adds the turn and the legal moves, which later plays leave behind."""
    seat = None if "legal" in record or turn is None else seat_number(record.get("turn"))
    if seat is not None and seat != turn and seat < players:
        raise InvalidDeal(f"the key 'turn' says {shown(record['turn'])}, and it is another's turn")


def meant_key(word: str) -> str | None:
    if word in _OTHER_WORDS:
        return None
    return _SLIPS.get(word) or next((key for key in KEYS if is_slip_for(word, key)), None)


def is_slip_for(a: str, b: str) -> bool:
    """Whether adding, dropping or changing a letter, or swapping two, turns `a` into `b`."""
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a[1::-1] + a[2:] == b


def describes_deal(key: str, value: object, depth: int = 2) -> bool:
    """Whether a key that no record has seems to give a deal's cards, plays, passes or rules."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+|(?=\d)", " ", key[:100]).lower()
    is_empty = value is None or (isinstance(value, str | list | dict) and not value)
    if is_empty or _OF_AN_ANSWER.search(words):
        return False
    if _OF_RULES_OR_SEATS.search(words) or option_named(key, value):
        return True
    if isinstance(value, Mapping) and depth and not _OF_PLAY.search(words):
        inner = [(str(name), part) for name, part in islice(value.items(), 100)]
        if any(describes_deal(name, part, depth - 1) for name, part in inner):
            return True
    text = _beginning(value)
    return _names_rules_or_seats(words, value, text) or _holds_play(words, value, text)


def _names_rules_or_seats(words: str, value: object, text: str) -> bool:
    # Basic, spot and the like are everyday words too.
    is_everyday = text.isalpha() and len(text) < 7 and words not in _KINDS
    is_game = game_named(value) and not is_everyday and words != "row"
    switched = game_named(words.removeprefix("is ")) if text.lower() == "true" else None
    is_switch = switched not in (None, "hearts", "basic")
    is_pass = re.search(r"\bpass\b", words) and re.search(
        r"(?i)left|right|across|^[LRANESW]$", text
    )
    is_reordered = _SEATS.fullmatch(text[:60]) and not re.match(r"(?i)\W*n\w*\W+e\w*\W+s", text)
    return bool(is_game or is_switch or is_pass or is_reordered)


def _holds_play(words: str, value: object, text: str) -> bool:
    cards = _CARDS.findall(text)
    if not _OF_PLAY.search(words):
        return len(cards) > _MOST_IN_A_LABEL
    if isinstance(value, Mapping) and words == "moves":
        return False  # The value of each card that may be played.
    if re.search(r"\b(?:id|uuid|hash)$", words):
        return False
    # A few numbers are a count for each seat; more are cards by their indexes.
    numbers = len(re.findall(r"\d+", text)) if isinstance(value, list) and words != "players" else 0
    return bool(cards) or numbers >= (1 if _OF_MOVES.match(words) else _MOST_IN_A_LABEL)


def option_named(key: str, value: object) -> str | None:
    """The option of a deal that `key` names, unless its value shows it to be something else."""
    if (name := _OPTION_OF.get(name_key(key))) is None:
        return None
    text = str(value).strip().lower() if isinstance(value, str | int | float) else ""
    is_label = {
        "slam": not re.fullmatch(r"others|self|none|subtract|add|old|new", text),
        "players": not re.fullmatch(r"\d(?:\.0)?", text),
        "values": not _CARDS.search(_beginning(value)),
        "opening": name_key(text) not in map(name_key, OPTIONS["opening"].choices),
    }
    return None if is_label.get(name) else name


def _beginning(value: object) -> str:
    try:
        return str(value)[:2000]
    except (RecursionError, ValueError):
        return ""
