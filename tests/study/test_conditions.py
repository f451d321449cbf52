import json

import pytest

import heartless as hl
from heartless import study

GUARDED = {"S": "Qxx.*.*.*"}
QUEEN = ["pass QS", "keep QS"]


def test_a_study_deals_by_conditions_and_refuses_others(run, rows, out):
    asked = {"count": 4, "seed": 1, "cards_each": 4}
    run(given=GUARDED, **asked)
    states = [hl.State.from_record(json.loads(row["record"])) for row in rows(out)]
    assert states == [
        hl.State.random(seed=1, index=n, given=GUARDED, cards_each=4) for n in range(4)
    ]
    assert run(given={2: "Qxx.*.*.*"}, **asked).answered == 4
    with pytest.raises(hl.HeartlessError, match="given"):
        run(given={"S": "QS"}, **asked)


def test_a_study_finds_what_a_simulation_does(run, out):
    found = run(job="simulate", given=GUARDED, choices=QUEEN, count=60, seed=1)
    alone = hl.analysis.simulate("hearts", GUARDED, choices=QUEEN, deals=60, seed=1)
    assert "given South: Qxx.*.*.*: simulate by easy bots, pass 3 left" in found.title
    assert study.report(out).choices == found.choices
    for ours, theirs in zip(found.choices, alone.choices, strict=True):
        assert ours.choice == theirs.choice
        assert ours.score == pytest.approx(theirs.score)
        assert ours.difference == pytest.approx(theirs.difference)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"job": "simulate", "choices": ["bot"]}, "at least two choices"),
        ({"job": "simulate", "choices": QUEEN}, "not sure to be dealt"),
        ({"choices": QUEEN}, "the job simulate"),
        ({"given": GUARDED, "fixed": {"N": "AS"}}, "no fixed cards"),
        ({"given": {"S": "QS", "N": "QS"}}, "no deal meets"),
    ],
)
def test_a_refused_question_leaves_no_folder(run, out, asked, message):
    with pytest.raises(hl.HeartlessError, match=message):
        run(count=2, **asked)
    assert not out.exists()
