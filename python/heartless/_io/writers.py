"""A record as a row of CSV, or as a game of Portable Bridge Notation 2.1 in its export format."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from typing import Any

from heartless._game.cards import Cards, deal_string
from heartless._game.labels import labels_of
from heartless._game.seats import COMPASS
from heartless._io.fields import FIELDS, JSON_STRING, encode_json

_WRITTEN = (*FIELDS[:2], "deal", *FIELDS[2:])
CSV_HEADER = ",".join(_WRITTEN) + "\r\n"
_STRING_OR_NEGATIVE = re.compile(rf"{JSON_STRING.pattern}| -(?=\d)")

PBN_HEADER = "% PBN 2.1\r\n% EXPORT\r\n"

# With its name and every character escaped, a part still fits the standard's line of 255.
_LONGEST_PART = 110

# Our own tags are a record's keys after this word; a long value goes on in Key2, Key3 and so on.
OUR_TAGS = "Hearts"

# The standard's tags that say nothing of the cards, and are kept in `meta`.
DESCRIPTIVE_TAGS = ("Event", "Site", "Date", "Board")


def _texts_of(record: Mapping[str, Any]) -> dict[str, str]:
    """One line of ASCII for each of `FIELDS` that a record has. None is empty."""
    texts = {key: _text(key, record[key]) for key in FIELDS[:-1] if key in record}
    return texts | ({"labels": encode_json(labels)} if (labels := labels_of(record)) else {})


def _text(key: str, value: Any) -> str:
    if key == "options":
        return ", ".join(f"{name}={_text(name, each)}" for name, each in value.items())
    if key != "meta" and (value is None or isinstance(value, str)):
        return value or "none"
    return encode_json(value)


def csv_row(record: Mapping[str, Any]) -> str:
    texts, line = _texts_of(record) | {"deal": deal_string(record["hands"])}, io.StringIO()
    csv.writer(line).writerow([_guarded(texts.get(key, "")) for key in _WRITTEN])
    return line.getvalue()


def _guarded(cell: str) -> str:
    """A cell in which a spreadsheet finds no formula, whether it splits at , ; | tab or space."""
    cell = _STRING_OR_NEGATIVE.sub(_defused, cell)
    return f"'{cell}" if cell.startswith(("=", "+", "@", "-")) else cell


def _defused(found: re.Match[str]) -> str:
    """Users' text is only ever in JSON, where an escape or a lost space changes no value."""
    if not found[0].startswith('"'):
        return "-"
    return re.sub(r";|(?<!\w)[=+@-]", lambda sign: f"\\u{ord(sign[0]):04x}", found[0])


def pbn_game(record: Mapping[str, Any], number: int) -> str:
    """The fifteen tags that every game must have, in their order, and then ours."""
    hands, ours = record["hands"], _texts_of(record)
    meta = record["meta"] if isinstance(record.get("meta"), dict) else {}
    tags = {name: _plain(meta.get(name.lower())) for name in DESCRIPTIVE_TAGS}
    tags["Date"] = tags["Date"] if re.fullmatch(r"[\d?]{4}(\.[\d?]{2}){2}", tags["Date"]) else "?"
    tags["Board"] = tags["Board"] if re.fullmatch("[1-9][0-9]*", tags["Board"]) else str(number)
    names = meta.get("names")
    players = dict(zip(COMPASS, names, strict=False)) if isinstance(names, list) else {}
    tags |= {point: _plain(players.get(point)) for point in ("West", "North", "East", "South")}

    dealer = deal = "?"
    if len(hands) == len(COMPASS) and "X" not in "".join(hands):
        first = int(ours.pop("dealer"))
        ranked = [Cards(hand).dotted() for hand in hands]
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
        yield f"{OUR_TAGS}{key.title()}{number if number > 1 else ''}", text[start : start + size]


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')
