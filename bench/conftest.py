"""The table of figures that ends a benchmark run."""

from collections.abc import Callable

import pytest

_FIGURES = pytest.StashKey[list[tuple[str, str, str, str]]]()
_HEADINGS = ("work", "measured", "required", "goal")


@pytest.fixture
def report(request: pytest.FixtureRequest) -> Callable[..., None]:
    """Adds a row to the table."""

    def add(work: str, measured: str, required: str = "", goal: str = "") -> None:
        request.config.stash.setdefault(_FIGURES, []).append((work, measured, required, goal))

    return add


def pytest_terminal_summary(
    terminalreporter: pytest.TerminalReporter, config: pytest.Config
) -> None:
    figures = config.stash.get(_FIGURES, [])
    if not figures:
        return
    rows = [_HEADINGS, *figures]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    terminalreporter.section("figures")
    for row in rows:
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        terminalreporter.line("   ".join(cells).rstrip())


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        if item.path.parent.name == "bench":
            item.add_marker(pytest.mark.timeout(0))
