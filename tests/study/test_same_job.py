"""A folder knows the user's job by what it does, and takes the rows of no other."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from functools import partial
from importlib import import_module, invalidate_caches
from types import ModuleType

import pyarrow.parquet as pq
import pytest

import heartless as hl
from heartless import study
from heartless.study._same_job import changes, mark_of
from samples import CASES

DEALT = {"rules": "polignac", "seed": 1, "memory_mb": 1}

HELPERS = """
LIMIT = 3
def used(): return LIMIT
def unused(): return "helper"
def late(): return "late"
"""
SCRIPT = '''
import argparse, contextlib, dataclasses, enum, functools, logging, re, threading, typing
from os import environ
from random import choice
import numpy as np
import heartless as hl
import helpers

SCALE, SUITS, WEIGHTS = 2, {"spades", "hearts", "clubs"}, np.arange(5000.0)
UNUSED = 1
FLAGS = argparse.Namespace(level="easy", count=10)
LOCK, LOG, PATTERN = threading.Lock(), logging.getLogger("job"), re.compile("Q.")

class Mood(enum.Enum):
    CALM, KEEN, WILD = "calm", "keen", "wild"

class Pair(typing.NamedTuple):
    left: int = 4

@dataclasses.dataclass
class Settings:
    depth: int = 5

class Base:
    def bonus(self): return 6

class Scorer(Base):
    __slots__ = ("weight",)
    def __init__(self, weight): self.weight = weight
    def __call__(self): return self.weight + self.bonus() + self.half
    @property
    def half(self): return 0.5

class Tensor:
    __dlpack__ = dtype = None
    def __init__(self, values): self.tolist = lambda: values
    def __reduce__(self): return Tensor, (id(self),)

@functools.cache
def even(n): return n == 0 or odd(n - 1)
def odd(n): return n != 0 and even(n - 1)

@contextlib.contextmanager
def guard(): yield "guarded"

def make(offset):
    def label(state, bot, scorer, tensor, moods, power=7, *, base=8):
        """A row."""
        from helpers import late
        try:
            total = sum(SCALE * int(card) for card in state.hands[0] if card not in {"QS", "KS"})
        except KeyError:
            total = max(offset, power, base)
        with guard(), LOCK:
            LOG.debug(environ.get("HOME"), choice([0]), PATTERN, FLAGS.level, SUITS, Pair(), late())
        return {"value": total + even(2) + helpers.used() + WEIGHTS[9] + Settings().depth}
    return label

job = functools.partial(
    make(9), bot=hl.Bot(seed=1), scorer=Scorer(10), tensor=Tensor([11]), moods={*Mood}
)
'''


@pytest.fixture
def mark_after(tmp_path, monkeypatch):
    """The mark of the script's job, after an edit of it or of the module that it imports."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def mark_after(old="", new=""):
        assert old in SCRIPT + HELPERS
        (tmp_path / "helpers.py").write_text(HELPERS.replace(old, new))
        invalidate_caches()
        with monkeypatch.context() as patch:
            patch.setitem(sys.modules, "script", script := ModuleType("script"))
            exec(SCRIPT.replace(old, new), vars(script))
            mark = mark_of(script.job)
        del sys.modules["helpers"]
        return mark

    return mark_after


@pytest.mark.parametrize(
    ("old", "new", "part"),
    [
        ("total + even", "total - even", "its code"),
        ("SCALE * int", "SCALE + int", "its code"),
        ('"KS"', '"AS"', "its code"),
        ("power=7", "power=7.0", "its defaults"),
        ("base=8", "base=0", "its defaults"),
        ("make(9)", "make(0)", "offset"),
        ("seed=1", "seed=2", "argument bot"),
        ("seed=1", "seed=1, level='easy'", "argument bot"),
        ("Scorer(10)", "Scorer(0)", "argument scorer"),
        ("return 6", "return 0", "argument scorer"),
        ("return 0.5", "return 0.25", "argument scorer"),
        ("[11]", "[0]", "argument tensor"),
        ('"wild"', '"mad"', "argument moods"),
        ("WEIGHTS = 2", "WEIGHTS = 3", "SCALE"),
        ('"clubs"', '"diamonds"', "SUITS"),
        ("np.arange(5000.0)", "np.arange(5000.0) + (np.arange(5000) == 2500)", "WEIGHTS"),
        ('level="easy"', 'level="strong"', "FLAGS.level"),
        ('"Q."', '"K."', "PATTERN"),
        ("left: int = 4", "left: int = 0", "Pair"),
        ("depth: int = 5", "depth: int = 0", "Settings"),
        ("n != 0", "n > 0", "even"),
        ('"guarded"', '"open"', "guard"),
        ("import choice", "import sample as choice", "choice"),
        ("LIMIT = 3", "LIMIT = 0", "helpers.used"),
        ('"late"', '"early"', "helpers.late"),
    ],
)
def test_any_change_in_what_a_job_does_is_named(mark_after, old, new, part):
    assert changes(mark_after(old, new), mark_after()) == [f"the job has changed in {part}"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\n\n# A comment.\n"),
        ('"""A row."""', ""),
        ("class Base:", 'class Base:\n    """Its use."""'),
        ("max(offset, power, base)", "max(\n offset,\n power,\n base,\n)"),
        ("try:\n            total", "try: total"),
        ("def odd(n):", "def odd(n: int) -> bool:\n   "),
        ("label", "renamed"),
        ("UNUSED = 1", "UNUSED = 0"),
        ('"helper"', '"idle"'),
        ("count=10", "count=20"),
        ("bot=hl.Bot(seed=1), scorer=Scorer(10)", "scorer=Scorer(10), bot=hl.Bot(seed=1)"),
    ],
)
def test_a_change_in_anything_else_is_none(mark_after, old, new):
    assert mark_after(old, new) == mark_after()


