"""What one seat has been told of a deal, as a View's arguments or its record give it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice, product
from typing import Any, NamedTuple, TypeVar

from heartless._game.cards import Card, Cards, bits_of, card_list, card_names, from_bits, write_hand
from heartless._game.checks import LARGE, at, flag, hint, is_collection, shown, whole_number
from heartless._game.logs import ListedPass, read_passes
from heartless._game.records import Record, options_of_record
from heartless._game.rules import Rules
from heartless._game.seats import read_seat, seat_name
from heartless._game.spelling import SYMBOLS, read_suits
from heartless.errors import BadClaim, HeartlessError, IllegalMove, InvalidDeal, InvalidRules

VERSION = 1
Gift = tuple[int, int, int]
_Made = TypeVar("_Made")
_RULES_OF_PLAY: dict[str, tuple[Any, ...]] = {
    "breaking": ("hearts", "hearts-or-queen", "none"),
    "queen_forced": (True, False),
    "first_trick_penalties": (False, True),
    "opening": ("lowest-club", "any-club", "eldest"),
    "ace_high": (True, False),
}


def naming_the_option(rules: Rules, replay: Callable[[Rules], _Made]) -> _Made:
    """`replay(rules)`. If that fails, its error names the fewest options that would let it pass."""
    try:
        return replay(rules)
    except (IllegalMove, InvalidDeal) as error:
        if isinstance(error, BadClaim):
            raise
        for changes, other_rules in _other_rules_of_play(rules):
            try:
                replay(other_rules)
            except HeartlessError:
                continue
            settings = " and ".join(f"{name}={str(value).lower()}" for name, value in changes)
            options = "options" if len(changes) > 1 else "option"
            error.args = (f"{error}. All the plays are legal with the {options} {settings}",)
            break
        raise


def _other_rules_of_play(rules: Rules) -> Iterator[tuple[list[tuple[str, Any]], Rules]]:
    mixes = (zip(_RULES_OF_PLAY, mix, strict=True) for mix in product(*_RULES_OF_PLAY.values()))
    changes = [[pair for pair in mix if pair[1] != getattr(rules, pair[0])] for mix in mixes]
    # Turning off the breaking of hearts allows more than any two narrower changes, so it comes
    # after them, and before any three.
    changes.sort(key=lambda some: 2 * len(some) + 3 * (("breaking", "none") in some))
    for some in filter(None, changes):
        with suppress(InvalidRules):
            yield some, Rules(rules.game, **rules.options | dict(some))


def check_version(record: Record) -> None:
    version = whole_number(record.get("version", VERSION), "version", 1, LARGE, InvalidDeal)
    if version > VERSION:
        raise InvalidDeal(
            f"this record is version {version}: upgrade heartless to read it", code="newer-format"
        )


def seat_in(record: Record, key: str, rules: Rules) -> int | None:
    return read_seat(record[key], rules.players, key, InvalidDeal) if key in record else None


def read_set(cards: object, place: str) -> int:
    with at(place, InvalidDeal):
        return bits_of(map(str, card_list(cards)))


def dealer_in(record: Record, rules: Rules, is_ending: bool) -> int:
    dealer, leader = seat_in(record, "dealer", rules), seat_in(record, "leader", rules)
    if dealer is not None:
        return dealer
    if leader is not None and not is_ending and rules.opening == "eldest":
        return (leader - 1) % rules.players
    return rules.players - 1


def _read_taken(record: Record, rules: Rules) -> list[int]:
    taken = record.get("taken", [""] * rules.players)
    if not isinstance(taken, list | tuple) or len(taken) != rules.players:
        raise InvalidDeal(f"taken must list cards for each of {rules.players} seats")
    return [
        read_set(cards, f"taken by {seat_name(seat, rules.players)}")
        for seat, cards in enumerate(taken)
    ]


def read_ending(record: Record, rules: Rules) -> tuple[int, bool, list[int]]:
    return (
        read_seat(record["leader"], rules.players, "leader", InvalidDeal),
        flag(record.get("broken", True), "broken", InvalidDeal),
        _read_taken(record, rules),
    )


def write_passes(passes: Iterable[ListedPass], with_sizes: bool) -> list[dict[str, Any]]:
    """`with_sizes` is for a pass with no name, whose unfinished parts must say what is owed."""
    entries = []
    for giver, receiver, cards, size in passes:
        entry = {"from": giver, "to": receiver, "cards": card_names(cards)}
        if with_sizes and len(cards) < size:
            entries.append(entry | {"size": size})
        elif cards:
            entries.append(entry)
    return entries


# Those of a view's record. Most are the names of View's arguments too.
_KEYS = (
    *("version", "game", "options", "seat", "hand", "dealer", "passing", "passed", "received"),
    *("passes", "waiting", "bids", "capot", "leader", "plays", "widow", "totals"),
    *("unseen", "broken", "taken", "voids", "first_trick_winner", "gone", "points", "tricks_won"),
)
_NOT_FROM_MEMORY = ("passing", "passed", "received", "passes", "waiting", "bids", "unseen")

Totals = tuple[int, ...] | None


class Memory(NamedTuple):
    """What a player remembers of the finished tricks."""

    gone: int
    widow: int  # If the seat took it with the first trick.
    points: list[int] | None
    tricks_won: list[int] | None
    knows_bids: bool


class Facts(NamedTuple):
    """As the core takes and gives them. A set of cards is a bitboard."""

    seat: int
    hand: int  # As dealt.
    widow: int  # If the seat has taken it.
    dealer: int
    gifts: list[Gift]
    given: list[int]  # For each gift, the cards that the seat has seen in it.
    waiting: bool  # Others are passing, and the seat has no part in it.
    declined: int | None  # While the bidding is open, how many seats have not bid.
    capot: int | None
    ending: tuple[int, bool, list[int]] | None  # Its leader, broken and taken.
    unseen: int  # At the start of an ending.
    leader: int | None  # Of the first trick.
    plays: list[int]
    voids: list[int]  # For each seat, all the cards of the suits that it is known to lack.
    first_trick_winner: int | None  # Before an ending, where that trick counts.
    memory: tuple[int, int, list[int] | None, list[int] | None, bool] | None  # A Memory.

    def passed(self) -> list[Card]:
        return self._exchanged(_GIVER)

    def received(self) -> list[Card]:
        return self._exchanged(_RECEIVER)

    def _exchanged(self, role: int) -> list[Card]:
        places = _own_gifts(self.gifts, self.seat, role)
        return [card for place in places for card in from_bits(self.given[place])]


_GIVER, _RECEIVER = 0, 1  # Their places in a Gift.


def _own_gifts(gifts: list[Gift], seat: int, role: int) -> list[int]:
    """The places of the gifts that `seat` makes, or gets, clockwise from its left."""
    others = {place: gift[1 - role] for place, gift in enumerate(gifts) if gift[role] == seat}
    return sorted(others, key=lambda place: (others[place] < seat, others[place]))


def read_view_record(record: object) -> tuple[Rules, Record]:
    """The rules, and the keys that are set."""
    if not isinstance(record, Mapping):
        raise InvalidDeal(f"a record must be a JSON object, not {shown(record)}")
    told = {key: value for key, value in record.items() if value is not None}
    check_version(told)
    if "hands" in told:
        raise InvalidDeal("this is the record of a whole deal: use State.from_record, then view")
    for key in told.keys() - set(_KEYS):
        raise InvalidDeal(f"a view's record has no key {shown(key)}: {hint(key, _KEYS)}")
    if not {"seat", "hand"} <= told.keys():
        raise InvalidDeal("a view's record needs the keys seat and hand")
    return Rules(told.get("game", "hearts"), **options_of_record(told)), told


def read_facts(rules: Rules, told: Record) -> tuple[str | None, Facts]:
    """The name of the pass, and the facts. `told` has the keys of a view's record."""
    players = rules.players
    seat = read_seat(told["seat"], players, "seat", InvalidDeal)
    plays, memory = _distinct(told.get("plays", ()), "plays"), _read_memory(told, rules)
    if memory:
        told = {"leader": (seat - len(plays)) % players, **told, "widow": ()}
    is_ending = "unseen" in told or bool(memory and memory.gone)
    leader, dealer = seat_in(told, "leader", rules), dealer_in(told, rules, is_ending)
    passing = rules._core.pass_name(told.get("passing"))
    gifts = rules._core.planned_passes(passing, dealer)
    if "passes" in told:
        gifts, given = _listed_passes(told, rules)
    else:
        given = _named_passes(told, gifts, seat)
    return passing, Facts(
        seat,
        read_set(told["hand"], "hand"),
        read_set(told.get("widow", ()), "widow"),
        dealer,
        gifts,
        given,
        flag(told.get("waiting", False), "waiting", InvalidDeal),
        _declined(told["bids"], players) if "bids" in told else None,
        None if _is_nobody(told.get("capot")) else seat_in(told, "capot", rules),
        _ending(told, rules),
        read_set(told.get("unseen", ()), "unseen"),
        leader,
        list(map(int, plays)),
        _read_voids(told.get("voids", {}), rules),
        seat_in(told, "first_trick_winner", rules),
        memory,
    )


