"""The NEON code against scalar code. Emulated time means nothing, so it counts instructions."""

import os
import re
import shutil
import subprocess

import pytest

from samples import ROOT

pytestmark = pytest.mark.long

SCALAR = "-fno-tree-vectorize -DHEARTLESS_NO_NEON"
FOLDER = ROOT / "bench" / "instructions"


@pytest.fixture(scope="module")
def counter(tmp_path_factory):
    if not all(map(shutil.which, ("cmake", "c++", "aarch64-linux-gnu-g++", "qemu-aarch64"))):
        pytest.skip("needs cmake, g++, g++-aarch64-linux-gnu and qemu-user")
    qemu = int(re.search(rb"\d+(?=\.)", subprocess.check_output(["qemu-aarch64", "--version"]))[0])
    plugin = tmp_path_factory.mktemp("plugin") / "counter.so"
    flags = ["-O2", "-shared", "-fPIC", f"-DPLUGIN_VERSION={1 if qemu < 9 else 2}"]
    subprocess.run(["c++", *flags, FOLDER / "counter.cpp", "-o", plugin], check=True)
    return plugin


@pytest.fixture(scope="module")
def programs(counter, tmp_path_factory):
    """The command that counts `work.cpp`: as it is usually built, and with no vector code."""

    def build(flags):
        folder = tmp_path_factory.mktemp("arm")
        settings = [f"-DCMAKE_TOOLCHAIN_FILE={ROOT / 'cmake' / 'aarch64-linux.cmake'}"]
        settings += ["-DCMAKE_BUILD_TYPE=Release", f"-DCMAKE_CXX_FLAGS={flags}"]
        subprocess.run(["cmake", FOLDER, *settings], cwd=folder, check=True)
        subprocess.run(["cmake", "--build", folder, "--parallel", str(os.cpu_count())], check=True)
        return ["qemu-aarch64", "-plugin", counter, folder / "work"]

    return build(""), build(SCALAR)


def counted(program, work, rounds, isa=""):
    """The instructions of a run, and what it printed."""
    environment = os.environ | {"HEARTLESS_ISA": isa}
    command = [*program, work, str(rounds)]
    done = subprocess.run(command, env=environment, capture_output=True, check=True)
    return int(done.stderr), done.stdout


def of_the_work_alone(program, work, rounds, isa=""):
    instructions, printed = counted(program, work, rounds, isa)
    return instructions - counted(program, work, 0, isa)[0], printed


def compare(report, work, items, vector, scalar):
    assert vector[1] == scalar[1]
    ours, theirs = vector[0] / items, scalar[0] / items
    report(work, f"{ours:,.0f} against {theirs:,.0f}: {ours / theirs:.2f}")


@pytest.mark.parametrize(("work", "item"), [("playouts", "a playout"), ("columns", "a row")])
def test_against_the_portable_kernels(programs, report, work, item):
    runs = [of_the_work_alone(programs[0], work, 16, isa) for isa in ("neon", "portable")]
    compare(report, f"{work}: {item}", 16 * 64, *runs)


@pytest.mark.parametrize(
    ("work", "rounds", "item", "items"),
    [
        ("policy", 2, "a position", 2 * 48),
        ("belief", 16, "a deal", 16),
        ("search", 8, "an ending", 8),
    ],
)
def test_against_a_build_without_vectors(programs, report, work, rounds, item, items):
    runs = [of_the_work_alone(program, work, rounds) for program in programs]
    compare(report, f"{work}: {item}", items, *runs)
