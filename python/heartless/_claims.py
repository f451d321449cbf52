"""Claiming the rest of a deal."""

from heartless import _core
from heartless._game.seats import SeatLike
from heartless._game.state import State
from heartless._game.view import View


def claim(state: State, seat: SeatLike) -> State:
    """The deal played out, if `seat` can win every trick left, or no play can change the scores.

    A claim that is not good raises `BadClaim`, an IllegalMove. `state` itself never changes.
    This looks at every hand: where they are hidden, ask `can_claim` first.
    """
    finished = _core.claimed(state, seat)
    return state._of(finished, state.rules)


def can_claim(view: View) -> bool:
    """Whether the seat's claim is good in every deal that fits its view.

    A claim that would cost too much to prove is refused. The answer depends on the view alone.
    """
    return _core.can_claim(view)
