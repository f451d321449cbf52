"""The distributions of some studies, a panel each."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from heartless._extras import install_command
from heartless._io.atomic import replacing
from heartless.errors import HeartlessError
from heartless.study._folder import holds_study
from heartless.study._plan import YES_OR_NO_JOBS
from heartless.study._report import Report, Share

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_COLUMNS = 3
_PROVEN, _UNPROVEN = "#2e6b4f", "#d98c1f"


def plot(reports: Report | Iterable[Report], path: str | os.PathLike[str] | None = None) -> Figure:
    """A matplotlib figure, which is also saved if there is a `path`."""
    try:
        from matplotlib import rc_context  # Here, because workers have no use for it.
        from matplotlib.figure import Figure
    except ModuleNotFoundError:
        raise HeartlessError(
            f"plots need matplotlib. Install it with: {install_command('study')}"
        ) from None

    panels = [reports] if isinstance(reports, Report) else list(reports)
    if not panels or not all(isinstance(each, Report) for each in panels):
        raise TypeError("plot takes one Report or several")
    columns = min(_COLUMNS, len(panels))
    rows = math.ceil(len(panels) / columns)
    size = (7, 4) if len(panels) == 1 else (4 * columns, 2.3 * rows + 0.4)
    figure = Figure(size, layout="constrained")
    for number, report in enumerate(panels, 1):
        _draw(figure.add_subplot(rows, columns, number), report)
    figure.supylabel("share of deals, with 95% intervals", fontsize=10)
    figure.supxlabel("value", fontsize=10)
    if path is not None:
        path = Path(os.path.expanduser(path))
        if holds_study(path.parent):
            raise HeartlessError(f"{path}: in a study's folder, it would stop pandas reading that")
        # As matplotlib does, a name without an extension gets that of its usual format.
        path = path if path.suffix else path.with_suffix(f".{figure.canvas.get_default_filetype()}")
        try:
            with rc_context({"svg.fonttype": "none"}), replacing(path) as file:
                figure.savefig(file, format=path.suffix[1:])
        except (OSError, ValueError) as error:
            raise HeartlessError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
    return figure


def _draw(axes: Axes, report: Report) -> None:
    from matplotlib.ticker import MaxNLocator

    def bar(place: float, share: Share, colour: str, width: float = 0.85) -> None:
        axes.bar(place, share.share, width, color=colour)
        axes.vlines(place, share.low, share.high, color="black", linewidth=0.7)

    for value, share in report.values.items():
        bar(value, share, _PROVEN)
    low, high = min(report.values, default=0), max(report.values, default=0)
    marks = MaxNLocator(6, integer=True).tick_values(low, max(high, low + 1))
    ticks = {float(mark): f"{mark:.0f}" for mark in marks if low <= mark <= high and report.values}
    if report.job in YES_OR_NO_JOBS:
        ticks, high = {0: "no", 1: "yes"}, 1
    if report.unproven.deals:
        place = high + max(1.2, (high - low) / 6)
        bar(place, report.unproven, _UNPROVEN, max(0.85, (high - low) / 25))
        ticks[place] = "out of\ntime"
    axes.set_xticks(list(ticks), list(ticks.values()), fontsize=8)
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:.3g}%")
    axes.tick_params(labelsize=8)
    axes.spines[["top", "right"]].set_visible(False)
    title = f"{report.title} ({report.answered:,} deals)"
    axes.set_title(title, fontsize=9, loc="left", parse_math=False, wrap=True)
