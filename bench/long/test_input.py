"""Start-up time, the memory that a long file takes, and how soon a bad one is refused."""

import contextlib
import io
import os
import statistics
import subprocess
import sys
import time

import pytest

import heartless as hl
from heartless.formats import read_deals, write_deals
from timing import timed

pytestmark = pytest.mark.long

MILLION = 1_000_000
READ_ALL = (
    "import sys, heartless as hl, heartless.formats as f\n"
    "print(sum(hl.State.from_record(e.record()).turn >= 0 for e in f.read_deals(sys.argv[1])))"
)


def seconds_to_run(*arguments):
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def test_help_against_importing_numpy(report):
    pairs = [
        (seconds_to_run("-m", "heartless", "--help"), seconds_to_run("-c", "import numpy"))
        for _ in range(21)
    ]
    ours, numpys = map(statistics.median, zip(*pairs, strict=True))
    measured = f"{ours / numpys:.2f}x ({ours * 1e3:.0f} ms to {numpys * 1e3:.0f} ms)"
    report("--help against importing numpy", measured)


def thousand_deals(name):
    """The head of a file, and a body that may be repeated."""
    states = [hl.State.random(seed=1, index=index) for index in range(1000)]
    if name == "txt":
        return b"", "".join(f"N:{' '.join(s.to_record()['hands'])}\n" for s in states).encode()
    empty, full = io.BytesIO(), io.BytesIO()
    write_deals([], empty, name)
    write_deals(states, full, name)
    return empty.getvalue(), full.getvalue().removeprefix(empty.getvalue())


def peak_megabytes(path, count):
    script = f"{READ_ALL}\nprint(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    output = subprocess.check_output([sys.executable, "-c", script, path])
    read, kilobytes = map(int, output.split())
    assert read == count
    return kilobytes / 1024


@pytest.mark.skipif(not os.path.exists("/proc/self/status"), reason="needs Linux")
@pytest.mark.parametrize("name", ["txt", "jsonl", "csv", "pbn"])
def test_memory_for_a_million_deals_against_a_thousand(name, tmp_path, require):
    head, body = thousand_deals(name)
    path, peaks = tmp_path / f"deals.{name}", []
    for count in (1000, MILLION):
        with path.open("wb") as file:
            file.writelines([head, *[body] * (count // 1000)])
        start = time.perf_counter()
        peaks.append(peak_megabytes(path, count))
    rate = MILLION / (time.perf_counter() - start)
    path.unlink()
    measured = f"{peaks[1]:.1f} MB to {peaks[0]:.1f} MB; {rate:,.0f} deals a second"
    work = f"{name}: a million deals against a thousand"
    require(work, measured, "under 5% more", peaks[1] < peaks[0] * 1.05)


def test_time_to_refuse(report):
    starts = ["", "{", '{"meta": ', '[{"meta": "', "N,E,S,W\n", '[Event "', '[Board "1"]\n{', "N: "]
    fillers = ["9", "[", " ", "\n9", "♠ ", "S ", "N ", ".", '"', "[a ", "A... ", "a\n", "(", "-"]
    fillers += [f"x{part * 900}z\n" for part in (" ", "S ", "N ", "♠ ", "A.", "(")]
    times = {}
    for start in starts:
        for filler in fillers:
            content = (start + filler * (3 * MILLION // len(filler))).encode()
            began = time.perf_counter()
            with pytest.raises(hl.HeartlessError):
                hl.State.from_record(next(read_deals(io.BytesIO(content))).record())
            times[start + filler] = time.perf_counter() - began
    slowest = max(times, key=times.get)
    work = f"slowest refusal of {len(times)} files past a limit"
    report(work, f"{times[slowest]:.2f} s, for {slowest[:20]!r}")


DEAL = "K5.KJ75.Q932.K85 Q73.AQ8.874.J942 98642.9643.65.T3 AJT.T2.AKJT.AQ76"
GROWING = {
    "comments": ("", "# a comment\n"),
    "comments in CSV": ("N,E,S,W\n", "# a comment\n"),
    "comments in PBN": ("%\n", "{ a comment }\n\n"),
    "deal strings": ("", f"{DEAL}\n"),
    "bad deal strings": ("", f"{DEAL}z\n"),
    "typed deals": ("", "North: A♠ 2♥\nEast: K♠ 3♥\nSouth: Q♠ 4♥\nWest: J♠ 5♥\nWest leads\n\n"),
    "bad typed deals": ("", "North: A♠ 2♥\nEast: K♠ 3z\nSouth: Q♠\n\n"),
    "bad lists of tricks": ("", "Trick 1: W 2C, N 3C, E 4C, S 5C\nTrick 2: S 2D, W 3D\n"),
    "bad JSON": ("", '{"hands": [\n'),
    "bad rows": ("N,E,S,W\n", 'A...,"K...,Q...\n'),
    "bad PBN": ("%\n", '[Deal "A..."]\n{ never closed\n\n'),
}


def timed_reading(content):
    """How many deals were read without an error, and the least of three times."""

    def read():
        deals = 0
        for entry in read_deals(io.BytesIO(content.encode())):
            with contextlib.suppress(hl.HeartlessError):
                hl.State.from_record(entry.record())
                deals += 1
        return deals

    return min(timed(read) for _ in range(3))


@pytest.mark.parametrize("kind", GROWING)
def test_reading_time_grows_in_step_with_the_input(kind, report):
    head, part = GROWING[kind]
    count = 100_000 // len(part)
    (few, short), (many, long) = (timed_reading(head + part * count * n) for n in (1, 8))
    assert (few, many) == (
        (count, 8 * count) if kind in ("deal strings", "typed deals") else (0, 0)
    )
    measured = f"{long / short:.1f}x; {long / 0.8:.2f} s a megabyte"
    report(f"{kind}: eight times the input", measured)
