import re
import runpy
import sys

import pytest

from samples import ROOT


def test_the_trained_policy_beats_random_play(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["train_policy.py", "--updates", "15", "--size", "512"])
    runpy.run_path(str(ROOT / "examples" / "train_policy.py"), run_name="__main__")
    random_play, policy = (
        float(line.split()[2]) for line in capsys.readouterr().out.splitlines()[-2:]
    )
    assert policy < random_play - 1  # The standard error of each is about 0.1.


def test_the_ppo_agent_trains_is_saved_and_enters_the_arena(monkeypatch, capsys, tmp_path):
    pytest.importorskip("torch")
    outputs = []
    for minutes in ("0.01", "0"):
        flags = ["--minutes", minutes, "--deals", "20", "--agent", str(tmp_path / "agent.pt")]
        monkeypatch.setattr(sys, "argv", ["ppo.py", *flags])
        runpy.run_path(str(ROOT / "examples" / "ppo.py"), run_name="__main__")
        outputs.append(capsys.readouterr().out)
    assert re.match(r"lead over three simple: \S+ ± ", outputs[1])
    assert outputs[0].endswith(outputs[1])


@pytest.mark.long_search
def test_a_person_plays_a_match_at_the_table(monkeypatch, capsys):
    slips = iter(["claim", "QS", "nonsense"])

    def answer(prompt):
        legal = re.search("from (.*), or", prompt)[1].split()
        is_passing = capsys.readouterr().out.count("Pass three cards.")
        return next(slips, " ".join(legal[: 3 if is_passing else 1]))

    monkeypatch.setattr("builtins.input", answer)
    runpy.run_path(str(ROOT / "examples" / "table.py"), run_name="__main__")
    assert re.search(r"Totals: .*'You': \d+.*\nWon by \w+", capsys.readouterr().out)
