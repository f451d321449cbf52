"""Records: the JSON objects that describe a deal or a position."""

import copy
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from heartless import _core
from heartless._game.cards import (
    Card,
    Cards,
    bits_of,
    card_list,
    card_names,
    from_bits,
    hand_cards,
    write_hand,
)
from heartless._game.checks import LARGE, at, flag, shown, whole_number
from heartless._game.claims import play_out_claim
from heartless._game.labels import describes_deal
from heartless._game.logs import before_passing, hands_of_log, naming_the_option, whole_deal_size
from heartless._game.options import named_options
from heartless._game.passes import (
    ListedPass,
    in_planned_order,
    make_passes,
    passes_of,
    plan_passing,
    read_passes,
    write_passes,
)
from heartless._game.rules import Rules, as_rules
from heartless._game.seats import read_seat, read_side, seat_name, seat_number
from heartless.errors import HeartlessError, InvalidDeal, InvalidRules

VERSION = 1

Record = Mapping[str, Any]


class Context(NamedTuple):
    """What a state knows besides its cards and moves."""

    rules: Rules
    passing: str | None  # The pass, where it was named and not merely listed.
    notes: Record  # `side` and `meta`; never changed, so that copies can share it.


def read_record(record: object) -> tuple[_core.State, Context]:
    if not isinstance(record, Mapping):
        raise InvalidDeal(f"a record must be a JSON object, not {shown(record)}")
    if "hands" not in record and "seat" in record and "hand" in record:
        raise InvalidDeal("this is the record of one seat's view: use View.from_record")
    check_keys(record)
    record = {key: value for key, value in record.items() if value is not None}
    check_version(record)

    read = _read_deal if "hands" in record else _read_log
    state, context = read(record)
    if (claimer := seat_in(record, "claimed_by", context.rules)) is not None and not state.is_over:
        play_out_claim(state, claimer, context.rules)
    _check_turn(record, state)
    return state, context


def _read_deal(record: Record) -> tuple[_core.State, Context]:
    rules = rules_of_record(record)
    replay = partial(_replayed, record, _read_hands(record["hands"], rules))
    return naming_the_option(rules, replay) if "plays" in record else replay(rules)


def _read_log(record: Record) -> tuple[_core.State, Context]:
    """A record without hands. Its plays tell the number of players, unless it states that."""
    tables, plays = _tables_for(record), _logged_plays(record)
    if not record.get("passes"):  # Nothing is known of them, so the deal starts after the passing.
        record = {key: value for key, value in record.items() if key != "passing"}

    def replay(rules: Rules) -> tuple[_core.State, Context]:
        leader = seat_in(record, "leader", rules)
        if leader is None and rules.opening != "eldest":
            raise InvalidDeal("without the hands it takes the leader: say who led the first trick")
        if leader is None:
            leader = (dealer_in(record, rules, is_ending=False) + 1) % rules.players
        hands = hands_of_log(rules, leader, plays)
        return _replayed(record, before_passing(hands, _listed_passes(record, rules)), rules)

    faults: list[HeartlessError] = []
    for rules in tables:
        is_placed = "leader" in record or rules.opening == "eldest"
        try:
            return naming_the_option(rules, replay) if is_placed else replay(rules)
        except HeartlessError as error:
            if rules.players != _usual_players(record):
                error.args = (f"{len(plays)} cards make a deal for {rules.players}: {error}",)
            faults.append(error)
    raise faults[0]


def _logged_plays(record: Record) -> list[Card]:
    if record.get("plays") is None:
        raise InvalidDeal("the record has no hands")
    with at("plays", InvalidDeal):
        return card_list(record["plays"])


def _usual_players(record: Record) -> object:
    return options_of_record(record).get("players") or Rules(_game_of(record)).players


def _tables_for(record: Record) -> list[Rules]:
    """The rules for each number of players that would play these cards, the usual one first."""
    plays, game, options = _logged_plays(record), _game_of(record), options_of_record(record)
    usual, tables = _usual_players(record), []
    for players in () if options.get("players") is not None else range(3, 8):
        with suppress(InvalidRules):
            rules = Rules(game, **options | {"players": players})
            is_whole = whole_deal_size(rules) == len(plays)
            if is_whole and (players == usual or Cards(plays) <= rules.pack):
                tables.append(rules)
    return sorted(tables, key=lambda rules: rules.players != usual) or [Rules(game, **options)]


