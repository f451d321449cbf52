"""The fixtures of the long runs."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

from bot_runs import IS_FULL
from deal_sets import DEALS
from peers import dds_solving
from timing import timed


@pytest.fixture
def once(benchmark):
    return lambda work: benchmark.pedantic(work, rounds=1)


@pytest.fixture(scope="session")
def d(endplay, report):
    """D, in seconds."""
    mean = timed(dds_solving(DEALS))[1] / len(DEALS)
    report("D, the mean time of DDS", f"{mean * 1e3:.1f} ms")
    return mean


@pytest.fixture
def require_if_full(require, report):
    """Fewer deals than usual are too noisy to hold to a figure, so such a run only reports."""
    return require if IS_FULL else lambda work, measured, *_: report(work, measured)


@pytest.fixture(scope="module")
def pool():
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork")) as processes:
        yield processes
