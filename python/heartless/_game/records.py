"""From a record as a caller writes it to the strict one that the core reads.

Cards are respelt and a user's own labels left out. All else, right or wrong, goes to the core.
"""

from collections.abc import Mapping
from typing import Any

from heartless import _core
from heartless._game.cards import strict_cards, strict_hand
from heartless._game.checks import as_int, at, shown
from heartless._game.labels import check_keys
from heartless._game.options import named_options, strict_options
from heartless._game.rules import Rules, as_rules
from heartless._game.seats import seat_name, seat_names, seat_number
from heartless.errors import InvalidDeal, InvalidRules

Record = Mapping[str, Any]

_CARD_KEYS = ("widow", "bids", "plays", "passed", "received", "unseen", "gone", "hand", "arriving")


def strict_record(record: Any) -> Any:
    """The record of a deal, or of one in a match."""
    if not isinstance(record, Mapping) or not is_todays(record):
        return record
    if "hands" not in record and "seat" in record and "hand" in record:
        return record  # The core says that it is a view's.
    labels = check_keys(record)
    return respelt({key: value for key, value in record.items() if key not in labels})


def is_todays(record: Record) -> bool:
    return record.get("version") is None or as_int(record["version"]) == _core.RECORD_VERSION


def respelt(record: Record) -> dict[str, Any]:
    """The keys of a deal's or a view's record that are set, with their cards in strict form."""
    strict = {key: value for key, value in record.items() if value is not None}
    if isinstance(strict.get("options"), Mapping):
        strict["options"] = strict_options(strict["options"])
    if isinstance(hands := strict.get("hands"), list | tuple):
        strict["hands"] = [hand_of_seat(hand, seat, len(hands)) for seat, hand in enumerate(hands)]
    for key in filter(strict.__contains__, _CARD_KEYS):
        strict[key] = _cards(strict[key], key)
    if isinstance(taken := strict.get("taken"), list | tuple):
        places = (f"taken by {seat_name(seat, len(taken))}" for seat in range(len(taken)))
        strict["taken"] = list(map(_cards, taken, places))
    if "passes" in strict:
        strict["passes"] = strict_passes(strict["passes"])
    if "side" in strict:
        strict["side"] = seat_names(strict["side"])
    return strict


def hand_of_seat(hand: object, seat: int, players: int) -> str:
    with at(f"{seat_name(seat, players)}'s hand", InvalidDeal):
        return strict_hand(hand)


def _cards(cards: object, place: str) -> str:
    with at(place, InvalidDeal):
        return strict_cards(cards)


def strict_passes(passes: Any) -> Any:
    if not isinstance(passes, list | tuple):
        return passes
    return [
        {**entry, "cards": _cards(entry["cards"], f"pass {number}")}
        if isinstance(entry, Mapping) and "cards" in entry
        else entry
        for number, entry in enumerate(passes, 1)
    ]


def rules_of_record(record: Record) -> Rules:
    """Its hands, or else its plays, tell the number of players."""
    keys = ("game", "options", *["plays"] * (record.get("hands") is None))
    told = respelt({key: record.get(key) for key in keys}) | {"hands": record.get("hands")}
    return Rules._of(_core.rules_of_record(told))


def options_of_record(record: Record) -> dict[str, Any]:
    options = record.get("options")
    if not isinstance(options, Mapping | None):
        raise InvalidRules(f"options must be a JSON object, not {shown(options)}")
    return named_options(options or {})


def completed_record(record: Record, rules: Rules | str | None, supplied: Record) -> Record:
    """`record` with the rules and keys that a caller supplies. Neither overrides the other."""
    whole = {key: value for key, value in record.items() if value is not None}
    for key, value in supplied.items():
        if value is not None:
            if key in whole and not _is_same_seat(key, whole[key], value):
                raise InvalidDeal(f"{key} is given both in the text and as an argument")
            whole[key] = value
    if rules is None:
        return whole
    asked = as_rules(rules)
    whole.setdefault("game", asked.game)
    if isinstance(rules, Rules):
        whole.setdefault("options", {**rules.options, "players": rules.players})
    stated = rules_of_record(whole)
    if stated.game != asked.game or (isinstance(rules, Rules) and stated != rules):
        raise InvalidRules(f"the text is a record of {stated!r}, not of {asked!r}")
    return whole


def with_defaults(record: Record, defaults: Record) -> dict[str, Any]:
    """`record` with the keys of `defaults`, and the options among them, wherever it is silent.

    A study's fingerprint of its deals depends on the order of the keys here.
    """
    whole = {**defaults, **{key: value for key, value in record.items() if value is not None}}
    if isinstance(whole["options"], Mapping):
        whole["options"] = defaults["options"] | named_options(whole["options"])
    return whole


def _is_same_seat(key: str, stated: object, supplied: object) -> bool:
    seat = seat_number(stated)
    return key in ("leader", "dealer") and seat is not None and seat == seat_number(supplied)
