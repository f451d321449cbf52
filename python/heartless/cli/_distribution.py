"""A study's report, for a person."""

from __future__ import annotations

from typing import TYPE_CHECKING

from heartless._render.words import counted
from heartless.cli._output import draw, draw_table, say

if TYPE_CHECKING:
    from heartless.study import Report, Share

_LONGEST_BAR = 30
_QUESTIONS = {"slams": "A slam is on", "avoid": "Can avoid", "play": "Score"}


def draw_report(report: Report) -> None:
    draw(f"{report.title}; {counted(report.deals, 'deal')}\n", "bold")
    is_yes_or_no = report.job in ("slams", "avoid")
    shares = {
        ("no", "yes")[value] if is_yes_or_no else str(value): share
        for value, share in report.values.items()
    }
    if report.unproven.deals:
        shares["out of time"] = report.unproven
    if shares:
        largest = max(share.share for share in shares.values())
        rows = [[name, *_cells(share, largest)] for name, share in shares.items()]
        draw_table(
            [_QUESTIONS.get(report.job, "Value"), "Deals", "Share", "95% interval", ""], rows
        )
        draw()
    if report.mean and not is_yes_or_no:
        low, high = report.mean
        mean = f"{low:.2f}" if low == high else f"between {low:.2f} and {high:.2f}"
        interval = (
            " (95% interval: {:.2f} to {:.2f})".format(*report.interval) if report.interval else ""
        )
        say(f"The mean is {mean}{interval}.")
    for number, remark in (
        (
            report.timed_out,
            "ran out of time. The figures allow for any value within the proven bounds; "
            "to narrow them, run the study again with a longer --time-limit.",
        ),
        (report.bad, "could not be answered: the column `error` says why."),
        (report.missing, "not reached yet: run the study again to go on."),
    ):
        if number:
            say(f"{counted(number, 'deal')} {remark}", "yellow")
    draw()


def _cells(share: Share, largest: float) -> list[str]:
    bar = "#" * round(_LONGEST_BAR * share.share / largest)
    return [f"{share.deals:,}", f"{share.share:6.1%}", f"{share.low:5.1%} to {share.high:.1%}", bar]
