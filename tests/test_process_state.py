"""A call leaves the caller's process as it found it."""

import subprocess
import sys

import pytest

PROGRAM = """
import csv, io, logging, os, signal, sys
import heartless as hl, heartless.study

def snapshot():
    loggers = [logging.getLogger(name) for name in ("", "distributed", "tornado")]
    return {{
        **os.environ,
        "csv": csv.field_size_limit(),
        "signals": [signal.getsignal(number) for number in signal.valid_signals()],
        "logging": [(each.level, [h.level for h in each.handlers]) for each in loggers],
        "main": sys.modules["__main__"],
        "path": list(sys.path),
    }}

os.environ["MKL_NUM_THREADS"] = "3"
csv.field_size_limit(10)
before = snapshot()
{call}
after = snapshot()
assert after == before, [key for key in before | after if before.get(key) != after.get(key)]
"""

LONG_CELL = """
file = io.BytesIO(b'deal,meta\\nA... K... Q...,"%s"' % (b"x" * 500_000))
assert len(next(hl.formats.read_deals(file)).record()["meta"]) == 500_000
"""
STUDY = 'assert hl.study.run("study", rules="polignac", count=2, workers=2).answered == 2'


@pytest.mark.parametrize("call", [LONG_CELL, STUDY], ids=["csv", "study"])
def test_nothing_that_the_process_shares_is_changed(call, tmp_path):
    subprocess.run([sys.executable, "-c", PROGRAM.format(call=call)], cwd=tmp_path, check=True)
