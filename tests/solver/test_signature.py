"""The node count of fixed problems: it changes exactly when the search does.

A change that is meant to alter the search puts the new count here, and in its commit message.
"""

import os
import subprocess
import sys

import pytest

import heartless as hl

pytestmark = pytest.mark.same_everywhere

SIGNATURE = 414_493


def signature():
    nodes = 0
    for index, game in enumerate(hl.GAMES):
        state = hl.State.random(game, seed=1, index=index)
        while max(map(len, state.hands)) > 8:
            state.push(state.legal_moves()[0])
        nodes += hl.solve(state).nodes + hl.solve(state, [0, 1]).nodes
    return nodes + hl.solve(hl.State.random(seed=7)).nodes


def test_the_search_is_unchanged():
    assert signature() == SIGNATURE


def test_the_portable_code_searches_the_same_tree():
    portable = os.environ | {"HEARTLESS_ISA": "portable"}
    assert int(subprocess.check_output([sys.executable, __file__], env=portable)) == SIGNATURE


if __name__ == "__main__":
    print(signature())