def _listed_passes(record: Record, rules: Rules) -> list[ListedPass]:
    return read_passes(record.get("passes", []), rules)


def _replayed(record: Record, hands: list[int], rules: Rules) -> tuple[_core.State, Context]:
    # A full deal may name its leader too; an ending is told by its shorter hands.
    is_ending = "leader" in record and max(map(int.bit_count, hands)) < rules.hand_size
    dealer = dealer_in(record, rules, is_ending)
    passed = _listed_passes(record, rules)
    passing, gifts = plan_passing(record.get("passing"), rules, dealer)
    if "passing" in record:
        passed = in_planned_order(passed, gifts, rules)

    capot = seat_in(record, "capot", rules)
    state = _core.make_state(
        rules._core,
        hands,
        _read_widow(record, rules, hands, is_ending),
        dealer,
        [(giver, receiver, size) for giver, receiver, _, size in passed],
        bidding="bids" in record,
        capot=None if "bids" in record else capot,
        ending=read_ending(record, rules) if is_ending else None,
    )
    make_passes(state, passed, rules)
    _replay(state, _core.Phase.bidding, "bids", record.get("bids", ()))
    if "capot" in record and state._capot() != capot:
        raise InvalidDeal("capot and bids disagree on who bid capot")
    if not is_ending:
        _check_no_ending(record, state, rules)
    _replay(state, _core.Phase.play, "plays", record.get("plays", ()))
    return state, Context(rules, passing, _read_notes(record, rules))


def check_version(record: Record) -> None:
    version = whole_number(record.get("version", VERSION), "version", 1, LARGE, InvalidDeal)
    if version > VERSION:
        raise InvalidDeal(
            f"this record is version {version}: upgrade heartless to read it", code="newer-format"
        )


def write_record(state: _core.State, context: Context) -> dict[str, Any]:
    rules = context.rules
    record: dict[str, Any] = {"version": VERSION, "game": rules.game}
    if options := {name: value for name, value in rules.options.items() if name != "players"}:
        record["options"] = options
    record["hands"] = [write_hand(hand, rules.ace_high) for hand in state._dealt_hands()]
    if widow := state._dealt_widow():
        record["widow"] = str(from_bits(widow))
    record["dealer"] = state._dealer()
    if ending := state._ending():
        record["leader"], record["broken"], taken = ending
        if any(taken):
            record["taken"] = [str(from_bits(cards)) for cards in taken]
    if context.passing:
        record["passing"] = context.passing
    if passes := write_passes(passes_of(state), with_sizes=not context.passing):
        record["passes"] = passes
    if state._has_bidding():
        record["bids"] = card_names(state._bids())
    if (capot := state._capot()) is not None:
        record["capot"] = capot
    if plays := state._plays():
        record["plays"] = card_names(plays)
    return record | copy.deepcopy(dict(context.notes))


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


def options_of_record(record: Record) -> dict[str, Any]:
    options = record.get("options")
    if not isinstance(options, Mapping | None):
        raise InvalidRules(f"options must be a JSON object, not {shown(options)}")
    return named_options(options or {})


def _game_of(record: Record) -> Any:
    return "hearts" if record.get("game") is None else record["game"]


def rules_of_record(record: Record) -> Rules:
    hands, game, options = record.get("hands"), _game_of(record), options_of_record(record)
    if hands is None:
        return _tables_for(record)[0]
    if not isinstance(hands, list | tuple):
        raise InvalidDeal(f"hands must be a list with one hand a seat, not {shown(hands)}")
    players = len(hands) if options.get("players") is None else options["players"]
    rules = Rules(game, **{**options, "players": players})
    if rules.players != len(hands):
        raise InvalidDeal(f"there are {len(hands)} hands for {rules.players} players")
    return rules


def seat_in(record: Record, key: str, rules: Rules) -> int | None:
    return read_seat(record[key], rules.players, key, InvalidDeal) if key in record else None


def _read_hands(texts: Sequence[object], rules: Rules) -> list[int]:
    hands = []
    for seat, text in enumerate(texts):
        with at(f"{seat_name(seat, rules.players)}'s hand", InvalidDeal):
            hands.append(bits_of(hand_cards(text)))
    return hands


