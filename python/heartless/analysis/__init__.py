"""What `solve`, `review`, `simulate` and `puzzle` find, as values for programs and notebooks."""

from heartless._compat import publish
from heartless.analysis._decisions import Choice, Decision
from heartless.analysis._puzzles import Attempt, Puzzle, SecondSolution, check_puzzle, puzzles
from heartless.analysis._review import Review, review
from heartless.analysis._simulation import ChoiceResult, Simulation, simulate
from heartless.analysis._summary import Bounds, SideSummary, Summary, summarize

__all__ = [
    "Attempt",
    "Bounds",
    "Choice",
    "ChoiceResult",
    "Decision",
    "Puzzle",
    "Review",
    "SecondSolution",
    "SideSummary",
    "Simulation",
    "Summary",
    "check_puzzle",
    "puzzles",
    "review",
    "simulate",
    "summarize",
]

publish(__name__, *(globals()[name] for name in __all__))
