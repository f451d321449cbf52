"""A program gets from the library what a person gets from a command."""

import json

import pytest

import heartless as hl
from played import BLUNDER

STATE = hl.State.from_record(BLUNDER)


def test_solve_prints_the_summary(run):
    start = BLUNDER | {"plays": "5S"}
    summary = hl.analysis.summarize(hl.State.from_record(start))
    assert run("solve", json.dumps(start)).words == " ".join(str(summary).split())


def test_review_prints_the_review(run, tmp_path):
    review, arguments = hl.analysis.review(STATE), ("review", json.dumps(BLUNDER))
    assert run(*arguments).words == " ".join(str(review).split())
    assert run(*arguments, "--json", "--html", tmp_path / "page.html").objects == [review.to_dict()]
    assert (tmp_path / "page.html").read_text(encoding="utf-8") == review.to_html()


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        *(("queen_forced", text, False) for text in ("no", "No", "false", "FALSE")),
        ("joker", "yes", True),
        *(("queen", text, 5) for text in ("5", "+5", "5.0")),
        ("slam", '"self"', "self"),
        ("values", '{"7C": 7}', {"7C": 7}),
    ],
)
def test_an_option_is_read_alike_wherever_it_is_written(run, name, text, value):
    deal, setting = "N:A... K... Q... J...", f"{name}={text}"
    cell = setting.replace('"', '""')
    for flags, stdin in [
        (["--option", setting], deal),
        ([], f"Options: {setting}\n{deal}"),
        ([], f'deal,options\n{deal},"{cell}"'),
        ([], json.dumps({"deal": deal, "options": {name: text}})),
        ([], f'[Board "1"]\n[Deal "{deal}"]\n[HeartsOptions {json.dumps(setting)}]'),
    ]:
        (record,) = run("show", "--leader", "N", "--json", *flags, stdin=stdin).objects
        assert record["options"] == {name: value}
