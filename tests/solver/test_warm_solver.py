"""What a Solver has proven of a deal, it never says more loosely."""

import pickle
import random

import heartless as hl
from hard_deal import HARD_DEAL

DEAL = hl.State.random(seed=7)


def test_a_value_and_its_line_outlast_other_questions_and_need_no_time():
    solver, state = hl.Solver(), DEAL.copy()
    first = solver.solve(state, "N")
    solver.solve(state, "E")
    solver.can_slam(state, "N")
    for played, card in enumerate(first.line):
        again = solver.solve(state, "N", time_limit=0)
        assert (again.value, again.line, again.nodes) == (first.value, first.line[played:], 0)
        state.push(card)


def test_the_value_of_each_card_is_known_again_and_after_that_card():
    solver, state = hl.Solver(), DEAL.copy()
    state.push("2C")
    values = {card: found.value for card, found in solver.solve_moves(state, "N").items()}
    solver.solve(state, "S")
    again = solver.solve_moves(state, "N", time_limit=0)
    assert {card: found.value for card, found in again.items()} == values
    for card, value in values.items():
        state.push(card)
        assert solver.solve(state, "N", time_limit=0).value == value
        state.pop()


def test_bounds_only_close_in_from_one_call_to_the_next():
    solver, told = hl.Solver(), []
    for limit in (0.1, 0, 0.01, 0):
        found = solver.solve(HARD_DEAL, time_limit=limit, progress=lambda *each: told.append(each))
        told.append((found.low, found.high))
    lows, highs = map(list, zip(*told, strict=True))
    assert (lows, highs) == (sorted(lows), sorted(highs, reverse=True))
    assert told[0] != told[-1]


def test_nothing_carries_over_to_other_rules_or_another_past():
    solver, chance = hl.Solver(), random.Random(1)
    for _ in range(40):
        state = DEAL.with_rules(slam=chance.choice(["self", "self", "others"]))
        while len(state.plays) < 30:
            state.push(chance.choice(state.legal_moves()[:2]))
        assert solver.solve(state, "N").value == hl.solve(state, "N").value


def test_cards_are_equal_if_nothing_that_matters_lies_between_them():
    state = hl.State.parse("N:...K9743 KQJ.A..5 ..AKQJ.J ..T987.Q", leader="E", plays="5C JC QC")
    equals = {str(card): each.equals for card, each in hl.solve_moves(state).items()}
    low = hl.Cards("9C 7C 4C 3C")
    assert equals == {"KC": hl.Cards()} | {str(card): low - [card] for card in low}
    spades = hl.solve_moves(hl.State.parse("N:AKQJ... .5432.. ..5432. ...5432", leader="N"))
    assert [len(spades[hl.Card(rank + "S")].equals) for rank in "AKQJ"] == [1, 1, 0, 0]
    assert pickle.loads(pickle.dumps(spades)) == spades