def write_facts(rules: Rules, passing: str | None, facts: Facts, totals: Totals) -> dict[str, Any]:
    record = {
        "version": VERSION,
        "game": rules.game,
        "options": rules.options or None,
        "seat": facts.seat,
        "hand": write_hand(facts.hand, rules.ace_high),
        "dealer": facts.dealer,
        **_write_passing(passing, facts),
        "bids": None if facts.declined is None else " ".join(["no-bid"] * facts.declined),
        "capot": facts.capot,
        "leader": facts.leader,
        "plays": card_names(facts.plays) or None,
        "widow": str(from_bits(facts.widow)) or None,
        "totals": totals and list(totals),
        "voids": _write_voids(facts.voids) or None,
        "first_trick_winner": facts.first_trick_winner,
    }
    if facts.memory:
        memory = Memory(*facts.memory)
        record["gone"] = str(from_bits(memory.gone))
        record["widow"] = str(from_bits(memory.widow)) or None
        record["points"], record["tricks_won"] = memory.points, memory.tricks_won
        if rules.capot_bids and memory.knows_bids and facts.capot is None:
            record["capot"] = "none"
    elif facts.ending:
        _, record["broken"], taken = facts.ending
        record["taken"] = [str(from_bits(cards)) for cards in taken] if any(taken) else None
        record["unseen"] = str(from_bits(facts.unseen))
    return {key: value for key, value in record.items() if value is not None}


