"""Studies on a real scheduler and workers on loopback: speed, balance, memory and cost a task."""

import itertools
import os
import statistics
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pyarrow.parquet as pq
import pytest

import heartless as hl
from cluster import Cluster
from heartless import study
from timing import timed

pytestmark = pytest.mark.long

# A virtual machine's speed drifts, so there are several rounds, each with its own ratio.
ROUNDS = 5
SEED = 700_000
# Off, as in the workers that a study starts. Set it to True to time Dask's default.
PROFILER = "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED"
KNOTTY = hl.Rules("spot", queen=13, joker=True, bonus_card="JD")
HARD = hl.State.random(KNOTTY, seed=0).to_record() | {"side": "NS"}


@pytest.fixture(scope="module")
def clusters(tmp_path_factory):
    """By their number of workers, each already warm."""
    with (
        closing(Cluster(tmp_path_factory.mktemp("one"))) as one,
        closing(Cluster(tmp_path_factory.mktemp("two"))) as two,
    ):
        for workers, cluster in enumerate((one, two), 1):
            cluster.add_workers(workers, env={PROFILER: os.environ.get(PROFILER, "False")})
            out = tmp_path_factory.mktemp("warm")
            study.run(out, rules="polignac", count=50, scheduler=cluster.client)
        yield {1: one, 2: two}


@pytest.fixture
def folders(tmp_path):
    return (tmp_path / str(number) for number in itertools.count())


def median_ratio(rounds, above, below):
    return statistics.median(each[above] / each[below] for each in rounds)


@pytest.mark.parametrize(("game", "count"), [("polignac", 5000), ("hearts", 100)])
def test_two_workers_against_one_and_against_solve_many(game, count, clusters, folders, report):
    states = [hl.State.random(game, SEED, index) for index in range(count)]
    deals = {"rules": game, "count": count, "seed": SEED}
    rounds = []
    for _ in range(ROUNDS):
        solved, seconds = timed(hl.solve_many, states)
        times = {"many": seconds}
        outs = {1: next(folders), 2: next(folders)}
        for workers, out in outs.items():
            with clusters[3 - workers].frozen():
                client = clusters[workers].client
                _, times[workers] = timed(study.run, out, scheduler=client, **deals)
            rows = pq.read_table(out).sort_by("index")
            assert rows["value"].to_pylist() == solved.value.tolist()
        rounds.append(times | {"solving": study.report(outs[2]).seconds / 2})
    speed_up, overhead = median_ratio(rounds, 1, 2), median_ratio(rounds, 1, "many") - 1
    work = f"{count:,} deals of {game} ({rounds[0]['many']:.0f} s)"
    report(f"{work}: two workers against one", f"{speed_up:.2f}x")
    report("  the two workers' time spent solving", f"{median_ratio(rounds, 'solving', 2):.0%}")
    spread = sorted(each[1] / each["many"] - 1 for each in rounds)
    measured = f"{overhead:+.1%} (from {spread[0]:+.0%} to {spread[-1]:+.0%})"
    report("  one worker beside solve_many", measured)


def test_one_hard_deal_among_easy_ones(clusters, folders, report):
    """While one worker is stuck, the other must do all the rest without a pause."""
    easy = [hl.State.random("polignac", SEED, index) for index in range(5000)]
    out, times = next(folders), []

    def stop_at_the_last(done, _):
        times.append(time.perf_counter())
        if done == len(easy):
            raise TimeoutError

    deals = [*easy[:50], HARD, *easy[50:]]
    with pytest.raises(TimeoutError):
        study.run(out, deals, scheduler=clusters[2].client, progress=stop_at_the_last)
    busy = study.report(out).seconds / (times[-1] - times[0])
    report("beside an endless deal: the other worker's time spent solving", f"{busy:.0%}")
    assert study.report(out).answered == len(easy)


def test_cost_of_a_task(clusters, folders, report):
    """A deal that takes a whole chunk's time is a task of its own."""
    cluster, count = clusters[2], 60
    processes = {"scheduler": psutil.Process(cluster.scheduler.pid), "client": psutil.Process()}

    def used_during(call, *arguments, **keywords):
        before = {name: sum(process.cpu_times()[:2]) for name, process in processes.items()}
        _, seconds = timed(call, *arguments, **keywords)
        return seconds, {n: sum(p.cpu_times()[:2]) - before[n] for n, p in processes.items()}

    arguments = {"time_limit": 0.6, "scheduler": cluster.client}
    out = next(folders)
    seconds, working = used_during(study.run, out, [HARD] * count, **arguments)
    assert pq.read_table(out).num_rows == count
    _, idle = used_during(time.sleep, seconds)
    for name in processes:
        cost = (working[name] - idle[name]) / count
        report(f"the {name}'s processor time for a task", f"{cost * 1e3:.1f} ms")
    _, local = timed(study.run, next(folders), rules="polignac", count=1)
    report("starting and stopping workers on this machine", f"{local:.1f} s")


def test_the_clients_memory(clusters, folders, require):
    script = (
        "import sys, heartless as hl\n"
        "out, count, address = sys.argv[1:]\n"
        "rules = hl.Rules('slobberhannes', players=6)\n"
        "found = hl.study.run(out, rules=rules, count=int(count), seed=1, scheduler=address)\n"
        "print(found.answered, open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    peaks = []
    for count in (10_000, 1_000_000):
        command = [sys.executable, "-c", script, next(folders), str(count), clusters[2].address]
        answered, kilobytes = map(int, subprocess.check_output(command).split())
        assert answered == count
        peaks.append(kilobytes / 1024)
    work = "the client's peak memory, 10,000 and 1,000,000 deals"
    require(work, "{:.0f}, {:.0f} MB".format(*peaks), "under 10% more", peaks[1] < 1.1 * peaks[0])
