"""For each game, a checksum of seeded deals, playouts and batches, from x86-64 Linux.

A seed means the same on every machine and in every release, so these numbers never change.
A new game adds one.
"""

import zlib

import numpy as np
import pytest

import heartless as hl

pytestmark = pytest.mark.same_everywhere

SIGNATURES = {
    "hearts": 2_828_585_259,
    "basic": 510_116_221,
    "joker": 2_637_882_631,
    "omnibus": 3_884_310_607,
    "pink-lady": 675_212_566,
    "spot": 3_705_330_272,
    "widow": 3_129_279_757,
    "heartsette": 3_622_455_305,
    "black-maria": 1_233_523_669,
    "polignac": 160_866_887,
    "polignac-queens": 2_580_976_898,
    "slobberhannes": 1_873_428_822,
}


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


@pytest.mark.parametrize("game", hl.GAMES)
def test_seeded_results_are_the_same_by_every_kernel(game, kernels):
    assert zlib.crc32(b"".join(array.tobytes() for array in results(game))) == SIGNATURES[game]
