"""Tricks, passes and turns as they were given, put into a record's terms.

That takes the rules, so it is done last. Until then they are held as tuples, which no JSON gives.
"""

from typing import Any

from heartless import _core
from heartless._game.cards import (
    Cards,
    bits_of,
    card_list,
    card_names,
    dotted,
    hand_cards,
    write_hand,
)
from heartless._game.checks import at
from heartless._game.records import strict_passes
from heartless._game.rules import Rules, usual_seat
from heartless._game.seats import read_seat
from heartless._io.seating import Options, check_count, game_and_options, with_every_hand
from heartless._io.source import Fields
from heartless.errors import InvalidDeal

# A trick's cards, a seat for each or none, its leader and its winner. A pickle holds these.
TypedTrick = tuple[tuple[str, ...], tuple[int, ...], int | None, int | None]
_Plays = list[tuple[int | None, str]]
_OF_PLAY = ("tricks", "plays", "bids", "leader", "turn")


def as_record(fields: Fields, rules: Rules | str, options: Options) -> Fields:
    fields = with_every_hand(fields, rules, options)
    if not isinstance(tricks := fields.get("tricks"), tuple):
        return fields
    if "own_hand" in fields:
        check_count(1)
    fields = {key: value for key, value in fields.items() if value is not None}
    game, options = game_and_options(fields, rules, options)
    usual = options.get("players") or Rules(game).players
    players = len(fields["hands"]) if "hands" in fields else len(tricks[0][0]) if tricks else usual
    table = Rules(game, **options | {"players": players})
    if "hands" not in fields and players != usual:
        fields["options"] = fields.get("options", {}) | {"players": players}
    if "hands" not in fields and len(tricks) not in (0, table.hand_size):
        whole = f"{table.hand_size} of a deal of {table.game} for {players}"
        cause = f"the list ends at trick {len(tricks)}: without the hands it takes all {whole}"
        raise InvalidDeal(cause)
    if (bidder := _seat_in(fields, "bidding", table)) is not None:
        fields.setdefault("dealer", (bidder - 1) % players)
        declined = (bidder - _seat_in(fields, "dealer", table) - 1) % players
        fields["bids"] = " ".join(["no-bid"] * declined)
        del fields["bidding"]
    _seat_passes(fields, table)
    plays, _ = _play(fields, table)
    if "hands" in fields:
        _put_back(fields, plays, table)
    return fields


def as_one_hand(fields: Fields, rules: Rules | str, options: Options) -> Fields | None:
    """The keys of a view's record, if the fields are of one seat's hand and not of a deal."""
    if is_typed_hand(fields):
        return _typed_hand(fields, rules, options)
    is_view = isinstance(fields.get("hand"), str | list) and not {"hands", "deal"} & {*fields}
    return fields if is_view else None


def is_typed_hand(fields: Fields) -> bool:
    return "own_hand" in fields and isinstance(fields.get("tricks"), tuple)


def _typed_hand(fields: Fields, rules: Rules | str, options: Options) -> Fields:
    """Without `seat`, the hand is that of the seat to play."""
    game, options = game_and_options(fields, rules, options)
    fields, table = dict(fields), Rules(game, **options)
    if not fields["tricks"] and "turn" in fields:
        fields.setdefault("seat", fields.pop("turn"))
    hand, (plays, turn) = fields.pop("own_hand"), _play(fields, table)
    seat: Any = fields.get("seat", turn)
    for key in fields.keys() & {"passed", "received"}:
        for entry in fields[key] if len(fields[key]) == 1 else ():
            ends: Any = [seat if entry[end] is None else entry[end] for end in ("from", "to")]
            if None not in ends and ends[0] != ends[1]:
                way = _core.direction_between(table._core, *ends)
                if fields.setdefault("passing", way).split()[-1] != way:
                    raise InvalidDeal("two different directions are given for the pass")
        fields[key] = " ".join(entry["cards"] for entry in fields[key])
    if plays or "passed" in fields:
        # The hand may be as it is now: after the pass, and without the cards that it has played.
        own = [card for who, card in plays if who == seat is not None]
        cards = dict.fromkeys([*hand_cards(hand), *own, *fields.get("passed", "").split()])
        hand = dotted(card for card in cards if card not in fields.get("received", ""))
    if seat is not None:
        shift = usual_seat(table) - seat if fields.get("is_afloat") else 0
        for key in {"seat", *fields.keys() & {"dealer", "leader", "capot"}}:
            fields[key] = (fields.get(key, seat) + shift) % table.players
    # Without its cards, a pass is no part of a deal that has begun.
    spent = ["broken", *["passing"] * ("passed" not in fields)] if "plays" in fields else []
    spent += ["is_afloat", "is_passing", "bidding"]
    return {"hand": hand} | {key: value for key, value in fields.items() if key not in spent}


