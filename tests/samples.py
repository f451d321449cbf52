"""The files of expected results, and other people's records where they are at hand."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
CASES = ROOT / "tests" / "cases"


def read_records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def cases(name):
    return read_records(CASES / f"{name}.jsonl")


def each_case(*files, having="hands", every=1):
    """Runs a test on the lines of case files, each named after its line number and game."""
    params = [
        pytest.param(case, id=f"{name}:{line}-{case['game']}")
        for name in files
        for line, case in enumerate(cases(name), 1)
        if having in case
    ]
    return pytest.mark.parametrize("case", params[::every])


def shared_file(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"../shared/{name} is not here")
    return path


def names(cards):
    return {str(card) for card in cards}
