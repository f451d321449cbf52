"""A deal in progress: all of it as a State, and what one seat knows of it as a View.

Each makes the other, so they share a module. `records` and `facts` read and write them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self, cast

from heartless import _core
from heartless._game.cards import CARDS, Card, Cards, CardsLike, card_list, from_bits, from_indexes
from heartless._game.checks import MOST_SEED, flag, read_seed, shown, whole_number
from heartless._game.facts import (
    Facts,
    Totals,
    naming_the_option,
    read_facts,
    read_totals,
    read_view_record,
    unfinished_pass,
    write_facts,
)
from heartless._game.labels import check_turn
from heartless._game.memory import remembered_cards
from heartless._game.options import named_options
from heartless._game.records import completed_record, strict_record
from heartless._game.rules import Rules, as_rules
from heartless._game.seats import SeatLike, read_seat
from heartless._game.wrapping import wrap
from heartless.errors import HeartlessError, IllegalMove, InvalidDeal

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from heartless._batch import Batch

_MOST_SAMPLES = 1_000_000

Phase = Literal["passing", "bidding", "play", "over"]


class Trick(NamedTuple):
    """A finished trick, with its cards in the order played."""

    leader: int
    cards: tuple[Card, ...]
    winner: int


class Pass(NamedTuple):
    """The cards that one seat has passed to another."""

    giver: int
    receiver: int
    cards: Cards


def _as_tricks(tricks: Iterable[tuple[int, list[int], int]]) -> tuple[Trick, ...]:
    return tuple(Trick(leader, from_indexes(cards), winner) for leader, cards, winner in tricks)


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
    ) -> Self:
        """Deal number `index` of `seed`: the same deal everywhere, in every release.

        Without a seed it is a new deal each time. The state is at the first lead unless `passing`
        names a pass (True for the game's first) or `bidding` asks for capot bids.
        """
        rules, number = as_rules(rules), whole_number(index, "index", 0, MOST_SEED, InvalidDeal)
        deal = _core.random_state(rules._core, read_seed(seed), number, dealer, passing, bidding)
        return cls._of(deal, rules)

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
            check_turn(record, state.turn, state.rules.players)
        return state

    def to_record(self) -> dict[str, Any]:
        """A JSON-ready record, from which `from_record` makes an equal state."""
        return dict(self._to_record())

    def copy(self) -> Self:
        """An independent state with the same history."""
        return self._of(self, self._rules)

    def with_rules(self, game: str | None = None, **options: Any) -> Self:
        """The same deal and moves with some options changed, or in another game.

        The other options stay as they are, and the new rules must allow every move.
        """
        kept = self.rules.options | {"players": self.rules.players}
        rules = Rules(self.rules.game if game is None else game, **kept | named_options(options))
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


def after(state: State, moves: Iterable[Card]) -> State:
    state = state.copy()
    for move in moves:
        state.push(move)
    return state


def rewound(state: State) -> Iterator[tuple[State, Card]]:
    """Each move from the last back, with the state in which it was made."""
    state = state.copy()
    for _ in state._moves():
        move = state.pop()
        yield state.copy(), move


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
    _totals: Totals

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
        rules = as_rules(rules)
        arguments = {
            "dealer": dealer,
            "passing": passing,
            "capot": capot,
            "leader": leader,
            "unseen": unseen,
            "broken": broken,
            "taken": taken,
        }
        told = {key: value for key, value in arguments.items() if value is not None}
        told |= {"seat": seat, "hand": hand, "passed": passed, "received": received}
        self._passing, facts = read_facts(rules, told | {"plays": plays, "widow": widow})
        # A record may catch a seat that waits for its cards. Here it is far more often a slip.
        size = sum(size for giver, _, size in facts.gifts if giver == facts.seat)
        if size and len(facts.passed()) == size and not facts.received():
            raise unfinished_pass(size, size, 0)
        if flag(bidding, "bidding", InvalidDeal):
            facts = facts._replace(declined=(facts.seat - facts.dealer - 1) % rules.players)
        self._learn(rules, facts, totals)

    def _learn(self, rules: Rules, facts: Facts, totals: object) -> None:
        self._rules, self._totals = rules, read_totals(totals, rules.players)

        def replay(rules: Rules) -> _core.View:
            return _core.make_view(rules._core, *facts, self._totals)

        self._core = naming_the_option(rules, replay) if facts.plays else replay(rules)

    @classmethod
    def from_memory(
        cls,
        rules: Rules | str,
        seat: SeatLike,
        hand: CardsLike,
        *,
        gone: CardsLike = (),
        trick: CardsLike = (),
        voids: Mapping[Any, str | Iterable[str]] | None = None,
        points: Iterable[int] | None = None,
        tricks_won: Iterable[int] | None = None,
        first_trick_winner: SeatLike | None = None,
        capot: SeatLike | None = None,
        widow: CardsLike = (),
        totals: Iterable[int] | None = None,
    ) -> Self:
        """The view of a seat that is to play, from what a player remembers.

        `hand` is what it holds now, `gone` the cards of the finished tricks in any order, and
        `trick` those on the table. In text, an x stands for the lowest free card of its suit.
        `voids` maps seats to suits that they lack, and `capot` is the bidder or "none". Each seat's
        `points` and `tricks_won`, and the `first_trick_winner`, are sampled if they are left out.
        """
        rules, view = as_rules(rules), cls.__new__(cls)
        typed = {"hand": hand, "trick": trick, "gone": gone, "widow": widow}
        told: dict[str, Any] = {"seat": seat, **remembered_cards(rules, typed)}
        told["plays"] = told.pop("trick")
        arguments = {
            "voids": voids,
            "points": points,
            "tricks_won": tricks_won,
            "first_trick_winner": first_trick_winner,
            "capot": capot,
        }
        told |= {key: value for key, value in arguments.items() if value is not None}
        view._passing, facts = read_facts(rules, told)
        view._learn(rules, facts, totals)
        return view

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        """The view that `to_record` wrote."""
        view = cls.__new__(cls)
        rules, told = read_view_record(record)
        view._passing, facts = read_facts(rules, told)
        view._learn(rules, facts, told.get("totals"))
        return view

    def to_record(self) -> dict[str, Any]:
        """A JSON-ready record that holds nothing the seat cannot know, and so may be sent to it."""
        return write_facts(self._rules, self._passing, self._facts(), self._totals)

    def _facts(self) -> Facts:
        return Facts(*self._core.facts())

    @classmethod
    def _of(cls, state: State, seat: SeatLike | None, totals: Iterable[int] | None) -> Self:
        """A view that 0.1.0 pickled calls this, so its name and arguments stay."""
        view = cls.__new__(cls)
        view._rules, view._passing = state.rules, state._passing()
        players = view._rules.players
        own = state.turn if seat is None else read_seat(seat, players, "seat", InvalidDeal)
        if own is None:
            raise InvalidDeal(
                "the deal is over, so name the seat whose view it is", code="deal-over"
            )
        view._totals = read_totals(totals, players)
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
    def leader(self) -> int | None:
        """The seat that led, or is to lead, the current trick; None outside the play."""
        return self._core.leader

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return _as_tricks(self._core.tricks)

    @property
    def scores(self) -> list[int]:
        """As `State.scores`, but another seat's widow counts only once the deal is over."""
        return self._core.scores

    @property
    def broken(self) -> bool:
        """Whether hearts may be led freely."""
        return self._core.broken

    @property
    def passed(self) -> Cards:
        """The cards that the seat has passed, or has so far chosen to pass."""
        return Cards(self._facts().passed())

    @property
    def received(self) -> Cards:
        """The cards passed to the seat. Empty until every seat has chosen."""
        return Cards(self._facts().received())

    @property
    def totals(self) -> tuple[int, ...] | None:
        """The match totals before this deal, if they were given."""
        return self._totals

    def legal_moves(self) -> Cards:
        """The cards that the seat may pass or play, or its bids. Empty out of turn."""
        return from_bits(self._core.legal_moves)

    def legal_mask(self) -> NDArray[np.bool_]:
        """`legal_moves` as a row of a `Batch` gives them: shape (55,)."""
        import numpy as np

        return (self._core.legal_moves >> np.arange(len(CARDS), dtype=np.int64) & 1).astype(
            np.bool_
        )

    def observe(self, match: bool = False) -> NDArray[np.uint8]:
        """The seat's observation, as a row of a `Batch` gives it.

        With `match`, as a row that is a match does. A view with no totals is then at its start.
        """
        from heartless._batch import observation_of

        return observation_of(self, match)

    def sample(self, *, seed: int | None = None, index: int = 0) -> State:
        """A whole deal that fits the view, with its moves made. Each is as likely as any other."""
        number = whole_number(index, "index", 0, MOST_SEED, InvalidDeal)
        sample = _sampler_of(self).sample(read_seed(seed), number, self._rules._core, self._passing)
        return State._of(sample, self._rules)

    def sample_batch(self, size: int, *, seed: int | None = None) -> Batch:
        """A `Batch` whose row `n` is `sample(seed=seed, index=n)`."""
        from heartless._batch import batch_of_samples

        size, seed = whole_number(size, "size", 1, _MOST_SAMPLES, InvalidDeal), read_seed(seed)
        return batch_of_samples(self._rules, _sampler_of(self), size, seed)

    def _example(self) -> State:
        """A deal in which the seat has the same moves."""
        sample = _core.Sampler(self._core).sample(0, 0, self._rules._core, self._passing)
        return State._of(sample, self._rules)

    def _essence(self) -> tuple[object, ...]:
        """A sample depends on the view alone, and shows all of it but what is remembered."""
        facts = self._facts()
        remembered = facts.unseen, facts.voids, facts.first_trick_winner, facts.memory
        return self._example(), facts.capot, self.seat, self._totals, *remembered

    def __eq__(self, other: object) -> bool:
        return self._essence() == other._essence() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.seat, self._core.hand, self.plays))

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[dict[str, Any]]]:
        return type(self).from_record, (self.to_record(),)

    def __repr__(self) -> str:
        holding = f"holding {self.hand}" if self.hand else "with no cards left"
        return f"<View of {self._rules.game}, seat {self.seat}, {self.phase}, {holding}>"


def _sampler_of(view: View) -> _core.Sampler:
    view._core.check_samples_score_alike()
    return _core.Sampler(view._core)
