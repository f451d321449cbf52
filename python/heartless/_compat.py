"""Pickles name things by module. Ours name public modules, so private ones are free to move."""

import re
from types import FunctionType


def publish(module: str, *things: object) -> None:
    """Have pickles name these functions, classes and methods by `module`, not a private one."""
    for thing in things:
        methods = vars(thing).values() if isinstance(thing, type) else ()
        for each in (thing, *(method for method in methods if isinstance(method, FunctionType))):
            if re.match(r"heartless.*\._", each.__module__ or ""):
                each.__module__ = module
