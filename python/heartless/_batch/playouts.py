"""Deals played to the end at random."""

import numpy as np
from numpy.typing import NDArray

from heartless import _core
from heartless._batch.arrays import output
from heartless._batch.memory import room_for
from heartless._game.checks import whole_number
from heartless._game.rules import Rules, as_rules
from heartless._game.state import MOST_SEED, State, read_seed
from heartless._solver import MOST_THREADS
from heartless.errors import HeartlessError


def playouts(
    rules: Rules | str | State,
    count: int,
    seed: int | None = None,
    *,
    threads: int = 1,
    out: NDArray[np.int32] | None = None,
) -> NDArray[np.int32]:
    """The final scores of `count` deals under uniformly random legal play: (count, players).

    Playout i is of `State.random(rules, seed, i)`. Given a State in place of the rules, every
    playout goes on from that state.
    """
    game = rules.rules if isinstance(rules, State) else as_rules(rules)
    count = whole_number(count, "count", 0, MOST_SEED, HeartlessError)
    threads = whole_number(threads, "threads", 1, MOST_THREADS, HeartlessError)
    seed = read_seed(seed)
    with room_for(count, "playouts", game.players * 4 if out is None else 0):
        out = output(out, (count, game.players), np.int32)
    if isinstance(rules, State):
        _core.play_out_state(rules, seed, count, threads, out)
    else:
        _core.play_out_deals(game._core, seed, count, threads, out)
    return out


playouts.__module__ = "heartless"
