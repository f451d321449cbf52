import pickle

import numpy as np
import pytest

import heartless as hl


def ending(game="hearts"):
    # Whatever North leads, it wins the spade trick with Q♠ in it, and West wins the hearts.
    return hl.State.parse("N:A.7.. K.8.. Q.9.. J.T..", game, leader="N")


@pytest.mark.parametrize(
    ("side", "value"),
    [
        (None, 13),
        ("west", 4),
        (np.int64(1), 0),
        ("NW", 17),
        ("N-W", 17),
        ("0, 3", 17),
        ({0, "W"}, 17),
    ],
)
def test_a_side_is_a_seat_or_several_by_number_or_letter(side, value):
    assert hl.solve(ending(), side).value == value


@pytest.mark.parametrize("side", [4, -1, "-1", "", [], "NN", "X", True, 1.0, [[0]], b"N", 2**80])
def test_what_is_not_a_side_is_refused(side):
    with pytest.raises(hl.InvalidQuestion, match="side"):
        hl.solve(ending(), side)


@pytest.mark.parametrize(
    ("ask", "reason"),
    [
        (lambda: hl.solve("N:A... K... Q... J..."), "needs a State"),
        (lambda: hl.solve(hl.State.random(seed=1, passing=True)), "passing is not finished"),
        (lambda: hl.solve_selfish(hl.State.random("polignac", 1, bidding=True)), "bidding is not"),
        (lambda: hl.solve(hl.State.random("black-maria", 1), "N"), "from 0 to 2, not 'N'"),
        (lambda: hl.can_slam(ending("black-maria")), "no slam under these rules"),
        (lambda: hl.can_slam(ending("slobberhannes")), "no slam under these rules"),
        (lambda: hl.can_slam(ending("polignac")), "an ending does not say"),
        (lambda: hl.can_avoid(ending(), 0, ""), "at least one card"),
        (lambda: hl.can_avoid(ending(), 0, "XH"), "lacks the Joker"),
        (lambda: hl.can_avoid(ending(), 0, "ZZ"), "cards: 'ZZ' is not a card"),
        (lambda: hl.solve(ending(), time_limit=-1), "time_limit"),
        (lambda: hl.solve(ending(), time_limit=float("nan")), "time_limit"),
        (lambda: hl.solve(ending(), time_limit="1"), "time_limit"),
        (lambda: hl.solve(ending(), threads=0), "threads"),
        (lambda: hl.Solver(memory_mb=0), "memory_mb"),
        (lambda: hl.perft(ending(), -1), "depth"),
        (lambda: hl.solve_many(ending()), "iterable of States"),
        (lambda: hl.solve_many([ending(), None]), r"states\[1\]: this needs a State"),
        (lambda: hl.solve_many([ending(), hl.State.random(passing=True)]), r"states\[1\].*passing"),
        (lambda: hl.solve_many([ending()], sides=[0, 1]), "one side for each of the 1"),
        (lambda: hl.solve_many([ending()], 0, sides=[0]), "not both"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_question_with_no_answer_is_refused_with_the_reason(ask, reason):
    with pytest.raises(hl.InvalidQuestion, match=reason):
        ask()


def test_a_finished_deal_is_worth_its_score():
    state = ending()
    for card in hl.solve(state).line:
        state.push(card)
    solution = hl.solve(state, "N")
    assert (solution.value, solution.best, solution.line) == (13, None, ())
    assert (hl.solve_moves(state, "N"), hl.solve_selfish(state)) == ({}, [13, 0, 0, 4])
    with pytest.raises(hl.InvalidQuestion, match="the deal is over"):
        hl.solve(state)


def test_solve_many_answers_in_the_order_given():
    found = hl.solve_many([ending(), ending("spot"), ending()], sides=[None, "W", "EW"])
    assert found.value.tolist() == found.low.tolist() == found.high.tolist() == [13, 34, 4]
    assert set(map(hl.Card, found.best)) <= {"AS", "7H"}
    assert len(hl.solve_many(iter([]))) == 0


def test_solve_many_takes_each_state_as_it_was_when_yielded():
    def one_state_moving_on():
        state = ending()
        for card in ("AS", "KS", "QS", "JS"):
            yield state
            state.push(card)

    assert hl.solve_many(one_state_moving_on()).value.tolist() == [13, 0, 0, 4]


def test_an_unfinished_value_is_not_a_number():
    deals = [hl.State.random("spot", 1, index) for index in range(4)]
    found = hl.solve_many(deals, time_limit=0)
    assert np.isnan(found.value).tolist() == (found.low < found.high).tolist()
    assert np.isnan(found.value).any()


def test_perft_counts_passes_and_bids_too():
    assert hl.perft(hl.State.random(seed=1, passing="left"), 4) == 13 * 12 * 11 * 13
    assert hl.perft(hl.State.random("polignac", 1, bidding=True), 2) == 2 + 8
    assert [hl.perft(ending(), depth) for depth in (0, 1, 8, 9)] == [1, 2, 2, 0]


def test_solvers_and_solutions_pickle():
    solver = pickle.loads(pickle.dumps(hl.Solver(memory_mb=8, threads=2)))
    assert repr(solver) == "Solver(memory_mb=8, threads=2)"
    solution = solver.solve(ending(), time_limit=float("inf"))
    assert (pickle.loads(pickle.dumps(solution)), solution.value) == (solution, 13)
