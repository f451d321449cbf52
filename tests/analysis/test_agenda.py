import math

import pytest

from heartless._core import work_through


class Bench:
    """Questions that each need some seconds in all, on a clock that only they move."""

    def __init__(self, **needs):
        self.spent = dict.fromkeys(needs, 0.0)
        self.needs = needs
        self.questions = [self.question(name) for name in needs]

    def question(self, name):
        def ask(time_limit):
            self.spent[name] = min(self.needs[name], self.spent[name] + time_limit)
            return self.spent[name] == self.needs[name]

        return name, ask

    def work(self, time_limit):
        return work_through(self.questions, time_limit, lambda: sum(self.spent.values()))


def test_a_hard_question_does_not_starve_those_after_it():
    assert Bench(hard=1000, easy=2, easier=1).work(12) == ["hard"]


def test_time_that_easy_questions_leave_goes_to_the_hard_one():
    assert Bench(hard=9, easy=1, easier=1).work(12) == []


def test_hard_questions_share_equally_and_keep_to_the_limit():
    bench = Bench(first=1000, easy=2, last=1000)
    assert bench.work(12) == ["first", "last"]
    assert bench.spent == pytest.approx({"first": 5, "easy": 2, "last": 5})


def test_without_a_limit_everything_is_answered():
    assert Bench(hard=1000, harder=2000).work(math.inf) == []
