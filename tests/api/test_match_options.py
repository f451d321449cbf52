"""Matches with partners, a length, resets and choices of slam, and with an app's own deals."""

import json
import pickle
from collections.abc import Sequence

import pytest

import heartless as hl

# North leads clubs, and takes every trick.
MOON = hl.State.parse("N:...AKQJT98765432 AKQJT.AKQJ.AKQJ. 9876.T9876.T987. 5432.5432.65432.")


def finish(match, **choice):
    while not match.state.is_over:
        match.state.push(match.state.legal_moves()[0])
    return match.score_deal(**choice)


def one_deal(deal, totals, game="hearts", **options):
    match = hl.Match(hl.Rules(game, passing="none", **options), 5, deals=[deal], totals=totals)
    finish(match)
    for again in (pickle.loads(pickle.dumps(match)), resumed(match)):
        assert (again.totals, again.winners, again.state) == (
            match.totals,
            match.winners,
            match.state,
        )
    return match


def resumed(match):
    return hl.Match.from_records(json.loads(json.dumps(match.to_records())))


def test_a_match_takes_only_the_hands_and_widows_of_its_own_deals_and_then_goes_on_seeded():
    own = [hl.State.random("widow", 99, index, dealer=2, passing="right") for index in range(2)]
    own[0].push(own[0].legal_moves()[0])
    match, seeded = hl.Match("widow", 5, deals=iter(own)), hl.Match("widow", 5)
    for number in range(3):
        match = resumed(match)
        record, usual = match.state.to_record(), seeded.state.to_record()
        cards = own[number].to_record() if number < 2 else usual
        assert record == usual | {key: cards[key] for key in ("hands", "widow")}
        finish(match), finish(seeded)


def test_starting_totals_are_in_the_totals_and_the_views_but_not_the_scores():
    match = hl.Match("hearts", 5, totals=[80, 20, 45, 61])
    assert (match.totals, match.view().totals) == ([80, 20, 45, 61], (80, 20, 45, 61))
    match = one_deal(MOON, [1, 2, 3, 4])
    assert (match.scores, match.totals) == ([[0, 26, 26, 26]], [1, 28, 29, 30])


def test_a_match_that_uses_nothing_new_is_saved_as_before():
    key = hl.Match("hearts", 5, deals=[], totals=[0] * 4).to_records()[0]["match"]
    assert key == {"seed": "5", "options": {}, "scored": False}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"deals": [hl.State.random("polignac")]}, r"deals\[0\]: each hand has 8 cards"),
        ({"deals": [MOON, hl.State.random("black-maria")]}, r"deals\[1\]: there are 3 hands for 4"),
        ({"deals": [hl.State.parse("A... K... Q... J...", leader=0)]}, "this is an ending"),
        ({"deals": MOON}, "a list of States"),
        ({"deals": ["AS"]}, "needs a State"),
        ({"deals": iter(lambda: MOON, None)}, "at most 1,000"),
        ({"totals": [1, 2, 3]}, "each of 4 seats"),
        ({"totals": [100, 2, 3, 4]}, "the match is over"),
        ({"rules": hl.Rules(partners="pooled"), "totals": [1, 2, 3, 4]}, "have one total"),
    ],
)
def test_a_start_that_cannot_be_is_refused(arguments, cause):
    with pytest.raises(hl.InvalidDeal, match=cause):
        hl.Match(**arguments)


def test_a_match_of_a_length_ignores_the_target_and_a_tie_stands():
    assert not one_deal(MOON, [0, 90, 0, 0], length=2).is_over
    match = one_deal(MOON, [26, 0, 90, 5], length=1)
    assert (match.is_over, match.winners, match.losers) == (True, [0, 1], [2, 3])


def test_with_a_length_the_lowest_total_wins_in_a_32_card_game_too():
    match = hl.Match(hl.Rules("slobberhannes", length=1), 5, totals=[50, 30, 40, 60])
    finish(match)
    assert match.winners == [1]


def test_a_total_that_lands_on_the_target_is_reset_before_the_match_can_end():
    match = one_deal(MOON, [0, 74, 10, 10], reset_to=50)
    assert (match.totals, match.is_over, match.view().totals) == (
        [0, 50, 36, 36],
        False,
        (0, 50, 36, 36),
    )
    match = one_deal(MOON, [10, 74, 75, 10], reset_to=0)
    assert (match.totals, match.winners) == ([10, 0, 101, 36], [1])


@pytest.mark.parametrize("game", ["hearts", "basic"])
@pytest.mark.parametrize(
    ("totals", "scores"),
    [
        ([50, 10, 20, 30], [0, 26, 26, 26]),  # The match goes on.
        ([30, 10, 80, 30], [0, 26, 26, 26]),  # It ends, and North wins.
        ([36, 10, 80, 30], [0, 26, 26, 26]),  # A tie is played off.
        ([50, 10, 80, 30], [-26, 0, 0, 0]),  # It would end, and East would win.
    ],
)
def test_unless_losing_charges_the_others_unless_that_would_lose_the_match(game, totals, scores):
    match = one_deal(MOON, totals, game, slam_choice="unless-losing")
    assert match.scores == [scores]


def test_the_maker_chooses_only_where_the_rules_say_so():
    for game, choice, chooser in [("hearts", "maker", 0), ("basic", "fixed", None)]:
        match = hl.Match(hl.Rules(game, passing="none", slam_choice=choice), deals=[MOON])
        for card in hl.claim(match.state, 0).plays:
            match.state.push(card)
        assert match.slam_chooser == chooser
    assert hl.Rules("black-maria", slam_choice="maker") == hl.Rules("black-maria")


def test_separate_partners_end_on_a_seats_total_and_win_by_their_sum():
    match = one_deal(MOON, [0, 20, 75, 20], partners="separate")
    assert (match.totals, match.winners, match.losers) == ([0, 46, 101, 46], [1, 3], [0, 2])
    assert not one_deal(MOON, [0, 24, 75, 25], partners="separate").is_over  # The sums are tied.


def test_pooled_partners_both_show_the_pairs_total():
    match = one_deal(MOON, [70, 50, 70, 50], partners="pooled", sun=True)
    assert (match.totals, match.winners) == ([70, 102, 70, 102], [0, 2])


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("hearts", {"partners": "pooled", "players": 5}, "partners need 4 players"),
        ("black-maria", {"partners": "separate"}, "partners need 4 players"),
        ("polignac", {"partners": "pooled"}, "32-card game has no partners"),
        ("black-maria", {"sun": True}, "these rules have none"),
        ("hearts", {"all_three": "deduct"}, "Slobberhannes only"),
        ("hearts", {"length": 0}, "length must be from 1"),
        ("hearts", {"reset_to": 100}, "reset_to must be from .* to 99"),
    ],
)
def test_options_that_make_no_sense_are_refused(game, options, cause):
    with pytest.raises(hl.InvalidRules, match=cause):
        hl.Rules(game, **options)


class EndlessPasses(Sequence):
    def __len__(self):
        return 10**18

    def __getitem__(self, index):
        return "left"


@pytest.mark.parametrize(
    "passing", [["left"] * 1001, "left," * 100_000 + "none", EndlessPasses()], ids=type
)
def test_a_cycle_has_at_most_a_thousand_passes(passing):
    assert len(hl.Rules(passing=["left"] * 1000).passing) == 1000
    with pytest.raises(hl.InvalidRules, match="at most 1000 passes"):
        hl.Rules(passing=passing)
