"""With the hands hidden, a claim must be good in every deal that fits the claimant's view."""

import re
from itertools import combinations, islice, tee

import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import model
import strategies
from heartless._core import is_decided
from model.search import every_finish

every_game = pytest.mark.parametrize("game", model.GAMES)

MOST_LAYOUTS = 250


def shares(cards, sizes):
    if not sizes:
        yield ()
        return
    for share in combinations(sorted(cards), sizes[0]):
        for rest in shares(cards - set(share), sizes[1:]):
            yield frozenset(share), *rest


def layouts(start, now, seat):
    """Each start that gives the others, and a widow that the seat has not seen, other cards."""
    others = [other for other in now.seats if other != seat]
    widow = start.widow - now.taken[seat]
    unseen = widow.union(*(now.hands[other] for other in others))
    sizes = [len(widow), *(len(now.hands[other]) for other in others)]
    for new_widow, *held in shares(unseen, sizes):
        hands = list(start.hands)
        for other, cards in zip(others, held, strict=True):
            hands[other] = start.hands[other] - now.hands[other] | cards
        yield start._replace(hands=tuple(hands), widow=new_widow or start.widow)


def fitting(starts, plays):
    """The positions after the plays, where those are legal."""
    for position in starts:
        if not position.is_ending and position.game.opening != "eldest":
            clubs = [card for hand in position.hands for card in hand if card[1] == "C"]
            lowest = position.game.in_order(clubs)[:1]
            if not position.hands[position.leader].issuperset(lowest):
                continue
        for card in plays:
            if card not in position.legal():
                break
            position = position.after(card)
        else:
            yield position


def always_scores_the_same(position):
    return len({tuple(end.scores()) for end in every_finish(position)}) == 1


@every_game
@given(data=st.data())
@pytest.mark.long_search
def test_a_short_ending_is_judged_as_brute_force_does_over_every_deal_that_fits(game, data):
    record = data.draw(strategies.positions(game, {3: 10, 4: 10, 5: 10, 6: 9, 7: 9}))
    seat, plays = data.draw(strategies.seats(record)), record["plays"].split()
    start = model.Position.from_record(record | {"plays": ""})
    while True:
        now = start.after(*plays)
        starts = list(islice(layouts(start, now, seat), MOST_LAYOUTS + 1))
        if len(starts) <= MOST_LAYOUTS:
            break
        plays.append(now.legal()[0])
    view = hl.State.from_record(record | {"plays": " ".join(plays)}).view(seat)
    to_claim, to_finish = tee(fitting(starts, plays))
    is_good = all(model.claimed_scores(each, seat) for each in to_claim)
    is_settled = all(map(always_scores_the_same, to_finish))
    assert hl.can_claim(view) == (is_good and not now.is_over)
    assert is_decided(view) == (is_settled and not now.is_over)


@every_game
@given(data=st.data())
def test_at_any_point_deals_with_one_view_have_one_answer_and_an_accepted_claim_is_good(game, data):
    state = hl.State.from_record(data.draw(strategies.deals(game)))
    seat = data.draw(st.sampled_from(state.tricks)).winner
    while state.plays:
        state.pop()
        view = state.view(seat)
        is_accepted = hl.can_claim(view)
        other = view.sample(seed=1, index=len(state.plays))
        assert hl.can_claim(other.view(seat)) == is_accepted
        if is_accepted:
            assert hl.claim(other, seat).is_over


def view_of(hand, gone, trick="", game="hearts", **facts):
    return hl.View.from_memory(game, "S", hand, gone=gone, trick=trick, **facts)


LOW = "2C 3C 4C 5C 2D 3D 4D 5D"


@pytest.mark.parametrize(
    ("view", "is_accepted"),
    [
        (view_of("AKQ.AKQ.AKQ.AK", LOW), True),
        (view_of("AKQ.AKQ.AKQ.AQ", LOW), False),
        (view_of("AKQ.AKQ.AKJ.AK", LOW, "6D 7D"), False),
        (view_of("AKQ.AKQ.AKJ.AK", LOW, "QD 7D"), True),
        (view_of("AKQ.AKQ.AKQJT.", LOW, "6C"), False),
        # Five rounds draw the last five diamonds, so that the two wins; four do not draw six.
        (view_of("AK.AK.AKQJT2.A", "2C 3C 4C 5C 6C 7C 3D 4D"), True),
        (view_of("AK.AK.AKQJ2.AK", "2C 3C 4C 5C 6C 7C 3D 4D"), False),
        (view_of("AKQ.AKQ.AKQ.AK", LOW, game="joker"), False),
        (view_of("AKQ.AKQJX.AK.A", LOW, game="joker"), True),
        # Four rounds of hearts draw the Joker, or it may be discarded on another suit.
        (view_of("AK.AKQJ.AK.AK", "2C 3C 4C 5C 2D 3D 3H 4H 5H 6H 7H 4D", game="joker"), True),
        (view_of("AK.AKQJ.AK.AK", "2C 3C 4C 5C 2D 3D 3H 4H 5H 6H 5D 4D", game="joker"), False),
    ],
)
def test_top_cards_and_a_long_suit_are_claimed_with_many_tricks_left(view, is_accepted):
    assert hl.can_claim(view) == is_accepted


@pytest.mark.parametrize("plays", ["", "4S", "4S 8S", "4S 8S 5S", "4S 8S 5S QS AH"])
def test_a_seat_with_every_top_card_may_claim_out_of_turn(plays):
    deal = "N:T98.T98.T9.T9 765.765.87.87 AKQ.AKQ.AK.AK 432.432.65.65"
    state = hl.State.parse(deal, leader="W", plays=plays)
    assert hl.can_claim(state.view("S"))
    assert not hl.can_claim(state.view("N"))


@pytest.mark.parametrize(("trick", "is_over"), [("", True), ("9C", True), ("JS", False)])
def test_once_the_jacks_are_taken_nothing_is_at_stake(trick, is_over):
    gone = "JC JD JH 7C 8C 7D 8D " + ("7S" if trick == "JS" else "JS")
    view = view_of("K8.K7.K.K", gone, trick, "polignac", points=[3 + 2 * is_over, 0, 0, 0])
    assert is_decided(view) == hl.can_claim(view) == is_over


def test_a_claim_that_is_good_only_as_the_cards_lie_is_refused():
    state = hl.State.parse("N:.AQ.. .K..2 .32.. .54..", leader="N")
    assert hl.claim(state, "N").is_over
    assert not hl.can_claim(state.view("N"))


def test_no_claim_is_made_before_the_play_and_a_state_is_not_a_view():
    state = hl.State.random(seed=1, passing="left")
    assert not hl.can_claim(state.view())
    with pytest.raises(hl.InvalidQuestion, match="needs a View"):
        hl.can_claim(state)


def test_the_words_of_a_bad_claim_tell_of_no_other_hand():
    def words(deal):
        with pytest.raises(hl.errors.BadClaim) as refusal:
            hl.claim(hl.State.parse(deal, leader="N"), "N")
        return str(refusal.value)

    first, second = words("N:.A2.. .K3.. .Q4.. .J5.."), words("N:.A2.. .54.. .J3.. .K6..")
    assert first == second
    assert not re.search(r"\b[2-9TJQKA][H♥]|East|South|West", first)
