"""The questions that `heartless solve` puts to the solver, and what it has learnt so far."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import heartless as hl
from heartless._render.words import card_name, side_name
from heartless.cli._agenda import Question

Side = tuple[int, ...]


@dataclass
class Value:
    """The tightest bounds that any attempt has proven."""

    bounds: tuple[int, int] | None = None
    line: tuple[hl.Card, ...] = ()

    @property
    def exact(self) -> int | None:
        return self.bounds[0] if self.bounds and self.bounds[0] == self.bounds[1] else None

    def learn(self, solution: hl.Solution) -> bool:
        low, high = self.bounds or (solution.low, solution.high)
        self.bounds = max(low, solution.low), min(high, solution.high)
        self.line = max(solution.line, self.line, key=len)
        return solution.value is not None


@dataclass
class Findings:
    """What is known about one side. An answer is None while it is open."""

    value: Value = field(default_factory=Value)
    slam_maker: int | None = None
    without_slams: Value | None = None
    can_slam: bool | None = None
    can_duck: bool | None = None


class Inquiry:
    """`questions` holds what is still open; asking them fills `findings` and `cards`."""

    def __init__(self, solver: hl.Solver, state: hl.State, side: Side | None) -> None:
        self._solver = solver
        self.state = state
        sides = [side] if side else [(seat,) for seat in range(len(state.hands))]
        self.findings = {each: Findings() for each in sides}
        self.turn = state.turn or 0
        self.card_side = side or (self.turn,)
        self.cards = {card: Value() for card in state.legal_moves()}
        self.asks_slam = len(sides[0]) == 1 and _has_slam_question(solver, state)
        self.card_to_duck = _costliest_card(state) if len(sides[0]) == 1 else None
        self.questions: list[Question] = []
        for each in sides:
            name = side_name(state, each)
            self._add(f"the score of {name}", self._ask_value, each)
            if self.asks_slam:
                self._add(f"whether {name} can slam", self._ask_slam, each)
            if self.card_to_duck is not None:
                card = card_name(self.card_to_duck)
                self._add(f"whether {name} can duck {card}", self._ask_duck, each)
        if len(self.cards) > 1:
            self._add("the value of each card", self._ask_cards, self.card_side)

    def end_of_line(self, side: Side) -> hl.State:
        end = self.state.copy()
        for card in self.findings[side].value.line:
            end.push(card)
        return end

    def _add(self, label: str, ask: Callable[[Side, float | None], bool], side: Side) -> None:
        self.questions.append(Question(f"Solving {label}", partial(ask, side)))

    def _ask_value(self, side: Side, time_limit: float | None) -> bool:
        found = self.findings[side]
        found.value.learn(self._solver.solve(self.state, side=side, time_limit=time_limit))
        end = self.end_of_line(side)
        if found.value.exact is None or not end.is_over:
            return False
        found.slam_maker = _charging_slam_maker(end, side)
        if found.slam_maker is not None:
            found.without_slams = Value()
            label = f"the score of {side_name(self.state, side)} without slams"
            self._add(label, partial(self._ask_without_slams, found.without_slams), side)
        return True

    def _ask_without_slams(self, value: Value, side: Side, time_limit: float | None) -> bool:
        record = self.state.to_record()
        record["options"] = record.get("options", {}) | {"slam": "none", "grand_slam": False}
        state = hl.State.from_record(record)
        return value.learn(self._solver.solve(state, side=side, time_limit=time_limit))

    def _ask_slam(self, side: Side, time_limit: float | None) -> bool:
        answer = self._solver.can_slam(self.state, seat=side[0], time_limit=time_limit)
        self.findings[side].can_slam = answer
        return answer is not None

    def _ask_duck(self, side: Side, time_limit: float | None) -> bool:
        cards = str(self.card_to_duck)
        answer = self._solver.can_avoid(
            self.state, seat=side[0], cards=cards, time_limit=time_limit
        )
        self.findings[side].can_duck = answer
        return answer is not None

    def _ask_cards(self, side: Side, time_limit: float | None) -> bool:
        solutions = self._solver.solve_moves(self.state, side=side, time_limit=time_limit)
        for card, solution in solutions.items():
            self.cards[card].learn(solution)
        return all(value.exact is not None for value in self.cards.values())


def _has_slam_question(solver: hl.Solver, state: hl.State) -> bool:
    try:
        solver.can_slam(state, seat=0, time_limit=0)
    except hl.InvalidQuestion:
        return False
    return True


def _costliest_card(state: hl.State) -> hl.Card | None:
    """The card that players fear, Q♠ in most games, if there is one and it is still to be taken."""
    values = state.rules.values
    worst = [card for card in values if values[card] == max(values.values()) > 0]
    feared = [card for card in worst if len(worst) == 1 or str(card) == "QS"]
    to_come = {*state.trick, *state.widow}.union(*state.hands)
    return next((card for card in feared if card in to_come), None)


def _charging_slam_maker(end: hl.State, side: Side) -> int | None:
    """The opponent whose slam is charged to `side` at the end of a deal, if there is one."""
    if end.rules.slam != "others":
        return None
    penalty_cards = [card for card, value in end.rules.values.items() if value > 0]
    for seat, taken in enumerate(end.taken):
        if seat not in side and all(card in taken for card in penalty_cards):
            return seat
    return None
