import json

import pytest

import heartless as hl
import model
from played import played
from samples import CASES, cases


def test_json_is_the_record_with_the_turn_and_the_legal_cards(run):
    shown = run("show", CASES / "positions.jsonl", "--json").objects
    for record, case in zip(shown, cases("positions"), strict=True):
        assert record["turn"] == model.Position.from_record(case).turn
        assert set(record["legal"]) == set(case["moves"])
        assert record["side"] == case["side"]
        assert "scores" not in record
        assert hl.State.from_record(record) == hl.State.from_record(case)


def test_json_has_the_scores_once_the_deal_is_over(run):
    shown = run("show", CASES / "deals.jsonl", "--json").objects
    assert [(each["scores"], each["turn"], each["legal"]) for each in shown] == [
        (case["scores"], None, []) for case in cases("deals")
    ]


def test_a_person_sees_the_tricks_the_points_and_the_legal_cards(run):
    plays = ("--plays", "4S QS KS 3S AH")
    words = run("show", "Q2.3.. K.A4.. A3.2.. 4.K5..", "--leader", "W", *plays).words
    assert "Trick North East South West Won by 1 Q♠ K♠ 3♠ >4♠ East" in words
    assert "A♥ from East South to play. Points so far: 13 for East. Legal: 2♥" in words


def test_a_deal_that_is_still_passing_or_bidding_is_shown_but_not_solved(run):
    for state, turn in (
        (hl.State.random("hearts", seed=1, passing=True), "to pass"),
        (hl.State.random("polignac", seed=1, bidding=True), "to bid"),
    ):
        text = json.dumps(state.to_record())
        assert turn in run("show", text).out
        assert run("solve", text).status == 2


@pytest.mark.parametrize("game", hl.GAMES)
def test_what_show_prints_for_finished_deals_reads_back(run, game):
    bidding = hl.Rules(game).capot_bids
    records = [played(game, seed, passing="2 left", bidding=bidding) for seed in (1, 2)]
    printed = run("show", stdin="\n".join(map(json.dumps, records))).out
    back = run("show", "--format", "jsonl", stdin=printed)
    assert (back.objects, back.err) == (records, "")


@pytest.mark.parametrize("command", ["show", "review", "solve"])
def test_a_claim_finishes_the_deal(run, command):
    deal = ("N:AK.A.. QJ.2.. T9.3.. 87.4..", "--leader", "N")
    (answer,) = run(command, *deal, "--claim", "N", "--json").objects
    assert answer["value"] == 17 if command == "solve" else answer["scores"] == [17, 0, 0, 0]
    outcome = run(command, "N:.A2.. .K3.. .Q4.. .J5..", "--leader", "N", "--claim", "E")
    assert (outcome.status, "East cannot claim" in outcome.err) == (2, True)
