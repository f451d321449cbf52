"""The public names, parameters, commands and flags of the installed heartless, as JSON.

To record a release:  python tests/released/surface.py > tests/released/VERSION/surface.json
"""

import dataclasses
import importlib
import inspect
import json
import re
import subprocess
import sys

import heartless as hl
from heartless.formats import Entry

MODULES = ["", ".errors", ".analysis", ".formats", ".study", ".rl", ".cli"]


def parameters(function):
    """Each as [name, kind, default]; None where there is no signature to read."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[p.name, p.kind.name, None if p.default is p.empty else repr(p.default)] for p in found]


def public_names(module):
    if hasattr(module, "__all__"):
        return module.__all__
    return [name for name, value in vars(module).items() if inspect.isclass(value)]


def names():
    found = {}
    for path in MODULES:
        module = importlib.import_module(f"heartless{path}")
        for name in public_names(module):
            value = getattr(module, name)
            found[f"{module.__name__}.{name}"] = None if value is Entry else parameters(value)
            if inspect.isclass(value):
                found |= members(f"{module.__name__}.{name}", value)
    return found


def members(path, kind):
    inherited = {*dir(tuple), *dir(Exception)}
    fields = [f.name for f in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    return {
        f"{path}.{name}": parameters(getattr(kind, name, None))
        for name in sorted({*dir(kind), *fields} - inherited)
        if not name.startswith("_")
    }


def commands(*words):
    """The flags of a command and of each one under it, from their help."""
    command = [sys.executable, "-m", "heartless", *words, "--help"]
    text = subprocess.check_output(command, text=True, errors="replace")
    options, _, under = text.partition("\nOptions:")[2].partition("\nCommands:")
    found = {" ".join(["heartless", *words]): re.findall(r"^  (?:-\w, )?(--[\w-]+)", options, re.M)}
    for name in re.findall(r"^  (\w+)", under, re.M):
        found |= commands(*words, name)
    return found


if __name__ == "__main__":
    surface = {"games": hl.GAMES, "levels": hl.Bot.LEVELS} | commands() | names()
    lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in surface.items())
    print("{\n" + ",\n".join(lines) + "\n}")
