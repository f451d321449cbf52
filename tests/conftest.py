import gc
import signal

import pytest
from hypothesis import HealthCheck, settings

# The usual run always tries the same examples. `--hypothesis-profile=thorough` tries many more,
# and new ones each time unless `--hypothesis-seed` is given.
settings.register_profile(
    "quick",
    max_examples=20,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("quick"), max_examples=500, derandomize=False
)


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    """The whole suite runs on every core, where pytest-xdist is there and no `-n` is given.

    Named tests stay in one process: they start sooner, and a benchmark has the machine to itself.
    """
    is_whole_suite = config.args_source is config.ArgsSource.TESTPATHS and not config.option.keyword
    is_worker = hasattr(config, "workerinput")
    if is_whole_suite and not is_worker and getattr(config.option, "numprocesses", 0) is None:
        config.option.numprocesses = "logical"
        config.option.maxprocesses = 8  # Each may start a browser, a board and a cluster.
        # Whole files, and in order, since the tests of a file or a folder share costly fixtures.
        config.option.dist = "loadfile"
        config.option.loadscopereorder = False


def pytest_configure(config):
    # A shell's background job ignores Ctrl-C, and so would the tests and the processes they start.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    gc.set_threshold(50_000)  # At the usual rate, collecting takes a fifteenth of the suite's time.
    if not config.getoption("--hypothesis-profile"):
        settings.load_profile("quick")
