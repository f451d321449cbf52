"""A record's values as text, which is how CSV cells, PBN tags, notes and flags hold them."""

import json
import math
import re
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import Any

from heartless._game.checks import at, known_name, name_key, shown
from heartless._game.labels import KEYS, describes_deal, option_named
from heartless._game.options import OPTIONS_OF_CARDS
from heartless._game.rules import game_named
from heartless._game.spelling import tidy
from heartless._io.seating import SEAT_KEYS, read_label
from heartless._io.source import Fields
from heartless.errors import InvalidDeal, InvalidRules

# What a record can hold beside its hands, in the order written.
FIELDS = (
    *("game", "options", "widow", "dealer", "leader", "broken", "taken", "passing", "passes"),
    *("bids", "capot", "plays", "side", "meta", "version", "labels"),
)

_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]0*)?")
_KEY_OF = {"cardsplayed": "plays", "kitty": "widow", "heartsbroken": "broken", "turn": "turn"}
_KEY_OF |= dict.fromkeys(("variant", "gametype", "gamename"), "game")
_KEY_OF |= dict.fromkeys(("onlead", "tolead", "firstleader", "openingleader"), "leader")
_KEY_OF |= dict.fromkeys(("passdirection", "passingdirection", "passdir"), "passing")
_KEY_OF |= {name_key(key): key for key in KEYS}


def key_meant(name: str, value: object = None) -> str | None:
    """The record's key that another program may mean by `name`; or `tricks`, or `option`."""
    if (key := name if name in _KEY_OF else name_key(name)) in _KEY_OF:
        return _KEY_OF[key]
    if key in ("rules", "ruleset", "gamecode", "scoring") and game_named(value):
        return "game"
    if key in ("tricks", "completedtricks", "history") and describes_deal(name, value):
        is_flat = isinstance(value, list) and all(isinstance(c, str) and len(c) < 4 for c in value)
        return "plays" if is_flat or isinstance(value, str) else "tricks"
    return "option" if value is not None and option_named(name, value) else None


def read_cells(cells: Iterable[tuple[str, str]], what: str) -> tuple[Fields, Fields]:
    """A record's keys, and the user's own labels, from the named texts of a row or of PBN tags."""
    fields, options, labels = Fields(), Fields(), Fields()
    for name, text in cells:
        key = key_meant(name, text)
        if name == "labels" and isinstance(own := read_field("meta", text), dict):
            fields = own | fields  # Those that we wrote together.
        elif key == "option":
            options[name] = text
        elif key and not (key == "game" and re.fullmatch(r"#?\d+(?:\.0)?", text)):
            fields[key] = read_field(key, text)
        elif describes_deal(name, text):
            raise InvalidDeal(f"cannot read the {what} {shown(name)}: it may describe the deal")
        elif name:
            labels[name] = text
    stated = fields.get("options", {})
    if options and isinstance(stated, dict):
        fields["options"] = read_option_values(options) | stated
    return fields, labels


def read_field(key: str, text: str) -> Any:
    """The value of a record's `key`. What is not understood stays text, for the record to judge."""
    if key == "meta":
        try:
            return decode_json(text)
        except InvalidDeal:
            return text
    text = tidy(text).strip()
    with at(key, None if key == "options" else InvalidDeal):
        if text.startswith(("[", "{")):
            value = decode_json(text if '"' in text else text.replace("'", '"'))  # As from pandas.
            is_options = isinstance(value, dict) and key == "options"
            return read_option_values(value) if is_options else value
        if key == "options":
            return read_settings(re.split(r"[,;](?=[\w -]{1,40}=)", text.rstrip(",;")))
    if key == "taken":
        return re.split("[/|]", text)
    if key == "broken":
        return {0: False, 1: True}.get(value := read_plain(text), value)
    if key in (*SEAT_KEYS, "side", "version"):
        return read_plain(text) if (label := read_label(text)) is None else label
    return text


