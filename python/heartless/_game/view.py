"""What one seat knows."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Self, cast

import heartless
from heartless import _core
from heartless._game.cards import Card, Cards, CardsLike, card_list, from_bits, from_indexes
from heartless._game.checks import (
    LARGE,
    MOST_SEED,
    at,
    flag,
    is_collection,
    read_seed,
    shown,
    whole_number,
)
from heartless._game.passes import Gift, plan_passing
from heartless._game.records import Context
from heartless._game.rules import Rules, as_rules
from heartless._game.seats import SeatLike, read_seat
from heartless._game.state import Phase, State
from heartless.errors import InvalidDeal

if TYPE_CHECKING:
    from heartless._batch import Batch

_MOST_SAMPLES = 1_000_000

# Far more than a row: each is a whole State until the batch is made.
_BYTES_PER_SAMPLE = 2_000


class View:
    """What one seat knows of a deal. It never changes, and holds no other seat's cards.

    `state.view(seat)` makes one too. `hand` is the hand as dealt, and `plays` every seat's cards
    so far. `leader` led the first trick; left out, it follows from the plays. An ending needs
    `leader`, and `unseen`: the cards of the other hands and the widow.
    """

    __slots__ = ("_core", "_passing", "_rules", "_totals")
    _core: _core.View
    _passing: str | None
    _rules: Rules
    _totals: tuple[int, ...] | None

    def __init__(
        self,
        rules: Rules | str,
        seat: SeatLike,
        hand: CardsLike,
        *,
        dealer: SeatLike | None = None,
        passing: str | bool | None = None,
        passed: CardsLike = (),
        received: CardsLike = (),
        bidding: bool = False,
        capot: SeatLike | None = None,
        leader: SeatLike | None = None,
        plays: CardsLike = (),
        widow: CardsLike = (),
        totals: Iterable[int] | None = None,
        unseen: CardsLike | None = None,
        broken: bool | None = None,
        taken: Iterable[CardsLike] | None = None,
    ) -> None:
        if hasattr(self, "_core"):
            raise TypeError("a View cannot be changed: make a new one")
        self._rules = rules = as_rules(rules)
        players = rules.players
        own = read_seat(seat, players, "seat", InvalidDeal)
        first = _seat_or_none(leader, players, "leader")
        dealing = _seat_or_none(dealer, players, "dealer")
        if dealing is None:
            names_eldest = first is not None and unseen is None and rules.opening == "eldest"
            dealing = ((first or 0) - 1) % players if names_eldest else players - 1
        self._passing, gifts = plan_passing(passing, rules, dealing)
        self._totals = _read_totals(totals, players)
        self._core = _core.make_view(
            rules._core,
            own,
            _bits(_distinct(hand, "hand")),
            dealing,
            _seen_gifts(gifts, own, players, passed, received),
            flag(bidding, "bidding", InvalidDeal),
            _seat_or_none(capot, players, "capot"),
            first,
            _distinct(plays, "plays"),
            _bits(_distinct(widow, "widow")),
            _ending(players, first, unseen, broken, taken),
            self._totals,
        )

    @classmethod
    def _of(cls, state: State, seat: SeatLike | None, totals: Iterable[int] | None) -> Self:
        view = cls.__new__(cls)
        view._rules, view._passing, _ = state._context
        players = view._rules.players
        own = state.turn if seat is None else read_seat(seat, players, "seat", InvalidDeal)
        if own is None:
            raise InvalidDeal("the deal is over, so name the seat whose view it is")
        view._totals = _read_totals(totals, players)
        view._core = _core.view_of(state, own, view._totals)
        return view

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def seat(self) -> int:
        return self._core.seat

    @property
    def phase(self) -> Phase:
        return cast(Phase, self._core.phase.name)

    @property
    def turn(self) -> int | None:
        """The seat to move. All pass at once: it is this seat while it owes a card, then None."""
        turn = self._core.turn
        return turn if turn >= 0 else None

    @property
    def hand(self) -> Cards:
        """What the seat holds now."""
        return from_bits(self._core.hand)

    @property
    def unseen(self) -> Cards:
        """The cards in the other hands, and in a widow that the seat has not taken."""
        return from_bits(self._core.unseen)

    @property
    def plays(self) -> tuple[Card, ...]:
        """Every card played so far, in order."""
        return from_indexes(self._core.plays)

    @property
    def trick(self) -> tuple[Card, ...]:
        """The cards of the unfinished trick, from the leader's on."""
        plays = self.plays
        return plays[len(plays) - self._core.trick_size :]

    @property
    def totals(self) -> tuple[int, ...] | None:
        """The match totals before this deal, if they were given."""
        return self._totals

    def legal_moves(self) -> Cards:
        """The cards that the seat may pass or play, or its bids. Empty out of turn."""
        return from_bits(self._core.legal_moves)

    def sample(self, *, seed: int | None = None, index: int = 0) -> State:
        """A whole deal that fits the view, with its moves made. Each is as likely as any other."""
        number = whole_number(index, "index", 0, MOST_SEED, InvalidDeal)
        return next(self._states(seed, [number]))

    def sample_batch(self, size: int, *, seed: int | None = None) -> Batch:
        """A `Batch` whose row `n` is `sample(seed=seed, index=n)`."""
        from heartless._batch.memory import room_for

        size, seed = whole_number(size, "size", 1, _MOST_SAMPLES, InvalidDeal), read_seed(seed)
        with room_for(size, "samples", _BYTES_PER_SAMPLE):
            return heartless.Batch.from_states(self._states(seed, range(size)), seed)

    def _states(self, seed: int | None, indexes: Iterable[int]) -> Iterator[State]:
        sampler, seed = _core.Sampler(self._core), read_seed(seed)
        context = Context(self._rules, self._passing, {})
        return (State._of(sampler.sample(seed, index), context) for index in indexes)

    def _essence(self) -> tuple[State, int, tuple[int, ...] | None]:
        """A sample depends on the view alone, and has that view: so it can stand for it."""
        return self.sample(seed=0), self.seat, self._totals

    def __eq__(self, other: object) -> bool:
        return self._essence() == other._essence() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.seat, self._core.hand, self.plays))

    def __reduce__(self) -> tuple[Callable[..., View], tuple[object, ...]]:
        state, seat, totals = self._essence()
        return type(self)._of, (state, seat, totals)

    def __repr__(self) -> str:
        holding = f"holding {self.hand}" if self.hand else "with no cards left"
        return f"<View of {self._rules.game}, seat {self.seat}, {self.phase}, {holding}>"


