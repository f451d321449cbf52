"""The questions that make up a summary, and putting them to the solver."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from heartless._game.cards import Card
from heartless._game.checks import read_progress
from heartless._game.rules import side_of, whole_side
from heartless._game.seats import SideLike, read_side
from heartless._game.state import State, after
from heartless._render.words import card_face, feat, side_title
from heartless._solver import Solver, checked_state
from heartless.analysis._agenda import Bounds, Question, narrowed, seconds_or_forever, work_through
from heartless.analysis._summary import SideSummary, Summary
from heartless.errors import InvalidQuestion

Side = tuple[int, ...]


def summarize(
    state: State,
    side: SideLike | None = None,
    *,
    time_limit: float | None = 30,
    threads: int = 1,
    memory_mb: int = 256,
    progress: Callable[[str, Summary], object] | None = None,
) -> Summary:
    """With every card on view: each seat's value, slam and duck, and the value of each legal card.

    It is for `side`, or the record's side, or else for each seat or pair in turn. The questions
    share `time_limit` seconds. Before each, and as the bounds on a score close in, `progress` is
    told what is being done and the summary so far.
    """
    solver, seconds = Solver(memory_mb=memory_mb, threads=threads), seconds_or_forever(time_limit)
    state, tell = checked_state(state).copy(), read_progress(progress)
    seats = state.side if side is None else read_side(side, state.rules.players, InvalidQuestion)
    inquiry = _Inquiry(
        solver, state, None if seats is None else whole_side(state.rules, seats), tell
    )
    work_through(inquiry.questions, seconds, inquiry.announce)
    return inquiry.summary()


class _Inquiry:
    """`questions` holds what is still open, and asking them improves the `summary`."""

    def __init__(
        self,
        solver: Solver,
        state: State,
        side: Side | None,
        tell: Callable[[str, Summary], object],
    ) -> None:
        self._solver, self._state, self._tell = solver, state, tell
        rules = state.rules
        usual_sides = sorted({side_of(rules, seat) for seat in range(rules.players)})
        sides = [side] if side else usual_sides
        self._sides = {each: SideSummary(each) for each in sides}
        self._card_side = side or side_of(rules, state.turn or 0)
        self._cards: dict[Card, Bounds | None] = dict.fromkeys(state.legal_moves())
        are_single = len(sides[0]) == 1
        self._asks_slam = _has_slam_question(solver, state) and (
            are_single or sides[0] in usual_sides
        )
        asks_duck = are_single or rules.partners == "pooled"
        self._card_to_duck = _costliest_card(state) if asks_duck else None
        self.questions: list[Question] = []
        for each in sides:
            name = side_title(state.rules, each)
            self._add(f"the score of {name}", self._ask_value, each)
            if self._asks_slam:
                self._add(f"whether {name} can {feat(state.rules)}", self._ask_slam, each)
            if self._card_to_duck is not None:
                self._add(
                    f"whether {name} can duck {card_face(self._card_to_duck)}", self._ask_duck, each
                )
        if len(self._cards) > 1:
            self._add("the value of each card", self._ask_cards, self._card_side)

    def summary(self) -> Summary:
        return Summary(
            state=self._state,
            sides=tuple(self._sides.values()),
            cards={card: self._bounds_after(card) for card in self._cards},
            cards_side=self._card_side,
            asks_slam=self._asks_slam,
            card_to_duck=self._card_to_duck,
            is_complete=not self.questions,
        )

    def _bounds_after(self, card: Card) -> Bounds | None:
        """No card is better for its player than the position is, and a forced one is as good."""
        known, score = self._cards[card], self._sides[self._card_side].score
        if len(self._cards) == 1:
            return score
        if known is None or score is None:
            return known
        if self._state.turn in self._card_side:
            return Bounds(max(known.low, score.low), known.high)
        return Bounds(known.low, min(known.high, score.high))

    def announce(self, doing: str) -> None:
        self._tell(doing, self.summary())

    def _add(self, label: str, ask: Callable[[Side, float | None], bool], side: Side) -> None:
        self.questions.append(Question(f"Solving {label}", partial(ask, side)))

    def _learn(self, side: Side, **found: Any) -> SideSummary:
        self._sides[side] = replace(self._sides[side], **found)
        return self._sides[side]

    def _ask_value(self, side: Side, time_limit: float | None) -> bool:
        def close_in(low: int, high: int) -> None:
            score = narrowed(self._sides[side].score, Bounds(low, high))
            self._learn(side, score=score)
            self.announce(f"Solving the score of {side_title(self._state.rules, side)}: {score}")

        found = self._solver.solve(self._state, side, time_limit=time_limit, progress=close_in)
        self._learn(side, score=narrowed(self._sides[side].score, found))
        if side == self._card_side and found.best is not None:
            self._cards[found.best] = narrowed(self._cards[found.best], found)
        if found.value is None:
            return False
        line = self._learn(side, line=max(found.line, self._sides[side].line, key=len)).line
        end = after(self._state, line)
        if not end.is_over:
            return False
        if end.rules.slam == "others" and end.slam_maker not in (None, *side):
            self._learn(side, slam_maker=end.slam_maker)
            self._add(
                f"the score of {side_title(end.rules, side)} if nobody may shoot the moon",
                self._ask_without_slams,
                side,
            )
        return True

    def _ask_without_slams(self, side: Side, time_limit: float | None) -> bool:
        state = self._state.with_rules(slam="none", grand_slam=False, sun=False)
        found = self._solver.solve(state, side, time_limit=time_limit)
        self._learn(side, without_slams=narrowed(self._sides[side].without_slams, found))
        return found.value is not None

    def _ask_slam(self, side: Side, time_limit: float | None) -> bool:
        """Of separate partners, either may be the one."""
        seats = side if self._state.rules.partners == "separate" else side[:1]
        share = time_limit and time_limit / len(seats)
        answers = [self._solver.can_slam(self._state, seat, time_limit=share) for seat in seats]
        answer = any(answers) or (None if None in answers else False)
        return self._learn(side, can_slam=answer).can_slam is not None

    def _ask_duck(self, side: Side, time_limit: float | None) -> bool:
        cards = str(self._card_to_duck)
        answer = self._solver.can_avoid(self._state, side[0], cards, time_limit=time_limit)
        return self._learn(side, can_duck=answer).can_duck is not None

    def _ask_cards(self, side: Side, time_limit: float | None) -> bool:
        for card, found in self._solver.solve_moves(
            self._state, side, time_limit=time_limit
        ).items():
            self._cards[card] = narrowed(self._cards[card], found)
        return all(bounds and bounds.value is not None for bounds in self._cards.values())


def _has_slam_question(solver: Solver, state: State) -> bool:
    try:
        solver.can_slam(state, seat=0, time_limit=0)
    except InvalidQuestion as error:
        if error.code != "no-slam-question":
            raise
        return False
    return True


def _costliest_card(state: State) -> Card | None:
    """The card that players fear, Q♠ in most games, if there is one and it is still to be taken."""
    values = state.rules.values
    worst = [card for card in values if values[card] == max(values.values()) > 0]
    feared = [card for card in worst if len(worst) == 1 or str(card) == "QS"]
    to_come = {*state.trick, *state.widow}.union(*state.hands)
    return next((card for card in feared if card in to_come), None)
