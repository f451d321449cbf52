"""Whatever goes wrong, a resumed study has every deal once, as if nothing had."""

import errno
import json
import os
import signal
import ssl
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from textwrap import dedent

import distributed
import psutil
import pyarrow.parquet as pq
import pytest

import heartless as hl
from cluster import wait_until
from heartless import study
from heartless.study._cluster import connected, ctrl_c_put_off, threads_of
from heartless.study._folder import DamagedPart, Folder

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals")

STUDY = {"rules": "polignac", "count": 400, "seed": 5, "memory_mb": 4}
FLAGS = ["--game=polignac", "--count=400", "--seed=5", "--memory-mb=4"]
EASY = hl.State.parse("A... K... Q... J...", leader=0)
# No limit of these tests is enough for it.
KNOTTY = hl.Rules("spot", queen=13, joker=True, bonus_card="JD")
HARD = hl.State.random(KNOTTY, seed=0).to_record() | {"side": "NS"}


@pytest.fixture(scope="module")
def faultless(cluster, rows, tmp_path_factory):
    out = tmp_path_factory.mktemp("faultless")
    study.run(out, scheduler=cluster.client, **STUDY)
    return rows(out)


def stored(out):
    return pq.read_table(out).to_pylist() if (out / "study.parquet").exists() else []


def how_many(out):
    return sum(pq.read_metadata(path).num_rows for path in out.glob("part-*"))


def assert_kept(earlier, out):
    """With their very times, so they were not done again."""
    now = {row["index"]: row for row in stored(out)}
    assert [now[row["index"]] for row in earlier] == earlier


def contents(out):
    return {path.name: path.read_bytes() for path in out.iterdir()}


def busy_threads(cluster):
    return sum(cluster.client.run(lambda dask_worker: len(dask_worker.state.executing)).values())


def test_a_worker_that_is_killed_loses_nothing(cluster, run, rows, out, faultless):
    victims = cluster.add_workers(1)

    def kill_one(done, _):
        if done > 100 and victims:
            victims.pop().kill()

    run(**STUDY, progress=kill_one)
    assert not victims
    assert rows(out) == faultless


def test_a_client_that_is_killed_again_and_again_keeps_what_it_had(
    cluster, start, run, rows, out, faultless
):
    rng, kept = Random(1), []
    for _ in range(3):
        process = start("run", "--out", out, *FLAGS, "--scheduler", cluster.address)
        wait_until(lambda kept=kept: how_many(out) > len(kept))
        time.sleep(rng.uniform(0, 0.05))
        process.kill()
        process.wait()
        assert_kept(kept, out)
        kept = stored(out)
    assert len(kept) < len(faultless)
    run(**STUDY)
    assert rows(out) == faultless
    assert_kept(kept, out)


def test_a_write_that_fails_as_on_a_full_disk_loses_only_itself(
    cluster, start, run, rows, out, faultless
):
    import resource

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (15_000, 15_000))

    flags = ("--out", out, *FLAGS, "--scheduler", cluster.address)
    process = start("run", *flags, preexec_fn=limit_files)
    [message] = process.communicate()[1].splitlines()
    assert (process.returncode, "run the study again" in message) == (1, True)
    assert 0 < len(rows(out)) < len(faultless)
    assert study.report(out).missing == len(faultless) - len(rows(out))
    (out / ".draft").write_bytes(b"PAR1 cut short")
    run(**STUDY)
    assert rows(out) == faultless
    assert ".draft" not in contents(out)


KILLED_IN_MID_WRITE = """
import errno, fcntl, os, sys
import heartless as hl

address, lacking = sys.argv[1:]
def unsupported(*_):
    raise OSError(getattr(errno, lacking), "unsupported")
if lacking:
    fcntl.flock = unsupported
    vars(os).pop("O_TMPFILE", None)

def die_before_a_file_is_put_in_place(event, paths):
    if event == "os.rename" and "part-" in str(paths[1]) and os.path.exists(paths[1]):
        os._exit(9)
sys.addaudithook(die_before_a_file_is_put_in_place)
hl.study.run("out", rules="polignac", count=400, seed=5, memory_mb=4, scheduler=address)
"""


@pytest.mark.parametrize("lacking", ["", "ENOSYS", "ENOLCK"])
def test_every_reader_opens_a_study_killed_in_mid_write_even_where_locks_are_lacking(
    cluster, run, out, lacking, monkeypatch
):
    import duckdb
    import pandas
    import polars

    def unsupported(*_):
        raise OSError(getattr(errno, lacking), "unsupported")

    def stop_once_alone(*_):
        with pytest.raises(hl.HeartlessError, match="another run is writing"):
            run(**STUDY)
        raise KeyboardInterrupt

    command = [sys.executable, "-c", KILLED_IN_MID_WRITE, cluster.address, lacking]
    assert subprocess.run(command, cwd=out.parent).returncode == 9
    readers = (pq.read_table, pandas.read_parquet, polars.read_parquet, duckdb.read_parquet)
    assert {len(read(str(out))) for read in readers} == {study.report(out).answered} != {0}
    if lacking:
        monkeypatch.setattr("fcntl.flock", unsupported)
    with pytest.raises(KeyboardInterrupt):
        run(**STUDY, progress=stop_once_alone)
    assert os.listdir(out.parent) == ["out"]
    assert set(contents(out)) == {".lock", "study.parquet", "part-0000000.parquet"}


