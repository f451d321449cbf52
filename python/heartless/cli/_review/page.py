"""Reviews as one HTML page, which needs no other file and no network."""

import base64
import hashlib
import json
from importlib.resources import files
from string import Template
from typing import Any

_SCRIPTS = ("draw.js", "plot.js", "steps.js")


def page(deals: list[dict[str, Any]]) -> str:
    """`deals` are as `as_steps` gives them."""
    style, script = _asset("page.css"), "\n".join(map(_asset, _SCRIPTS))
    return Template(_asset("page.html")).substitute(
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}",
        style=style,
        script=script,
        # Only a "<" can end a script block or change how it is read.
        data=json.dumps(deals, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _asset(name: str) -> str:
    return (files("heartless.cli._review") / "assets" / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
