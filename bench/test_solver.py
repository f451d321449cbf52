"""The solver on the first deals of each set, beside the baseline and DDS.

Every solve is a call of `hl.solve`: one thread, a cold table of 256 MB, and the line included.
"""

import pytest

import heartless as hl
from deal_sets import ENDINGS, assert_agrees, deals_of
from peers import dds_solving, run_baseline

ROUNDS = 3
FIRST_ENDINGS = ENDINGS[:2]

# How many deals of each row are timed, from its first. Results saved under one count do not
# compare with those under another.
COUNTS = {
    "hearts": 10,
    "omnibus": 5,
    "joker": 5,
    "three-players": 5,
    "spot": 2,
    "partners": 1,
    "black-maria": 1,
}


def first_deals(row):
    return deals_of(row)[: COUNTS[row]]


@pytest.fixture
def time_solver(benchmark, record_nodes):
    def run(records):
        problems = [(hl.State.from_record(record), record["side"]) for record in records]
        rounds = []
        benchmark.pedantic(
            lambda: rounds.append([hl.solve(*problem) for problem in problems]), rounds=ROUNDS
        )
        solutions = rounds[0]
        assert all(each == solutions for each in rounds), "the rounds searched different trees"
        for solution, record in zip(solutions, records, strict=True):
            assert solution.value is not None
            assert_agrees(solution, record)
        benchmark.extra_info["nodes_by_deal"] = [solution.nodes for solution in solutions]
        record_nodes(sum(solution.nodes for solution in solutions))

    return run


@pytest.mark.benchmark(group="solver: endings")
def test_endings(time_solver):
    time_solver(FIRST_ENDINGS)


@pytest.mark.benchmark(group="solver: endings")
def test_endings_baseline(benchmark, record_nodes, baseline):
    """A round includes starting its process and clearing its table; `search_seconds` does not."""
    results = benchmark.pedantic(run_baseline, (baseline, FIRST_ENDINGS), rounds=ROUNDS)
    assert [each.value for each in results] == [record["value"] for record in FIRST_ENDINGS]
    benchmark.extra_info["search_seconds"] = sum(each.seconds for each in results)
    record_nodes(sum(each.nodes for each in results))


@pytest.mark.parametrize("row", COUNTS)
def test_row(benchmark, time_solver, row):
    benchmark.group = f"solver: {row}"
    time_solver(first_deals(row))


@pytest.mark.benchmark(group="solver: hearts")
def test_hearts_as_bridge_dds(benchmark, endplay):
    boards = benchmark.pedantic(dds_solving(first_deals("hearts")), rounds=ROUNDS)
    for board in boards:
        assert [0 <= tricks <= 13 for _, tricks in board] == [True] * 13
