"""The command that installs an extra."""

import re
import sys
from importlib.util import find_spec


def install_command(extra: str) -> str:
    """One for this very Python, that sh, zsh, fish, cmd and PowerShell all read alike.

    It names the extra's own requirements, since on an index the name heartless could be anyone's.
    """
    from importlib import metadata  # Here, because it is slow to import.

    own = metadata.distribution("heartless")
    found = (
        re.fullmatch(rf'(.*?)(;| and) extra == "{extra}"', line) for line in own.requires or ()
    )
    packages = " ".join('"{}"'.format(match[1].replace('"', "'")) for match in found if match)
    python = _as_a_word(sys.executable)
    if find_spec("pip"):
        return f"{python} -m pip install {packages}"
    if (own.read_text("INSTALLER") or "").strip() == "uv":
        return f"uv pip install --python {python} {packages}"
    return f"pip --python {python} install {packages}"


def _as_a_word(path: str) -> str:
    """It never starts with a quote, since PowerShell would take it for text and not a command."""
    if sys.platform == "win32":
        if re.fullmatch(r"[\w.:\\-]*", path):
            return path.replace("\\", "/")
        return f'{path[:2]}"{path[2:]}"'

    def quoted(name: str) -> str:
        mark = '"' if "'" in name else "'"
        return name if re.fullmatch(r"[\w.+-]*", name) else mark + name + mark

    return "/".join(map(quoted, path.split("/")))
