"""A view from what a player remembers."""

import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import strategies

HAND = "QS 4S 2H"
GONE = hl.Rules().pack - HAND - "AS KS 3S 3H 4H 2D 3D 4D 5D"


@pytest.mark.parametrize("game", hl.GAMES)
@given(data=st.data())
def test_a_remembered_position_has_the_moves_and_scores_of_the_real_one(game, data):
    state = data.draw(strategies.whole_deals(game))
    for _ in range(data.draw(st.integers(1, len(state.plays)))):
        state.pop()
    real, players, voids = state.view(), state.rules.players, {}
    for leader, cards, _ in state.tricks:
        for order, card in enumerate(cards):
            if card.suit != cards[0].suit:
                voids.setdefault((leader + order) % players, []).append(cards[0].suit)
    gone = [card for trick in state.tricks for card in trick.cards]
    random.Random(1).shuffle(gone)
    view = hl.View.from_memory(
        state.rules,
        real.seat,
        real.hand,
        gone=gone,
        trick=real.trick,
        voids=voids,
        points=real.scores,
        widow=state.taken[real.seat] - gone,
    )
    assert (view.legal_moves(), view.unseen) == (real.legal_moves(), real.unseen)
    assert (view.scores, view.leader, view.trick) == (real.scores, real.leader, real.trick)
    assert view == pickle.loads(pickle.dumps(view))
    for seat, suits in voids.items():
        assert not any(card.suit in suits for card in view.sample(seed=1).hands[seat])
    assert hl.Bot(seed=1, level="easy").choose(view) in real.legal_moves()


def test_known_voids_are_part_of_the_view_and_of_every_sample():
    def view(**known):
        return hl.View.from_memory("hearts", "S", HAND, gone=GONE, **known)

    assert view(voids={"E": "S"}) != view()
    known = view(voids={"E": "spades", "W": "♠"})
    assert known.sample().hands[0] == hl.Cards("AS KS 3S")


def test_the_points_tell_whether_the_moon_is_still_on():
    def worst(points):
        view = hl.View.from_memory("hearts", "S", HAND, gone=GONE, points=points)
        return hl.playouts(view.sample(seed=2), 500, 1).sum(axis=1).max()

    assert (worst([10, 0, 0, 0]), worst([6, 4, 0, 0])) == (78, 26)


def test_an_x_is_the_lowest_free_card_of_its_suit():
    view = hl.View.from_memory("hearts", "S", "Qxx.Axx.xxx.xxx", gone="2C 4C xC AC", trick="3S")
    assert view.hand == hl.Cards("Q42.A32.432.653")
    assert view.unseen.isdisjoint(["7C"])
    assert hl.View.from_memory("polignac", 0, "Kxxxx.xx.K.").hand == hl.Cards("KT987.87.K.")


@pytest.mark.parametrize(
    ("known", "cause"),
    [
        ({"gone": GONE - "2C"}, "40 cards have gone in earlier tricks, and 39 are given"),
        ({"gone": GONE | "QS"}, "gone: QS is in hand too"),
        ({"trick": "AS KS 3S 3H"}, "only those played before this seat"),
        ({"trick": "xC"}, "more x's in a suit"),
        ({"points": [1, 0, 0, 0]}, "add up to 1, and the cards gone count 10"),
        ({"points": [11, -1, 0, 0]}, "cannot be shared out"),
        ({"points": [10]}, "each of 4 seats"),
        ({"voids": {"S": "H"}}, "South is said to be void, and holds 2♥"),
        ({"voids": {"N": "S", "E": "S", "W": "S"}}, "no deal fits"),
        ({"voids": {"E": "Z"}}, "does not name suits"),
        ({"voids": {"Q": "D"}}, "must be a seat"),
        ({"voids": "E:D"}, "must map seats to suits"),
        ({"widow": "AS"}, "took in the first trick"),
    ],
)
def test_what_cannot_have_been_is_refused_with_the_reason(known, cause):
    with pytest.raises(hl.InvalidDeal, match=cause):
        hl.View.from_memory("hearts", "S", HAND, **{"gone": GONE} | known)


def test_the_club_that_opened_the_play_is_no_x_of_the_hand():
    view = hl.View.from_memory("hearts", "S", "Qxx.xxx.xxx.Kxx", gone="...Axxx")
    assert "2C" not in view.hand
    assert hl.View.from_memory("hearts", "S", "Qxx.xxx.xxx.Kxxx", trick="...x").trick == ("2C",)
