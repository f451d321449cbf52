"""The tutor, retries, logs with one pass, matches from a position, and `progress`."""

import json
from pathlib import Path

import pytest

import heartless as hl
from played import BLUNDER, played

QUICK = ("--samples", 30, "--time-limit", 0)
BEFORE_THE_BLUNDER = json.dumps(BLUNDER | {"options": {"length": 1}, "plays": "5S QS 6S"})


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(run, typed, *flags, deal=BEFORE_THE_BLUNDER):
    outcome = run("play", deal, "--save", "match.jsonl", *flags, stdin=typed)
    assert outcome.status == 0, outcome.err
    return outcome.words, json.loads(Path("match.jsonl").read_text("utf-8").splitlines()[0])


def test_the_tutor_stops_a_blunder_once_and_says_why(run):
    words, record = play(run, "KS\nKS\n5C\n", "--tutor", "--auto")
    assert words.count("K♠ looks like a blunder") == 1
    assert "by your chance in the match. It always takes Q♠, against never" in words
    assert (record["plays"], record["meta"]["aids"]) == (BLUNDER["plays"], ["position", "tutor"])
    assert "Your match Over 1 deal with help" in words


def test_without_the_tutor_nothing_is_said_and_a_bot_can_finish(run):
    words, record = play(run, "tutor\ntutor\nKS\nfinish\n")
    assert ("Tutor is off" in words, "blunder" in words) == (True, False)
    assert (record["scores"], record["meta"]["aids"]) == ([0, 0, 0, 13], ["position", "finish"])


def test_the_cards_of_a_starting_position_are_neither_undone_nor_charged(run):
    deal = json.dumps(json.loads(BEFORE_THE_BLUNDER) | {"plays": "5S QS 6S KS"})
    words, record = play(run, "undo\n5C\n4S\n", deal=deal)
    assert "You have made no move" in words
    assert (record["plays"], record["meta"]["given_moves"]) == (BLUNDER["plays"], 4)
    assert "mistakes cost 0.0 a deal" in words


def test_a_failed_capot_is_announced_once(run):
    state = hl.State.random("polignac", 1, bidding=True)
    state.push("capot")
    deal = json.dumps(state.to_record())
    words, _ = play(run, "finish\n", "--seat", "S", "--level", "simple", deal=deal)
    assert words.count("The capot has failed.") == 1


def test_progress_counts_apart_the_deals_with_a_hint_or_an_undo(run):
    rules = hl.Rules("slobberhannes", players=6, length=3)
    Path("m.jsonl").write_text(json.dumps(hl.Match(rules, 1).to_records()[0]))
    for number, first in enumerate(["hint\n", "", "{card}\nundo\n"]):
        while len((match := saved_match()).deals) == number:
            moves = match.view(0).legal_moves()
            typed = f"{moves[0]}\n" if match.state.turn == 0 else ""
            if typed and first and len(moves) > 1:
                typed, first = first.format(card=moves[0]) + typed, ""
            run(
                "play", "--resume", "m.jsonl", "--save", "m.jsonl", "--level", "simple", stdin=typed
            )
    outcome = run("progress", ".", "--samples", 30, "--json", "--plot", "plot.svg")
    [found] = outcome.objects
    assert [deal["aids"] for deal in found["deals"]] == [["hint"], [], ["undo"]]
    assert found == hl.analysis.progress(["m.jsonl"], samples=30).to_dict()
    assert Path("plot.svg").read_text().count('fill="none" cx') == 2
    assert "Over 1 deal with no help" in run("progress", "m.jsonl", "--samples", 30).words
    assert run("progress", "m.jsonl", "--plot", "m.jsonl").status == 2


def saved_match():
    return hl.Match.from_records(map(json.loads, Path("m.jsonl").read_text("utf-8").splitlines()))


def test_mistakes_are_tried_again_with_only_what_the_seat_knew(run):
    outcome = run("review", json.dumps(BLUNDER), "--retry", *QUICK, stdin="5C\nKS\n4S\n")
    for told in ("Hand: ♠ K 4", "not one of the choices", "That was the mistake", "Yes", "0 of 1"):
        assert told in outcome.words
    assert "3♦" not in outcome.words


def test_examples_show_a_deal_in_which_the_harm_is_done(run):
    for command, record in (("review", BLUNDER), ("advise", BLUNDER | {"plays": "5S QS 6S"})):
        words = run(command, json.dumps(record), "--examples", "--samples", 30).words
        assert ">5♠ Q♠ 6♠ K♠ West 13" in words


DEAL = hl.State.from_record(played("hearts", 4, passing="left"))
SOUTH = DEAL.view("S")
OWN_PASSES = [each for each in DEAL.to_record()["passes"] if 2 in (each["from"], each["to"])]
NAMES = ["North", "East", "South", "West"]
TRICKS = "\n".join(" ".join(map(str, trick.cards)) for trick in DEAL.tricks)
LEADS = f"{NAMES[DEAL.tricks[0].leader]} leads"
PASSES = f"South passes {SOUTH.passed} to West\n"
RECEIVES = f"South receives {SOUTH.received} from East\n"
LOGS = {
    "json": json.dumps(
        {"leader": DEAL.tricks[0].leader, "plays": DEAL.to_record()["plays"], "passes": OWN_PASSES}
    ),
    "typed": f"{PASSES}{RECEIVES}{LEADS}\n{TRICKS}",
    "one hand": f"South: {SOUTH.to_record()['hand']}\n{PASSES}{RECEIVES}{LEADS}\n{TRICKS}",
    "the plays show what came": f"South: {SOUTH.to_record()['hand']}\n{PASSES}{LEADS}\n{TRICKS}",
    "view": json.dumps(SOUTH.to_record()),
}


