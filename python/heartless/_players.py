"""Players of many rows at once, as the arena and the vector environment ask them for moves."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Protocol, TypeGuard, TypeVar, runtime_checkable

from heartless._bot import Bot
from heartless._game.cards import CARDS
from heartless._game.checks import at
from heartless.errors import IllegalMove

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from heartless._batch import Batch, Outcome

BatchedFunction = Callable[["Batch"], "ArrayLike"]
_Player = TypeVar("_Player")


@runtime_checkable
class BatchedPlayer(Protocol):
    def choose_batch(self, batch: Batch, /) -> ArrayLike:
        """An action for each row. In all of them it is this player's turn.

        The cards that the seat cannot see are made up, as in `View.sample`.
        """


def is_player(thing: object) -> bool:
    """A class has all the methods of its instances, and is a common slip for one."""
    return not isinstance(thing, type) and (callable(thing) or isinstance(thing, BatchedPlayer))


@contextmanager
def noting(what_it_got: str) -> Iterator[None]:
    """Functions of a View and of a Batch look alike, so a failure says which one it was given."""
    try:
        yield
    except Exception as error:
        error.add_note(what_it_got)
        raise


def is_batched(player: object) -> bool:
    """A Bot with its own `choose` is not, unless it has its own `choose_batch` to go with that."""
    if isinstance(player, Bot) and _is_bots_own(player.choose_batch):
        return _is_bots_own(player.choose)
    return isinstance(player, BatchedPlayer)


def is_plain_bot(player: object) -> TypeGuard[Bot]:
    """Whether the core can play for it."""
    return isinstance(player, Bot) and all(map(_is_bots_own, (player.choose, player.choose_batch)))


def _is_bots_own(method: object) -> bool:
    return getattr(method, "__func__", None) in (Bot.choose, Bot.choose_batch)


def repeatable(player: _Player) -> _Player | Bot:
    """The same player, but a Bot that was given no seed gets one that is the same in every run.

    One seed will do for all, since a bot's luck changes with its view.
    """
    if isinstance(player, Bot) and type(player) is Bot and player._drew_its_seed:
        return Bot(**{**player.__getstate__(), "seed": 0})
    return player


class Seated:
    """One player, who may sit in any seat of any row. `name` is for messages."""

    def __init__(self, player: BatchedPlayer | BatchedFunction, name: str, threads: int) -> None:
        self.player, self.name, self._threads = player, name, threads

    def choose(self, batch: Batch, where: NDArray[np.bool_], actions: NDArray[np.int64]) -> None:
        """Fills in `actions` for the rows of `where`, none of which is over."""
        from heartless._batch.arrays import read_actions

        player = self.player
        if is_plain_bot(player):
            chosen = player.choose_batch(batch, where=where, threads=self._threads)
            actions[where] = chosen[where]
            return
        answer = self._ask(batch, where)
        with at(self.name):
            actions[where] = read_actions(answer, int(where.sum()))

    def _ask(self, batch: Batch, where: NDArray[np.bool_]) -> ArrayLike:
        player = self.player
        if isinstance(player, Bot) and not is_batched(player):
            return [int(player.choose(view)) for view in batch[where]._views()]
        own = batch._for_player(where)
        if isinstance(player, BatchedPlayer):
            return player.choose_batch(own)
        with noting(f"The function for {self.name} is given a Batch, not a View."):
            return player(own)


def make_moves(
    batch: Batch,
    turns: Sequence[tuple[Seated, NDArray[np.bool_]]],
    place_of: Callable[[int], str],
) -> Outcome:
    """One step, in which each player moves in its rows, and the other rows wait."""
    import numpy as np

    actions, moving = np.full(len(batch), -1), np.zeros(len(batch), np.bool_)
    for player, where in turns:
        if where.any():
            player.choose(batch, where, actions)
            moving |= where
    try:
        return batch.step(actions, where=moving)
    except IllegalMove as error:
        is_legal = (batch.legal_mask() & (actions[:, None] == range(len(CARDS)))).any(axis=1)
        row = int(np.argmax(moving & ~is_legal))
        reason = str(error).removeprefix(f"row {row}: ")
        name = next(player.name for player, where in turns if where[row])
        raise IllegalMove(f"{place_of(row)}: {name}: {reason}", code=error.code) from None