def _write_passing(passing: str | None, facts: Facts) -> dict[str, Any]:
    if passing:
        passed, received = card_names(facts.passed()), card_names(facts.received())
        return {"passing": passing, "passed": passed or None, "received": received or None}
    passes = [
        ListedPass(giver, receiver, tuple(from_bits(cards)), size)
        for (giver, receiver, size), cards in zip(facts.gifts, facts.given, strict=True)
    ]
    return {
        "passes": write_passes(passes, with_sizes=True) or None,
        "waiting": facts.waiting or None,
    }


def _write_voids(voids: list[int]) -> dict[str, str]:
    suits = ({card.suit for card in from_bits(cards)} for cards in voids)
    letters = ("".join(suit for suit in SYMBOLS if suit in lacked) for lacked in suits)
    return {str(seat): lacked for seat, lacked in enumerate(letters) if lacked}


def _read_voids(voids: object, rules: Rules) -> list[int]:
    if not isinstance(voids, Mapping):
        raise InvalidDeal(f'voids must map seats to suits, as in {{"E": "D"}}, not {shown(voids)}')
    lacked = [0] * rules.players
    for name, suits in voids.items():
        seat = read_seat(name, rules.players, "each of voids", InvalidDeal)
        with at(f"the voids of {seat_name(seat, rules.players)}", InvalidDeal):
            letters = read_suits(suits)
        lacked[seat] |= int(Cards(card for card in rules.pack if card.suit in letters))
    return lacked


