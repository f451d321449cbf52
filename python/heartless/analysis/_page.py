"""A page of `web/` as one text, which needs no other file.

Its modules go in unchanged: an import map gives each one's path a `data:` address.
"""

import hashlib
import json
from base64 import b64encode
from pathlib import Path
from string import Template

# A wheel has a copy of the folder here, and a checkout has a link to it.
_WEB = Path(__file__).parents[1] / "web"

_SHARED = ("table", "review")
_POLICY = (
    "default-src 'none'; style-src {styles}; script-src {scripts}; base-uri 'none'; "
    "form-action 'none'; require-trusted-types-for 'script'"
)


def assembled(page: str, data: object) -> tuple[str, str]:
    """The page of that folder, and a policy that lets only its own code run."""
    paths = [path for folder in (*_SHARED, page) for path in sorted((_WEB / folder).rglob("*.*"))]
    style = "".join(path.read_text("utf-8") for path in paths if path.suffix == ".css")
    addresses, digests = {}, {}
    for path in (path for path in paths if path.suffix == ".js"):
        name = path.relative_to(_WEB.parent).as_posix()
        source = f"{path.read_text('utf-8')}//# sourceURL={name}"  # For a debugger.
        addresses[name] = f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"
        digests[addresses[name]] = _digest(source)

    # A policy admits a module by its digest only if the map has that too.
    modules = json.dumps({"imports": addresses, "integrity": digests})
    start = f'import "web/{page}/main.js";'
    scripts = [_digest(modules), _digest(start), *digests.values()]
    policy = _POLICY.format(
        styles=f"'{_digest(style)}'", scripts=" ".join(f"'{each}'" for each in scripts)
    )
    parts = {path.stem: path.read_text("utf-8") for path in paths if path.suffix == ".html"}
    # Only a "<" can end a script block or change how it is read.
    data = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    filled = parts | {"policy": policy, "style": style, "modules": modules, "start": start}
    return Template(parts["page"]).substitute(filled, data=data), policy


def _digest(text: str) -> str:
    return f"sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}"
