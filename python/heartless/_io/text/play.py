"""Typed tricks and passes, put into a record's terms. That takes the rules, so it is done last."""

from collections.abc import Mapping, Sequence
from typing import Any

from heartless._game import (
    Card,
    Cards,
    Rules,
    at,
    before_passing,
    bits_of,
    card_names,
    hand_cards,
    read_passes,
    read_seat,
    seat_name,
    trick_winner,
    write_hand,
)
from heartless._io.seating import game_and_options
from heartless._io.source import Fields
from heartless.errors import InvalidDeal

# A trick's cards, a seat for each or none, its leader and its winner. A pickle holds these.
TypedTrick = tuple[tuple[str, ...], tuple[int, ...], int | None, int | None]


def with_typed_play(fields: Fields, rules: Rules | str, options: Mapping[str, Any]) -> Fields:
    """`fields` with `plays` for its typed tricks, and its hands as they were before the passing.

    What was typed is held as tuples, which no JSON file can give.
    """
    if not any(isinstance(fields.get(key), tuple) for key in ("tricks", "passes")):
        return fields
    fields = dict(fields)
    tricks = fields.pop("tricks", ())
    game, options = game_and_options(fields, rules, options)
    usual = options.get("players") or Rules(game).players
    players = len(fields["hands"]) if "hands" in fields else len(tricks[0][0]) if tricks else usual
    table = Rules(game, **{"players": players, **options})
    if "passes" in fields:
        fields["passes"] = list(fields["passes"])
        if "hands" in fields and table.players == players:
            fields["hands"] = _as_dealt(fields["hands"], fields["passes"], table)
    if tricks:
        _check_sizes(tricks, table, is_whole="hands" not in fields)
        if "hands" not in fields and players != usual:
            fields["options"] = fields.get("options", {}) | {"players": players}
        fields |= _played(tricks, _first_leader(fields, tricks, table), table)
    return fields


def _as_dealt(hands: list[str], listed: list[Any], rules: Rules) -> list[str]:
    """Hands may be given from before or after the passing. Who holds the passed cards shows it."""
    passes = read_passes(listed, rules)
    with at("hands", InvalidDeal):
        held = [bits_of(hand_cards(hand)) for hand in hands]
    if any(int(Cards(each.cards)) & ~held[each.receiver] for each in passes):
        return hands
    return [write_hand(hand, rules.ace_high) for hand in before_passing(held, passes)]


def _check_sizes(tricks: Sequence[TypedTrick], rules: Rules, is_whole: bool) -> None:
    for number, (cards, *_) in enumerate(tricks, 1):
        may_be_short = number == len(tricks) and not is_whole
        if len(cards) > rules.players or (len(cards) < rules.players and not may_be_short):
            if len(cards) == 1:
                raise InvalidDeal(f"trick {number} has one card: write a whole trick on each line")
            raise InvalidDeal(f"trick {number} has {len(cards)} cards, and {rules.players} play")
    if is_whole and len(tricks) != rules.hand_size:
        raise InvalidDeal(
            f"the list ends at trick {len(tricks)}: without the hands it takes all "
            f"{rules.hand_size} of a deal of {rules.game} for {rules.players}"
        )


def _first_leader(fields: Fields, tricks: Sequence[TypedTrick], rules: Rules) -> int | None:
    cards, seats, leader, winner = tricks[0]
    if "leader" in fields:
        return read_seat(fields["leader"], rules.players, "leader", InvalidDeal)
    if leader is not None:
        return leader
    if seats:
        is_full = "hands" not in fields or len(hand_cards(fields["hands"][0])) == rules.hand_size
        return _opener(fields, tricks, rules) if is_full and _are_by_seat(tricks) else seats[0]
    if winner is not None and len(cards) == rules.players:
        return (winner - trick_winner(rules, 0, list(map(Card, cards)))) % rules.players
    return None


def _are_by_seat(tricks: Sequence[TypedTrick]) -> bool:
    """Whether every whole trick lists the seats in one order, which is then not that of play."""
    return len({seats for cards, seats, _, _ in tricks if len(cards) == len(tricks[0][0])}) == 1


def _opener(fields: Fields, tricks: Sequence[TypedTrick], rules: Rules) -> int:
    played = [pair for cards, seats, _, _ in tricks for pair in zip(cards, seats, strict=True)]
    clubs = [(Card(card), seat) for card, seat in played if card[1] == "C"]
    if rules.opening != "eldest" and clubs:
        return min(clubs)[1]
    if rules.opening == "eldest" and "dealer" in fields:
        return (
            read_seat(fields["dealer"], rules.players, "dealer", InvalidDeal) + 1
        ) % rules.players
    return played[0][1]


def _played(tricks: Sequence[TypedTrick], first: int | None, rules: Rules) -> Fields:
    """The plays in order. Every seat that the list names is held to the rules."""
    plays: list[Card] = []
    leader, by_seat = first, _are_by_seat(tricks)
    for number, (names, seats, said_leader, said_winner) in enumerate(tricks, 1):
        cards = list(map(Card, names))
        if leader is not None:
            with at(f"trick {number}"):
                if seats and not by_seat:
                    _check_seat(seats[0], leader, "plays first", rules)
                _check_seat(said_leader, leader, "leads", rules)
                cards = _in_order_of_play(cards, seats, leader, rules)
                if len(cards) == rules.players:
                    leader = trick_winner(rules, leader, cards)
                    _check_seat(said_winner, leader, "wins it", rules)
        plays += cards
    return {"plays": card_names(plays)} | ({} if first is None else {"leader": first})


def _check_seat(said: int | None, seat: int, action: str, rules: Rules) -> None:
    if said is not None and said != seat:
        names = [seat_name(each, rules.players) for each in (said, seat)]
        raise InvalidDeal(f"the list says that {names[0]} {action}, but {names[1]} does")


def _in_order_of_play(
    cards: list[Card], seats: Sequence[int], leader: int, rules: Rules
) -> list[Card]:
    order = [(leader + step) % rules.players for step in range(len(cards))]
    if seats and sorted(seats) != sorted(order):
        raise InvalidDeal(
            f"it needs one card from each seat, from {seat_name(leader, rules.players)} on"
        )
    return [cards[seats.index(seat)] for seat in order] if seats else cards
