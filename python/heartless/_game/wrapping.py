"""How a lower layer hands out a wrapper that it may not import, as a Batch does a State."""

from functools import singledispatch
from typing import Any


@singledispatch
def wrap(core: object, *context: Any) -> Any:
    """The wrapper of an object of the core. Each wrapper's module registers how to make it."""
    raise TypeError(f"nothing wraps a {type(core).__name__}")
