"""Duplicate matches between players."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from heartless._bot import Bot
from heartless._game import (
    LARGE,
    CardLike,
    Rules,
    State,
    View,
    as_rules,
    at,
    deal_of_match,
    flag,
    is_collection,
    read_progress,
    read_seed,
    shown,
    whole_number,
)
from heartless._stats import Estimate, estimate_of
from heartless.errors import IllegalMove, InvalidQuestion

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Chooser = Callable[[View], CardLike]


@dataclass(frozen=True, eq=False)
class Standings:
    """`scores[deal, player]` is a player's mean score in a deal, over the seats that it sat in.

    The rotations of a deal go together, so the intervals count each deal once.
    """

    scores: NDArray[np.float64]

    @property
    def means(self) -> list[Estimate]:
        """Each player's score a deal."""
        return [estimate_of(column) for column in self.scores.T]

    def difference(self, player: int = 0, other: int | None = None) -> Estimate:
        """A player's score a deal less another's, or less the other players' mean."""
        last = self.scores.shape[1] - 1
        player = whole_number(player, "player", 0, last, InvalidQuestion)
        others = [column for column in range(last + 1) if column != player]
        if other is not None:
            others = [whole_number(other, "other", 0, last, InvalidQuestion)]
        return estimate_of(self.scores[:, player] - self.scores[:, others].mean(axis=1))

    def __repr__(self) -> str:
        return f"<Standings after {len(self.scores)} deals: {', '.join(map(str, self.means))}>"


def arena(
    players: Iterable[Bot | Chooser],
    rules: Rules | str = "hearts",
    *,
    deals: int = 100,
    seed: int | None = None,
    duplicate: bool = True,
    progress: Callable[[int], object] | None = None,
) -> Standings:
    """Play each deal once for each rotation of the seats, or just once if not `duplicate`.

    A player is a `Bot`, or a function from a `View` to its move; the last fills any seats left.
    Under rules with partners, two players are a pair each.
    Dealers, passes and bids are those of a `Match`. `progress` is told how many deals are done.
    """
    import numpy as np

    rules, seed = as_rules(rules), read_seed(seed)
    seats = rules.players
    choosers = _choosers(players, seats)
    deals = whole_number(deals, "deals", 2, LARGE, InvalidQuestion)
    duplicate = flag(duplicate, "duplicate", InvalidQuestion)
    progress = read_progress(progress)
    lineup = lineup_of(rules, len(choosers))
    # Turning two pairs by half a circle would only repeat a seating.
    rotations = 2 if lineup == [0, 1, 0, 1] else seats
    rows = []
    for number in range(deals):
        start = deal_of_match(rules, seed, number)
        totals = [0] * len(choosers)
        turns = range(rotations) if duplicate else [number // seats % seats]
        for turn in turns:
            seated = lineup[turn:] + lineup[:turn]
            with at(f"deal {number + 1}", InvalidQuestion):
                scores = _play(start.copy(), seated, choosers)
            for player, score in zip(seated, scores, strict=True):
                totals[player] += score
        rows.append([total / len(turns) / lineup.count(n) for n, total in enumerate(totals)])
        progress(number + 1)
    return Standings(np.array(rows))


def lineup_of(rules: Rules, players: int) -> list[int]:
    """Which player sits in each seat, before any rotation."""
    if rules.partners != "none" and players == 2:
        return [0, 1, 0, 1]
    return [min(place, players - 1) for place in range(rules.players)]


def _choosers(players: object, seats: int) -> list[Chooser]:
    listed = list(islice(players, seats + 1)) if is_collection(players) else []
    if not 2 <= len(listed) <= seats:
        raise InvalidQuestion(f"players must list from 2 to {seats} players, not {shown(players)}")
    choosers: list[Chooser] = []
    for player in listed:
        chooser = player.choose if isinstance(player, Bot) else player
        if not callable(chooser):
            raise InvalidQuestion(f"a player is a Bot or a function, not {shown(player)}")
        choosers.append(chooser)
    return choosers


def _play(state: State, seated: Sequence[int], choosers: Sequence[Chooser]) -> list[int]:
    while (seat := state.turn) is not None:
        move = choosers[seated[seat]](state.view())
        try:
            state.push(move)
        except IllegalMove as error:
            raise IllegalMove(f"player {seated[seat]}: {error}", code=error.code) from None
    return state.scores