def _seat_in(fields: Fields, key: str, rules: Rules) -> Any:
    return read_seat(fields[key], rules.players, key, InvalidDeal) if key in fields else None


def _seat_passes(fields: Fields, rules: Rules) -> None:
    """Gives each typed pass its giver and its receiver. One may be told from both ends."""
    passes: dict[object, Fields] = {}
    for entry in fields["passes"] if isinstance(fields.get("passes"), tuple) else ():
        if None in entry.values():
            dealer = _seat_in({"dealer": rules.players - 1} | fields, "dealer", rules)
            way = fields.get("passing", len(rules.passing) == 1)  # True is the game's only one.
            planned = rules._core.planned_passes(way, dealer)
            own = [each for each in planned if entry["from"] == each[0] or entry["to"] == each[1]]
            if len(own) != 1:
                raise InvalidDeal("say who gets the cards, as in: North passes QS AS KS to East")
            entry = entry | {"from": own[0][0], "to": own[0][1]}
        passes.setdefault((entry["from"], entry["to"], Cards(entry["cards"])), entry)
    has_begun = any(fields.get(key) not in (None, "", ()) for key in _OF_PLAY)
    if passes:
        fields["passes"] = list(passes.values())
    elif "passes" not in fields and (has_begun or fields.get("passing") == "none"):
        fields.pop("passing", None)  # Without its cards, the deal starts at the first lead.


def _put_back(fields: Fields, plays: _Plays, rules: Rules) -> None:
    """Hands may be given as they are now, or from before or after the passing."""
    listed, played = strict_passes(fields.get("passes")), [card for _, card in plays]
    passes = _core.read_passes(listed, rules.players)
    with at("hands", InvalidDeal):
        hands = [hand_cards(hand) for hand in fields["hands"]]
        held = {card for hand in hands for card in hand}
        if fields.pop("is_passing", False):
            plays = [(giver, str(card)) for giver, _, cards, _ in passes for card in cards]
        for seat, card in plays if held.isdisjoint(card for _, card in plays) else ():
            if seat is None:
                raise InvalidDeal("under the cards that are left, say who led the first trick")
            hands[seat].append(card)
            fields["hands"][seat] = dotted(hands[seat])
        bits = list(map(bits_of, hands))
    if passes and not any(int(Cards(cards)) & ~bits[to] for _, to, cards, _ in passes):
        dealt = _core.before_passing(bits, listed)
        fields["hands"] = [write_hand(hand, rules.ace_high) for hand in dealt]
    # In a full deal the plays tell what is broken, and what was taken from no hand is the widow.
    if len(hands[0]) == rules.hand_size and "plays" in fields:
        fields.pop("broken", None)
        played += map(str, rules.pack - Cards(held))
    if played and all(isinstance(cards, str) for cards in fields.get("taken") or [0]):
        taken = [[c for c in cards.split() if c not in played] for cards in fields.pop("taken")]
        fields |= {"taken": list(map(" ".join, taken))} if any(taken) else {}


def _play(fields: Fields, rules: Rules) -> tuple[_Plays, int | None]:
    """Sets `plays` and `leader`, and gives each card with its seat, and the seat that is next."""
    with at("hands", InvalidDeal):
        held = Cards(card for hand in fields.get("hands", ()) for card in hand_cards(hand))
    said = {key: fields.get(key) for key in ("dealer", "leader", "turn")}
    listed, seats, leader, turn = _core.seated_play(
        rules._core, fields.pop("tricks"), said, int(held)
    )
    if listed and card_names(card_list(fields.setdefault("plays", listed))) != listed:
        raise InvalidDeal("the cards played are given twice: as tricks, and as plays")
    fields.pop("turn", None)
    fields |= {} if leader is None else {"leader": leader}
    return list(zip(seats, listed.split(), strict=True)), turn
