"""The NEON code against scalar code. Emulated time means nothing, so it counts instructions."""

import os
import shutil
import subprocess

import pytest

from samples import ROOT

pytestmark = pytest.mark.long

SCALAR = "-fno-tree-vectorize -DHEARTLESS_NO_NEON"

# QEMU then logs a line for each instruction. The setting has had two names.
LOGGING = {"QEMU_LOG": "exec,nochain", "QEMU_SINGLESTEP": "1", "QEMU_ONE_INSN_PER_TB": "1"}


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The program of bench/instructions: as it is usually built, and with no vector code."""
    if not all(map(shutil.which, ("cmake", "aarch64-linux-gnu-g++", "qemu-aarch64"))):
        pytest.skip("needs cmake, g++-aarch64-linux-gnu and qemu-user")

    def build(flags):
        folder = tmp_path_factory.mktemp("arm")
        settings = [f"-DCMAKE_TOOLCHAIN_FILE={ROOT / 'cmake' / 'aarch64-linux.cmake'}"]
        settings += ["-DCMAKE_BUILD_TYPE=Release", f"-DCMAKE_CXX_FLAGS={flags}"]
        subprocess.run(
            ["cmake", ROOT / "bench" / "instructions", *settings], cwd=folder, check=True
        )
        subprocess.run(["cmake", "--build", folder, "--parallel", str(os.cpu_count())], check=True)
        return folder / "work"

    return build(""), build(SCALAR)


def counted(program, work, rounds, isa=""):
    """The instructions of a run, and what it printed."""
    command, pipe = ["qemu-aarch64", program, work, str(rounds)], subprocess.PIPE
    environment = os.environ | LOGGING | {"HEARTLESS_ISA": isa}
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, env=environment) as run:
        lines = sum(part.count(b"\n") for part in iter(lambda: run.stderr.read(1 << 20), b""))
        printed = run.stdout.read()
    assert run.returncode == 0
    return lines, printed


def of_the_work_alone(program, work, rounds, isa=""):
    instructions, printed = counted(program, work, rounds, isa)
    return instructions - counted(program, work, 0, isa)[0], printed


def compare(report, work, items, vector, scalar, *wanted):
    assert vector[1] == scalar[1]
    ours, theirs = vector[0] / items, scalar[0] / items
    report(work, f"{ours:,.0f} against {theirs:,.0f}: {ours / theirs:.2f}", *wanted)


@pytest.mark.parametrize(
    ("work", "item", "wanted"),
    [("playouts", "a playout", ("0.33", "0.2")), ("columns", "a row", ())],
)
def test_against_the_portable_kernels(programs, report, work, item, wanted):
    runs = [of_the_work_alone(programs[0], work, 16, isa) for isa in ("neon", "portable")]
    compare(report, f"{work}: {item}", 16 * 64, *runs, *wanted)


@pytest.mark.parametrize(
    ("work", "rounds", "item", "items", "wanted"),
    [
        ("policy", 2, "a position", 2 * 48, ("0.5",)),
        ("belief", 16, "a deal", 16, ("0.5",)),
        ("search", 8, "an ending", 8, ()),
    ],
)
def test_against_a_build_without_vectors(programs, report, work, rounds, item, items, wanted):
    runs = [of_the_work_alone(program, work, rounds) for program in programs]
    compare(report, f"{work}: {item}", items, *runs, *wanted)
