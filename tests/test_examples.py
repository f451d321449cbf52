import runpy
import sys

from samples import ROOT


def test_the_trained_policy_beats_random_play(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["train_policy.py", "--updates", "15", "--size", "512"])
    runpy.run_path(str(ROOT / "examples" / "train_policy.py"), run_name="__main__")
    random_play, policy = (
        float(line.split()[2]) for line in capsys.readouterr().out.splitlines()[-2:]
    )
    assert policy < random_play - 1  # The standard error of each is about 0.1.
