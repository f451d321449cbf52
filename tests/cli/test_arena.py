import sys

import pytest

import heartless as hl

PLAYERS = """
import heartless as hl

bot = hl.Bot(level="simple")
number = 7

def lowest(view):
    print("thinking")
    return view.legal_moves()[0]

class Batched:
    def choose_batch(self, batch):
        return bot.choose_batch(batch)

batched = Batched()

def cheat(view):
    return view.unseen[0]

def broken(view):
    return 1 / 0
"""


@pytest.fixture(autouse=True)
def users_module(tmp_path, monkeypatch):
    (tmp_path / "my_players.py").write_text(PLAYERS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("my_players", None)


@pytest.mark.parametrize("name", ["my_players:bot", "my_players:batched"])
def test_the_same_player_scores_the_same_from_every_seat(run, name):
    (result,) = run("arena", "simple", name, "--deals", 5, "--threads", 2, "--json").objects
    first, rest = result["players"]
    assert (first["seats"], rest["seats"]) == (1, 3)
    assert first["score"] == pytest.approx(rest["score"])
    assert rest["difference"] == pytest.approx({"mean": 0, "low": 0, "high": 0})


def test_a_function_plays_and_what_it_prints_stays_out_of_the_results(run):
    flags = ("--game", "black-maria", "--deals", 4, "--seed", 7, "--json")
    outcome = run("arena", "my_players:lowest", "simple", *flags)
    players = [lambda view: view.legal_moves()[0], hl.Bot(level="simple")]
    means = hl.arena(players, "black-maria", deals=4, seed=7).means
    assert [each["score"] for each in outcome.objects[0]["players"]] == [m._asdict() for m in means]
    assert means[0].mean + 2 * means[1].mean == pytest.approx(43)
    assert "thinking" in outcome.err


def test_a_gap_is_called_only_beyond_its_interval(run):
    lines = run("arena", "simple", "random", "simple", "--deals", 60, "--seed", 7).out.splitlines()
    assert lines[0] == "Hearts, 4 players (60 deals, seed 7)"
    assert lines[4].endswith("worse")
    assert "too close to call" in run("arena", "simple", "simple", "--deals", 2).out


@pytest.mark.parametrize(
    ("players", "message"),
    [
        (["simple"], "name from 2 to 4 players"),
        (["simple"] * 5, "name from 2 to 4 players"),
        (["simpel", "simple"], "there is no level 'simpel'"),
        (["my_absent_players:f", "simple"], "No module named 'my_absent_players'"),
        (["my_players:absent", "simple"], "has no attribute 'absent'"),
        (["my_players:number", "simple"], "must be a Bot, or a function"),
        (["my_players:cheat", "simple"], "player 0"),
        (["my_players:broken", "simple"], "my_players.py:21: division by zero"),
    ],
)
def test_a_bad_player_is_named_with_the_cause(run, players, message):
    outcome = run("arena", *players)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err
