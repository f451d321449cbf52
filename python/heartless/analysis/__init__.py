"""What the commands that analyse and coach find, as values for programs and notebooks."""

from heartless._compat import publish
from heartless.analysis._decisions import Breakdown, Choice, Decision
from heartless.analysis._forecast import Forecast, forecast
from heartless.analysis._progress import DealProgress, Habit, Progress, progress
from heartless.analysis._puzzles import Attempt, Puzzle, SecondSolution, check_puzzle, puzzles
from heartless.analysis._review import Review, judge, review
from heartless.analysis._simulation import ChoiceResult, Simulation, simulate
from heartless.analysis._summary import Bounds, SideSummary, Summary, summarize

__all__ = [
    "Attempt",
    "Bounds",
    "Breakdown",
    "Choice",
    "ChoiceResult",
    "DealProgress",
    "Decision",
    "Forecast",
    "Habit",
    "Progress",
    "Puzzle",
    "Review",
    "SecondSolution",
    "SideSummary",
    "Simulation",
    "Summary",
    "check_puzzle",
    "forecast",
    "judge",
    "progress",
    "puzzles",
    "review",
    "simulate",
    "summarize",
]

publish(__name__, *(globals()[name] for name in __all__))
