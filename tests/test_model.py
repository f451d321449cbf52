"""The oracle is itself held to the case files, and its random deals to what they are for."""

import pytest
from hypothesis import Phase, find, settings

import model
import strategies
from samples import cases, each_case

FEW_TRIES = settings(max_examples=100, derandomize=True, database=None, phases=[Phase.generate])


def test_model_gives_the_legal_counts_and_scores_of_every_deal():
    for case in cases("deals"):
        position = model.Position.from_record(case | {"plays": ""})
        for card, count in zip(case["plays"].split(), case["legal_counts"], strict=True):
            assert card in position.legal()
            assert len(position.legal()) == count
            position = position.after(card)
        assert position.scores() == case["scores"]


@each_case("endings", every=36)
def test_model_gives_the_value_and_avoidance_of_an_ending(case):
    position = model.Position.from_record(case)
    assert model.value(position, case["side"]) == case["value"]
    assert model.can_avoid(position, case["side"][0], case["avoid_cards"].split()) == case["avoid"]


@pytest.mark.parametrize("slam", ["self", "others"])
def test_random_deals_include_slams(slam):
    def is_slam(record):
        end = model.Position.from_record(record)
        return end.game.slam == slam and any(end.made_slam(seat) for seat in end.seats)

    assert find(strategies.deals("omnibus"), is_slam, settings=FEW_TRIES)
