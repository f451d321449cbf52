"""What partners change beyond the scores: whose side is meant, and who sits with whom."""

import pytest

import heartless as hl
import model

ENDING = "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8.."


def ending(partners):
    return hl.State.parse(ENDING, hl.Rules(partners=partners), leader="W")


@pytest.mark.parametrize("partners", ["separate", "pooled"])
def test_a_side_is_by_default_the_pair_of_the_seat_to_play(partners):
    state = ending(partners)
    expected = model.value(model.Position.from_record(state.to_record()), [1, 3])
    assert hl.solve(state).value == min(e.value for e in hl.solve_moves(state).values()) == expected
    for states in ([state], hl.Batch.from_states([state])):
        assert hl.solve_many(states).value.tolist() == [expected]
    summary = hl.analysis.summarize(state)
    assert [side.seats for side in summary.sides] == [(0, 2), (1, 3)]
    assert (summary.cards_side, summary.sides[1].score.value) == ((1, 3), expected)


def test_under_pooled_one_seat_names_its_pair_and_no_other_side_will_do():
    state = ending("pooled")
    assert hl.solve(state, "S").value == hl.solve(state, "NS").value
    with pytest.raises(hl.InvalidQuestion, match="North and South, or East and West"):
        hl.solve(state, "NE")


def test_under_separate_a_seat_that_is_named_stands_alone():
    assert hl.solve(ending("separate"), "N").value == hl.solve(ending("none"), "N").value


def test_the_lower_seat_stands_for_a_pooled_pair_that_shoots_the_moon():
    deal = "N:AKQJT.AKQJ.AKQJ. 9876.T9876.T987. 5432.5432.65432. ...AKQJT98765432"
    assert hl.claim(hl.State.parse(deal, hl.Rules(partners="pooled")), "E").slam_maker == 1


@pytest.mark.parametrize("partners", ["separate", "pooled"])
def test_the_bot_keeps_the_queen_off_its_partners_trick(partners):
    # North must win this trick, and East the next.
    deal, plays = "N:..2.A ..A.3 Q.2.. ..3.4", "AC 3C"
    state = hl.State.parse(deal, hl.Rules(partners=partners), leader="N", plays=plays)
    assert hl.Bot(seed=1).choose(state.view()) == "2H"


def test_in_an_arena_two_players_are_a_pair_each():
    seats = set()

    def noting(view):
        seats.add(view.seat)
        return view.legal_moves()[0]

    rules = hl.Rules(partners="pooled")
    hl.arena([noting, hl.Bot(level="random")], rules, deals=2, duplicate=False)
    assert seats == {0, 2}
