"""Coverage-guided fuzzing of the public API, with sequences of calls.

    tools/fuzz/run api 600

A call may only raise HeartlessError or TypeError, or pass on what one of its arguments raised.
Other arguments go to libFuzzer; a file among them is run once.
"""

import random
import sys
import tempfile
import warnings
from pathlib import Path
from unittest.mock import patch

import atheris

with atheris.instrument_imports(include=["heartless"]):
    import heartless as hl

    EXPORTS = [getattr(hl, name) for name in hl.__all__]  # Some load on first use.

from api_arguments import Source
from api_calls import CALLS

MOST_CALLS = 24


def check(data: bytes) -> None:
    source = Source(data, CALLS)
    for _ in range(MOST_CALLS):
        if source.is_spent:
            break
        source.call()


def main() -> None:
    warnings.simplefilter("error")
    warnings.filterwarnings("ignore", ".*converting a masked element")  # The argument's own.
    with tempfile.TemporaryDirectory() as corpus:
        for number in range(200):
            Path(corpus, str(number)).write_bytes(random.Random(number).randbytes(20 + number))
        given = sys.argv[1:]
        inputs = [] if any(not word.startswith("-") for word in given) else [corpus]
        atheris.Setup([sys.argv[0], "-max_len=400", "-timeout=30", *given, *inputs], check)
        # A find must repeat, even where a call draws its own seed.
        with patch("os.urandom", bytes):
            atheris.Fuzz()


if __name__ == "__main__":
    main()
