"""JSON, read strictly: what a lenient reader would guess at is refused."""

import json
import math
import re
from itertools import accumulate
from typing import Any

from heartless._game.checks import shown
from heartless.errors import InvalidDeal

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
