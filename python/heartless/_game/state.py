"""A deal in progress, with every hand."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self

from heartless import _core
from heartless._game.cards import Cards, CardsLike, card_list
from heartless._game.checks import MOST_SEED, flag, read_seed, shown, whole_number
from heartless._game.conditions import Given, conditions_of
from heartless._game.options import strict_options
from heartless._game.records import completed_record, strict_record
from heartless._game.rules import Rules, as_rules
from heartless._game.seats import SeatLike, read_seat
from heartless._game.view import Trick, View
from heartless._game.wrapping import wrap
from heartless.errors import HeartlessError, IllegalMove, InvalidDeal


class Pass(NamedTuple):
    """The cards that one seat has passed to another."""

    giver: int
    receiver: int
    cards: Cards


class State(_core.State):
    """A deal, or an ending, and the moves made in it.

    Make one with `random`, `parse` or `from_record`. Passing (a card at a time), bidding and play
    are all driven by `legal_moves`, `push` and `pop`, which, like most of its properties, come
    straight from the core.
    """

    __slots__ = ("_rules",)
    _rules: Rules | None  # Wrapped when first asked for.

    def __new__(cls, *args: object, **keywords: object) -> Self:
        raise TypeError("make a State with State.random, State.parse or State.from_record")

    @classmethod
    def _of(cls, source: _core.State, rules: Rules | None = None) -> Self:
        state: Self = _core.State.__new__(cls)  # type: ignore[no-untyped-call]
        _core.State.__init__(state, source)
        state._rules = rules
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
        given: Given | None = None,
        cards_each: int | None = None,
    ) -> Self:
        """Deal number `index` of `seed`: the same deal everywhere, in every release.

        Without a seed it is a new deal each time. The state is at the first lead unless `passing`
        names a pass (True for the game's first) or `bidding` asks for capot bids. `given` has
        conditions for each seat, and with `cards_each` the deal is an ending.
        """
        rules, number = as_rules(rules), whole_number(index, "index", 0, MOST_SEED, InvalidDeal)
        start = (read_seed(seed), number, dealer, passing, bidding)
        if given is None and cards_each is None:
            return cls._of(_core.random_state(rules._core, *start), rules)
        conditions = conditions_of(rules, given, cards_each)
        return cls._of(_core.state_by_conditions(conditions, *start), rules)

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
        from heartless._io.parsing import parse_deal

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
        state = cls._of(_core.state_from_record(strict_record(record)))
        if "turn" in record:
            told = {"turn": record["turn"], "legal": "legal" in record or None}
            _core.check_turn_label(told, state)
        return state

    def to_record(self) -> dict[str, Any]:
        """A JSON-ready record, from which `from_record` makes an equal state."""
        return dict(self._to_record())

    def copy(self) -> Self:
        """An independent state with the same history."""
        return self._of(self, self._rules)

    def with_rules(self, game: Rules | str | None = None, **options: Any) -> Self:
        """The same deal and moves with some options changed, or in another game or Rules.

        None unsets an option, and the others stay. The new rules must allow every move.
        """
        base, name = (game, None) if isinstance(game, Rules) else (self.rules, game)
        rules = Rules._of(base._core.read_with(name, strict_options(options)))
        return self._of(self._with_rules(rules._core), rules)

    def pass_cards(self, seat: SeatLike, cards: CardsLike) -> None:
        """Make a seat's whole pass, in turn or not. A refused one changes nothing.

        With several receivers, the cards go to them in the order given, from the seat's left.
        """
        giver = read_seat(seat, self.rules.players, "seat", IllegalMove)
        try:
            chosen = card_list(cards)
        except HeartlessError as error:
            raise IllegalMove(str(error), code="not-a-card") from None
        self._pass_cards(giver, chosen)

    def view(self, seat: SeatLike | None = None, *, totals: Iterable[int] | None = None) -> View:
        """What a seat knows, by default the seat to move. `totals` are those of a match."""
        return View._of(self, seat, totals)

    @property
    def rules(self) -> Rules:
        if self._rules is None:
            self._rules = Rules._of(self._core_rules())
        return self._rules

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return tuple(map(Trick._make, self._tricks()))

    @property
    def passes(self) -> tuple[Pass, ...]:
        """Who has passed which cards to whom. During the passing, the cards chosen so far."""
        return tuple(
            Pass(giver, to, Cards(cards)) for giver, to, cards, _ in self._passes() if cards
        )

    def __eq__(self, other: object) -> bool:
        return self._same_as(other) if isinstance(other, State) else NotImplemented

    __hash__ = None  # type: ignore[assignment]

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[dict[str, Any]]]:
        return type(self).from_record, (self.to_record(),)

    def __repr__(self) -> str:
        return f"State.from_record({self.to_record()!r})"

    def __str__(self) -> str:
        return _core.diagram(self)

    def _repr_svg_(self) -> str:
        return _core.picture([self])

    _repr_html_ = _repr_svg_


wrap.register(_core.State, State._of)
