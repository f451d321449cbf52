"""The node count of fixed problems: it changes exactly when the search does."""

import os
import subprocess
import sys

import pytest

import heartless as hl
from samples import ROOT
from signatures import SOLVERS_SIGNATURE, solvers_problems

pytestmark = pytest.mark.same_everywhere


def signature():
    return sum(hl.solve(state, side).nodes for state, side in solvers_problems())


def test_the_search_is_unchanged():
    assert signature() == SOLVERS_SIGNATURE


def test_the_portable_code_searches_the_same_tree():
    portable = os.environ | {"HEARTLESS_ISA": "portable"}
    script = (
        "import heartless as hl, signatures;"
        "print(sum(hl.solve(*each).nodes for each in signatures.solvers_problems()))"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=portable, cwd=ROOT / "tests"
    )
    assert int(printed) == SOLVERS_SIGNATURE
