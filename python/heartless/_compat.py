"""Pickles name things by module. New ones name public modules, and released ones still open."""

import re
import sys
from functools import partial
from importlib import import_module
from types import FunctionType, ModuleType

# The old module, the new one, and the names that went from one to the other.
_MOVED = {
    "_arrays": ("heartless.errors", "NoSuchRow"),
    "_cards": ("heartless", "Card Cards"),
    "_match": ("heartless", "Match"),
    "_rules": ("heartless", "Rules"),
    "_solutions": ("heartless", "Solution Solutions"),
    "_state": ("heartless", "State Trick"),
    "_view": ("heartless", "View"),
    "formats._deal": ("heartless.formats", "parse_cards parse_deal"),
    "formats._files": ("heartless.formats", "Entry read_deals"),
    "formats._writing": ("heartless.formats", "write_deals"),
    # A released Entry holds the function that will read its deal, and that function's arguments.
    "formats._json_records": ("heartless._io.json", "read_record"),
    "formats._line": ("heartless._io.text.lines", "Cell Kind Line"),
    "formats._notes": ("heartless._io.text.notes", "Note"),
    "formats._pbn_reader": ("heartless._io.pbn", "_read_game"),
    "formats._sheet": ("heartless._io.text.sheet", "read_text"),
    "formats._source": ("heartless._io.source", "Piece _refuse"),
    "formats._standing_rules": ("heartless._io.split", "_read_under"),
    "formats._tables": ("heartless._io.csv", "_Header _read_row"),
    "formats._typed_deal": ("heartless._io.text.layout", "read_lines"),
}


def _find(module: str, names: str, name: str) -> object:
    if name not in names.split():
        raise AttributeError(name)
    return getattr(import_module(module), name)


def publish(module: str, *things: object) -> None:
    """Have pickles name these functions, classes and methods by `module`, not a private one."""
    for thing in things:
        methods = vars(thing).values() if isinstance(thing, type) else ()
        for each in (thing, *(method for method in methods if isinstance(method, FunctionType))):
            if re.match(r"heartless.*\._", each.__module__ or ""):
                each.__module__ = module


def keep_old_paths() -> None:
    """Stand in for each old module. Nothing is imported until a pickle asks for a name."""
    for old, (new, names) in _MOVED.items():
        stand_in = ModuleType(f"heartless.{old}")
        vars(stand_in)["__getattr__"] = partial(_find, new, names)
        sys.modules[stand_in.__name__] = stand_in
