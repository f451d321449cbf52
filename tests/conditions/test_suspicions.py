"""Advice and beliefs, given what a player suspects of the other hands."""

import pytest

import heartless as hl


def south_at(plays, level="simple", **start):
    state, bot = hl.State.random(seed=7, **start), hl.Bot(seed=1, level=level)
    while len(state.plays) < plays or state.turn != 2:
        state.push(bot.choose(state.view()))
    return state


@pytest.mark.parametrize(("plays", "passing"), [(0, "left"), (1, "left"), (1, None), (40, None)])
def test_beliefs_hold_to_what_is_suspected(plays, passing):
    state = south_at(plays, passing=passing)
    view, east = state.view(), state.hands[1]
    card, hearts = (east & view.unseen)[0], hl.Cards(".AKQJT98765432..")
    chances = hl.Bot(seed=1).beliefs(view, given={"E": f"{card}, hearts={len(east & hearts)}"})
    assert chances[1, card] == 1
    assert chances[1, list(map(int, hearts))].sum() == pytest.approx(len(east & hearts))


def test_advice_follows_the_suspected_queen():
    """North has led a spade, and West is still to play."""
    view = hl.View("hearts", "S", "A2.A432.A432.432", plays="2C 5C AC KC 3S 4S")
    for given, chance in (({"W": "Q.*.*.*"}, 1), ({"N": "QS"}, 0)):
        [ace] = hl.Bot(seed=1, samples=200).advise(view, choices=["AS"], given=given)
        assert ace.chances["queen"] == pytest.approx(chance, abs=0.1)


def test_no_suspicion_changes_no_advice():
    view, bot = south_at(20).view(), hl.Bot(seed=1, samples=50)
    assert bot.advise(view, given={}) == bot.advise(view)


@pytest.mark.parametrize(
    ("suspected", "message"),
    [
        ({"S": "QS"}, "South knows its own hand"),
        ({"E": "AS"}, "no deal that fits this view meets East's 'AS'"),
        ({"E": "2C"}, "East's '2C'"),
        ({"E": "clubs>=1"}, "East's 'clubs>=1'"),
        ({"E": "QS", "W": "QS"}, "together with East's 'QS'"),
    ],
)
def test_a_suspicion_that_cannot_be_true_is_refused(suspected, message):
    view = hl.View("hearts", "S", "A2.A432.A432.543", plays="2C KD")
    with pytest.raises(hl.HeartlessError, match=message):
        hl.Bot().advise(view, given=suspected)
