"""Reports as a list of blocks, which plain text, a notebook and the terminal each lay out alike."""

from collections.abc import Iterable, Sequence
from html import escape
from textwrap import fill
from typing import Any, NamedTuple

from heartless._render.words import harmless

WIDEST_PROSE = 88
_COLUMN_GAP = "   "

# A style is one of Rich's, such as "bold", and only a terminal shows it.


class Lines(NamedTuple):
    """Text that keeps its layout, however narrow the page."""

    text: str = ""
    style: str = ""


class Paragraph(NamedTuple):
    text: str
    style: str = ""


class Grid(NamedTuple):
    """Rows of cells in columns. `styles`, if given, has one for each row."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    styles: Sequence[str] = ()

    def lines(self) -> list[str]:
        cells = [self.header, *self.rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        return [("  " + _COLUMN_GAP.join(map(str.ljust, row, widths))).rstrip() for row in cells]


Block = Lines | Paragraph | Grid


def read_blocks(report: Iterable[dict[str, Any]]) -> list[Block]:
    """Those of a report that the core has written."""
    kinds: dict[str, type[Block]] = {"lines": Lines, "paragraph": Paragraph, "grid": Grid}
    return [kinds[block.pop("kind")](**block) for block in report]


def as_plain_text(blocks: Iterable[Block]) -> str:
    lines = []
    for block in blocks:
        if isinstance(block, Grid):
            lines += block.lines()
        elif isinstance(block, Paragraph):
            lines += [
                fill(line, WIDEST_PROSE, break_on_hyphens=False) for line in block.text.split("\n")
            ]
        else:
            lines.append(block.text)
    return harmless("\n".join(lines).rstrip())


def as_html(blocks: Iterable[Block]) -> str:
    def row(tag: str, cells: Iterable[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    parts = []
    for block in blocks:
        if isinstance(block, Grid):
            rows = (row("td", cells) for cells in block.rows)
            parts += ["<table>", row("th", block.header), *rows, "</table>"]
        elif block.text:
            tag = "p" if isinstance(block, Paragraph) else "pre"
            parts.append(f"<{tag}>{escape(block.text)}</{tag}>")
    return "\n".join(parts)
