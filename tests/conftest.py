import signal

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


def pytest_configure(config):
    # A shell's background job ignores Ctrl-C, and so would the tests and the processes they start.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if not config.getoption("--hypothesis-profile"):
        settings.load_profile("quick")
