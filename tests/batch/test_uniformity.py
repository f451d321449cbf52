"""Seeded statistics. A fair source fails one of these about once in a million seeds."""

import numpy as np
import pytest

import heartless as hl


def assert_even(counts, expected):
    """Pearson's chi-squared, against Wilson and Hilferty's bound at five deviations."""
    cells = counts.size
    bound = cells * (1 - 2 / (9 * cells) + 5 * (2 / (9 * cells)) ** 0.5) ** 3
    assert ((counts - expected) ** 2 / expected).sum() < bound


def test_the_check_notices_a_bias_of_a_tenth():
    with pytest.raises(AssertionError):
        assert_even(np.array([4400, 3600, 4000]), 4000)


@pytest.mark.parametrize("rules", [hl.Rules("hearts"), hl.Rules("joker", players=5)], ids=repr)
def test_each_card_and_each_pair_goes_to_each_seat_equally(rules):
    size, pack, hand = 20_000, len(rules.pack), rules.hand_size
    cards = np.array(list(map(int, rules.pack)), np.uint64)
    held = (hl.Batch(rules, size, seed=1).hands[:, :, None] >> cards & 1).astype(bool)
    assert_even(held.sum(axis=0), size * hand / pack)
    pairs = held[:, :, ::2] & held[:, :, 1::2]
    assert_even(pairs.sum(axis=0), size * hand * (hand - 1) / (pack * (pack - 1)))


def test_random_actions_are_even_and_independent_between_calls_and_rows(kernels):
    state = hl.State.random(seed=3, passing=True)
    batch = hl.Batch.from_states([state], seed=1)[np.zeros(20_001, int)]
    moves = np.array(list(map(int, state.legal_moves())))
    first, second = (np.searchsorted(moves, batch.random_actions()) for _ in range(2))
    for a, b in ((first, second), (first[1:], first[:-1])):
        assert_even(np.bincount(13 * a + b, minlength=169), len(a) / 169)


def test_playouts_reach_each_score_as_often_as_even_choices_would(kernels):
    state = hl.State.parse("N:K7.9.. 5.T7.. A.J..3 Q.K8..", "spot", leader="W")
    chances = {}

    def explore(chance):
        if state.is_over:
            chances[tuple(state.scores)] = chances.get(tuple(state.scores), 0) + chance
        for card in (moves := state.legal_moves()):
            state.push(card)
            explore(chance / len(moves))
            state.pop()

    explore(1)
    scores = hl.playouts(state, 50_000, seed=1)
    counts = np.array([(scores == outcome).all(axis=1).sum() for outcome in chances])
    assert len(chances) > 5
    assert counts.sum() == len(scores)
    assert_even(counts, np.array(list(chances.values())) * len(scores))
