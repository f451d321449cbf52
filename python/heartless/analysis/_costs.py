"""The two costs of a decision: the bot's estimate from the seat's view, and the solver's proof."""

import math
import time
from collections.abc import Callable, Sequence
from itertools import chain

from heartless._bot import Bot, Weighed, weigh
from heartless._game.cards import Cards
from heartless._game.rules import Rules, side_of
from heartless._game.state import Pass, State, after
from heartless._game.view import Totals
from heartless._solver import Solver
from heartless.analysis._agenda import Bounds, Question, narrowed, work_through
from heartless.analysis._decisions import (
    Choice,
    Decision,
    Moves,
    Turn,
    as_moves,
    every_choice,
    shared_out,
    stage,
    with_passes,
)

_MOST_PASSES_LISTED = 5


class Judge:
    """Estimates the cost as known at once. The cost with open hands narrows with each `ask`."""

    def __init__(self, turn: Turn, deal: State, bot: Bot, solver: Solver, totals: Totals) -> None:
        self._turn, self._deal, self._solver = turn, deal, solver
        self._advice = _advice_on(turn, bot, totals)
        self._values: dict[Moves, Bounds] = {}
        # There are too many passes to be sure of solving all, so those that the bot likes go first.
        self._queue = chain(self._advice, every_choice(turn))
        self._next: Moves | None = turn.played if turn.trick is None else None
        self.ask(0)

    def ask(self, time_limit: float | None) -> bool:
        """Search some more, update `decision`, and say whether there is no more to learn."""
        if self._turn.trick is None:
            is_settled = self._solve_in_turn(math.inf if time_limit is None else time_limit)
        else:
            for card, found in self._solver.solve_moves(
                self._turn.state, time_limit=time_limit
            ).items():
                self._values[card,] = narrowed(self._values.get((card,)), found)
            is_settled = all(bounds.value is not None for bounds in self._values.values())
        self.decision = self._decision()
        return is_settled

    def _solve_in_turn(self, time_limit: float) -> bool:
        deadline = time.monotonic() + time_limit
        while (moves := self._next) is not None:
            left = max(deadline - time.monotonic(), 0)
            state = _first_lead(self._deal, self._turn, moves)
            found = self._solver.solve(
                state, side_of(state.rules, self._turn.seat), time_limit=left
            )
            self._values[moves] = narrowed(self._values.get(moves), found)
            if self._values[moves].value is None:
                return False
            if self._open_cost().value is not None and self._turn.parcels:
                return True
            self._next = next((each for each in self._queue if each not in self._values), None)
            if not left:
                break
        return self._next is None

    def _open_cost(self) -> Bounds:
        played = self._values[self._turn.played]
        rivals = [bounds for moves, bounds in self._values.items() if moves != self._turn.played]
        lows, highs = [each.low for each in rivals], [each.high for each in rivals]
        if self._next is not None:  # Some choices have not been tried.
            lows.append(_least_score(self._deal.rules))
        return Bounds(
            played.low - min([played.low, *highs]), played.high - min([played.high, *lows])
        )

    def _decision(self) -> Decision:
        turn, values, open_cost = self._turn, self._values, self._open_cost()
        best, played = next(iter(self._advice)), self._advice[turn.played]
        better = min(values, key=lambda moves: values[moves].high) if open_cost.low else None
        listed = list(self._advice)
        if turn.parcels:
            named = {*listed[:_MOST_PASSES_LISTED], turn.played, better}
            listed = [moves for moves in dict.fromkeys([*listed, *values]) if moves in named]
        return Decision(
            **vars(turn),
            known_cost=played.advice.cost,
            known_error=played.cost_error,
            best=best,
            open_cost=open_cost,
            better=better,
            choices=tuple(map(self._choice, listed)),
        )

    def _choice(self, moves: Moves) -> Choice:
        if moves not in self._advice:
            return Choice(moves, None, None, self._values.get(moves))
        advice = self._advice[moves].advice
        value = self._values.get(moves)
        return Choice(moves, advice.expected, advice.error, value, advice.chances, advice.takes)


def solve_backwards(
    judges: Sequence[Judge], time_limit: float, announce: Callable[[str], object]
) -> None:
    """Settle as many as the time allows: the cards from the last back, then the bids and passes.

    Late positions are quick, and leave in the transposition table much of what earlier ones need.
    No card gets over half of the time that is left, so a hard one does not starve those before it.
    """
    deadline = time.monotonic() + time_limit

    def left() -> float:
        return max(deadline - time.monotonic(), 0)

    cards: list[Question] = []
    before_play: list[Question] = []
    for judge in reversed(judges):
        question = Question(f"Solving {stage(judge.decision)}", judge.ask)
        if judge.decision.trick is None:
            before_play.append(question)
            continue
        announce(question.label)
        if not question.ask(left() / 2):
            cards.append(question)
    for questions in (cards, before_play):
        if left():
            work_through(questions, left(), announce)


def _advice_on(turn: Turn, bot: Bot, totals: Totals) -> dict[Moves, Weighed]:
    """Best first: the choices that the bot likes, and the one that was made."""
    found: dict[Moves, Weighed] = {}
    for each in weigh(bot, turn.state.view(totals=totals), [turn.played]):
        found.setdefault(as_moves(turn, each.advice.moves), each)
    return found


def _first_lead(deal: State, turn: Turn, moves: Moves) -> State:
    """The start of play if the seat had passed or bid otherwise, and the others as they did."""
    if turn.parcels:
        others = [each for each in deal.passes if each.giver != turn.seat]
        own = [Pass(turn.seat, to, Cards(cards)) for to, cards in shared_out(turn, moves)]
        return with_passes(deal, others + own)
    state = after(turn.state, moves)
    while state.phase == "bidding":
        state.push("capot" if state.turn == deal.capot else "no-bid")
    return state


def _least_score(rules: Rules) -> int:
    """No side scores less than every bonus together with a slam."""
    values = rules.values.values()
    slam = sum(value for value in values if value > 0) if rules.slam == "self" else 0
    bonuses = rules.no_trick_bonus * (2 if rules.partners == "separate" else 1)
    bonuses += max(-rules._core.all_three_points, 0)
    return sum(value for value in values if value < 0) - slam * (2 if rules.sun else 1) - bonuses
