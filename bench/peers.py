"""What the solver is measured against: the textbook baseline, and DDS for bridge."""

import os
import subprocess
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parent
SEATS = "NESW"


class BaselineResult(NamedTuple):
    value: int
    nodes: int
    seconds: float  # Clearing its table is not counted.


def build_baseline(folder):
    """Compiles it as its own header says. It needs x86-64 with BMI2."""
    program = folder / "baseline"
    flags = ["-O3", "-march=native", "-std=c++20"]
    compiler = os.environ.get("CXX", "c++")
    subprocess.run([compiler, *flags, FOLDER / "baseline.cpp", "-o", program], check=True)
    return program


def run_baseline(program, problems, time_limit=None):
    """A result for each record, each from a cold table."""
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
    printed = map(str.split, done.stdout.splitlines())
    return [BaselineResult(int(value), int(nodes), float(s)) for value, nodes, s in printed]


def dds_solving(problems):
    """Work: DDS's solve_board on the same hands, as bridge deals in no trumps.

    DDS clears its table when the deal changes, so with two deals or more every solve is cold.
    """
    from endplay.dds import solve_board
    from endplay.types import Deal

    deals = [Deal("N:" + " ".join(record["hands"])) for record in problems]
    solve_board(deals[-1])  # It sets up its tables on the first call.
    return lambda: [solve_board(deal) for deal in deals]