def test_a_folder_that_is_a_disk_of_its_own_keeps_its_drafts_inside(run, out, monkeypatch):
    def note_what_is_beside(*_):
        beside.update(os.listdir(out.parent))

    beside = set()
    monkeypatch.setattr("os.path.ismount", lambda path: path == out.resolve())
    assert run([EASY], progress=note_what_is_beside).answered == 1
    assert beside == {"out"}
    assert set(contents(out)) == {".lock", "study.parquet", "part-0000000.parquet"}


def test_with_no_set_up_it_listens_on_loopback_and_ctrl_c_is_quiet(
    start, run, rows, out, faultless
):
    flags = ("--out", out, *FLAGS, "--count=1000000", "--workers=1")
    process = start("run", *flags, start_new_session=True)
    wait_until(lambda: how_many(out))
    family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
    sockets = [socket for member in family for socket in member.net_connections()]
    assert {socket.laddr.ip for socket in sockets if socket.status == "LISTEN"} == {"127.0.0.1"}
    with pytest.raises(hl.HeartlessError, match="another run is writing"):
        run(**STUDY | {"count": 1000000})
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate(), process.returncode) == (("", ""), 130)
    assert all(row in faultless for row in rows(out) if row["index"] < len(faultless))


def test_local_workers_run_no_profiler():
    with connected(None, 1) as client:
        (chores,) = client.run(lambda dask_worker: set(dask_worker.periodic_callbacks)).values()
    assert "heartbeat" in chores
    assert "profile" not in chores


def test_a_local_cluster_serves_nobody_who_lacks_its_key():
    def doors(node):
        return node.address, node.http_server.port, node.local_directory

    with connected(None, 1) as client:
        nodes = [
            client.run_on_scheduler(lambda dask_scheduler: doors(dask_scheduler)),
            *client.run(lambda dask_worker: doors(dask_worker)).values(),
        ]
        [nanny] = client.cluster.workers.values()

        async def ask(address, **credentials):
            async with distributed.rpc(address, connection_args=credentials, timeout=1) as node:
                return await node.identity()

        own = client.security.get_connection_args("client")
        keyless = ssl.create_default_context()
        keyless.check_hostname, keyless.verify_mode = False, ssl.CERT_NONE
        for address in (nanny.address, *(address for address, _, _ in nodes)):
            assert client.sync(ask, address, **own)["type"]
            with pytest.raises(OSError):  # noqa: PT011
                client.sync(ask, address.replace("tls:", "tcp:"))
            with pytest.raises(OSError):  # noqa: PT011
                client.sync(ask, address, ssl_context=keyless)
        for _, port, scratch in nodes:
            with closing(HTTPConnection("127.0.0.1", port)) as http:
                http.request("GET", "/sitemap.json")
                assert json.load(http.getresponse())["paths"] == ["/sitemap.json"]
            assert Path(scratch).parents[1].stat().st_mode & 0o077 == 0
    assert not Path(scratch).parents[1].exists()


def test_a_local_cluster_whose_workers_are_gone_for_good_is_given_up(monkeypatch):
    monkeypatch.setattr("heartless.study._cluster._SECONDS_WITHOUT_WORKERS", 0)
    with connected(None, 1) as client:
        client.cluster.scale(0)
        wait_until(lambda: not client.nthreads())
        with pytest.raises(hl.HeartlessError, match="no worker"):
            threads_of(client)


def test_a_plain_script_needs_no_guard_even_if_its_worker_dies(tmp_path):
    script = """
        import multiprocessing, sys
        import heartless as hl

        def kill_once(done, _):
            if done and victims:
                multiprocessing.active_children()[victims.pop()].kill()

        print("started")
        victims, main = [0], sys.modules["__main__"]
        found = hl.study.run("out", rules="polignac", count=30, workers=1, progress=kill_once)
        print(found.answered, victims, sys.modules["__main__"] is main)
    """
    (tmp_path / "script.py").write_text(dedent(script))
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("started\n30 [] True\n", "")


def test_ctrl_c_waits_until_processes_are_started_or_ended():
    steps = []
    with pytest.raises(KeyboardInterrupt), ctrl_c_put_off():
        steps.append(signal.raise_signal(signal.SIGINT))
    assert steps


def test_a_client_that_cannot_connect_is_closed(out, monkeypatch):
    clients, start = [], distributed.Client.start
    monkeypatch.setattr(
        distributed.Client,
        "start",
        lambda self, **rest: (clients.append(self), start(self, **rest)),
    )
    with pytest.raises(hl.HeartlessError, match="cannot reach"):
        study.run(out, [EASY], scheduler="nonsense://127.0.0.1:1")
    assert [client.status for client in clients] == ["closed"]


