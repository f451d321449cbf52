"""The command as a process, among pipes, signals and terminals."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

import pytest

import heartless as hl
from hard_deal import HARD_DEAL

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@contextmanager
def started(*arguments, env=None, **streams):
    with subprocess.Popen(
        [sys.executable, "-m", "heartless", *arguments],
        env=os.environ | (env or {}),
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
    ) as child:
        try:
            yield child
        finally:
            child.kill()


@posix_only
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_quietly(flags):
    with started("deal", "--count", "1000000", *flags) as child:
        child.stdout.readline()
        child.stdout.close()
        assert child.stderr.read() == b""


@posix_only
@pytest.mark.parametrize("closed", [1, 2])
def test_a_stream_closed_from_the_start_is_no_fault(closed):
    command = f'"$0" -m heartless solve "A... K... Q..." --leader 0 {closed}>&-'
    done = subprocess.run(["sh", "-c", command, sys.executable], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


@posix_only
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_one_message():
    with Path("/dev/full").open("wb") as full, started("deal", stdout=full) as child:
        assert child.stderr.read() == b"cannot write the output: No space left on device\n"
        assert child.wait() == 1


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_without_unicode_the_suits_are_letters(encoding):
    arguments = ("solve", "Q2.3.. K.A4.. A3.2.. 4.K5..", "--leader", "W")
    with started(*arguments, env={"PYTHONIOENCODING": encoding}) as child:
        out, err = child.communicate()
    assert (child.returncode, err) == (0, b"")
    assert "S Q 2" in out.decode("ascii")
    assert "Can duck QS" in out.decode("ascii")


def test_without_unicode_a_table_keeps_its_columns():
    arguments = ("advise", "K76543.82.AJ.Q84", "--plays", "2C", "--samples", "30")
    with started(*arguments, env={"PYTHONIOENCODING": "ascii"}) as child:
        header, best, *_ = (
            child.communicate()[0].decode("ascii").split(os.linesep * 2)[2].splitlines()
        )
    assert "+-" in best
    assert best.rindex("0.0") == header.index("Behind")


@posix_only
def test_ctrl_c_gives_what_is_known_and_no_traceback():
    with started("solve", json.dumps(HARD_DEAL.to_record())) as child:
        assert any(b"to lead" in line for line in child.stdout)
        time.sleep(0.3)
        child.send_signal(signal.SIGINT)
        out, err = child.communicate(timeout=20)
    assert (child.returncode, err) == (130, b"")
    assert b"unknown" in out


# One side, so that no other side's question can take the place of its score on the line.
SLOW_SOLVE = ["solve", json.dumps(HARD_DEAL.to_record()), "--side", "0", "--time-limit", "inf"]


@posix_only
@pytest.mark.parametrize(
    ("arguments", "sign"),
    [
        (SLOW_SOLVE, rb"Solving the score of Seat \d: \d+ to \d+"),
        ([*SLOW_SOLVE, "--json"], rb"Solving .*: \d+ to \d+"),
        (["arena", "simple", "random", "--deals", "9"], b"9/9"),
    ],
)
def test_progress_goes_to_a_terminals_standard_error(arguments, sign):
    screen, terminal = os.openpty()
    shown = b""
    with started(*arguments, stderr=terminal, env={"TERM": "xterm"}) as child:
        os.close(terminal)
        with suppress(OSError):  # Linux reports the end of a terminal's output as an error.
            while not re.search(sign, shown) and (more := os.read(screen, 4096)):
                shown += more
        child.kill()
        os.close(screen)
        assert re.search(sign, shown)
        assert not re.search(sign, child.stdout.read())


@pytest.mark.parametrize("arguments", [["--help"], ["deal", "--json"]])
def test_numpy_rich_and_the_grammar_are_not_imported_until_needed(arguments):
    with started(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"}) as child:
        imported = {
            line.split("|")[-1].strip() for line in child.communicate()[1].decode().split("\n")
        }
    assert "typer" in imported
    assert not imported & {"numpy", "rich", "heartless._io.text.grammar"}


def test_the_version_is_the_packages(run):
    assert run("--version").out == f"heartless {version('heartless')}\n"
    assert hl.__version__ == version("heartless")
