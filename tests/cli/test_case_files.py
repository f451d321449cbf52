"""Files as people really have them, each of which means some deals, or one hand."""

import pytest

import heartless as hl
from samples import cases


@pytest.mark.parametrize("case", cases("files") + cases("inputs"), ids=lambda case: case["name"])
def test_a_file_gives_what_it_means_or_a_message_that_names_the_cause(case, run, tmp_path):
    path = tmp_path / case["name"]
    path.write_text(case["text"], encoding="utf-8")
    if "same_advice_as" in case:
        flags = ("--json", "--samples", 30)
        assert run("advise", path, *flags) == run("advise", case["same_advice_as"], *flags)
        return
    outcome = run("show", path, "--json")
    if outcome.status:
        assert case.get("may_refuse") or (case in cases("files") and "or_says" in case), outcome.err
        assert outcome.status == 2
        assert any(word in outcome.err for word in case.get("or_says", [""]))
        assert not case.get("may_refuse") or all("error" in each for each in outcome.objects)
        return
    assert len(outcome.objects) == len(case["deals"])
    for found, meant in zip(outcome.objects, case["deals"], strict=True):
        assert hl.State.from_record(found) == hl.State.from_record(meant)