@pytest.fixture(scope="module")
def expected():
    return hl.analysis.review(SOUTH, samples=30, time_limit=0).to_dict()


@pytest.mark.parametrize("form", LOGS)
def test_a_log_with_only_the_players_own_pass_is_reviewed(run, expected, form):
    outcome = run("review", "-", "--json", *QUICK, stdin=LOGS[form])
    assert outcome.objects == [expected], outcome.err


def test_without_the_cards_received_just_the_play_is_reviewed(run):
    outcome = run("review", "-", "--json", *QUICK, stdin=f"{PASSES}{LEADS}\n{TRICKS}")
    assert [each["trick"] for each in outcome.objects[0]["decisions"]] == list(range(1, 14))


def test_such_a_log_is_advised_on_while_it_goes_on(run):
    state = DEAL.copy()
    while len(state.plays) > 12 or state.turn != 2:
        state.pop()
    log = {"seat": 2, "hand": SOUTH.to_record()["hand"], "passes": OWN_PASSES}
    log["plays"] = state.to_record()["plays"]
    asked = [json.dumps(record) for record in (log, state.to_record())]
    own, whole = (run("advise", each, "--json", "--samples", 30).objects for each in asked)
    assert own == whole != []


OPENING = "South passes AD JD QC to West\nSouth receives AS 9C 5H from East\nNorth leads\n2C 7C"


@pytest.mark.parametrize("command", ["advise", "review"])
@pytest.mark.parametrize(
    "log",
    [
        OPENING,
        f"{OPENING} 9C AC",
        f"{OPENING} 9C AC\n3C 5C 4C KC\n3S 4S 5S 6S",
        json.dumps({"leader": 0, "plays": "2C 7C", "passes": OWN_PASSES}),
    ],
)
def test_an_unfinished_log_without_a_hand_asks_for_it(run, command, log):
    outcome = run(command, "-", stdin=log)
    assert (outcome.status, "needs your hand as it was dealt" in outcome.err) == (2, True)


@pytest.mark.parametrize("hand", ["K76543.82.AJ.Q84", "AK76543.852..984"])
def test_a_play_from_outside_the_hand_is_named(run, hand):
    outcome = run("advise", "-", stdin=f"South: {hand}\n{OPENING} 9C AC\n3D 4D KD 6D\n3C")
    assert (outcome.status, "South cannot play 6♦" in outcome.err) == (2, True)


def test_a_received_card_that_the_hand_lacks_after_the_pass_is_named(run):
    outcome = run("advise", "-", stdin=f"South: AK76543.842..984\n{OPENING}")
    assert "received: 5♥ is not in the hand" in outcome.err


HAND = "South: K76543.82.AJ.Q84"


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("JD QC", "JD KC", "K♣"),
        ("9C 5H", "9C KS", "K♠"),
        ("South receives AS 9C 5H from East\n", "", "give the cards received too"),
        ("2C 7C", "2C 7C 9C\nQD 3D 4D", "trick 1 has 3 cards"),
    ],
)
def test_a_slip_in_such_a_log_is_named(run, right, wrong, told):
    outcome = run("advise", "-", stdin=f"{HAND}\n{OPENING.replace(right, wrong)}")
    assert (outcome.status, told in outcome.err) == (2, True), outcome.err


@pytest.mark.parametrize(
    "log",
    [
        OPENING.replace("North leads\n2C 7C", "East leads\n2C"),
        OPENING.replace("North leads\n2C 7C", "East leads\n1. 2C"),
        "I pass AD JD QC to the left\nI receive AS 9C 5H\nEast leads\n2C",
    ],
)
def test_a_log_may_end_at_the_first_card(run, log):
    view = hl.View("hearts", "S", "K76543.82.AJ.Q84", passing="left")
    record = json.dumps(view.after("AD JD QC AS 9C 5H 2C", leader="E").to_record())
    typed, exact = (
        run("advise", "-", "--json", "--samples", 30, stdin=each)
        for each in (f"{HAND}\n{log}", record)
    )
    assert typed.objects == exact.objects != [], typed.err


def test_a_log_with_a_pass_across_is_that_of_the_seat_that_tells_it(run):
    deal = hl.State.from_record(played("hearts", 4, passing="across"))
    south, leader = deal.view("S"), deal.tricks[0].leader
    plays = "\n".join(" ".join(map(str, trick.cards)) for trick in deal.tricks)
    passes = [each for each in deal.to_record()["passes"] if each["from"] in (0, 2)]
    log = {"leader": leader, "plays": deal.to_record()["plays"], "passes": passes}
    typed = f"South passes {south.passed} to North\nSouth receives {south.received} from North\n"
    expected = hl.analysis.review(south, samples=30, time_limit=0).to_dict()
    for told in (f"{typed}{NAMES[leader]} leads\n{plays}", json.dumps(log | {"side": [2]})):
        assert run("review", "-", "--json", *QUICK, stdin=told).objects == [expected]
    assert "say whose log it is" in run("review", json.dumps(log)).err


def test_a_remembered_position_takes_the_pass(run):
    memory = ("Kxx.8.A.", "--trick", "8S", "--gone", "AJT9.AKQJ.KQJ98765432.AKQJT98765432")
    passed = ("--passing", "left", "--passed", "QS AH KH")
    [advice] = run("advise", *memory, *passed, "--samples", 30, "--json").objects
    assert advice["beliefs"]["QS"] == [0, 0, 0, 1, 0]
