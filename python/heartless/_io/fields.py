"""A record's keys as text, which is how tables, PBN tags and notes hold them."""

import re
from collections.abc import Mapping
from typing import Any

from heartless._game.checks import at, shown
from heartless._game.spelling import tidy
from heartless._io.seating import read_label
from heartless._io.strict_json import decode_json, encode_json
from heartless.errors import InvalidDeal, InvalidRules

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
            return decode_json(text)
        except InvalidDeal:
            return text
    text = tidy(text).strip()
    with at(key, InvalidDeal):
        if text.startswith(("[", "{")):
            return decode_json(text)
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
        options[name] = decode_json(value) if value[0] in "[{" else read_scalar(value)
    return options


def write_fields(record: Mapping[str, Any]) -> dict[str, str]:
    """One line of ASCII for each of `KEYS` that a record has. None is empty."""
    return {key: _text(key, record[key]) for key in KEYS if key in record}


def _text(key: str, value: Any) -> str:
    if key == "options":
        return ", ".join(f"{name}={_text(name, each)}" for name, each in value.items())
    if key != "meta" and (value is None or isinstance(value, str)):
        return value or "none"
    return encode_json(value)
