import json

import pytest

import heartless as hl
import model
from hard_deal import HARD_DEAL
from heartless.analysis import Bounds, summarize

ENDING = {"hands": ["K7.9.K.", "5.T75..", "A2.J..3", "Q4.K8.."], "leader": 3}
FED = {
    "hands": ["..32.", ".K..2", ".2..3", ".Q.A."],
    "leader": 0,
    "taken": ["", "", "", "QS AH JH TH 9H 8H 7H 6H 5H 4H 3H"],
}


def test_each_seat_and_card_has_the_models_answer():
    summary, position = summarize(hl.State.from_record(ENDING)), model.Position.from_record(ENDING)
    assert (summary.is_complete, summary.cards_side, summary.card_to_duck) == (True, (3,), "QS")
    for seat, side in enumerate(summary.sides):
        assert (side.seats, side.score.value) == ((seat,), model.value(position, [seat]))
        assert side.can_duck == model.can_avoid(position, seat, ["QS"])
    assert {card: b.value for card, b in summary.cards.items()} == {
        "8H": 0,
        "KH": 17,
        "4S": 16,
        "QS": 13,
    }


def test_a_score_that_comes_from_the_moon_names_its_shooter():
    (north,) = summarize(hl.State.from_record(FED | {"side": "N"})).sides
    assert (north.score, north.slam_maker, north.without_slams) == ((26, 26), 3, (0, 0))


def test_a_forced_card_is_worth_what_the_position_is():
    summary = summarize(hl.State.from_record(ENDING | {"plays": "8H"}), "NS")
    assert summary.cards == {"9H": summary.sides[0].score}
    assert (summary.asks_slam, summary.card_to_duck) == (False, None)


def test_out_of_time_it_holds_bounds_and_says_so():
    seen = []
    summary = summarize(HARD_DEAL, time_limit=0.05, progress=lambda *step: seen.append(step))
    assert not summary.is_complete
    assert all(side.score.low < side.score.high for side in summary.sides)
    assert (seen[0][0], seen[0][1].sides[0].score) == ("Solving the score of Seat 0", None)
    assert "between" in str(summary)


def test_it_prints_draws_and_goes_into_json():
    state = hl.State.from_record(ENDING)
    summary = summarize(state)
    state.push("8H")  # The summary has a state of its own.
    assert "West to lead." in str(summary)
    assert repr(summary) == "<Summary of hearts: North 3, East 0, South 17, West 0>"
    assert summary._repr_html_().startswith("<svg")
    assert "<td>South</td><td>17</td>" in summary._repr_html_()
    assert json.loads(json.dumps(summary.to_dict()))["cards"]["KH"]["value"] == 17
    assert (str(Bounds(3, 3)), str(Bounds(3, 26))) == ("3", "3 to 26")


@pytest.mark.parametrize(
    ("state", "arguments", "code"),
    [
        ("N:A... K... Q... J...", {}, "invalid-question"),
        (hl.State.random(seed=1, passing="left"), {}, "not-in-play"),
        (HARD_DEAL, {"side": "W"}, "invalid-question"),
        (HARD_DEAL, {"time_limit": -1}, "invalid-question"),
        (HARD_DEAL, {"progress": 3}, "invalid-question"),
    ],
)
def test_a_bad_question_is_refused(state, arguments, code):
    with pytest.raises(hl.InvalidQuestion) as caught:
        summarize(state, **arguments)
    assert caught.value.code == code


@pytest.mark.parametrize("side", ["W", "N"])
def test_cards_of_unknown_value_are_listed_after_the_proven_ones(side):
    state = hl.State.parse("N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..", leader="W")
    seen = {}
    summarize(state, side, progress=seen.setdefault)
    so_far = seen["Solving the value of each card"]
    [(best, bounds)] = [each for each in so_far.cards.items() if each[1] is not None]
    text = str(so_far).split("Cards")[-1]
    assert bounds.value == hl.solve_moves(state, side)[best].value
    assert text.index(str(bounds)) < text.index("unknown")


def test_without_the_moon_its_value_and_the_suns_fall_away_too():
    options = {"slam_value": 50, "sun": True, "sun_value": 60}
    (north,) = summarize(hl.State.from_record(FED | {"options": options}), "N").sides
    assert (north.score.value, north.without_slams.value) == (50, 0)
