"""The deals of a file or of pasted text. Python reads their form, and the engine their meaning."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from heartless import _core
from heartless._game.options import strict_options
from heartless._game.records import respelt
from heartless._game.view import strict_view
from heartless._io.play import as_one_hand, as_record
from heartless.board._answers import Record, error_dict
from heartless.errors import HeartlessError
from heartless.formats import Entry


def listed_deals(
    entries: Iterable[Entry], game: str, options: Mapping[str, Any], leader: str | None = None
) -> Record:
    """`game` and `options` are for deals that name no game, and `leader` for those without one."""
    unread, records, own_parts = iter(entries), list[Record | None](), list[Record]()
    for entry in islice(unread, _core.MOST_DEALS_READ):
        try:
            record, fault = _record_of(entry, game, options), {}
        except HeartlessError as error:
            record, fault = None, {"error": error_dict(error)}
        records.append(record)
        place = {"place": entry.place, "line": entry._piece.line, "notes": list(entry.notes)}
        own_parts.append(place | fault)
    request = {"call": "read", "game": game, "options": strict_options(options), "leader": leader}
    found = _core.Engine(1).call(request | {"records": records}, None)["deals"] if records else []
    deals = [deal | own for deal, own in zip(found, own_parts, strict=True)]
    return {"deals": deals, "is_complete": next(unread, None) is None}


def _record_of(entry: Entry, game: str, options: Mapping[str, Any]) -> Record:
    fields = entry._piece.read()
    if hand := as_one_hand(fields, game, options):
        return strict_view(hand)
    # A whole deal tells the number of players itself.
    unsized = {name: value for name, value in options.items() if name != "players"}
    return respelt(as_record(fields, game, unsized))
