import json
import pickle
import random

import pytest

import heartless as hl

# With Q♠ the only penalty card, every deal is a slam.
ONLY_THE_QUEEN = dict.fromkeys(range(26, 39), 0)


def play(match, moves=200):
    state = match.state
    choose = random.Random(len(match.scores)).choice
    for _ in range(moves):
        if not state.is_over:
            state.push(choose(state.legal_moves()))
    return state


def finish(match):
    """The totals after each deal."""
    totals = []
    while not match.is_over:
        play(match)
        match.score_deal()
        totals.append(match.totals)
    return totals


def test_the_dealer_and_the_pass_move_on_after_each_deal():
    match = hl.Match(hl.Rules(target=1000), seed=7)
    for number, (dealer, steps) in enumerate([(3, {1}), (0, {3}), (1, {2}), (2, set()), (3, {1})]):
        assert match.state.hands == hl.State.random("hearts", 7, number).hands
        record = play(match).to_record()
        assert record["dealer"] == dealer
        assert {(p["to"] - p["from"]) % 4 for p in record.get("passes", [])} == steps
        assert match.state.scores == match.score_deal()
    assert match.totals == [sum(column) for column in zip(*match.scores, strict=True)]


def test_the_lowest_total_wins_and_a_tie_is_played_off():
    play_offs = 0
    for seed in range(30):
        match = hl.Match(hl.Rules(target=10), seed)
        *earlier, last = finish(match)
        for totals in earlier:
            assert max(totals) < 10 or totals.count(min(totals)) > 1
            play_offs += max(totals) >= 10
        assert max(last) >= 10
        assert match.winners == [seat for seat in range(4) if last[seat] == min(last)]
        assert len(match.losers) == 3
    assert play_offs


def test_in_a_32_card_game_all_who_reach_the_target_lose():
    loser_counts = set()
    for seed in range(20):
        match = hl.Match(hl.Rules("polignac", count_after_capot=True), seed)
        assert (match.state.phase, match.winners, match.losers) == ("bidding", [], [])
        *earlier, last = finish(match)
        assert all(max(totals) < 10 for totals in earlier)
        assert match.losers == [seat for seat in range(4) if last[seat] >= 10]
        assert match.winners == [seat for seat in range(4) if last[seat] < 10]
        loser_counts.add(len(match.losers))
    assert {1, 2} <= loser_counts


@pytest.mark.parametrize(
    ("choice", "own", "others"), [(None, -13, 0), ("self", -13, 0), ("others", 0, 13)]
)
def test_the_maker_of_a_slam_in_basic_chooses_its_score(choice, own, others):
    match = hl.Match(hl.Rules("basic", values=ONLY_THE_QUEEN), seed=1)
    assert match.slam_chooser is None
    maker = next(seat for seat, cards in enumerate(play(match).taken) if "QS" in cards)
    assert match.slam_chooser == maker
    expected = [own if seat == maker else others for seat in range(4)]
    assert match.score_deal(slam=choice) == expected

    records = match.to_records()
    assert hl.State.from_record(records[0]).scores == records[0]["scores"] == expected
    resumed = hl.Match.from_records(records)
    assert (resumed.totals, resumed.rules) == (expected, match.rules)


def test_scoring_out_of_turn_is_refused_and_changes_nothing():
    match = hl.Match(hl.Rules("hearts", values=ONLY_THE_QUEEN), seed=1)
    with pytest.raises(hl.IllegalMove, match="until it is played out"):
        match.score_deal()
    play(match)
    with pytest.raises(hl.IllegalMove, match="no slam to choose for"):
        match.score_deal(slam="self")
    with pytest.raises(hl.IllegalMove, match="'self' or 'others'"):
        match.score_deal(slam="none")
    assert match.scores == []
    finish(match)
    with pytest.raises(hl.IllegalMove, match="the match is over"):
        match.score_deal()


@pytest.mark.parametrize(
    "rules", [hl.Rules("omnibus", players=3), hl.Rules("polignac", target=20)], ids=repr
)
@pytest.mark.parametrize("moves", [0, 1, 20, 200])
def test_a_saved_match_goes_on_as_the_original_does(rules, moves):
    match = hl.Match(rules, seed=2**64 - 1)
    play(match)
    match.score_deal()
    play(match, moves)
    resumed = hl.Match.from_records(json.loads(json.dumps(match.to_records())))
    assert resumed.state == match.state
    assert finish(resumed) == finish(match)
    assert pickle.loads(pickle.dumps(match)).to_records() == match.to_records()


def test_records_that_are_not_one_match_are_refused():
    match = hl.Match(seed=1)
    finish(match)
    first, second, *_, last = records = match.to_records()
    for broken, reason in [
        ([], "at least one record"),
        (first, "a list of records"),
        ([second], "deal 1: it is not the next deal"),
        ([first, first], "deal 2: it is not the next deal"),
        ([first, second | {"options": {"queen": 1}}], "deal 2: it is not the next deal"),
        ([*records, last], "follows the last deal"),
        ([first | {"match": None}], "no match key"),
        ([first | {"match": first["match"] | {"seed": "x"}}], "string of digits"),
    ]:
        with pytest.raises(hl.InvalidDeal, match=reason):
            hl.Match.from_records(broken)
