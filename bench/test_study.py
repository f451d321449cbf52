"""Studies on a real scheduler and workers on loopback: speed, balance, memory and cost a task."""

import itertools
import statistics
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

import heartless as hl
from cluster import Cluster
from heartless import study

ROUNDS = 3
SEED = 700_000


@pytest.fixture(scope="module")
def clusters(tmp_path_factory):
    """By their number of workers, each already warm."""
    with (
        closing(Cluster(tmp_path_factory.mktemp("one"))) as one,
        closing(Cluster(tmp_path_factory.mktemp("two"))) as two,
    ):
        for workers, cluster in enumerate((one, two), 1):
            cluster.add_workers(workers)
            out = tmp_path_factory.mktemp("warm")
            study.run(out, rules="polignac", count=50, scheduler=cluster.client)
        yield {1: one, 2: two}


@pytest.fixture
def folders(tmp_path):
    return (tmp_path / str(number) for number in itertools.count())


def timed(call, *arguments, **keywords):
    start = time.perf_counter()
    call(*arguments, **keywords)
    return time.perf_counter() - start


def median_ratio(rounds, above, below):
    return statistics.median(each[above] / each[below] for each in rounds)


@pytest.mark.parametrize(("game", "count"), [("polignac", 6000), ("hearts", 60)])
def test_two_workers_against_one_and_against_solve_many(game, count, clusters, folders, report):
    states = [hl.State.random(game, SEED, index) for index in range(count)]
    deals = {"rules": game, "count": count, "seed": SEED}
    rounds = [
        {
            "many": timed(hl.solve_many, states),
            1: timed(study.run, next(folders), scheduler=clusters[1].client, **deals),
            2: timed(study.run, next(folders), scheduler=clusters[2].client, **deals),
            "threads": timed(hl.solve_many, states, threads=2, memory_mb=512),
        }
        for _ in range(ROUNDS)
    ]
    speed_up, overhead = median_ratio(rounds, 1, 2), median_ratio(rounds, 1, "many") - 1
    work = f"{count:,} deals of {game} ({rounds[0]['many']:.0f} s)"
    report(f"{work}: two workers against one", f"{speed_up:.2f}x", "1.7x")
    report("  one worker beside solve_many", f"{overhead:+.1%}", "under 10%")
    report("  two beside it on two threads", f"{median_ratio(rounds, 2, 'threads') - 1:+.1%}")
    assert speed_up >= 1.7
    assert overhead < 0.1


def test_one_hard_deal_among_easy_ones(clusters, folders, report):
    """The hard deal is given as long as all the others take, so a perfect split idles nobody."""
    easy = [hl.State.random("polignac", SEED, index) for index in range(6000)]
    hard = hl.State.random(hl.Rules("spot", players=3), seed=1).to_record() | {"side": [0, 1]}
    limit = 0.8 * timed(hl.solve_many, easy)
    deals = [*easy[:500], hard, *easy[500:]]
    start = time.perf_counter()
    found = study.run(next(folders), deals, time_limit=limit, scheduler=clusters[2].client)
    busy = found.seconds / 2 / (time.perf_counter() - start)
    report("one hard deal in 6,000: the workers' time spent solving", f"{busy:.0%}", "none idle")
    assert found.timed_out == 1
    assert busy > 0.8


def test_cost_of_a_task(clusters, folders, report):
    """A deal that takes a whole chunk's time is a task of its own."""
    cluster, count = clusters[2], 100
    hard = hl.State.random(hl.Rules("spot", players=3), seed=1).to_record() | {"side": [0, 1]}
    processes = {"scheduler": psutil.Process(cluster.scheduler.pid), "client": psutil.Process()}

    def used_during(call, *arguments, **keywords):
        before = {name: sum(process.cpu_times()[:2]) for name, process in processes.items()}
        seconds = timed(call, *arguments, **keywords)
        return seconds, {n: sum(p.cpu_times()[:2]) - before[n] for n, p in processes.items()}

    arguments = {"time_limit": 0.3, "scheduler": cluster.client}
    seconds, working = used_during(study.run, next(folders), [hard] * count, **arguments)
    _, idle = used_during(time.sleep, seconds)
    for name in processes:
        cost = (working[name] - idle[name]) / count
        report(f"the {name}'s processor time for a task", f"{cost * 1e3:.1f} ms")
    local = timed(study.run, next(folders), rules="polignac", count=1)
    report("starting and stopping workers on this machine", f"{local:.1f} s")


def test_the_clients_memory(clusters, folders, report):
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
    report(
        "the client's peak memory, 10,000 and 1,000,000 deals",
        "{:.0f}, {:.0f} MB".format(*peaks),
        "flat",
    )
    assert peaks[1] < 1.1 * peaks[0]
