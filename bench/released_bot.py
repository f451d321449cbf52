"""The bot of another installation, in a second process.

HEARTLESS_RELEASED names that installation's Python, which runs this file.
"""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

import heartless as hl

PYTHON = os.environ.get("HEARTLESS_RELEASED")


@contextmanager
def released_bot(level, seed):
    """A function from a view to a move."""
    command = [PYTHON, __file__, level, str(seed)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as child:

        def choose(view):
            print(json.dumps(view.to_record()), file=child.stdin, flush=True)
            return hl.Card(child.stdout.readline().strip())

        yield choose


if __name__ == "__main__":
    bot = hl.Bot(level=sys.argv[1], seed=int(sys.argv[2]))
    for line in sys.stdin:
        print(bot.choose(hl.View.from_record(json.loads(line))), flush=True)