def read_settings(settings: Iterable[str]) -> dict[str, Any]:
    """Options that are written as `slam=none`."""
    options = {}
    for setting in settings:
        name, _, value = map(str.strip, setting.partition("="))
        if not name or not value:
            raise InvalidRules(f"cannot read {shown(setting)}: write KEY=VALUE, as in slam=none")
        if name in options:
            raise InvalidRules(f"the option {shown(name)} is given twice: write each once")
        options[name] = value
    return read_option_values(options)


def read_given(settings: Iterable[str] | None) -> dict[str, str] | None:
    """Conditions that are written as `S=hearts>=5`. Those for one seat add up."""
    given: dict[str, str] = {}
    for setting in settings or ():
        place, _, clauses = map(str.strip, setting.partition("="))
        if not clauses or not re.fullmatch(r"[\w ]+", place):
            raise InvalidDeal(f"cannot read {shown(setting)}: write SEAT=CONDITIONS, as in S=QS")
        given[place] = f"{given[place]}, {clauses}" if place in given else clauses
    return given or None


def read_option_values(options: Mapping[str, Any]) -> dict[str, Any]:
    """The one parser of options' values, for flags, notes, cells, tags and JSON files alike."""
    values = {}
    for name, value in options.items():
        text = tidy(value).strip() if isinstance(value, str) else ""
        with at(shown(name), InvalidRules):
            if text.startswith(("[", "{", '"')):
                values[name] = decode_json(text)
            elif text.lower() == "null":
                values[name] = None
            else:  # A typed 2 is a rank without its suit, and not the card of that index.
                is_of_cards = text and known_name(name, OPTIONS_OF_CARDS)
                values[name] = text if is_of_cards else read_plain(text or value)
    return values


def read_plain(value: Any) -> Any:
    """A whole number or a flag, however typing or a data frame spelt it. Else the value itself."""
    if not isinstance(value, str):
        return int(value) if isinstance(value, float) and value.is_integer() else value
    whole = _WHOLE.fullmatch(text := value.strip())
    return int(whole[1]) if whole else _FLAGS.get(text.lower(), text)


# A record's own keys go three deep; the rest is room for `meta`.
MAX_DEPTH = 200
TOO_DEEP = f"the record is nested too deeply: the limit is {MAX_DEPTH} levels"

JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')


def encode_json(value: Any) -> str:
    """`value` on one line of ASCII."""
    try:
        text = json.dumps(value, allow_nan=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidDeal(f"meta cannot be written as JSON: {error}") from None
    _check_depth(text)
    return text


def decode_json(text: str) -> Any:
    """The one JSON value that `text` holds."""
    _check_depth(text)
    try:
        numbers: Any = {"parse_float": _finite, "parse_constant": _finite}
        return json.loads(text, object_pairs_hook=_without_repeats, **numbers)
    except InvalidDeal:
        raise
    except json.JSONDecodeError as error:
        line = f"line {error.lineno} of the record, " if "\n" in text else ""
        cause = error.msg.removesuffix(" at")
        raise InvalidDeal(f"not valid JSON: {cause} at {line}column {error.colno}") from None
    except RecursionError:
        raise InvalidDeal(TOO_DEEP) from None
    except ValueError:
        raise InvalidDeal("the record holds a number with too many digits") from None


def _check_depth(text: str) -> None:
    if text.count("[") + text.count("{") > MAX_DEPTH:
        brackets = re.findall(r"[\[\]{}]", JSON_STRING.sub("", text))
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        if any(depth > MAX_DEPTH for depth in depths):
            raise InvalidDeal(TOO_DEEP)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InvalidDeal(f"the key {shown(key)} is given twice")
        found[key] = value
    return found


def _finite(word: str) -> float:
    if not math.isfinite(number := float(word)):
        raise InvalidDeal(f"{word[:20]} is not a number that a record can hold")
    return number
