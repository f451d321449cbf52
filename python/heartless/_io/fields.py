"""A record's values as text, which is how CSV cells, PBN tags, notes and flags hold them."""

import json
import math
import re
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import Any

from heartless._game import at, shown, tidy
from heartless._io.seating import SEAT_KEYS, read_label
from heartless.errors import InvalidDeal, InvalidRules

# What a record can hold beside its hands, in the order written.
FIELDS = (
    *("game", "options", "widow", "dealer", "leader", "broken", "taken", "passing", "passes"),
    *("bids", "capot", "plays", "side", "meta", "version"),
)

_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]0*)?")


def read_field(key: str, text: str) -> Any:
    """The value of a record's `key`. What is not understood stays text, for the record to judge."""
    if key == "meta":
        try:
            return decode_json(text)
        except InvalidDeal:
            return text
    text = tidy(text).strip()
    with at(key, InvalidDeal):
        if text.startswith(("[", "{")):
            value = decode_json(text)
            return (
                read_option_values(value) if key == "options" and isinstance(value, dict) else value
            )
    if key == "options":
        with at(key):
            return read_settings(re.split(r"[,;](?=[\w -]{1,40}=)", text.rstrip(",;")))
    if key == "taken":
        return re.split("[/|]", text)
    if key == "broken":
        return {"0": False, "1": True}.get(text, read_scalar(text))
    if key in (*SEAT_KEYS, "side", "version"):
        label = read_label(text)
        return read_scalar(text) if label is None else label
    return text


def read_scalar(text: str) -> Any:
    if whole := _WHOLE.fullmatch(text):
        return int(whole[1])
    return _FLAGS.get(text.lower(), text)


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


def read_option_values(options: Mapping[str, Any]) -> dict[str, Any]:
    """The one parser of options' values, for flags, notes, cells, tags and JSON files alike."""
    values = {}
    for name, value in options.items():
        text = tidy(value).strip() if isinstance(value, str) else ""
        with at(shown(name), InvalidRules):
            if text.startswith(("[", "{", '"')):
                values[name] = decode_json(text)
            else:
                values[name] = None if text.lower() == "null" else read_plain(text or value)
    return values


def read_plain(value: Any) -> Any:
    """A whole number or a flag, however typing or a data frame spelt it. Else the value itself."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return read_scalar(value.strip()) if isinstance(value, str) else value


def write_fields(record: Mapping[str, Any]) -> dict[str, str]:
    """One line of ASCII for each of `FIELDS` that a record has. None is empty."""
    return {key: _text(key, record[key]) for key in FIELDS if key in record}


def _text(key: str, value: Any) -> str:
    if key == "options":
        return ", ".join(f"{name}={_text(name, each)}" for name, each in value.items())
    if key != "meta" and (value is None or isinstance(value, str)):
        return value or "none"
    return encode_json(value)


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
        return json.loads(
            text, object_pairs_hook=_without_repeats, parse_float=_finite, parse_constant=_finite
        )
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
