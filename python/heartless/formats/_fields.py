"""A record's keys as text, which is how tables, PBN tags and notes hold them."""

import re
from collections.abc import Mapping
from typing import Any

from heartless._checks import at, shown
from heartless._spelling import tidy
from heartless.errors import InvalidDeal, InvalidRules
from heartless.formats import _json
from heartless.formats._seating import read_label

# What a record can hold beside its hands, in the order written.
KEYS = (
    *("game", "options", "widow", "dealer", "leader", "broken", "taken", "passing", "passes"),
    *("bids", "capot", "plays", "side", "meta", "version"),
)

_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]0*)?")


def read_field(key: str, text: str) -> Any:
    """The value of a record's `key`. What is not understood stays text, for the record to judge."""
    if key == "meta":
        try:
            return _json.decode(text)
        except InvalidDeal:
            return text
    text = tidy(text).strip()
    with at(key, InvalidDeal):
        if text.startswith(("[", "{")):
            return _json.decode(text)
    if key == "options":
        return _read_options(text)
    if key == "taken":
        return re.split("[/|]", text)
    if key == "broken":
        return {"0": False, "1": True}.get(text, read_scalar(text))
    if key in ("dealer", "leader", "capot", "side", "version"):
        label = read_label(text)
        return read_scalar(text) if label is None else label
    return text


def read_scalar(text: str) -> Any:
    if whole := _WHOLE.fullmatch(text):
        return int(whole[1])
    return _FLAGS.get(text.lower(), text)


def _read_options(text: str) -> dict[str, Any]:
    options = {}
    for setting in re.split(r"[,;](?=[\w -]{1,40}=)", text.rstrip(",;")):
        name, _, value = map(str.strip, setting.partition("="))
        if not value or name in options:
            raise InvalidRules(
                f"options: cannot read {shown(setting)}: write each once, as in slam=none, queen=5"
            )
        options[name] = _json.decode(value) if value[0] in "[{" else read_scalar(value)
    return options


def write_fields(record: Mapping[str, Any]) -> dict[str, str]:
    """One line of ASCII for each of `KEYS` that a record has. None is empty."""
    return {key: _text(key, record[key]) for key in KEYS if key in record}


def _text(key: str, value: Any) -> str:
    if key == "options":
        return ", ".join(f"{name}={_text(name, each)}" for name, each in value.items())
    if key != "meta" and (value is None or isinstance(value, str)):
        return value or "none"
    return _json.encode(value)