def _seat_or_none(seat: object, players: int, what: str) -> int | None:
    return None if seat is None else read_seat(seat, players, what, InvalidDeal)


def _distinct(cards: object, what: str) -> list[int]:
    with at(what, InvalidDeal):
        listed = card_list(cards)
        for place, card in enumerate(listed):
            if card.suit is None:
                raise InvalidDeal(f"{card} is a bid, not a card")
            if card in listed[:place]:
                raise InvalidDeal(f"{card} is there twice")
    return list(map(int, listed))


def _bits(indexes: Iterable[int]) -> int:
    return sum(1 << index for index in indexes)


def _per_seat(values: object, players: int, what: str) -> list[object]:
    listed = list(islice(values, players + 1)) if is_collection(values) else []
    if len(listed) != players:
        raise InvalidDeal(f"{what} needs one entry for each of {players} seats: {shown(values)}")
    return listed


def _read_totals(totals: object, players: int) -> tuple[int, ...] | None:
    if totals is None:
        return None
    listed = _per_seat(totals, players, "totals")
    return tuple(whole_number(total, "a total", -LARGE, LARGE, InvalidDeal) for total in listed)


def _seen_gifts(
    gifts: list[Gift], seat: int, players: int, passed: object, received: object
) -> list[tuple[int, int, int, int]]:
    """Each gift with the cards seen in it. Both lists run clockwise from the seat's left."""
    sent, got = _distinct(passed, "passed"), _distinct(received, "received")
    size = sum(size for giver, _, size in gifts if giver == seat)
    if not gifts and (sent or got):
        raise InvalidDeal("cards were passed, so passing must say which way, such as 'left'")
    if len(sent) > size or len(got) != (size if len(sent) == size else 0):
        raise InvalidDeal(
            f"the pass is of {size} cards, and {len(sent)} are passed and {len(got)} received: "
            "give both in full, or else only the cards chosen so far"
        )
    seen = dict.fromkeys(gifts, 0)
    giving, getting = iter(sent), iter(got)
    for steps in range(1, players):
        other = (seat + steps) % players
        for gift in gifts:
            if {seat, other} == set(gift[:2]):
                seen[gift] = _bits(islice(giving if gift[0] == seat else getting, gift[2]))
    return [(*gift, cards) for gift, cards in seen.items()]


def _ending(
    players: int, leader: int | None, unseen: object, broken: object, taken: object
) -> tuple[int, bool, list[int], int] | None:
    if unseen is None:
        if broken is not None or taken is not None:
            raise InvalidDeal("broken and taken are for an ending, which needs unseen too")
        return None
    if leader is None:
        raise InvalidDeal("an ending needs its leader")
    piles = _per_seat([()] * players if taken is None else taken, players, "taken")
    return (
        leader,
        broken is None or flag(broken, "broken", InvalidDeal),
        [_bits(_distinct(pile, "taken")) for pile in piles],
        _bits(_distinct(unseen, "unseen")),
    )
