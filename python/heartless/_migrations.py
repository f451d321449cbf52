"""From the values that earlier releases pickled to those of today."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

from heartless import _core
from heartless.errors import InvalidDeal

Saved = dict[str, Any]


def batch_state(saved: Saved) -> Saved:
    """Format 1 held a State for each row, and one counter fewer."""
    match saved:
        case {"states": list(states), "rules": rules, "dealing": dict(options), "counters": used}:
            rows = _core.Batch(rules._core, _core.Dealing(rules._core, **options), 0)
            for state in states:
                rows.append(state)
            return saved | {"size": len(states), "rows": rows.saved_rows(), "counters": (*used, 0)}
    return saved


def entry_state(saved: Saved) -> Saved:
    """`deal` comes back as its fields, its error, or text to be read."""
    if "_piece" in saved:  # 0.1.0 held the reader to call. Below, each gives its deal as text.
        line, read, notes = saved["_piece"][:3]
        try:
            deal = read()
        except InvalidDeal as error:
            deal = error
        return {
            "name": saved["_name"],
            "line": line,
            "deal": deal,
            "warnings": {n: n for n in notes},
        }
    if isinstance(deal := saved["deal"], dict):
        # 0.2.0 left JSON's tricks beside their plays, and had typed passes without any tricks.
        if isinstance(deal.get("tricks"), list) and "plays" in deal:
            del deal["tricks"]
        if isinstance(deal.get("passes"), tuple):
            deal.setdefault("tricks", ())
    return saved


class _Parts(tuple[Any, ...]):
    """In the place of any named tuple."""

    def __new__(cls, *parts: Any) -> "_Parts":
        return super().__new__(cls, parts)


def _refuse(cause: str) -> str:
    raise InvalidDeal(cause)


def _pbn_text(tags: dict[str, str], fault: str) -> str:
    texts = {name: value.replace("\\", "\\\\").replace('"', '\\"') for name, value in tags.items()}
    return _refuse(fault) if fault else "%\n" + "\n".join(f'[{n} "{t}"]' for n, t in texts.items())


def _csv_text(header: _Parts, cells: Sequence[str]) -> str:
    rows = ([cell.replace('"', '""') for cell in row] for row in (header[1], cells))
    return "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)


def _note_text(key: str, text: str, seat: str) -> str:
    return f"{key}: {text or seat or 'no'}"


def _typed_text(lines: Sequence[_Parts]) -> str:
    prose, texts = 2, []
    for kind, text, cells, notes, _, suit in lines:
        texts += [_note_text(*note) for note in notes if suit]  # They stood beside a diagram.
        texts += [] if kind == prose else [" " * (cells[0][0] if cells else 0) + text]
    return "\n".join(texts)


def _text_under(notes: Sequence[_Parts], read: Callable[[], str]) -> str:
    return "\n".join([*(_note_text(*note) for note in notes), read().removeprefix("%\n")])


# What the errors and entries that 0.1.0 pickled name. A str is the module where the name is now.
_OLD_MODULES: dict[str, dict[str, object]] = {
    "_arrays": {"NoSuchRow": "heartless.errors"},
    "formats._files": {"Entry": "heartless.formats"},
    "formats._json_records": {"read_record": str},
    "formats._line": {"Cell": _Parts, "Kind": int, "Line": _Parts},
    "formats._notes": {"Note": _Parts},
    "formats._pbn_reader": {"_read_game": _pbn_text},
    "formats._sheet": {"read_text": str},
    "formats._source": {"Piece": _Parts, "_refuse": _refuse},
    "formats._standing_rules": {"_read_under": _text_under},
    "formats._tables": {"_Header": _Parts, "_read_row": _csv_text},
    "formats._typed_deal": {"read_lines": _typed_text},
}


def _find(names: dict[str, object], name: str) -> object:
    if name not in names:
        raise AttributeError(name)
    return getattr(import_module(new), name) if isinstance(new := names[name], str) else new


def open_old_pickles() -> None:
    """Nothing is imported until a pickle asks for a name."""
    for old, names in _OLD_MODULES.items():
        module = sys.modules[f"heartless.{old}"] = ModuleType(f"heartless.{old}")
        vars(module)["__getattr__"] = partial(_find, names)
