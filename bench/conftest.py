"""The fixtures that benchmarks share, and the table of figures that ends a run."""

import subprocess
from collections.abc import Callable

import pytest

from peers import FOLDER, build_baseline

_FIGURES = pytest.StashKey[list[tuple[str, str, str]]]()
_HEADINGS = ("work", "measured", "required")


@pytest.fixture(scope="session")
def baseline(tmp_path_factory):
    try:
        return build_baseline(tmp_path_factory.mktemp("baseline"))
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("the baseline needs a C++20 compiler, and x86-64 with BMI2")


@pytest.fixture(scope="session")
def endplay():
    return pytest.importorskip("endplay")


@pytest.fixture(scope="session")
def pyspiel():
    return pytest.importorskip("pyspiel")


@pytest.fixture(scope="session")
def figures(request: pytest.FixtureRequest) -> list[tuple[str, str, str]]:
    return request.config.stash.setdefault(_FIGURES, [])


@pytest.fixture(scope="session")
def report(figures) -> Callable[[str, str], None]:
    """Adds a row to the table. A time is only ever reported, since it depends on the machine."""
    return lambda work, measured: figures.append((work, measured, ""))


@pytest.fixture
def require(figures, subtests) -> Callable[[str, str, str, bool], None]:
    """Adds a row with what is required of it. If that is not met, the test fails but goes on."""

    def add(work: str, measured: str, required: str, is_met: bool) -> None:
        figures.append((work, measured, required))
        with subtests.test(work):
            assert is_met, f"{measured}, where {required} is required"

    return add


@pytest.fixture
def record_nodes(benchmark, report):
    """Saves a round's nodes in `extra_info`, and shows them, which pytest-benchmark does not."""

    def record(nodes):
        benchmark.extra_info["nodes"] = nodes
        report(benchmark.name, f"{nodes:,} nodes")

    return record


def pytest_terminal_summary(
    terminalreporter: pytest.TerminalReporter, config: pytest.Config
) -> None:
    figures = config.stash.get(_FIGURES, [])
    if not figures:
        return
    rows = [_HEADINGS, *figures]
    if not any(required for _, _, required in figures):
        rows = [row[:2] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    terminalreporter.section("figures")
    for row in rows:
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        terminalreporter.line("   ".join(cells).rstrip())


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        if FOLDER in item.path.resolve().parents:
            item.add_marker(pytest.mark.timeout(0))
