"""What one seat knows of a deal."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from heartless import _core
from heartless._game.cards import CARDS, Card, CardsLike, card_list, card_names
from heartless._game.checks import (
    MOST_SEED,
    as_list,
    at,
    read_seed,
    whole_number,
)
from heartless._game.memory import remembered_cards
from heartless._game.records import is_todays, respelt
from heartless._game.rules import Rules, as_rules
from heartless._game.seats import SeatLike
from heartless._game.spelling import read_suits
from heartless._game.wrapping import wrap
from heartless.errors import InvalidDeal

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from heartless._batch import Batch
    from heartless._game.state import State

_MOST_SAMPLES = 1_000_000


class Trick(NamedTuple):
    """A finished trick, with its cards in the order played."""

    leader: int
    cards: tuple[Card, ...]
    winner: int


class View(_core.View):
    """What one seat knows of a deal. It never changes, and holds no other seat's cards.

    `state.view(seat)` makes one too. `hand` is the hand as dealt, and `plays` every seat's cards
    so far. `leader` led the first trick; left out, it follows from the plays. An ending needs
    `leader`, and `unseen`: the cards of the other hands and the widow.
    """

    __slots__ = ("_rules",)
    _rules: Rules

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
        if hasattr(self, "_rules"):
            raise TypeError("a View cannot be changed: make a new one")
        rules = as_rules(rules)
        told: dict[str, Any] = {"seat": seat, "hand": hand, "dealer": dealer, "totals": totals}
        told |= {"passing": passing, "passed": passed, "received": received}
        told |= {"bidding": bidding, "capot": capot, "leader": leader, "plays": plays}
        told |= {"widow": widow, "unseen": unseen, "broken": broken, "taken": taken}
        super().__init__(_core.view_as_told(rules._core, strict_view(told)))
        self._rules = rules

    @classmethod
    def _around(cls, source: _core.View, rules: Rules | None = None) -> Self:
        view: Self = cls.__new__(cls)  # type: ignore[no-untyped-call]
        _core.View.__init__(view, source)
        view._rules = rules or Rules._of(source._core_rules())
        return view

    @classmethod
    def _of(cls, state: State, seat: SeatLike | None, totals: Iterable[int] | None) -> Self:
        """A view that 0.1.0 pickled calls this, so its name and arguments stay."""
        view: Self = cls.__new__(cls)  # type: ignore[no-untyped-call]
        _core.View.__init__(view, state, seat, None if totals is None else as_list(totals))
        view._rules = state.rules
        return view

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
        passing: str | bool | None = None,
        passed: CardsLike = (),
        received: CardsLike = (),
    ) -> Self:
        """The view of a seat that is to play, from what a player remembers.

        `hand` is what it holds now, `gone` the cards of the finished tricks in any order, and
        `trick` those on the table. In text, an x stands for the lowest free card of its suit.
        `voids` maps seats to suits that they lack, and `capot` is the bidder or "none". Each seat's
        `points` and `tricks_won`, and the `first_trick_winner`, are sampled if they are left out.
        The cards `passed`, with the way of the `passing`, are known to be with their receiver.
        """
        rules = as_rules(rules)
        typed = {"hand": hand, "trick": trick, "gone": gone, "widow": widow}
        pass_keys = {"passing": passing, "passed": passed, "received": received}
        told: dict[str, Any] = {
            "seat": seat,
            **remembered_cards(rules, typed, passed),
            "totals": totals,
        }
        told |= {"plays": told.pop("trick"), "voids": voids, "capot": capot, "points": points}
        told |= {"tricks_won": tricks_won, "first_trick_winner": first_trick_winner} | pass_keys
        return cls._around(_core.view_from_keys(rules._core, strict_view(told)), rules)

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        """The view that `to_record` wrote; or that of a log which has only one seat's pass."""
        is_read = isinstance(record, Mapping) and is_todays(record)
        return cls._around(_core.view_from_record(strict_view(record) if is_read else record))

    def to_record(self) -> dict[str, Any]:
        """A JSON-ready record that holds nothing the seat cannot know, and so may be sent to it."""
        return dict(self._to_record())

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return tuple(map(Trick._make, self._tricks()))

    @property
    def earlier(self) -> tuple[tuple[Trick, ...], ...]:
        """The tricks of the match's earlier deals: up to twelve of them, the latest last."""
        return tuple(tuple(map(Trick._make, tricks)) for tricks in self._earlier())

    def in_match(self, earlier: Iterable[_core.State], *, deals_left: int | None = None) -> Self:
        """This view after the `earlier` deals of a match. `deals_left` counts this deal too."""
        return self._around(self._in_match(earlier, deals_left), self._rules)

    def after(self, cards: CardsLike, *, leader: SeatLike | None = None) -> Self:
        """A new view, once the seat has seen more cards, in the order in which they come.

        Those are the cards that it passes, those that it receives, every seat's bids and plays, and
        a widow that it takes with the first trick. Until the first `leader` is given or shown, the
        seat is taken to be next if it can be.
        """
        return self._around(self._after(card_names(card_list(cards)), leader), self._rules)

    def legal_mask(self) -> NDArray[np.bool_]:
        """`legal_moves` as a row of a `Batch` gives them: shape (55,)."""
        import numpy as np

        moves = np.arange(len(CARDS), dtype=np.int64)
        return (int(self.legal_moves()) >> moves & 1).astype(np.bool_)

    def observe(self, match: bool = False) -> NDArray[np.uint8]:
        """The seat's observation, as a row of a `Batch` gives it.

        With `match`, as a row that is a match does. A view with no totals is then at its start.
        """
        return self._observe(match)

    def sample(self, *, seed: int | None = None, index: int = 0) -> State:
        """A whole deal that fits the view, with its moves made. Each is as likely as any other."""
        number = whole_number(index, "index", 0, MOST_SEED, InvalidDeal)
        state: State = wrap(_core.Sampler(self).sample(read_seed(seed), number), self._rules)
        return state

    def sample_batch(self, size: int, *, seed: int | None = None) -> Batch:
        """A `Batch` whose row `n` is `sample(seed=seed, index=n)`."""
        from heartless._batch import batch_of_samples

        size, seed = whole_number(size, "size", 1, _MOST_SAMPLES, InvalidDeal), read_seed(seed)
        return batch_of_samples(self._rules, _core.Sampler(self), size, seed)

    def _example(self) -> State:
        """A deal in which the seat has the same moves."""
        state: State = wrap(self._core_example(), self._rules)
        return state

    def __eq__(self, other: object) -> bool:
        return self._same_as(other) if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.seat, int(self.hand), self.plays))

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[dict[str, Any]]]:
        return type(self).from_record, (self.to_record(),)

    def __repr__(self) -> str:
        holding = f"holding {self.hand}" if self.hand else "with no cards left"
        return f"<View of {self._rules.game}, seat {self.seat}, {self.phase}, {holding}>"


wrap.register(_core.View, View._around)


def view_of_hand(rules: Rules, told: Mapping[str, Any]) -> View:
    """From a View's arguments, for a seat on turn. The core fills in a missing seat and start."""
    return View._around(_core.view_of_hand(rules._core, strict_view(told)), rules)


def strict_view(told: Mapping[str, Any]) -> dict[str, Any]:
    """The keys of a view's record, with cards, suits and lists as the core reads them."""
    lists = told.keys() & {"totals", "points", "tricks_won", "taken"}
    strict = respelt({**told, **{key: as_list(told[key]) for key in lists}})
    if isinstance(voids := strict.get("voids"), Mapping):
        strict["voids"] = lacked = defaultdict[str, str](str)
        for seat, suits in voids.items():
            with at(f"the voids of {seat}", InvalidDeal):
                lacked[str(seat)] += "".join(read_suits(suits))
    return strict
