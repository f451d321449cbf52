"""Work for the engine. Each function prepares, and returns the call that is to be timed."""

import numpy as np

import heartless as hl

CARDS = 52
SEED = 7


def pushing(count):
    """Plays the first legal card to the end of each deal, and gives the final states."""
    deals = [hl.State.random("hearts", SEED, index) for index in range(count)]

    def work():
        states = [deal.copy() for deal in deals]
        for state in states:
            for _ in range(CARDS):
                state.push(state.legal_moves()[0])
        return states

    return work


def playing_out(rules, count, **options):
    out = np.zeros((count, hl.Rules(rules).players), np.int32)
    return lambda: hl.playouts(rules, count, SEED, out=out, **options)


def stepping(size, steps=CARDS):
    """Asks for the mask, draws an action and steps, in every row. Gives the last outcome."""
    batch = hl.Batch("hearts", size, SEED, auto_reset=True)
    mask, actions = batch.legal_mask(), batch.random_actions()
    outcome = np.zeros((size, 4), np.float32), np.zeros(size, np.bool_)

    def work():
        for _ in range(steps):
            batch.legal_mask(out=mask)
            batch.step(batch.random_actions(out=actions), out=outcome)
        return outcome

    return work


def assert_hearts_scores(scores, count):
    """Each of `count` deals gave out 26 points, or 26 to each of three seats after a slam."""
    totals = np.sum(scores, axis=1)
    assert len(totals) == count
    assert set(totals.tolist()) <= {26, 3 * 26}
