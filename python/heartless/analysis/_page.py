"""A page of `web/` as one text, which needs no other file.

Its modules go in unchanged: an import map gives each one's path a `data:` address.
"""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any

# A wheel has a copy of the folder here, and a checkout has a link to it.
_WEB = Path(__file__).parents[1] / "web"

_SHARED = ("table", "review")


def assembled(
    page: str, data: object, secret: str = "", allowed: str = "", engine: str = "", web: Path = _WEB
) -> tuple[str, str]:
    """The page of that folder, and a policy that lets only its own code run, and what is `allowed`.

    With an `engine`, which is WebAssembly in gzip and base64, the board needs no server.

    Its first script hands a nonce on to the modules, since WebKit admits none by its digest. The
    nonce is a digest of the data and any `secret`, so the data cannot hold it.
    """
    folders = (*_SHARED, page, *["standalone"] * bool(engine))
    paths = [path for folder in folders for path in sorted((web / folder).rglob("*"))]
    style = "".join(path.read_text("utf-8") for path in paths if path.suffix == ".css")
    parts = {path.stem: path.read_text("utf-8") for path in paths if path.suffix == ".html"}
    imports = dict(_module(path, web) for path in paths if path.suffix == ".js")
    if engine:
        imports["web/board/transport.js"] = imports.pop("web/standalone/transport.js")
    modules = json.dumps({"imports": imports})
    # Only a "<" can end a script block or change how it is read.
    data = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    nonce = sha256((secret + data).encode()).hexdigest()
    scripts = f"{_digest(modules)} 'nonce-{nonce}'" + " 'wasm-unsafe-eval'" * bool(engine)
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {scripts}; "
        f"require-trusted-types-for 'script'; base-uri 'none'; form-action 'none'; {allowed}"
    ).rstrip("; ")
    parts |= {"policy": policy, "style": style, "modules": modules, "nonce": nonce, "data": data}
    return Template(parts["page"]).substitute(parts, engine=engine), policy


def board_page(data: dict[str, str], **details: Any) -> tuple[str, str]:
    """The board holds a review's page with no review in it, which it fills in to save one."""
    blank = assembled("saved", [], web=details.get("web", _WEB))[0]
    return assembled("board", data | {"saved": blank}, **details)


def _module(path: Path, web: Path) -> tuple[str, str]:
    """The name by which it is imported, which a debugger then shows too, and its address."""
    name = f"web/{path.relative_to(web).as_posix()}"
    source = f"{path.read_text('utf-8')}//# sourceURL={name}"
    return name, f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
