import subprocess
import sys
from contextlib import closing

import pyarrow.parquet as pq
import pytest

from cluster import Cluster
from heartless import study


@pytest.fixture(scope="package")
def cluster(tmp_path_factory):
    with closing(Cluster(tmp_path_factory.mktemp("cluster"))) as cluster:
        cluster.add_workers(2)
        yield cluster


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def run(cluster, out):
    """Runs a study on the cluster."""

    def run(deals=None, *, out=out, **arguments):
        return study.run(out, deals, scheduler=cluster.client, **arguments)

    return run


@pytest.fixture(scope="package")
def rows():
    """A folder's rows, without what depends on how the work was split."""
    return lambda out: pq.read_table(out).drop_columns(["nodes", "seconds"]).to_pylist()


@pytest.fixture
def start():
    """Starts `heartless study` in a process of its own."""
    processes = []

    def start(*arguments, **keywords):
        command = [sys.executable, "-m", "heartless", "study", *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        processes.append(subprocess.Popen(command, **pipes | keywords))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()
