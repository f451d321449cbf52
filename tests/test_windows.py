"""What Windows does differently: memory, open files, pipes and Ctrl-C. Most holds anywhere."""

import os
import signal
import subprocess
import sys
import threading

import psutil
import pytest

import heartless as hl
from hard_deal import HARD_DEAL
from heartless.formats import read_deals, write_deals

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")

DEAL = hl.State.random(seed=7)


def committed_mb():
    """Windows charges for these pages, whether or not they have been touched."""
    import ctypes

    region, address, total = (ctypes.c_uint64 * 6)(), 0, 0  # A MEMORY_BASIC_INFORMATION.
    while ctypes.windll.kernel32.VirtualQuery(ctypes.c_void_p(address), region, 48):
        size, is_committed = region[3], region[4] & 0xFFFF_FFFF == 0x1000
        address, total = address + size, total + size * is_committed
    return total >> 20


@windows_only
def test_the_table_is_committed_as_it_fills():
    before, solver = committed_mb(), hl.Solver(memory_mb=4096)
    assert solver.solve(DEAL).value == 19
    assert 0 < committed_mb() - before < 100


def test_a_file_is_replaced_once_its_reader_lets_go(tmp_path):
    (path := tmp_path / "deal.jsonl").write_text("old")
    with path.open() as reader:
        closing = threading.Timer(0.2, reader.close)
        closing.start()
        write_deals(DEAL, path)
        closing.join()
    assert [entry.record()["hands"] for entry in read_deals(path)] == [DEAL.to_record()["hands"]]


@windows_only
def test_a_file_that_stays_open_is_named_and_left_whole(tmp_path):
    (path := tmp_path / "deal.csv").write_text("old")
    with path.open(), pytest.raises(hl.HeartlessError, match=r"deal\.csv: .*another program"):
        write_deals(DEAL, path)
    assert (os.listdir(tmp_path), path.read_text()) == (["deal.csv"], "old")


def test_a_reader_that_leaves_a_pipe_early_causes_no_complaint():
    command = [sys.executable, "-m", "heartless", "deal", "--count", "100000", "--json"]
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_deal_that_is_shown_in_the_consoles_code_page_reads_back():
    command = [sys.executable, "-m", "heartless", "deal", "--seed", "7"]
    for encoding in ("cp437", "cp1252", "cp932"):
        shown = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": encoding})
        assert hl.State.parse(shown.decode(encoding)) == DEAL


def test_ctrl_c_that_arrives_on_another_thread_stops_a_search():
    press = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        hl.solve(HARD_DEAL, progress=lambda *_: press.ident or press.start())
    press.join()