def test_a_job_is_the_same_in_every_process_and_folder(tmp_path):
    def mark_under(seed):
        (folder := tmp_path / seed).mkdir()
        (folder / "helpers.py").write_text(HELPERS)
        tell = "from heartless.study._same_job import mark_of; print(mark_of(job))"
        (folder / "script.py").write_text(SCRIPT + tell)
        environment = os.environ | {"PYTHONHASHSEED": seed}
        return subprocess.check_output([sys.executable, folder / "script.py"], env=environment)

    assert mark_under("1") == mark_under("2") == mark_under("3")


def test_of_what_is_installed_only_the_jobs_own_package_is_followed(tmp_path, monkeypatch):
    def mark_with(own, library):
        for name, source in {
            "library": f"def f(): return {library}",
            "mine": f"import library\ndef job(state): return library.f() + {own}",
        }.items():
            monkeypatch.setitem(sys.modules, name, module := ModuleType(name))
            module.__file__ = str(tmp_path / "site-packages" / f"{name}.py")
            exec(source, vars(module))
        return mark_of(partial(module.job))

    assert mark_with(1, 1) == mark_with(1, 2) != mark_with(2, 1)


def test_another_pythons_bytecode_is_not_compared():
    mark = mark_of(len)
    assert "begun under cpython 3.1," in changes(mark, mark | {"the Python": "cpython 3.1"})[0]


def test_a_study_goes_on_with_its_own_bot_alone(run, out):
    def choice(state, bot):
        return {"card": bot.choose(state.view())}

    run(count=2, job=partial(choice, bot=hl.Bot(seed=1, level="easy")), **DEALT)
    before = {path: path.read_bytes() for path in out.iterdir()}
    with pytest.raises(hl.HeartlessError, match=r"different study \(the job has changed in argum"):
        run(count=4, job=partial(choice, bot=hl.Bot(seed=1, level="simple")), **DEALT)
    assert {path: path.read_bytes() for path in out.iterdir()} == before
    found = run(count=4, job=partial(choice, bot=hl.Bot(seed=1, level="easy")), **DEALT)
    assert found.answered == 4


def test_a_job_that_fills_a_cache_when_it_is_tried_stays_the_same(run):
    def new_job():
        seen = []
        return lambda state: seen.append(state.turn) or {"value": 1}

    job = new_job()
    for count, each in enumerate([job, job, job, new_job()], 1):
        assert run(count=count, job=each, **DEALT).answered == count


def test_a_worker_that_holds_a_module_from_before_an_edit_adds_no_row(
    run, cluster, tmp_path, monkeypatch
):
    def job_giving(value):
        (tmp_path / "edited.py").write_text(f"V = {value}\ndef job(state): return {{'value': V}}")
        monkeypatch.delitem(sys.modules, "edited", raising=False)
        return import_module("edited").job

    monkeypatch.syspath_prepend(tmp_path)
    cluster.client.run(lambda: sys.path.append(str(tmp_path)))
    run(count=20, job=job_giving(1), **DEALT)
    with pytest.raises(hl.HeartlessError, match="another version of the module edited"):
        run(count=20, job=job_giving(22), out=tmp_path / "second", **DEALT)
    assert study.report(tmp_path / "second").answered == 0


def released_job(row):
    """Under the name that the stored study has."""
    row.__module__, row.__qualname__, row.__name__ = "__main__", "label", "label"
    return row


@pytest.fixture
def released(out):
    """Release 0.2.0 wrote it, for the job `{"cards": legal_moves, "value": how many}`."""
    shutil.copytree(CASES.parent / "released/0.2.0/study-own-job", out)
    return pq.read_table(out).to_pylist()


def test_a_released_study_goes_on_with_a_job_that_gives_its_rows_and_then_knows_it(
    run, out, released
):
    job = released_job(lambda state: {"cards": state.legal_moves(), "value": 8})
    assert run(count=25, job=job, **DEALT).answered == 25
    assert pq.read_table(out).to_pylist()[:20] == released
    # That release must still find its own keys, and no others.
    plan = json.loads(pq.read_schema(out / "study.parquet").metadata[b"heartless.study"])
    assert (plan["job"], "mark" in plan) == ("__main__:label", False)
    alike = released_job(lambda state: {"cards": state.legal_moves(), "value": state.turn + 8})
    with pytest.raises(hl.HeartlessError, match="changed in its code"):
        run(count=30, job=alike, **DEALT)


@pytest.mark.parametrize(
    ("job", "column"),
    [
        (lambda state: {"cards": state.hands[1], "value": 8}, "cards"),
        (
            lambda state: {"cards": state.legal_moves(), "value": 8 + ("8C" in state.hands[0])},
            "value",
        ),
        (lambda state: {"cards": state.legal_moves(), "value": 8, "more": 1}, "more"),
        (lambda state: {"cards": state.legal_moves()}, "value"),
    ],
)
def test_a_released_study_refuses_a_job_that_gives_other_rows(run, out, released, job, column):
    with pytest.raises(hl.HeartlessError, match=rf"gives deal \d+ another '{column}'"):
        run(count=25, job=released_job(job), **DEALT)
    assert pq.read_table(out).to_pylist() == released


@pytest.mark.parametrize("value", [lambda: random.choice([7, 8]), lambda: int(time.time())])
def test_a_released_study_takes_a_job_that_draws_lots_or_notes_the_time(run, released, value):
    random.seed(1)
    job = released_job(lambda state: {"cards": state.legal_moves(), "value": value()})
    assert run(count=25, job=job, **DEALT).answered == 25
