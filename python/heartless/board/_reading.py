"""The deals of a file or of pasted text, each with its record or with what is wrong."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from heartless._game.cards import card_list, hand_cards
from heartless._game.match import MatchFollower, is_being_played
from heartless._game.records import options_of_record, with_defaults
from heartless._game.rules import Rules, usual_seat
from heartless._game.seats import seat_number
from heartless._game.state import State
from heartless._game.view import View
from heartless._io.play import as_one_hand, as_record
from heartless.board._answers import Record, error_dict
from heartless.errors import HeartlessError
from heartless.formats import Entry

MOST_DEALS = 1000

STILL_PLAYED = "this deal of the match is still being played"

# The readers quote what they cannot read.
_QUOTED = re.compile(r"(?:^|\s)'([^']+)'")

_UNKNOWN_HANDS = "Only one hand was given, so the others are made up."


def listed_deals(
    entries: Iterable[Entry], game: str, options: Mapping[str, Any], leader: str | None = None
) -> Record:
    """`game` and `options` are for deals that name no game, and `leader` for those without one."""
    unread, follower, deals = iter(entries), MatchFollower(), []
    # A whole deal tells the number of players itself.
    unsized = {name: value for name, value in options.items() if name != "players"}
    for entry in islice(unread, MOST_DEALS):
        deal = dict.fromkeys(("record", "totals", "history", "seat", "error", "draft"))
        deal |= {"place": entry.place, "line": entry._piece.line, "notes": list(entry.notes)}
        deal["culprits"] = []
        record = None
        try:
            fields = entry._piece.read()
            if hand := as_one_hand(fields, game, options):
                deal |= _around_one_hand(_filled(hand, game, options))
            else:
                record = _filled(as_record(fields, game, unsized), game, unsized)
                state = State.from_record(record | {"leader": record.get("leader", leader)})
                sheet = follower.follow(record)
                if is_being_played(record, state):
                    record = None
                    raise HeartlessError(STILL_PLAYED)
                deal |= {"record": state.to_record(), "totals": sheet and sheet.totals}
                deal["history"] = sheet and follower.history(state.rules._core)
        except HeartlessError as error:
            deal |= {"error": error_dict(error), "draft": record and _draft_of(record)}
            deal["culprits"] = _QUOTED.findall(str(error))
        deals.append(deal)
    return {"deals": deals, "is_complete": next(unread, None) is None}


def _filled(record: Record, game: str, options: Mapping[str, Any]) -> Record:
    own = {} if record.get("game") else options
    return with_defaults(record, {"game": game, "options": dict(own)})


def _around_one_hand(record: Record) -> Record:
    """A hand that is given alone is taken as just dealt, before the game's first pass."""
    rules = Rules(record["game"], **options_of_record(record))
    is_alone = record.keys() <= {"hand", "seat", "game", "options"}
    start = {"passing": rules.passing[0]} if is_alone else {}
    view = View.from_record({"seat": usual_seat(rules)} | start | record)
    notes = {"side": [view.seat], "meta": {"notes": _UNKNOWN_HANDS}}
    deal = view.sample(seed=0).to_record() | notes
    history = {key: record[key] for key in ("earlier", "deals_left") if key in record} or None
    return {"record": deal, "totals": view.totals, "history": history, "seat": view.seat}


def _draft_of(record: Record) -> Record | None:
    """The cards where the text put them, so that the page can show them, and what is amiss."""
    with suppress(HeartlessError):
        hands, taken = record.get("hands"), record.get("taken", [])
        if isinstance(hands, list) and isinstance(taken, list):
            rules = Rules(record["game"], **options_of_record(record) | {"players": len(hands)})
            return record | {
                "game": rules.game,
                "options": rules.options,
                "hands": [list(hand_cards(hand)) for hand in hands],
                "widow": list(map(str, card_list(record.get("widow", ())))),
                "taken": [list(map(str, card_list(cards))) for cards in taken],
                "leader": seat_number(record.get("leader")),
                "dealer": seat_number(record.get("dealer")),
                "capot": seat_number(record.get("capot")),
            }
    return None
