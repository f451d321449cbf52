"""A program written against a release keeps working: no name, parameter or flag goes away."""

import json
from pathlib import Path

import pytest

import heartless as hl
from released import surface

POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
RELEASES = sorted(Path(__file__).parent.glob("*/surface.json"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.parent.name)
def released(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


def serves(now, then):
    """Whether every call that fitted the parameters `then` means the same to those `now`."""
    by_place = [each for each in then if each[1] in POSITIONAL]
    added = [each for each in now if each not in then]
    return (
        now[: len(by_place)] == by_place
        and all(each in now for each in then)
        and all(default is not None or kind.startswith("VAR_") for _, kind, default in added)
    )


def test_every_released_name_takes_its_released_parameters(released):
    now = surface.names()
    then = {name: value for name, value in released.items() if name.startswith("heartless.")}
    assert len(then) > 150
    assert then.keys() - now.keys() == set()
    assert [name for name, value in then.items() if value and not serves(now[name], value)] == []


def test_every_released_command_has_its_released_flags(released):
    now = surface.commands()
    then = {name: flags for name, flags in released.items() if name.split()[0] == "heartless"}
    assert len(then) > 10
    assert [(name, flag) for name in then for flag in then[name] if flag not in now[name]] == []


def test_every_released_game_and_level_is_there(released):
    assert set(released["games"]) <= set(hl.GAMES)
    assert set(released["levels"]) <= set(hl.Bot.LEVELS)


@pytest.mark.parametrize(
    "changed",
    [lambda b, a=1: 0, lambda a, b=2: 0, lambda a, *, b=1: 0, lambda a, b=1, *, c: 0, lambda a: 0],
)
def test_a_break_is_noticed(changed):
    then = surface.parameters(lambda a, b=1: 0)
    assert serves(surface.parameters(lambda a, b=1, c=2: 0), then)
    assert not serves(surface.parameters(changed), then)