def test_a_longer_limit_goes_to_the_unfinished_deals_alone(run, out):
    deals = [EASY, hl.State.random(seed=7), EASY]
    assert run(deals, time_limit=0.001).timed_out == 1
    first, before = stored(out), contents(out)
    assert run(deals, time_limit=0.001).timed_out == 1
    assert contents(out) == before
    assert run(deals).timed_out == 0
    assert stored(out)[::2] == first[::2]
    assert first[1]["low"] <= stored(out)[1]["value"] == 19 <= first[1]["high"]


def test_a_hard_deal_holds_up_no_other_and_stops_when_the_study_does(cluster, run, out):
    def stop_at_the_last(done, total):
        if done == total - 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run([*[EASY] * 300, HARD, *[EASY] * 300], progress=stop_at_the_last)
    assert {row["index"] for row in stored(out)} == set(range(601)) - {300}
    wait_until(lambda: not busy_threads(cluster))


@pytest.mark.parametrize(
    "change",
    [{"seed": 2}, {"count": 2}, {"job": "moves"}, {"side": 1}, {"options": {"queen": 1}},
     {"fixed": {0: "QS"}}, {"deals": [EASY] * 3, "count": None, "seed": None}],
)  # fmt: skip
def test_a_folder_with_a_different_study_is_left_untouched(change, run, out):
    arguments = {"rules": "polignac", "count": 3, "seed": 1}
    run(**arguments)
    before = contents(out)
    with pytest.raises(hl.HeartlessError, match="different study"):
        run(**arguments | change)
    assert contents(out) == before


def test_a_study_is_known_by_its_deals_and_keeps_a_seed_that_it_drew(run, tmp_path):
    (tmp_path / "deals.txt").write_text("2... K... Q... J...\nA... K...\n")
    first = run(tmp_path / "deals.txt", leader=0)
    assert (first.answered, first.bad) == (1, 1)
    assert run((tmp_path / "deals.txt").rename(tmp_path / "moved.txt"), leader=0) == first
    with pytest.raises(hl.HeartlessError, match="other deals"):
        run([EASY, HARD])
    arguments = {"rules": "polignac", "count": 3, "out": tmp_path / "seedless"}
    assert run(**arguments) == run(**arguments)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a name that is not UTF-8")
def test_a_folder_may_be_at_home_and_have_any_name(run, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert run([EASY], out="~/caf\udce9") == study.report(tmp_path / "caf\udce9")


def test_a_folder_of_other_files_is_left_untouched(run, out):
    out.mkdir()
    (out / "mine.parquet").write_bytes(b"mine")
    with pytest.raises(hl.HeartlessError, match="other files"):
        run([EASY])
    assert contents(out) == {"mine.parquet": b"mine"}


def test_a_folder_that_cannot_be_read_is_named_and_not_called_damaged(run, out, tmp_path):
    with pytest.raises(hl.HeartlessError, match="too long"):
        study.report(tmp_path / ("x" * 300))
    run([EASY])
    (out / "part-0000001.parquet").mkdir()
    with pytest.raises(hl.HeartlessError, match=r"part-0000001\.parquet: Is a directory"):
        study.report(out)


def test_a_damaged_file_is_named_and_done_again(run, rows, out):
    deals = [EASY.to_record() | {"meta": index} for index in range(4100)]
    run(deals)
    whole, damaged = rows(out), out / "part-0000001.parquet"
    damaged.write_bytes(b"PAR1")
    found = study.report(out)
    assert (found.damaged, found.missing) == ((str(damaged),), 2000)
    with pytest.raises(hl.HeartlessError, match=r"part-0000001\.parquet is damaged"):
        study.arrays(out)
    kept = pq.read_table(out / "part-0000000.parquet").to_pylist()
    found = run(deals)
    assert (found.damaged, found.missing) == ((str(damaged),), 0)
    assert rows(out) == whole
    assert_kept(kept, out)
    assert run(deals).damaged == ()


def test_no_flipped_bit_passes_for_other_rows(run, out):
    run([EASY] * 3)
    part, rng = out / "part-0000000.parquet", Random(1)
    content, sound, found = part.read_bytes(), Folder(out).read(0), 0
    for place in range(0, len(content), 7):
        changed = bytes([content[place] ^ 1 << rng.randrange(8)])
        part.write_bytes(content[:place] + changed + content[place + 1 :])
        try:
            assert Folder(out).read(0) == sound
        except DamagedPart:
            found += 1
    assert found > len(content) / 7 / 2


def test_a_file_of_other_deals_is_damaged_and_the_commands_say_so(run, out, start, cluster):
    run(**STUDY | {"count": 3})
    (out / "part-0000001.parquet").write_bytes((out / "part-0000000.parquet").read_bytes())
    reporter = start("report", out)
    assert "part-0000001.parquet is damaged" in reporter.communicate()[1]
    runner = start("run", *FLAGS, "--count=3", "--out", out, "--scheduler", cluster.address)
    assert "part-0000001.parquet was damaged" in runner.communicate()[1]
    assert (reporter.returncode, runner.returncode, how_many(out)) == (2, 0, 3)
