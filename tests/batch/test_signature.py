"""A checksum of seeded deals, playouts and batches in every game, from x86-64 Linux.

A seed means the same on every machine and in every release, so this number never changes.
"""

import zlib

import numpy as np
import pytest

import heartless as hl

pytestmark = pytest.mark.same_everywhere

SIGNATURE = 2_824_785_524


def results(game):
    state = hl.State.random(game, seed=2**63 + 5, index=2**32 + 1)
    yield np.array(list(map(int, state.hands)), np.uint64)
    yield hl.playouts(game, 1001, seed=3)
    yield hl.playouts(state, 101, seed=4)
    batch = hl.Batch(game, 37, seed=5, passing=True)
    for _ in range(60):
        yield batch.legal_mask()
        yield (actions := batch.random_actions())
        batch.step(actions)


def test_seeded_results_are_the_same_by_every_kernel(kernels):
    arrays = (array for game in hl.GAMES for array in results(game))
    assert zlib.crc32(b"".join(array.tobytes() for array in arrays)) == SIGNATURE
