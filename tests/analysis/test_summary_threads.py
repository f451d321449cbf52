"""With several threads, each takes a side of its own."""

import threading

import pytest

import heartless as hl
from hard_deal import HARD_DEAL
from heartless.analysis import summarize


def ending(game, seed):
    state = hl.State.random(game, seed)
    while max(map(len, state.hands)) > 6 or len(state.trick) != 1:
        state.push(state.legal_moves()[0])
    return state


def answers(summary):
    sides = [(side.seats, side.score, side.can_slam, side.can_duck) for side in summary.sides]
    return sides, summary.cards, summary.is_complete


@pytest.mark.parametrize("game", hl.GAMES)
def test_threads_give_the_answers_of_one(game):
    for seed in range(4):
        state = ending(game, seed)
        assert answers(summarize(state, threads=2)) == answers(summarize(state))


def test_hard_sides_leave_time_for_the_others():
    summary = summarize(HARD_DEAL, time_limit=0.4, threads=2)
    assert not summary.is_complete
    assert all(side.score.low < side.score.high for side in summary.sides)


def test_progress_comes_on_the_calling_thread():
    callers = set()
    summarize(
        HARD_DEAL, time_limit=0.2, threads=2, progress=lambda *_: callers.add(threading.get_ident())
    )
    assert callers == {threading.get_ident()}


def test_an_exception_in_progress_stops_every_thread():
    with pytest.raises(ZeroDivisionError):
        summarize(HARD_DEAL, time_limit=None, threads=2, progress=lambda *_: 1 / 0)


def test_progress_hears_of_every_question():
    def labels(threads):
        seen = {}
        summarize(ending("hearts", 1), threads=threads, progress=seen.setdefault)
        return {label for label in seen if ":" not in label and "nobody" not in label}

    assert labels(2) == labels(1)
