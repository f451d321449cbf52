"""A page as one text, built on the card table that the saved review and the board both draw."""

import base64
import hashlib
import json
from collections.abc import Sequence
from importlib.resources import files
from string import Template

_HOME = "heartless.analysis"
_SHARED = ("page.css", "table.css", "draw.js", "cards.js", "table.js", "plot.js", "steps.js")


def assembled(package: str, page: str, own: Sequence[str], data: object) -> tuple[str, str]:
    """A page of a package's assets, and a policy that lets only its code run.

    `own` names the styles and scripts that it adds to those of the table.
    """
    style, script = (
        _joined(_HOME, _SHARED, kind) + _joined(package, own, kind) for kind in (".css", ".js")
    )
    policy = f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}"
    text = Template(_joined(package, [page])).substitute(
        policy=policy,
        style=style,
        script=script,
        table=_joined(_HOME, ["table.html"]),
        panels=_joined(_HOME, ["panels.html"]),
        # Only a "<" can end a script block or change how it is read.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return text, policy


def _joined(package: str, names: Sequence[str], kind: str = "") -> str:
    folder = files(package) / "assets"
    return "".join((folder / name).read_text("utf-8") for name in names if name.endswith(kind))


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
