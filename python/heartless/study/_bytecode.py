"""What a function's code does and which names it uses, whatever its comments and layout."""

import dis
import inspect
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise, takewhile
from types import CodeType
from typing import Any

# Which of these Python emits depends on where lines break, and on what else a module imports.
_PADDING = ("NOP", "NOT_TAKEN", "EXTENDED_ARG", "PUSH_NULL")
_SYNONYMS = {"LOAD_METHOD": "LOAD_ATTR", "LOAD_FAST_BORROW": "LOAD_FAST"}
_FUSED = {
    "LOAD_FAST_LOAD_FAST": ("LOAD_FAST", "LOAD_FAST"),
    "LOAD_FAST_BORROW_LOAD_FAST_BORROW": ("LOAD_FAST", "LOAD_FAST"),
    "STORE_FAST_LOAD_FAST": ("STORE_FAST", "LOAD_FAST"),
    "STORE_FAST_STORE_FAST": ("STORE_FAST", "STORE_FAST"),
}
_JUMPS = {*dis.hasjrel, *dis.hasjabs}
_NAMING = {*dis.hasname, *dis.haslocal, *dis.hasfree}
_CLASS_NOTES = ("__doc__", "__firstlineno__")

Step = tuple[str, Any]  # An operation and its operand.


def essence(code: CodeType) -> tuple[object, ...]:
    """The signature, steps and handlers of exceptions. A jump goes to a step's number."""
    offsets, steps = _steps(code)

    def number(offset: int) -> int:
        return bisect_left(offsets, offset)

    handlers = dis.Bytecode(code).exception_entries  # type: ignore[attr-defined]
    return (
        code.co_posonlyargcount,
        code.co_argcount,
        tuple(inspect.getargs(code)),
        steps,
        [(number(each.start), number(each.end), number(each.target)) for each in handlers],
    )


def _steps(code: CodeType) -> tuple[list[int], list[Step]]:
    placed = [
        (each.offset, step)
        for each in dis.get_instructions(code)
        if each.opname not in _PADDING
        for step in _steps_of(each, code)
    ]
    offsets, steps = [offset for offset, _ in placed], [step for _, step in placed]
    for place, (operation, operand) in enumerate(steps):
        if dis.opmap[operation] in _JUMPS:
            steps[place] = operation, bisect_left(offsets, operand)
        elif operation == "STORE_NAME" and operand in _CLASS_NOTES:
            steps[place - 1] = "LOAD_CONST", None
    return offsets, steps


def _steps_of(instruction: dis.Instruction, code: CodeType) -> list[Step]:
    operation = _SYNONYMS.get(instruction.opname, instruction.opname)
    if operation in _FUSED:
        return list(zip(_FUSED[operation], instruction.argval, strict=True))
    if instruction.opcode in dis.hasconst:
        return [(operation, code.co_consts[instruction.arg or 0])]
    is_resolved = instruction.opcode in _JUMPS or instruction.opcode in _NAMING
    return [(operation, instruction.argval if is_resolved else instruction.arg)]


def globals_used(code: CodeType) -> Iterator[list[str]]:
    """Each global name with the attributes taken of it: `a.b.c()` gives a, b and c."""
    for steps in _with_inner_code(code):
        for place, (operation, name) in enumerate(steps):
            if operation in ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS"):
                taken = takewhile(lambda step: step[0] == "LOAD_ATTR", steps[place + 1 :])
                yield [name, *(attribute for _, attribute in taken)]


def imports(code: CodeType) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each module that it imports, with any leading dots, and the names that it takes from it."""
    for steps in _with_inner_code(code):
        for ((_, dots), (_, names)), (operation, module) in zip(
            pairwise(steps), steps[2:], strict=False
        ):
            if operation == "IMPORT_NAME":
                yield "." * dots + module, names if isinstance(names, tuple) else ()


def _with_inner_code(code: CodeType) -> Iterator[list[Step]]:
    yield _steps(code)[1]
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_inner_code(constant)
