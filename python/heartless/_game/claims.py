"""Finishing a deal by a claim. The core judges it."""

from heartless import _core
from heartless._game.cards import card_names, from_indexes
from heartless._game.rules import Rules
from heartless._game.seats import seat_name
from heartless.errors import BadClaim


def play_out_claim(state: _core.State, seat: int, rules: Rules) -> None:
    """Play the rest of the deal as a good claim has it. A bad one changes nothing."""
    is_good, line = _core.claim(state, seat)
    played = state if is_good else _core.State(state)
    for card in line:
        played.push(card)
    if is_good:
        return
    claimer, winner = (seat_name(each, rules.players) for each in (seat, played._tricks()[-1][2]))
    error = BadClaim(
        f"{claimer} cannot claim the rest: the scores still depend on the play, and it can lose a "
        f"trick, as to {winner} after {card_names(line)}"
    )
    error.defence = from_indexes(line)
    raise error
