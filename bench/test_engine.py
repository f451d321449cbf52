"""One State, perft and playouts, beside OpenSpiel. Both sides of a group do as many deals."""

import pytest

import heartless as hl
import openspiel
from workloads import SEED, assert_hearts_scores, playing_out, pushing

PUSHED = 1000
PLAYED_OUT = 4000

# The deal has no pass. Both engines are held to this count, so each checks the other.
PERFT_DEAL = (SEED, 0)
PERFT_DEPTH = 9
PERFT_NODES = 69_288


@pytest.mark.benchmark(group="engine: State")
def test_state(benchmark):
    states = benchmark.pedantic(pushing(PUSHED), rounds=20)
    assert_hearts_scores([state.scores for state in states], PUSHED)


@pytest.mark.benchmark(group="engine: State")
def test_push_alone(benchmark):
    """The same cards as in `test_state`, chosen beforehand."""
    lines = [state.plays for state in pushing(PUSHED)()]

    def new_deals():
        return ([hl.State.random("hearts", SEED, index) for index in range(PUSHED)],), {}

    def work(states):
        for state, line in zip(states, lines, strict=True):
            for card in line:
                state.push(card)
        return states

    states = benchmark.pedantic(work, setup=new_deals, rounds=20)
    assert_hearts_scores([state.scores for state in states], PUSHED)


@pytest.mark.benchmark(group="engine: State")
def test_state_openspiel(benchmark, pyspiel):
    states = benchmark.pedantic(openspiel.pushing(PUSHED), rounds=5)
    assert_hearts_scores([openspiel.scores(state.returns()) for state in states], PUSHED)


@pytest.mark.benchmark(group="engine: perft")
def test_perft(benchmark, record_nodes):
    state = openspiel.our_deal(*PERFT_DEAL)
    nodes = benchmark.pedantic(hl.perft, (state, PERFT_DEPTH), rounds=200)
    assert nodes == PERFT_NODES
    record_nodes(nodes)


@pytest.mark.benchmark(group="engine: perft")
def test_perft_openspiel(benchmark, record_nodes, pyspiel):
    state = openspiel.Twins(*PERFT_DEAL).theirs
    nodes = benchmark.pedantic(openspiel.perft, (state, PERFT_DEPTH), rounds=3)
    assert nodes == PERFT_NODES
    record_nodes(nodes)


@pytest.mark.benchmark(group="engine: playouts")
def test_playouts(benchmark):
    scores = benchmark.pedantic(playing_out("hearts", PLAYED_OUT), rounds=200)
    assert_hearts_scores(scores, PLAYED_OUT)


@pytest.mark.benchmark(group="engine: playouts")
def test_playouts_openspiel(benchmark, pyspiel):
    returns = benchmark.pedantic(openspiel.playing_out(PLAYED_OUT), rounds=3)
    assert_hearts_scores(list(map(openspiel.scores, returns)), PLAYED_OUT)
