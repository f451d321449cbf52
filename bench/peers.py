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


def build_baseline(folder, name="baseline"):
    """Compiles it as its own header says. It needs x86-64 with BMI2."""
    program = folder / name
    flags = ["-O3", "-march=native", "-std=c++20"]
    compiler = os.environ.get("CXX", "c++")
    subprocess.run([compiler, *flags, FOLDER / f"{name}.cpp", "-o", program], check=True)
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


def run_selfish_baseline(program, record):
    """The scores, and the seconds of the search alone, for Polignac or Hearts without slams."""
    is_polignac = record["game"] == "polignac"
    ranks = "789TAJQK" if is_polignac else "23456789TJQKA"
    hands = [
        sum(
            1 << 16 * suit + ranks.index(rank)
            for suit, held in enumerate(hand.split(".")[::-1])
            for rank in held
        )
        for hand in record["hands"]
    ]
    leader = record["leader"] if "leader" in record else (record["dealer"] + 1) % 4
    line = " ".join(map(str, [int(is_polignac), leader, *hands]))
    done = subprocess.run([program], input=line, capture_output=True, text=True, check=True)
    *scores, seconds = done.stdout.split()
    return list(map(int, scores)), float(seconds)


def dds_solving(problems):
    """Work: DDS's solve_board on the same hands, as bridge deals in no trumps.

    DDS clears its table when the deal changes, so with two deals or more every solve is cold.
    """
    from endplay.dds import solve_board
    from endplay.types import Deal

    deals = [Deal("N:" + " ".join(record["hands"])) for record in problems]
    solve_board(deals[-1])  # It sets up its tables on the first call.
    return lambda: [solve_board(deal) for deal in deals]
