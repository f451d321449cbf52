"""A player that sees only its own hand: determinized Monte Carlo search, in `cpp/bot`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from heartless import _core
from heartless._advice import Advice, advice_of, read_choices
from heartless._game.cards import CARDS, Card, CardsLike
from heartless._game.checks import read_seed, shown
from heartless._game.conditions import Given, strict_given
from heartless._game.match import Match
from heartless._game.view import View
from heartless.errors import InvalidQuestion

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from heartless._batch import Batch


class Bot:
    """Passes, bids and plays in every game, from a `View`.

    The levels "normal" and "strong" search, and differ only in their samples. `samples`,
    `time_limit` (seconds a move) or both replace the level with a search on that budget. Without a
    time limit, a choice depends on the seed and the view alone.
    """

    LEVELS = tuple(_core.level_names())

    def __init__(
        self,
        *,
        seed: int | None = None,
        level: str = "normal",
        time_limit: float | None = None,
        samples: int | None = None,
    ) -> None:
        self._core = _core.Bot(level, read_seed(seed), samples, time_limit)
        self._drew_its_seed = seed is None

    @property
    def seed(self) -> int:
        return self._core.seed

    @property
    def level(self) -> str:
        return self._core.level

    def choose(self, view: View) -> Card:
        """The card to play, the bid to make, or the next card to pass."""
        return CARDS[self._core.choose(view)]

    def choose_batch(
        self, batch: Batch, *, where: ArrayLike | None = None, threads: int = 1
    ) -> NDArray[np.int64]:
        """What `choose` gives for each row's seat to move; -1 outside `where`, or if it is over."""
        return _core.bots_moves(*_rows_of(batch, where), threads, self._core)

    def policy(
        self, batch: Batch, *, where: ArrayLike | None = None, threads: int = 1
    ) -> NDArray[np.float32]:
        """How likely the rollout policy is to make each move in each row: shape (size, 55).

        It is the same for every bot. A row outside `where`, or one that is over, is all zeros.
        """
        return _core.policy_chances(*_rows_of(batch, where), threads)

    def advise(
        self, view: View, *, choices: Iterable[CardsLike] | None = None, given: Given | None = None
    ) -> list[Advice]:
        """Every legal card or bid, or the most promising passes, best first.

        With `choices`, just those moves or passes; their costs are still against the best of all.
        With no budget of its own, a bot samples at least 500 deals for advice. `given` has
        conditions on the other hands as they are now, for what the player suspects.
        """
        seen = suspecting(view, given)
        if choices is None:
            return list(map(advice_of, self._core.advise(seen, [])))
        return list(map(advice_of, self._core.advise_on(seen, partial(read_choices, choices))))

    def beliefs(self, view: View, *, given: Given | None = None) -> NDArray[np.float64]:
        """The chance that each seat holds each card, by its index. The last row is the widow."""
        import numpy as np

        return np.array(self._core.beliefs(suspecting(view, given)))

    def choose_slam(self, match: Match) -> str:
        """How the match's `slam_chooser` should score its slam: "self" or "others"."""
        if not isinstance(match, Match):
            raise InvalidQuestion(f"a slam is chosen in a Match, not in {shown(match)}")
        return self._core.choose_slam(match._core)

    def __getstate__(self) -> dict[str, Any]:
        names = ("seed", "level", "time_limit", "samples")
        return {name: value for name in names if (value := getattr(self._core, name)) is not None}

    def __setstate__(self, arguments: dict[str, Any]) -> None:
        Bot.__init__(self, **arguments)

    def __repr__(self) -> str:
        return f"Bot({', '.join(f'{k}={v!r}' for k, v in self.__getstate__().items())})"


def suspecting(view: View, given: Given | None) -> _core.View:
    """Whatever is no View is left for the bot to refuse."""
    is_plain = given is None or not isinstance(view, View)
    return view if is_plain else view._suspecting(strict_given(given))


def _rows_of(batch: object, where: object) -> tuple[_core.Batch, NDArray[np.bool_] | None]:
    from heartless._batch import Batch
    from heartless._batch.arrays import read_mask

    if not isinstance(batch, Batch):
        raise InvalidQuestion(f"this needs a Batch, not {shown(batch)}")
    return batch._unsampled, None if where is None else read_mask(where, len(batch))
