"""Studies of many deals, on one machine or a Dask cluster. They need the extra `study`."""

from heartless._compat import publish
from heartless._extras import install_command

try:
    from heartless.study._arrays import Arrays, arrays
    from heartless.study._report import ComparedChoice, Report, Share, report
    from heartless.study._run import run
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"studies need {error.name}. Install it with: {install_command('study')}", name=error.name
    ) from None

from heartless.study._plot import plot

__all__ = ["Arrays", "ComparedChoice", "Report", "Share", "arrays", "plot", "report", "run"]

publish(__name__, Arrays, ComparedChoice, Report, Share, arrays, plot, report, run)
