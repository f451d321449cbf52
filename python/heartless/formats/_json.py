"""JSON, read strictly: what a lenient reader would guess at is refused."""

import json
import math
from typing import Any

from heartless.errors import InvalidDeal


def decode(text: str) -> Any:
    """The one JSON value that `text` holds."""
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
        raise InvalidDeal("the record is nested too deeply") from None
    except ValueError:
        raise InvalidDeal("the record holds a number with too many digits") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InvalidDeal(f"the key {key!r} is given twice")
        found[key] = value
    return found


def _finite(word: str) -> float:
    if not math.isfinite(number := float(word)):
        raise InvalidDeal(f"{word[:20]} is not a number that a record can hold")
    return number
