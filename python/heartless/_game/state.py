"""A deal in progress."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self, cast

import heartless
from heartless import _core
from heartless._game.cards import Card, Cards, CardsLike, from_bits, from_indexes
from heartless._game.checks import MOST_SEED, flag, read_seed, shown, whole_number
from heartless._game.passes import plan_passing
from heartless._game.records import Context, completed_record, read_record, write_record
from heartless._game.rules import Rules, as_rules
from heartless._game.seats import SeatLike, read_seat
from heartless.errors import InvalidDeal

if TYPE_CHECKING:
    from heartless._game.view import View

Phase = Literal["passing", "bidding", "play", "over"]


class Trick(NamedTuple):
    """A finished trick, with its cards in the order played."""

    leader: int
    cards: tuple[Card, ...]
    winner: int


class State(_core.State):
    """A deal, or an ending, and the moves made in it.

    Make one with `random`, `parse` or `from_record`. Passing (a card at a time), bidding and play
    are all driven by `legal_moves`, `push` and `pop`, which come straight from the core.
    """

    __slots__ = ("_context",)
    _context: Context

    def __new__(cls, *args: object, **keywords: object) -> Self:
        raise TypeError("make a State with State.random, State.parse or State.from_record")

    @classmethod
    def _of(cls, source: _core.State, context: Context) -> Self:
        state: Self = _core.State.__new__(cls)  # type: ignore[no-untyped-call]
        _core.State.__init__(state, source)
        state._context = context
        return state

    @classmethod
    def random(
        cls,
        rules: Rules | str = "hearts",
        seed: int | None = None,
        index: int = 0,
        *,
        dealer: SeatLike | None = None,
        passing: str | bool | None = None,
        bidding: bool = False,
    ) -> Self:
        """Deal number `index` of `seed`: the same deal everywhere, in every release.

        Without a seed it is a new deal each time. The state is at the first lead unless `passing`
        names a pass (True for the game's first) or `bidding` asks for capot bids.
        """
        rules = as_rules(rules)
        hands, widow = _core.random_deal(
            rules._core, read_seed(seed), whole_number(index, "index", 0, MOST_SEED, InvalidDeal)
        )
        players = len(hands)
        seat = players - 1 if dealer is None else read_seat(dealer, players, "dealer", InvalidDeal)
        pass_name, gifts = plan_passing(passing, rules, seat)
        source = _core.make_state(
            rules._core, hands, widow, seat, gifts, flag(bidding, "bidding", InvalidDeal)
        )
        return cls._of(source, Context(rules, pass_name, {}))

    @classmethod
    def parse(
        cls,
        text: str,
        rules: Rules | str | None = None,
        *,
        leader: SeatLike | None = None,
        broken: bool | None = None,
        taken: Sequence[CardsLike] | None = None,
        widow: CardsLike | None = None,
        dealer: SeatLike | None = None,
        passing: str | bool | None = None,
        bidding: bool = False,
        plays: CardsLike | None = None,
    ) -> Self:
        """Read a typed deal. Given a game's name, the hands set the number of players.

        The other arguments are the record's keys of the same names, and supply what the text does
        not; an ending needs `leader`.
        """
        from heartless.formats import parse_deal  # It imports this module.

        if not isinstance(text, str):
            raise InvalidDeal(f"a deal is parsed from text, not from {shown(text)}")
        record = parse_deal(text, "hearts" if rules is None else rules)
        supplied = {
            "leader": leader,
            "broken": broken,
            "taken": taken,
            "widow": widow,
            "dealer": dealer,
            "passing": None if passing is False else passing,
            "bids": "" if flag(bidding, "bidding", InvalidDeal) else None,
            "plays": plays,
        }
        return cls.from_record(completed_record(record, rules, supplied))

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        """The state that a record describes, with its moves made."""
        return cls._of(*read_record(record))

    def to_record(self) -> dict[str, Any]:
        """A JSON-ready record, from which `from_record` makes an equal state."""
        return write_record(self, self._context)

    def copy(self) -> Self:
        """An independent state with the same history."""
        return self._of(self, self._context)

    def view(self, seat: SeatLike | None = None, *, totals: Iterable[int] | None = None) -> View:
        """What a seat knows, by default the seat to move. `totals` are those of a match."""
        return heartless.View._of(self, seat, totals)

    @property
    def rules(self) -> Rules:
        return self._context.rules

    @property
    def phase(self) -> Phase:
        return cast(Phase, self._phase().name)

    @property
    def dealer(self) -> int:
        return self._dealer()

    @property
    def hands(self) -> tuple[Cards, ...]:
        """What each seat holds now. Passed cards arrive once every seat has chosen."""
        return tuple(map(from_bits, self._hands()))

    @property
    def widow(self) -> Cards:
        """The widow while it lies on the table; after that, it is among the cards `taken`."""
        return from_bits(self._widow())

    @property
    def leader(self) -> int | None:
        """The seat that led, or is to lead, the current trick; None outside the play."""
        return self._leader()

    @property
    def trick(self) -> tuple[Card, ...]:
        """The cards of the unfinished trick, from the leader's on."""
        return from_indexes(self._trick())

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return tuple(
            Trick(leader, from_indexes(cards), winner) for leader, cards, winner in self._tricks()
        )

    @property
    def taken(self) -> tuple[Cards, ...]:
        """The cards that each seat has captured."""
        return tuple(map(from_bits, self._taken()))

    @property
    def broken(self) -> bool:
        """Whether hearts may be led freely."""
        return self._broken()

    @property
    def capot(self) -> int | None:
        """The seat that has bid capot."""
        return self._capot()

    @property
    def is_ending(self) -> bool:
        """Whether the position was given without its history."""
        return self._ending() is not None

    @property
    def scores(self) -> list[int]:
        """The points taken so far; once the deal is over, its scores."""
        return self._scores()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self.rules == other.rules and self._story() == other._story()

    __hash__ = None  # type: ignore[assignment]

    def _story(self) -> tuple[object, ...]:
        """The deal and its moves, without the notes."""
        setup = self._dealt_hands(), self._dealt_widow(), self._dealer(), self._ending()
        before_play = self._gifts(), self._passes(), self._has_bidding(), self._capot()
        return *setup, *before_play, self._bids(), self._plays()

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[dict[str, Any]]]:
        return type(self).from_record, (self.to_record(),)

    def __repr__(self) -> str:
        return f"State.from_record({self.to_record()!r})"

    def __str__(self) -> str:
        from heartless._render.diagram import diagram  # It imports this module.

        return diagram(self)

    def _repr_svg_(self) -> str:
        from heartless._render.svg import picture

        return picture([self])

    _repr_html_ = _repr_svg_
