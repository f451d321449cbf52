"""Tricks, passes and hands as they were given, which the core puts into a record's terms.

That takes the rules, so it is done last. Until then tricks and typed passes are held as tuples,
which no JSON gives.
"""

from collections.abc import Mapping
from typing import Any

from heartless import _core
from heartless._game.cards import strict_cards, strict_hand
from heartless._game.checks import at
from heartless._game.options import named_options, strict_options
from heartless._game.records import hand_of_seat, options_of_record, respelt, strict_passes
from heartless._game.rules import Rules
from heartless._game.seats import COMPASS
from heartless._io.seating import LEFT_OUT, SEAT_KEYS, check_count, read_label
from heartless._io.source import Fields
from heartless.errors import InvalidDeal

# A trick's cards, a seat for each or none, its leader and its winner. A pickle holds these.
TypedTrick = tuple[tuple[str, ...], tuple[int, ...], int | None, int | None]
Options = Mapping[str, Any]


def as_record(fields: Fields, rules: Rules | str, options: Options) -> Fields:
    if isinstance(hands := fields.get("hands"), list) and (None in hands or LEFT_OUT in hands):
        fields = _with_every_hand(fields, *_game_and_options(fields, rules, options))
    if not isinstance(fields.get("tricks"), tuple):
        return fields
    if "own_hand" in fields:
        check_count(1)
    fields = {key: value for key, value in fields.items() if value is not None}
    return _core.record_of_draft(fields, _strict(fields, rules, options))


def as_one_hand(fields: Fields, rules: Rules | str, options: Options) -> Fields | None:
    """The keys of a view's record, if the fields are of one hand, or a log with one seat's pass."""
    if is_typed_hand(fields):
        return _core.view_of_draft(fields, _strict(fields, rules, options))
    if {"hands", "deal"} & {*fields}:
        return None
    if isinstance(fields.get("hand"), str | list):
        return fields
    if not fields.get("passes"):
        return None
    game, own = _game_and_options(fields, rules, options)
    log = as_record(fields, rules, options)
    log = respelt(log | {"game": game, "options": own | options_of_record(log)})
    return _core.view_of_log(log) if _core.is_log_of_one_seat(log) else None


def is_typed_hand(fields: Fields) -> bool:
    return "own_hand" in fields and isinstance(fields.get("tricks"), tuple)


def _game_and_options(fields: Fields, rules: Rules | str, options: Options) -> tuple[str, Fields]:
    """Those that a reader was given, where the deal has none of its own."""
    if isinstance(rules, Rules):
        options, rules = {**rules.options, "players": rules.players}, rules.game
    own = options_of_record(fields)
    return fields.get("game") or rules, strict_options(named_options(options) | own)


def _strict(fields: Fields, rules: Rules | str, options: Options) -> Fields:
    """The rules, and those of the cards that the core must read, in strict form."""
    game, options = _game_and_options(fields, rules, options)
    strict: Fields = {"game": game, "options": options}
    with at("hands", InvalidDeal):
        strict["hands"] = list(map(strict_hand, fields.get("hands", ())))
    if isinstance(passes := fields.get("passes"), tuple):
        strict["typed_passes"] = passes
    elif "hands" in fields:
        strict["passes"] = strict_passes(passes)
    if fields["tricks"] and "plays" in fields:
        strict["plays"] = strict_cards(fields["plays"])
    if "own_hand" in fields and (fields["tricks"] or "passed" in fields):
        strict["own_hand"] = strict_hand(fields["own_hand"])
    return strict


def _with_every_hand(fields: Fields, game: str, options: Options) -> Fields:
    """`fields` with the rest of the pack for a hand left out, or else for a table of three."""
    hands = fields["hands"]
    given = {seat: hand for seat, hand in enumerate(hands) if hand not in (None, LEFT_OUT)}
    strict: list[str | None] = [None] * len(hands)
    for seat, hand in given.items():
        strict[seat] = hand_of_seat(hand, seat, len(hands))
    if rest := _core.missing_hand(game, options, strict, by_compass=None in hands):
        return fields | {"hands": [given.get(seat, rest) for seat in range(len(hands))]}
    seats = {COMPASS[point]: seat for seat, point in enumerate(given)}
    named = {key: fields[key] for key in SEAT_KEYS if isinstance(fields.get(key), str)}
    renamed = {key: seats.get(str(read_label(name)), name) for key, name in named.items()}
    return fields | renamed | {"hands": list(given.values())}
