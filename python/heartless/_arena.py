"""Duplicate matches between players."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from heartless._bot import Bot, scores_of_bots
from heartless._game.cards import CardLike
from heartless._game.checks import (
    LARGE,
    at,
    flag,
    is_collection,
    read_progress,
    read_seed,
    read_threads,
    shown,
    whole_number,
)
from heartless._game.match import deal_of_match
from heartless._game.rules import Rules, as_rules
from heartless._game.state import State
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
from heartless._stats import Estimate, estimate_of
from heartless.errors import IllegalMove, InvalidQuestion

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Chooser = Callable[[View], CardLike]

# Deals are played in groups of at least and at most so many. They start small, so that progress
# shows early. A batched player sees the groups, so their sizes never depend on the threads.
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
        return [estimate_of(column) for column in self.scores.T]

    def difference(self, player: int = 0, other: int | None = None) -> Estimate:
        """A player's score a deal less another's, or less the other players' mean."""
        last = self.scores.shape[1] - 1
        player = whole_number(player, "player", 0, last, InvalidQuestion)
        others = [column for column in range(last + 1) if column != player]
        if other is not None:
            others = [whole_number(other, "other", 0, last, InvalidQuestion)]
        if not others:
            raise InvalidQuestion("a difference needs two players")
        return estimate_of(self.scores[:, player] - self.scores[:, others].mean(axis=1))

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
    entrants = _read_players(players, rules.players)
    deals = whole_number(deals, "deals", 2, LARGE, InvalidQuestion)
    lineup = lineup_of(rules, len(entrants))
    event = _Event(rules, seed, lineup, flag(duplicate, "duplicate", InvalidQuestion))
    progress, threads = read_progress(progress), read_threads(threads)
    # A function may remember the deal in hand, so it is never shown two at once.
    if all(map(is_batched, entrants)):
        results = _play_together(event, entrants, deals, threads)
    else:
        results = _play_in_turn(event, entrants, deals)
    means = []
    for numbers, mean_scores in results:
        means.append(mean_scores)
        for number in numbers:
            progress(number + 1)
    return Standings(np.concatenate(means))


class _Event(NamedTuple):
    """Which deals are played, and who sits where."""

    rules: Rules
    seed: int
    lineup: list[int]
    duplicate: bool

    def seatings(self, numbers: range) -> NDArray[np.int8]:
        """The player in each seat: shape (deals, times that each is played, seats)."""
        import numpy as np

        lineup, seats = self.lineup, len(self.lineup)
        turned = np.array([lineup[turn:] + lineup[:turn] for turn in range(seats)], np.int8)
        if not self.duplicate:
            return turned[np.arange(numbers.start, numbers.stop) // seats % seats, None]
        # Turning two pairs by half a circle would only repeat a seating.
        return np.tile(turned[: 2 if lineup == [0, 1, 0, 1] else seats], (len(numbers), 1, 1))

    def mean_scores(self, seated: NDArray[np.int8], scores: ArrayLike) -> NDArray[np.float64]:
        """Each player's, in each deal. `scores` has a row for each seating of each deal."""
        import numpy as np

        by_seat, times = np.reshape(scores, seated.shape), seated.shape[1]
        columns = [
            (by_seat * (seated == player)).sum(axis=(1, 2)) / times / self.lineup.count(player)
            for player in range(max(self.lineup) + 1)
        ]
        return np.stack(columns, axis=1)


def lineup_of(rules: Rules, players: int) -> list[int]:
    """Which player sits in each seat, before any rotation."""
    if rules.partners != "none" and players == 2:
        return [0, 1, 0, 1]
    return [min(place, players - 1) for place in range(rules.players)]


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
) -> Iterator[tuple[range, NDArray[np.float64]]]:
    searches = any(isinstance(each, Bot) and each._search() for each in entrants)
    done, (least, most) = 0, _SEARCHED_GROUPS if searches else _QUICK_GROUPS
    while done < deals:
        numbers = range(done, min(done + min(max(done, least), most), deals))
        seated = event.seatings(numbers)
        scores = _play_group(event, entrants, numbers, seated, threads)
        yield numbers, event.mean_scores(seated, scores)
        done = numbers.stop


def _play_group(
    event: _Event, entrants: Sequence[Any], numbers: range, seated: NDArray[np.int8], threads: int
) -> NDArray[np.int32]:
    import numpy as np

    from heartless._batch import deals_of_match

    deals = deals_of_match(event.rules, event.seed, numbers)
    if all(map(is_plain_bot, entrants)):  # No thread then has to wait for another after each move.
        return scores_of_bots(entrants, deals, seated, threads)
    deal_of_row, rotation = np.indices(seated.shape[:2]).reshape(2, -1)
    batch = deals[deal_of_row]
    players = [Seated(each, f"player {place}", threads) for place, each in enumerate(entrants)]
    # A player is asked about one rotation at a time, or one row would show what another hides.
    apart = [rotation == each for each in range(seated.shape[1])]
    parts = [[rotation >= 0] if is_plain_bot(each) else apart for each in entrants]
    first_seats = np.arange(len(batch)) * event.rules.players
    while (going_on := (turn := batch.turn) >= 0).any():
        to_move = np.where(going_on, seated.take(first_seats + turn), -1)
        turns = [
            (player, part & (to_move == place))
            for place, player in enumerate(players)
            for part in parts[place]
        ]
        make_moves(batch, turns, lambda row: f"deal {numbers[deal_of_row[row]] + 1}")
    return batch.scores


def _play_in_turn(
    event: _Event, entrants: Sequence[Any], deals: int
) -> Iterator[tuple[range, NDArray[np.float64]]]:
    choosers = [_one_at_a_time(each, place, event.seed) for place, each in enumerate(entrants)]
    for number in range(deals):
        numbers, start = range(number, number + 1), deal_of_match(event.rules, event.seed, number)
        seated = event.seatings(numbers)
        with at(f"deal {number + 1}", InvalidQuestion), noting(_GIVEN_A_VIEW):
            scores = [_play_deal(start.copy(), each, choosers) for each in seated[0].tolist()]
        yield numbers, event.mean_scores(seated, scores)


def _one_at_a_time(player: Any, place: int, seed: int) -> Callable[[State], CardLike]:
    if isinstance(player, Bot) or not is_batched(player):
        choose = player.choose if isinstance(player, Bot) else player
        return lambda state: choose(state.view())

    from heartless._batch import Batch
    from heartless._batch.arrays import read_actions

    calls = count()

    def choose_in_a_batch(state: State) -> int:
        batch = Batch.from_states([state], seed ^ next(calls))
        answer = player.choose_batch(batch._for_player([0]))
        with at(f"player {place}"):
            return int(read_actions(answer, 1)[0])

    return choose_in_a_batch


def _play_deal(
    state: State, seated: Sequence[int], choosers: Sequence[Callable[[State], CardLike]]
) -> list[int]:
    while (seat := state.turn) is not None:
        move = choosers[seated[seat]](state)
        try:
            state.push(move)
        except IllegalMove as error:
            raise IllegalMove(f"player {seated[seat]}: {error}", code=error.code) from None
    return state.scores
