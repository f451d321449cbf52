"""Choices of one seat, compared on the same deals."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from heartless import _core
from heartless._game.checks import as_list, fresh_seed, read_seed
from heartless._game.conditions import Given, conditions_of
from heartless._game.rules import Rules, as_rules
from heartless._game.seats import SeatLike
from heartless._render.blocks import as_html, as_plain_text, read_blocks
from heartless._stats import Estimate


@dataclass(frozen=True)
class ChoiceResult:
    """What one choice came to. The last two are None if the solver was the judge."""

    choice: str
    score: Estimate  # The seat's, with any partner.
    difference: Estimate  # That less the first choice's, deal by deal.
    is_settled: bool  # Whether the deals tell the two apart.
    made: float  # The share of the deals in which it could be carried out.
    others: float | None  # The mean score of another seat, or pair.
    chances: Mapping[str, float] | None


@dataclass(frozen=True, repr=False)
class Simulation:
    """What `simulate` found. `deals` were played, which is all that were asked for if complete."""

    game: str
    options: Mapping[str, Any]
    given: Mapping[str, str]
    cards_each: int | None
    probability: float
    seat: int
    passing: str
    level: str
    judge: str
    seed: int
    deals: int
    is_complete: bool
    choices: tuple[ChoiceResult, ...]

    def to_dict(self) -> dict[str, Any]:
        """As `heartless simulate --json` prints it."""
        choices = [
            asdict(each) | {"score": each.score._asdict(), "difference": each.difference._asdict()}
            for each in self.choices
        ]
        return asdict(self) | {"choices": choices}

    def __str__(self) -> str:
        return as_plain_text(read_blocks(_core.simulation_report(self.to_dict())))

    def __repr__(self) -> str:
        scores = ", ".join(f"{each.choice} {each.score}" for each in self.choices)
        return f"<Simulation of {self.deals:,} deals of {self.game}: {scores}>"

    def _repr_html_(self) -> str:
        results = self.to_dict()
        report = as_html(read_blocks(_core.simulation_report(results)))
        return report + _core.simulation_picture(results)


def simulate(
    rules: Rules | str,
    given: Given | None = None,
    *,
    choices: Iterable[str],
    seat: SeatLike | None = None,
    passing: str | bool | None = None,
    cards_each: int | None = None,
    deals: int = 10_000,
    level: str = "easy",
    judge: str = "bots",
    seed: int | None = None,
    threads: int = _core.MOST_THREADS,
    memory_mb: int = _core.DEFAULT_MEMORY_MB,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Play each of the seat's `choices` on the same deals, with bots for every other decision.

    A choice is "pass CARDS", "keep CARDS", "lead CARD", "play CARD", "bid capot" or "bot". With
    `judge="solver"`, a score is the solver's value once the choices have been made. `progress` is
    told how many deals are done. On Ctrl-C it returns what those deals show.
    """
    _core.check_progress(progress)
    seed = fresh_seed() if seed is None else read_seed(seed)
    keys = {"seat": seat, "passing": passing, "level": level, "judge": judge}
    keys["choices"] = as_list(choices, _core.MOST_CHOICES)
    question = _core.Simulation(conditions_of(as_rules(rules), given, cards_each), keys, seed)
    results: dict[str, Any] = {}

    def tell(so_far: dict[str, Any]) -> None:
        results.update(so_far)
        if progress is not None:
            progress(so_far["deals"])

    try:
        tell(question.run(deals, threads, memory_mb, tell))
    except KeyboardInterrupt:
        if not results.get("choices"):
            raise
    found = tuple(map(_choice_result, results.pop("choices")))
    return Simulation(**results, seed=seed, is_complete=results["deals"] == deals, choices=found)


def _choice_result(found: dict[str, Any]) -> ChoiceResult:
    estimates: Any = {key: Estimate(**found[key]) for key in ("score", "difference")}
    return ChoiceResult(**found | estimates)
