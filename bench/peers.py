"""What the solver is measured against: the textbook baseline, and DDS for bridge."""

import os
import subprocess
import time
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
SEATS = "NESW"


def build_baseline(folder):
    """Compiles it as its own header says. It needs x86-64 with BMI2."""
    program = folder / "baseline"
    flags = ["-O3", "-march=native", "-std=c++20"]
    compiler = os.environ.get("CXX", "c++")
    subprocess.run([compiler, *flags, FOLDER / "baseline.cpp", "-o", program], check=True)
    return program


def run_baseline(program, problems, time_limit=None):
    """The value and the seconds of each record. Clearing its table is not counted."""
    lines = [
        f"N:{' '.join(record['hands'])} {SEATS[record['side'][0]]} "
        + (SEATS[record["leader"]] if "leader" in record else "")
        for record in problems
    ]
    done = subprocess.run(
        [program],
        input="\n".join(lines),
        capture_output=True,
        text=True,
        check=True,
        timeout=time_limit,
    )
    return [(int(value), float(s)) for value, _, s in map(str.split, done.stdout.splitlines())]


def mean_dds_seconds(problems):
    """D: the mean time of DDS's solve_board on the same hands, as a bridge deal in no trumps."""
    from endplay.dds import solve_board
    from endplay.types import Deal

    deals = [Deal("N:" + " ".join(record["hands"])) for record in problems]
    solve_board(deals[-1])  # It sets up its tables on the first call.
    start = time.perf_counter()
    for deal in deals:
        solve_board(deal)
    return (time.perf_counter() - start) / len(deals)
