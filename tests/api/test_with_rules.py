import pytest

import heartless as hl

# North leads its clubs, and takes every trick.
SUITS = {"hands": ["...AKQJT98765432", "..AKQJT98765432.", ".AKQJT98765432..", "AKQJT98765432..."]}


def moon(**keys):
    state = hl.State.from_record(SUITS | keys)
    while not state.is_over:
        state.push(state.legal_moves()[0])
    return state


def test_the_same_deal_is_scored_by_the_new_rules():
    state = moon()
    assert state.with_rules(slam="none").scores == [26, 0, 0, 0]
    assert state.with_rules(slam="self").plays == state.plays
    assert state.with_rules("omnibus").scores == [-36, 0, 0, 0]
    assert (state.scores, state.rules) == ([0, 26, 26, 26], hl.Rules())


def test_the_other_options_and_the_notes_stay():
    state = moon(options={"queen": 5}, side=[1], meta={"names": ["Ann"]}, dealer=1)
    changed = state.with_rules(slam="self")
    assert changed.rules == hl.Rules(queen=5, slam="self")
    assert (changed.side, changed.meta, changed.dealer) == ([1], {"names": ["Ann"]}, 1)
    assert changed.with_rules(slam=None) == state


def test_without_slams_or_the_sun_their_options_go_too():
    state = moon(options={"sun": True, "slam_value": 50, "sun_value": 60, "queen": 5})
    assert state.with_rules(slam="none").rules == hl.Rules(slam="none", queen=5)
    assert state.with_rules(sun=False).rules == hl.Rules(slam_value=50, queen=5)
    with pytest.raises(hl.InvalidRules, match="slam_value is a slam's worth"):
        state.with_rules(slam="none", slam_value=30)


def test_whole_rules_replace_every_option():
    state = moon(options={"queen": 5})
    assert state.with_rules(hl.Rules("omnibus")).rules == hl.Rules("omnibus")
    assert state.with_rules(hl.Rules("spot"), slam="self").rules == hl.Rules("spot", slam="self")


def test_the_table_and_an_unfinished_pass_stay():
    state = hl.State.random(hl.Rules(players=5), seed=1, passing="left")
    state.push(state.legal_moves()[0])
    changed = state.with_rules(queen=0)
    assert changed.to_record() == state.to_record() | {"options": {"queen": 0}}
    changed.pop()
    assert len(state.passes) == 1


def test_rules_that_forbid_a_move_or_the_deal_are_refused():
    state = hl.State.from_record(SUITS | {"options": {"opening": "eldest"}, "plays": "AC"})
    with pytest.raises(hl.IllegalMove, match="must be the lowest club"):
        state.with_rules(opening="lowest-club")
    with pytest.raises(hl.InvalidDeal, match="4 hands for 5 players"):
        state.with_rules(players=5)
    with pytest.raises(hl.InvalidRules, match="no option 'slams'"):
        state.with_rules(slams="none")
