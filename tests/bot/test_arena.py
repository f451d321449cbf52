"""Duplicate matches, and their intervals."""

import numpy as np
import pytest

import heartless as hl

SIMPLE = hl.Bot(level="simple")


def lowest(view):
    return view.legal_moves()[0]


@pytest.mark.parametrize("game", ["hearts", "black-maria", "polignac"])
def test_duplicate_deals_cancel_the_luck_between_equal_players(game):
    assert hl.arena([lowest, lowest], game, deals=4, seed=1).difference() == pytest.approx(
        (0, 0, 0)
    )


def test_a_player_holds_every_hand_of_a_deal_once():
    seen = []

    def watcher(view):
        if len(view.hand) == 13 and view.phase == "passing":
            seen.append(view.hand)
        return lowest(view)

    hl.arena([SIMPLE, watcher, SIMPLE], deals=2, seed=1)
    dealt = [hand for index in (0, 1) for hand in hl.State.random(seed=1, index=index).hands]
    assert sorted(map(int, seen)) == sorted(map(int, dealt))


def test_without_duplicates_the_scores_are_those_of_the_match_with_that_seed():
    match = hl.Match(seed=1)
    for _ in range(3):
        while not match.state.is_over:
            match.state.push(lowest(match.view()))
        match.score_deal()
    done = []
    standings = hl.arena([lowest] * 4, deals=3, seed=1, duplicate=False, progress=done.append)
    assert standings.scores.tolist() == match.scores
    assert done == [1, 2, 3]


@pytest.mark.parametrize(
    ("deals", "from_the_tables"), [(2, 12.706), (3, 4.303), (4, 3.182), (11, 2.228), (121, 1.980)]
)
def test_intervals_are_students(deals, from_the_tables):
    first = np.arange(deals) ** 2.0
    standings = hl.Standings(np.column_stack([first, first + 1, first + 5]))
    reach = from_the_tables * first.std(ddof=1) / deals**0.5
    mean, low, high = standings.means[0]
    assert (mean, mean - low, high - mean) == pytest.approx((first.mean(), reach, reach), rel=2e-3)
    assert standings.difference() == (-3, -3, -3)
    assert standings.difference(2, 1) == (4, 4, 4)


def test_an_illegal_move_names_the_deal_and_the_player():
    with pytest.raises(hl.IllegalMove, match="deal 1: player 1: East cannot"):
        hl.arena([SIMPLE, lambda view: "XH"], deals=2, seed=1)


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        ([SIMPLE], {}, "from 2 to 4 players"),
        ([SIMPLE] * 5, {}, "from 2 to 4 players"),
        ([SIMPLE, "simple"], {}, "a Bot or a function"),
        ([SIMPLE] * 2, {"deals": 1}, "deals must be"),
        ([SIMPLE] * 2, {"progress": True}, "progress must be"),
    ],
)
def test_a_match_that_makes_no_sense_is_refused(players, options, reason):
    with pytest.raises(hl.InvalidQuestion, match=reason):
        hl.arena(players, **options)
