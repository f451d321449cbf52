"""A cluster that cannot do the work says so, and never leaves a study waiting for good."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import distributed
import psutil
import pytest

import heartless as hl
from cluster import Cluster, wait_until
from heartless import study

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals")

# No test lets it end.
STUDY = {"rules": "polignac", "count": 1_000_000, "seed": 5}
HARD = hl.State.random(hl.Rules("spot", players=3), seed=1).to_record() | {"side": [0, 1]}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """These tests spoil their cluster, so they have one of their own. The last one ends it."""
    with closing(Cluster(tmp_path_factory.mktemp("cluster"))) as cluster:
        cluster.add_workers(1, "--memory-limit", "300MiB")
        yield cluster


def test_a_worker_of_another_version_is_refused(cluster, run, tmp_path):
    impostor = tmp_path / "site" / "heartless-0.0.1.dist-info"
    impostor.mkdir(parents=True)
    (impostor / "METADATA").write_text("Metadata-Version: 2.1\nName: heartless\nVersion: 0.0.1\n")
    paths = [str(impostor.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
    late = []

    def join_late(done, _):
        if done and not late:
            late.extend(cluster.add_workers(1, env={"PYTHONPATH": os.pathsep.join(paths)}))

    for _ in ("when it joins", "at the start"):
        with pytest.raises(hl.HeartlessError, match=r"runs heartless 0\.0\.1"):
            run(**STUDY, progress=join_late)
    cluster.kill(late[0])


@pytest.mark.parametrize("missing", ["pyarrow", "heartless"])
def test_a_worker_that_joins_without_the_extra_is_named(cluster, run, missing):
    late = []

    def join_late(done, _):
        if done and not late:
            preload = f"import sys; sys.modules[{missing!r}] = None"
            late.extend(cluster.add_workers(1, "--preload", preload))

    with pytest.raises(hl.HeartlessError, match=r"the worker tcp:\S+ cannot load studies"):
        run(**STUDY, progress=join_late)
    cluster.kill(late[0])


@pytest.mark.parametrize("target", ["5s", "15s", "10 minutes"])
def test_an_adaptive_cluster_grows_from_nothing_and_is_left_no_backlog(out, target):
    class Grown(Exception):
        pass

    def stop_once_grown(*_):
        if len(client.nthreads()) == 3:
            raise Grown
        assert time.monotonic() < deadline

    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    options = {
        "threads_per_worker": 1,
        "processes": False,
        "protocol": "tcp://",
        "host": "127.0.0.1",
        **quiet,
    }
    with (
        distributed.LocalCluster(n_workers=0, **options) as adaptive,
        distributed.Client(adaptive, set_as_default=False) as client,
    ):
        adaptive.adapt(minimum=0, maximum=3, interval="100ms", target_duration=target)
        deadline = time.monotonic() + 60
        with pytest.raises(Grown):
            study.run(out, scheduler=client, progress=stop_once_grown, memory_mb=4, **STUDY)
        wait_until(lambda: not adaptive.scheduler.tasks)


def test_a_worker_keeps_within_its_memory_limit(cluster, run):
    [pid], sizes = cluster.client.run(os.getpid).values(), []

    def note_size(*_):
        sizes.append(psutil.Process(pid).memory_info().rss)

    run([HARD], time_limit=1, memory_mb=4000, progress=note_size)
    assert max(sizes) < 0.7 * 300 * 2**20


def test_a_worker_that_is_paused_for_want_of_memory_counts_as_none(cluster, run, monkeypatch):
    monkeypatch.setattr("heartless.study._cluster._SECONDS_WITHOUT_WORKERS", 0)

    def pause_at(fraction, status):
        def set_fraction(dask_worker):
            dask_worker.memory_manager.memory_pause_fraction = fraction

        cluster.client.run(set_fraction)
        wait_until(lambda: statuses() == [status])

    def statuses():
        return [each["status"] for each in cluster.client.scheduler_info()["workers"].values()]

    pause_at(0.01, "paused")
    with pytest.raises(hl.HeartlessError, match="none with memory to spare"):
        run(**STUDY)
    pause_at(0.8, "running")


def test_a_study_waits_for_a_worker_however_long_and_says_so(cluster, run, monkeypatch, caplog):
    monkeypatch.setattr("heartless.study._cluster._SECONDS_WITHOUT_WORKERS", 0.5)
    monkeypatch.setattr("heartless.study._cluster._SECONDS_OF_SILENT_WAITING", 1)
    monkeypatch.setattr("heartless.study._feeding._SECONDS_BETWEEN_COUNTS", 0.1)
    [pid] = cluster.client.run(os.getpid).values()
    cluster.kill(psutil.Process(pid))
    queue = ThreadPoolExecutor(1)

    def worker_after(notes):
        wait_until(lambda: caplog.text.count("waits for one") == notes)
        return cluster.add_workers(1)[0]

    def kill_the_first_worker(done, _):
        """Any result that it still holds dies with it."""
        if done and len(workers) == 1:
            time.sleep(0.2)
            cluster.kill(workers[0].result())
            workers.append(queue.submit(worker_after, 2))

    with queue:
        workers = [queue.submit(worker_after, 1)]
        found = run(**STUDY | {"count": 30}, memory_mb=4, progress=kill_the_first_worker)
    assert (found.answered, len(workers)) == (30, 2)


def test_a_lost_scheduler_is_told(cluster, out):
    cluster.add_workers(1)

    def kill_scheduler(done, _):
        if done:
            cluster.scheduler.kill()

    with pytest.raises(hl.HeartlessError, match="scheduler has gone"):
        study.run(out, scheduler=cluster.address, progress=kill_scheduler, **STUDY)
