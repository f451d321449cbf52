"""Options, read from what callers and records give. The core judges whether they make sense."""

import re
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from heartless import _core
from heartless._game.cards import Card
from heartless._game.checks import LARGE, as_int, at, close_match, flag, hint, known_name, shown
from heartless.errors import InvalidRules

_Choice = TypeVar("_Choice", bound=Enum)


class Option(NamedTuple):
    written: Any  # As a record holds it.
    core: Any


def choice_name(choice: Enum) -> str:
    return choice.name.replace("_", "-")


def read_choice(choices: type[_Choice], value: object, what: str) -> _Choice:
    named = {choice_name(choice): choice for choice in choices}
    name = known_name(value, named)
    if name is None:
        meant = close_match(value, named)
        raise InvalidRules(
            f"{what} must be one of {', '.join(named)}, not {shown(value)}"
            + (f": did you mean {meant!r}?" if meant else "")
        )
    return named[name]


def read_pass(value: object) -> _core.Pass:
    """A pass such as `"left"` or `"2 each"`."""
    sized = re.fullmatch(r"\s*([1-9][0-9]?)\s+(\w+)\s*", value) if isinstance(value, str) else None
    size, direction = (int(sized[1]), sized[2]) if sized else (0, value)
    return _core.Pass(read_choice(_core.Direction, direction, "a pass, after any count,"), size)


def pass_name(step: _core.Pass) -> str:
    return f"{step.size} {step.direction.name}" if step.size else step.direction.name


def _number(value: object, name: str) -> Option:
    number = as_int(value)
    if number is None:
        raise InvalidRules(f"{name} must be a whole number, not {shown(value)}")
    if abs(number) > LARGE:
        raise InvalidRules(f"{name} cannot be {shown(value)}")
    return Option(number, number)


def _number_or_none(value: object, name: str) -> Option:
    return Option(None, None) if _says_none(value) else _number(value, name)


def _says_none(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() == "none")


def _flag(value: object, name: str) -> Option:
    return Option(flag(value, name, InvalidRules), value)


def _choice(choices: type[Enum], value: object, name: str) -> Option:
    choice = read_choice(choices, value, name)
    return Option(choice_name(choice), choice)


def _bonus_card(value: Any, name: str) -> Option:
    if _says_none(value):
        return Option(None, 0)
    with at(name, InvalidRules):
        card = Card(value)
    return Option(str(card), 1 << int(card))


def _values(value: object, name: str) -> Option:
    if not isinstance(value, Mapping):
        raise InvalidRules(f"{name} must map cards to numbers, not {shown(value)}")
    values: dict[Card, int] = {}
    for key, points in value.items():
        with at(name, InvalidRules):
            card = Card(key)
        if card in values:
            raise InvalidRules(f"{name} names {card} twice")
        values[card] = _number(points, f"the value of {card}").core
    return Option(
        {str(card): values[card] for card in sorted(values)},
        {int(card): points for card, points in values.items()},
    )


def _passing(value: object, name: str) -> Option:
    steps = value.split(",", _core.MOST_PASSES + 1) if isinstance(value, str) else value
    if not isinstance(steps, Sequence):
        raise InvalidRules(f'{name} must list passes, as in ["3 left", "none"], not {shown(value)}')
    # One too many is enough for the core to refuse them.
    cycle = [read_pass(step) for step in islice(steps, _core.MOST_PASSES + 1)]
    return Option([pass_name(step) for step in cycle], cycle)


class OptionKind(NamedTuple):
    read: Callable[[Any, str], Option]
    meaning: str  # As `heartless games NAME` gives it.
    choices: tuple[str, ...] = ()  # Its values as text, where there are only a few.


def _one_of(choices: type[Enum], meaning: str) -> OptionKind:
    return OptionKind(partial(_choice, choices), meaning, tuple(map(choice_name, choices)))


def _yes_or_no(meaning: str) -> OptionKind:
    return OptionKind(_flag, meaning, ("true", "false"))


# Each is also a field of `_core.Options`, and an attribute of `Rules`.
OPTIONS = {
    "players": OptionKind(_number, "the number of seats"),
    "opening": _one_of(_core.Opening, "lowest-club, any-club or eldest"),
    "first_trick_penalties": _yes_or_no("may a penalty card go on the first trick?"),
    "breaking": _one_of(_core.Breaking, "hearts, hearts-or-queen or none"),
    "queen_forced": _yes_or_no("must Q♠ be led before an unbroken heart?"),
    "slam": _one_of(_core.Slam, "who pays for shooting the moon: others, self or none"),
    "queen": OptionKind(_number, "the value of Q♠"),
    "values": OptionKind(_values, 'other values for cards, as in {"7C":7}'),
    "bonus_card": OptionKind(_bonus_card, "the card that counts -10"),
    "grand_slam": _yes_or_no("does the bonus card add 10 to the moon?"),
    "no_trick_bonus": OptionKind(_number, "taken off for winning no trick"),
    "joker": _yes_or_no("does the Joker replace 2♥?"),
    "widow": _one_of(_core.WidowTrick, "the trick that takes it: first or last"),
    "widow_size": OptionKind(_number, "the number of cards in the widow"),
    "ace_high": _yes_or_no("in 32 cards, is the ace above the king?"),
    "capot_bids": _yes_or_no("may capot be bid?"),
    "count_after_capot": _yes_or_no("do the cards count after a failed capot?"),
    "all_three": _one_of(_core.AllThree, "in Slobberhannes: add a point, or deduct 4"),
    "sun": _yes_or_no("is the moon doubled with every trick?"),
    "partners": _one_of(_core.Partners, "none, separate or pooled"),
    "passing": OptionKind(_passing, "a match's passes, as in left,right,none"),
    "target": OptionKind(_number, "the total that ends a match"),
    "length": OptionKind(_number_or_none, "a match's deals, whatever the totals"),
    "reset_to": OptionKind(_number_or_none, "what a total exactly on the target becomes"),
    "slam_choice": _one_of(_core.SlamChoice, "who pays in a match: fixed, maker or unless-losing"),
}


def named_options(given: Mapping[Any, Any]) -> dict[str, Any]:
    """`given` under the options' own names, however they were spelt."""
    options = {}
    for spelling, value in given.items():
        name = known_name(spelling, OPTIONS)
        if name is None:
            raise InvalidRules(
                f"there is no option {shown(spelling)}: {hint(spelling, OPTIONS)}",
                code="unknown-option",
            )
        if name in options:
            raise InvalidRules(f"the option {name} is given twice")
        options[name] = value
    return options


def read_options(given: Mapping[str, object]) -> dict[str, Option]:
    """None leaves an option as the game has it, but for `bonus_card`, where it means no card."""
    given = named_options(given)
    return {
        name: kind.read(given[name], name)
        for name, kind in OPTIONS.items()
        if name in given and (given[name] is not None or name == "bonus_card")
    }


def make_core(game: str, options: Mapping[str, Option]) -> _core.Rules:
    core_options = _core.Options()
    for name, option in options.items():
        setattr(core_options, name, option.core)
    return _core.Rules(game, core_options)


def checked_options(options: object) -> Mapping[str, Any]:
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a mapping, not {type(options).__name__}")
    return options or {}