def _read_memory(told: Record, rules: Rules) -> Memory | None:
    if "gone" not in told:
        if told.keys() & {"points", "tricks_won"}:
            raise InvalidDeal("points and tricks_won are for a position from memory: give gone too")
        return None
    for key in filter(told.__contains__, _NOT_FROM_MEMORY):
        raise InvalidDeal(f"gone is for a position from memory, which has no {key}")

    def numbers(key: str, least: int) -> list[int] | None:
        if key not in told:
            return None
        listed = per_seat(told[key], rules.players, key)
        return [whole_number(each, f"each of {key}", least, LARGE, InvalidDeal) for each in listed]

    gone, widow = (read_set(told.get(key, ()), key) for key in ("gone", "widow"))
    knows_bids = "capot" in told or not rules.capot_bids
    return Memory(gone, widow, numbers("points", -LARGE), numbers("tricks_won", 0), knows_bids)


def _is_nobody(seat: object) -> bool:
    return isinstance(seat, str) and seat.strip().lower() == "none"


def read_totals(totals: object, players: int) -> Totals:
    if totals is None:
        return None
    listed = per_seat(totals, players, "totals")
    return tuple(whole_number(total, "a total", -LARGE, LARGE, InvalidDeal) for total in listed)


def per_seat(values: object, players: int, what: str) -> list[object]:
    listed = list(islice(values, players + 1)) if is_collection(values) else []
    if len(listed) != players:
        raise InvalidDeal(f"{what} needs one entry for each of {players} seats: {shown(values)}")
    return listed


def _distinct(cards: object, what: str) -> list[Card]:
    with at(what, InvalidDeal):
        listed = card_list(cards)
    read_set(listed, what)
    return listed


def _named_passes(told: Record, gifts: list[Gift], seat: int) -> list[int]:
    """Shares out `passed` and `received`, which both run clockwise from the seat's left."""
    passed, received = (_distinct(told.get(key, ()), key) for key in ("passed", "received"))
    size = sum(size for giver, _, size in gifts if giver == seat)
    if not gifts and (passed or received):
        raise InvalidDeal("cards were passed, so passing must say which way, such as 'left'")
    if len(passed) > size or (received and not len(received) == len(passed) == size):
        raise unfinished_pass(size, len(passed), len(received))
    given = [0] * len(gifts)
    for role, cards in ((_GIVER, iter(passed)), (_RECEIVER, iter(received))):
        for place in _own_gifts(gifts, seat, role):
            given[place] = int(Cards(islice(cards, gifts[place][2])))
    return given


def unfinished_pass(size: int, passed: int, received: int) -> InvalidDeal:
    return InvalidDeal(
        f"the pass is of {size} cards, and {passed} are passed and {received} received: "
        "give both in full, or else only the cards chosen so far"
    )


def _listed_passes(told: Record, rules: Rules) -> tuple[list[Gift], list[int]]:
    if told.keys() & {"passing", "passed", "received"}:
        raise InvalidDeal("give passes, or else passing with passed and received, but not both")
    passes = read_passes(told["passes"], rules)
    read_set([card for each in passes for card in each.cards], "passes")
    gifts = [(each.giver, each.receiver, each.size) for each in passes]
    return gifts, [int(Cards(each.cards)) for each in passes]


def _declined(bids: object, players: int) -> int:
    with at("bids", InvalidDeal):
        made = card_list(bids)
    if len(made) >= players or any(bid != "no-bid" for bid in made):
        raise InvalidDeal(
            "bids is for bidding that is still open: once it is over, give capot or nothing"
        )
    return len(made)


def _ending(told: Record, rules: Rules) -> tuple[int, bool, list[int]] | None:
    if "unseen" not in told:
        if told.keys() & {"broken", "taken"}:
            raise InvalidDeal("broken and taken are for an ending, which needs unseen too")
        return None
    if "leader" not in told:
        raise InvalidDeal("an ending needs its leader")
    taken = per_seat(told.get("taken", [()] * rules.players), rules.players, "taken")
    return read_ending({**told, "taken": taken}, rules)
