"""Finishing a deal by a claim. The core judges it."""

from heartless import _core
from heartless._game.cards import from_indexes
from heartless._game.rules import Rules
from heartless._game.seats import seat_name
from heartless.errors import BadClaim


def play_out_claim(state: _core.State, seat: int, rules: Rules) -> None:
    """Play the rest of the deal as a good claim has it. A bad one changes nothing."""
    is_good, line = _core.claim(state, seat)
    if is_good:
        for card in line:
            state.push(card)
        return
    error = BadClaim(
        f"{seat_name(seat, rules.players)} cannot claim the rest: it can lose a trick, and the "
        "scores still depend on the play"
    )
    error.defence = from_indexes(line)
    raise error
