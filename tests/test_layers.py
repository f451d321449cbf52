"""Includes and imports point down. import-linter, set up in pyproject.toml, checks the rest."""

import re

import pytest

from samples import ROOT

BELOW = {
    "heartless": {"nlohmann"},  # In nlohmann.hpp, which the library itself never includes.
    "game": set(),
    "platform": set(),
    "solver": {"game", "platform"},
    "batch": {"game", "platform"},
    "bot": {"game", "platform", "solver"},
    "analysis": {"game", "platform", "solver", "bot"},
    "arena": {"game", "platform", "solver", "batch", "bot"},
    "calls": {"game", "solver", "bot", "analysis", "arena"},
    "bindings": {"game", "platform", "solver", "batch", "bot", "analysis", "arena"}
    | {"pybind11", "nlohmann"},
}


@pytest.mark.parametrize("layer", sorted(path.name for path in (ROOT / "cpp").iterdir()))
def test_a_layer_includes_only_those_below_it(layer):
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "cpp" / layer).rglob("*.?pp"))
    folders = set(re.findall(r'^#include ["<]([^/"\n>]+)/', sources, re.MULTILINE))
    assert layer in folders
    assert folders - {layer, "sys", "heartless"} <= BELOW[layer]


def test_only_the_commands_import_the_package_as_a_whole():
    package = ROOT / "python" / "heartless"
    below = set(package.rglob("*.py")) - {*package.glob("cli/**/*.py"), package / "__init__.py"}
    sources = "".join(path.read_text("utf-8") for path in below)
    whole = re.findall(r"^\s*((?:from|import) heartless\s.*)", sources, re.MULTILINE)
    assert set(whole) == {"from heartless import _core"}
