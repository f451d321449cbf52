"""Claiming the rest of a deal."""

from heartless import _core
from heartless._game.checks import shown
from heartless._game.seats import SeatLike, read_seat
from heartless._game.state import State
from heartless._game.view import View
from heartless._solver import checked_state
from heartless.errors import IllegalMove, InvalidQuestion


def claim(state: State, seat: SeatLike) -> State:
    """The deal played out, if `seat` can win every trick left, or no play can change the scores.

    A claim that is not good raises `BadClaim`, an IllegalMove. `state` itself never changes.
    This looks at every hand: where they are hidden, ask `can_claim` first.
    """
    finished = checked_state(state).copy()
    rules = finished.rules
    _core.claim(finished, read_seat(seat, rules.players, "seat", IllegalMove))
    return finished


def can_claim(view: View) -> bool:
    """Whether the seat's claim is good in every deal that fits its view.

    A claim that would cost too much to prove is refused. The answer depends on the view alone.
    """
    if not isinstance(view, View):
        raise InvalidQuestion(f"this needs a View, such as state.view(seat), not {shown(view)}")
    return _core.can_claim(view)
