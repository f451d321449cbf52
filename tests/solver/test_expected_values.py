"""The solver against the case files, which come from an independent brute-force search."""

import pytest

import heartless as hl
from samples import each_case

pytestmark = pytest.mark.same_everywhere


def check_values(case):
    state = hl.State.from_record(case)
    assert hl.solve(state, side=case["side"]).value == case["value"]
    moves = hl.solve_moves(state, side=case["side"])
    assert {str(card): found.value for card, found in moves.items()} == case["moves"]


@each_case("positions")
def test_a_position_and_each_of_its_cards_have_the_stated_values(case):
    check_values(case)


@each_case("endings")
def test_an_ending_and_each_of_its_cards_have_the_stated_values(case):
    check_values(case)


@each_case("house-rules", "league-rules", having="value")
def test_under_house_rules_the_values_and_the_slam_are_as_stated(case):
    check_values(case)
    if "slam" in case:
        assert hl.can_slam(hl.State.from_record(case), seat=case["slam_seat"]) is case["slam"]


@each_case("positions", having="slam")
def test_a_slam_can_be_forced_where_stated(case):
    assert hl.can_slam(hl.State.from_record(case), seat=case["slam_seat"]) is case["slam"]


@each_case("endings")
def test_cards_can_be_avoided_where_stated(case):
    state = hl.State.from_record(case)
    assert hl.can_avoid(state, seat=case["side"][0], cards=case["avoid_cards"]) is case["avoid"]


@each_case("selfish")
def test_selfish_play_gives_the_stated_scores(case):
    assert list(hl.solve_selfish(hl.State.from_record(case))) == case["selfish"]


@pytest.mark.long_search
@each_case("selfish-long")
def test_selfish_play_gives_the_stated_scores_of_long_endings(case):
    assert hl.solve_selfish(hl.State.from_record(case)) == case["selfish"]
