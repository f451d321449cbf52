"""Forks, too many threads and too little memory. Each program runs in a process of its own."""

import itertools
import os
import platform
import re
import subprocess
import sys

import pytest

import heartless as hl
from hard_deal import HARD_DEAL
from heartless._batch import memory

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and /proc")

PRELUDE = f"""
import os, resource, threading, time, warnings
import numpy, psutil, heartless as hl
hard = hl.State.from_record({HARD_DEAL.to_record()!r})
easy = hl.State.parse("N:A.7.. K.8.. Q.9.. J.T..", leader=0)

def allow_megabytes(more):
    limit = psutil.Process().memory_info().vms + (more << 20)
    resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
"""

# AddressSanitizer reserves its own address space, and aborts where an allocation fails.
limits_memory = pytest.mark.skipif("ASAN_OPTIONS" in os.environ, reason="needs a plain allocator")


def output_of(program):
    command = [sys.executable, "-c", PRELUDE + program]
    return subprocess.check_output(command, text=True, timeout=60).strip()


@pytest.mark.parametrize("threads", [1, 2])
def test_the_child_of_a_fork_can_use_a_solver_that_another_thread_held(threads):
    program = f"""
warnings.simplefilter("ignore")
solver = hl.Solver(memory_mb=8, threads={threads})
for _ in range(2):
    threading.Thread(target=solver.solve, args=(hard, 0), daemon=True).start()
time.sleep(0.3)
if os.fork() == 0:
    print(solver.solve(easy, time_limit=20).value, solver.solve(easy, "EW").nodes > 0, flush=True)
    os._exit(0)
os.wait()
"""
    assert output_of(program) == "13 True"


@pytest.mark.parametrize(
    "call",
    [
        "hl.solve(hard, time_limit=0.5, threads=128)",
        "hl.solve_many([hard] * 2, time_limit=0.3, threads=128)",
        "hl.playouts('hearts', 10**6, threads=128)",
    ],
)
def test_no_more_threads_run_than_there_are_processors(call):
    program = f"""
hl.playouts("hearts", 1)
before, most = psutil.Process().num_threads(), 0
(caller := threading.Thread(target=lambda: {call})).start()
while caller.is_alive():
    most = max(most, psutil.Process().num_threads() - before)
print(most)
"""
    # One more may be on its way out.
    assert 1 <= int(output_of(program)) <= 2 * os.cpu_count()


@limits_memory
@pytest.mark.parametrize(
    "call",
    [
        "hl.Batch('hearts', 1_000_000)",
        "hl.Batch.from_states([hard] * 1_000_000)",
        "hard.view().sample_batch(1_000_000)",
        "hl.Batch('hearts', 1)[[0] * 1_000_000]",
    ],
)
def test_a_batch_that_cannot_fit_is_refused_before_its_memory_is_filled(call):
    program = f"""
hl.Batch("hearts", 1)
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
allow_megabytes(300)
try:
    {call}
except hl.HeartlessError as error:
    print(error.code, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before < 50_000)
"""
    assert output_of(program) == "too-large True"


def test_endless_states_are_refused_once_they_outgrow_the_memory(monkeypatch):
    monkeypatch.setattr(memory, "_WORTH_ASKING", 0)
    monkeypatch.setattr(memory, "_available_bytes", lambda: 10**6)
    with pytest.raises(hl.HeartlessError, match="rows need"):
        hl.Batch.from_states(itertools.repeat(HARD_DEAL))


def test_the_limit_of_each_enclosing_control_group_is_found(tmp_path):
    for name, text in {
        "proc/self/cgroup": "0::/user/job\n5:memory:/old\n",
        "sys/fs/cgroup/user/job/memory.max": "max\n",
        "sys/fs/cgroup/user/memory.max": "5000\n",
        "sys/fs/cgroup/memory/old/memory.limit_in_bytes": "7000\n",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert set(memory._container_limits(tmp_path)) == {5000, 7000}


@limits_memory
@pytest.mark.parametrize(
    "call", ["hl.solve(easy, memory_mb=4000)", "hl.solve_selfish(hard, memory_mb=4000)"]
)
def test_running_out_of_memory_says_what_to_change(call):
    program = f"""
allow_megabytes(100)
try:
    {call}
except MemoryError as error:
    print(error)
"""
    assert re.fullmatch("out of memory: .* a smaller memory_mb", output_of(program))


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="sets glibc's default")
def test_the_solvers_threads_do_not_count_on_the_systems_default_stack():
    program = """if True:
        import ctypes, heartless as hl
        libc, attributes = ctypes.CDLL(None), ctypes.create_string_buffer(256)
        assert libc.pthread_attr_init(attributes) == 0
        assert libc.pthread_attr_setstacksize(attributes, ctypes.c_size_t(128 << 10)) == 0
        assert libc.pthread_setattr_default_np(attributes) == 0
        for seed in range(4):
            hl.solve(hl.State.random(hl.Rules(players=3), seed), threads=2, time_limit=0.2)
    """
    subprocess.run([sys.executable, "-c", program], check=True)
