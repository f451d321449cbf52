"""Duplicate matches between players."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from heartless import _core
from heartless._bot import Bot
from heartless._game.cards import CardLike, _read_move
from heartless._game.checks import at, flag, is_collection, read_seed, shown
from heartless._game.rules import Rules, as_rules
from heartless._game.view import View
from heartless._players import (
    BatchedPlayer,
    Seated,
    is_batched,
    is_plain_bot,
    is_player,
    make_moves,
    noting,
)
from heartless._stats import Estimate
from heartless.errors import InvalidQuestion

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Chooser = Callable[[View], CardLike]

# Batched players are given groups of at least and at most so many deals. They start small, so that
# progress shows early. A player sees the groups, so their sizes never depend on the threads.
_QUICK_GROUPS = (512, 2048)
_SEARCHED_GROUPS = (16, 128)

_GIVEN_A_VIEW = "In the arena a function is given a View, and only a method choose_batch a Batch."


@dataclass(frozen=True, eq=False)
class Standings:
    """`scores[deal, player]` is a player's mean score in a deal, over the seats that it sat in.

    The rotations of a deal go together, so the intervals count each deal once.
    """

    scores: NDArray[np.float64]

    @property
    def means(self) -> list[Estimate]:
        """Each player's score a deal."""
        return [Estimate(*each) for each in _core.means(self.scores)]

    def difference(self, player: int = 0, other: int | None = None) -> Estimate:
        """A player's score a deal less another's, or less the other players' mean."""
        return Estimate(*_core.difference(self.scores, player, other))

    def __repr__(self) -> str:
        deals = len(self.scores)
        means = ", ".join(map(str, self.means)) if deals else "no scores"
        return f"<Standings after {deals} deal{'s' * (deals != 1)}: {means}>"


def arena(
    players: Iterable[Bot | BatchedPlayer | Chooser],
    rules: Rules | str = "hearts",
    *,
    deals: int = 100,
    seed: int | None = None,
    duplicate: bool = True,
    progress: Callable[[int], object] | None = None,
    threads: int = 1,
) -> Standings:
    """Play each deal once for each rotation of the seats, or just once if not `duplicate`.

    A player is a `Bot`, an object whose `choose_batch(batch)` gives an action for each row, or a
    function from a `View` to its move; the last fills any seats left. Under rules with partners,
    two players are a pair each. Dealers, passes and bids are those of a `Match`. `progress` is told
    how many deals are done. Bots share `threads`, unless a player takes one View at a time.
    """
    import numpy as np

    rules, seed = as_rules(rules), read_seed(seed)
    entrants, deals = _read_players(players, rules.players), _core.read_deal_count(deals)
    duplicate = flag(duplicate, "duplicate", InvalidQuestion)
    _core.check_progress(progress)
    threads = _core.read_threads(threads)
    if all(map(is_plain_bot, entrants)):
        bots = [each._core for each in entrants]
        scores = _core.arena(bots, rules._core, deals, seed, duplicate, threads, progress)
        return Standings(np.reshape(scores, (deals, -1)))
    event = _Event(rules, seed, _core.Schedule(rules._core, len(entrants), seed, duplicate))
    # A function may remember the deal in hand, so it is never shown two at once.
    if all(map(is_batched, entrants)):
        groups = _play_together(event, entrants, deals, threads)
    else:
        groups = _play_in_turn(event, entrants, deals)
    scores = []
    for numbers, means in groups:
        scores += means
        if progress is not None:
            for number in numbers:
                progress(number + 1)
    return Standings(np.reshape(scores, (deals, -1)))


class _Event(NamedTuple):
    rules: Rules
    seed: int
    schedule: _core.Schedule


def _read_players(players: object, seats: int) -> list[Any]:
    listed = list(islice(players, seats + 1)) if is_collection(players) else []
    if not 2 <= len(listed) <= seats:
        raise InvalidQuestion(f"players must list from 2 to {seats} players, not {shown(players)}")
    for player in listed:
        if not is_player(player):
            raise InvalidQuestion(
                f"a player is a Bot or a function, or has choose_batch, not {shown(player)}"
            )
    return listed


def _play_together(
    event: _Event, entrants: Sequence[Any], deals: int, threads: int
) -> Iterator[tuple[range, list[float]]]:
    players = [Seated(each, f"player {place}", threads) for place, each in enumerate(entrants)]
    searches = any(isinstance(each, Bot) and each._core.searches for each in entrants)
    done, (least, most) = 0, _SEARCHED_GROUPS if searches else _QUICK_GROUPS
    while done < deals:
        numbers = range(done, min(done + min(max(done, least), most), deals))
        yield numbers, _play_group(event, players, numbers)
        done = numbers.stop


def _play_group(event: _Event, players: Sequence[Seated], numbers: range) -> list[float]:
    import numpy as np

    from heartless._batch import deals_of_match

    seated = event.schedule.seating(numbers.start, len(numbers))
    deal_of_row, table = np.indices(seated.shape[:2]).reshape(2, -1)
    batch = deals_of_match(event.rules, event.seed, numbers)[deal_of_row]
    # A player is asked about one table at a time, or one row would show what another hides.
    apart = [table == each for each in range(seated.shape[1])]
    parts = [[table >= 0] if is_plain_bot(each.player) else apart for each in players]
    while (going_on := (turn := batch.turn) >= 0).any():
        to_move = np.where(going_on, seated[deal_of_row, table, turn], -1)
        turns = [
            (player, part & (to_move == place))
            for place, player in enumerate(players)
            for part in parts[place]
        ]
        make_moves(batch, turns, lambda row: f"deal {numbers[deal_of_row[row]] + 1}")
    return event.schedule.mean_scores(numbers.start, batch.scores)


def _play_in_turn(
    event: _Event, entrants: Sequence[Any], deals: int
) -> Iterator[tuple[range, list[float]]]:
    choosers = [_chooser(event, each, f"player {place}") for place, each in enumerate(entrants)]
    for number in range(deals):
        with at(f"deal {number + 1}", InvalidQuestion), noting(_GIVEN_A_VIEW):
            means = event.schedule.play_in_turn(number, choosers)
        yield range(number, number + 1), means


def _chooser(event: _Event, player: Any, name: str) -> Callable[[_core.View], int]:
    """Any player, as the core asks it for a move."""
    from heartless._batch import Batch
    from heartless._batch.arrays import read_actions

    calls, takes_a_view = count(), isinstance(player, Bot) or not is_batched(player)

    def choose(core: _core.View) -> int:
        view = View._around(core, event.rules)
        if takes_a_view:
            answer = player.choose(view) if isinstance(player, Bot) else player(view)
        else:
            batch = Batch.from_states([view._example()], event.seed ^ next(calls))
            answer = player.choose_batch(batch._for_player([0]))
        with at(name):
            return _read_move(answer if takes_a_view else read_actions(answer, 1)[0])

    return choose
