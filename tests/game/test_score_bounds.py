"""The bounds on a deal's scores, and whether tricks count, against deals that the model plays."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import model
import strategies
from samples import cases


def bounds_of(game, side=(0,), **options):
    return hl.Rules(game, **options)._core.score_bounds(side)


@pytest.mark.parametrize(
    ("game", "options", "bounds"),
    [
        ("hearts", {}, (0, 26)),
        ("hearts", {"sun": True, "no_trick_bonus": 5}, (-5, 52)),
        ("hearts", {"slam_value": 500, "sun": True, "sun_value": 39}, (0, 500)),
        ("basic", {"slam_value": 10}, (-10, 26)),
        ("omnibus", {}, (-36, 26)),
        ("omnibus", {"slam": "others"}, (-10, 36)),
        ("black-maria", {}, (0, 43)),
        ("polignac", {"count_after_capot": True}, (0, 10)),
        ("slobberhannes", {}, (0, 4)),
    ],
)
def test_one_seats_bounds_are_those_of_the_rules(game, options, bounds):
    assert bounds_of(game, **options) == bounds


def test_a_slam_costs_separate_partners_twice_and_a_pooled_pair_once():
    assert bounds_of("hearts", (0, 2), partners="separate") == (0, 52)
    assert bounds_of("hearts", (0, 2), partners="pooled") == (0, 26)


@pytest.mark.parametrize("game", model.GAMES)
@given(data=st.data())
def test_no_side_scores_beyond_its_bounds(game, data):
    record = data.draw(strategies.deals(game))
    side, end = data.draw(strategies.sides(record)), model.Position.from_record(record)
    least, most = bounds_of(game, side, **record["options"])
    assert least <= end.score_of(side) <= most


@pytest.mark.parametrize("name", ["deals", "house-rules", "league-rules"])
def test_no_stated_score_is_beyond_the_bounds(name):
    for case in (case for case in cases(name) if "scores" in case):
        least, most = hl.State.from_record(case).rules._core.score_bounds([0])
        assert least <= min(case["scores"]) <= max(case["scores"]) <= most


@pytest.mark.parametrize("game", model.GAMES)
@given(data=st.data())
def test_unless_tricks_count_the_scores_do_not_turn_on_who_won_them(game, data):
    record = data.draw(strategies.deals(game)) | {"capot": None}
    end = model.Position.from_record(record)
    winners = [(seat,) * len(end.winners) for seat in end.seats] + [tuple(end.seats)]
    scores = {tuple(end._replace(winners=others).scores()) for others in winners}
    if not hl.Rules(game, **record["options"])._core.tricks_count():
        assert scores == {tuple(end.scores())}
    else:
        assert end.game.sun or end.game.no_trick_bonus or game == "slobberhannes"
