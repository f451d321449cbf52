"""A folder knows the user's job by what it does, and takes the rows of no other."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
import uuid
from functools import partial
from importlib import import_module, invalidate_caches, reload
from pathlib import Path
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

DOUBLE = np.frompyfunc(lambda n: n * 2, 1, 1)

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
            LOG.debug(DOUBLE(1))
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
        ("n * 2", "n * 3", "DOUBLE"),
        ("n: n * 2", "m: m * 2", "DOUBLE"),
        ("depth: int", "depth: float", "Settings"),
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


JOBS = """
import functools, sqlite3, threading
import NAME_kit as kit

K, SEEN, LOCK, DATABASE = 1, {}, threading.Lock(), None

class Settings:
    bonus = 0
    @functools.cached_property
    def once(self): return 0

@functools.cache
def cached(): return same(K)

@functools.singledispatch
def same(value): return value

def job(state):
    kit.load()
    with LOCK:
        return {"value": SEEN.setdefault(str(state.hands), cached()) + Settings.bonus + kit.MODEL}

def late(state):
    from NAME_kit import SHIFT
    return {"value": SHIFT}

def connected(state):
    global DATABASE
    DATABASE = DATABASE or sqlite3.connect(":memory:", check_same_thread=False)
    return {"value": K}
"""
KIT = """
MODEL, SHIFT = None, 0
def load():
    global MODEL
    MODEL = SHIFT
"""


@pytest.fixture
def jobs(cluster, tmp_path, monkeypatch):
    """A module of the user's that workers can import, and have not yet."""
    name = f"jobs_{uuid.uuid4().hex}"
    (tmp_path / f"{name}.py").write_text(JOBS.replace("NAME", name))
    (tmp_path / f"{name}_kit.py").write_text(KIT)
    monkeypatch.syspath_prepend(tmp_path)
    cluster.client.run(lambda: sys.path.append(str(tmp_path)))
    return import_module(name)


def edit(module):
    path = Path(module.__file__)
    path.write_text(path.read_text().replace("DATABASE = 1,", "DATABASE = 100,"))


@pytest.mark.parametrize(
    ("change", "value"),
    [
        (edit, 1),
        (lambda jobs: setattr(jobs, "K", 5), 5),
        (lambda jobs: setattr(jobs.Settings, "bonus", 6), 7),
        (lambda jobs: setattr(jobs.kit, "SHIFT", 8), 9),
        (lambda jobs: jobs.job(hl.State.random(seed=2)), 1),
    ],
)
def test_workers_give_the_rows_of_the_job_that_is_in_memory(run, jobs, change, value):
    change(jobs)
    for count in (4, 8):
        assert run(count=count, job=jobs.job, **DEALT).values[value].deals == count


def test_workers_that_hold_a_module_from_before_an_edit_give_the_new_rows(run, jobs, tmp_path):
    run(count=20, job=jobs.job, **DEALT)
    edit(jobs)
    found = run(count=20, job=reload(jobs).job, out=tmp_path / "second", **DEALT)
    assert found.values[100].deals == 20


def test_what_differs_and_cannot_be_sent_stops_the_run(run, jobs, out):
    jobs.kit.SHIFT = 3
    with pytest.raises(hl.HeartlessError, match=r"the worker \S+ imports another \w+_kit:SHIFT"):
        run(count=4, job=jobs.late, **DEALT)
    assert study.report(out).answered == 0


def test_a_job_that_opens_a_connection_as_it_runs_goes_on(run, jobs):
    for count in (4, 8):
        assert run(count=count, job=jobs.connected, **DEALT).values[1].deals == count
    jobs.DATABASE.close()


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


def renamed(folder, **names):
    for path in folder.iterdir():
        # read_table closes its file on another thread, and Windows cannot delete it until then.
        with pq.ParquetFile(path) as file:
            table = file.read()
        columns = [names.get(name, name) for name in table.column_names]
        path.unlink()
        pq.write_table(
            table.rename_columns(columns).replace_schema_metadata(table.schema.metadata), path
        )


@pytest.mark.parametrize("note", [lambda: random.choice([7, 8]), lambda: int(time.time())])
def test_a_released_study_takes_a_job_with_a_column_of_lots_or_the_time(run, out, released, note):
    random.seed(1)
    renamed(out, value="note")
    job = released_job(lambda state: {"cards": state.legal_moves(), "note": note()})
    assert run(count=25, job=job, **DEALT).answered == 25


@pytest.mark.parametrize(
    ("names", "job"),
    [
        ({}, lambda state: {"cards": state.legal_moves(), "value": random.random()}),
        ({}, lambda state: {"cards": [random.random()], "value": 8}),
        (
            {"cards": "a", "value": "b"},
            lambda state: {"a": [random.random()], "b": random.random()},
        ),
    ],
)
def test_a_released_study_refuses_a_job_whose_answers_vary(run, out, released, names, job):
    renamed(out, **names)
    with pytest.raises(hl.HeartlessError, match="gives deal 0 another"):
        run(count=25, job=released_job(job), **DEALT)