def read_set(cards: object, place: str) -> int:
    with at(place, InvalidDeal):
        return bits_of(map(str, card_list(cards)))


def _read_widow(record: Record, rules: Rules, hands: list[int], is_ending: bool) -> int:
    if "widow" in record or is_ending:
        return read_set(record.get("widow", ()), "widow")
    rest = rules._core.pack
    for hand in hands:
        rest &= ~hand
    return rest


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


def _check_no_ending(record: Record, state: _core.State, rules: Rules) -> None:
    """A full deal may have an ending's keys only where they say what is so anyway."""
    if any(_read_taken(record, rules)):
        raise InvalidDeal("taken is for an ending: in a full deal, give the plays")
    if flag(record.get("broken", False), "broken", InvalidDeal) and not state._broken():
        raise InvalidDeal("broken is for an ending: a full deal starts with hearts unbroken")
    leader, opener = seat_in(record, "leader", rules), state._leader()
    if leader is not None and opener is None:
        raise InvalidDeal("leader cannot be given before the passing and bidding are done")
    if leader is not None and opener is not None and leader != opener:
        why = "is the eldest" if rules.opening == "eldest" else "holds the lowest club"
        raise InvalidDeal(
            f"the leader cannot be {seat_name(leader, rules.players)}: this is a full deal, "
            f"and {seat_name(opener, rules.players)} {why}"
        )


def _replay(state: _core.State, phase: _core.Phase, key: str, moves: object) -> None:
    with at(key, InvalidDeal):
        cards = card_list(moves)
    for number, card in enumerate(cards, 1):
        with at(f"{key}, move {number}", InvalidDeal):
            if state._phase() not in (phase, _core.Phase.over):
                raise InvalidDeal(f"the deal is in its {state._phase().name} phase")
            state.push(card)


def _read_notes(record: Record, rules: Rules) -> Record:
    notes: dict[str, Any] = {}
    if "side" in record:
        notes["side"] = read_side(record["side"], rules.players, InvalidDeal)
    if "meta" in record:
        try:
            notes["meta"] = copy.deepcopy(record["meta"])
        except RecursionError:
            raise InvalidDeal("meta is nested too deeply") from None
    return notes


KEYS = (
    *("version", "meta", "game", "options", "hands", "widow", "dealer", "capot", "side"),
    *("passing", "passes", "bids", "plays", "leader", "broken", "taken", "claimed_by"),
)
_SLIPS = {"pass": "passes", "passed": "passes", "played": "plays", "lead": "leader"}

# One letter away from a key, but words in their own right.
_OTHER_WORDS = {"name", "same", "site", "size", "beta", "header", "reader", "token", "ids", "bias"}


def labels_of(record: Record) -> dict[str, Any]:
    """The keys that a State does not hold: a user's own, and a match's."""
    return {key: value for key, value in record.items() if key not in KEYS}


def check_keys(record: Record) -> None:
    """A user's own keys are passed over, so any other would silently change the deal."""
    for key, value in labels_of(record).items():
        if not isinstance(key, str) or key == "match":
            continue
        if meant := meant_key(key.strip().lower()):
            raise InvalidDeal(f"a record has no key {shown(key)}: did you mean {meant!r}?")
        if describes_deal(key, value):
            raise InvalidDeal(
                f"cannot read the key {shown(key)}, which seems to describe the deal: "
                "use a record's own keys, or put it in meta"
            )


def _check_turn(record: Record, state: _core.State) -> None:
    """`show --json` adds the turn and the legal moves, which later plays leave behind."""
    seat = None if "legal" in record or state.is_over else seat_number(record.get("turn"))
    if seat is not None and seat != state.turn and seat < len(state._dealt_hands()):
        raise InvalidDeal(f"the key 'turn' says {shown(record['turn'])}, and it is another's turn")


def meant_key(word: str) -> str | None:
    if word in _OTHER_WORDS:
        return None
    return _SLIPS.get(word) or next((key for key in KEYS if is_slip_for(word, key)), None)


def is_slip_for(a: str, b: str) -> bool:
    """Whether adding, dropping or changing a letter, or swapping two, turns `a` into `b`."""
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a[1::-1] + a[2:] == b
