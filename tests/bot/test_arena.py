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
        ([SIMPLE, hl.Bot], {}, "a Bot or a function"),
        ([SIMPLE] * 2, {"deals": 1}, "deals must be"),
        ([SIMPLE] * 2, {"progress": True}, "progress must be"),
    ],
)
def test_a_match_that_makes_no_sense_is_refused(players, options, reason):
    with pytest.raises(hl.InvalidQuestion, match=reason):
        hl.arena(players, **options)


class Lowest:
    """`lowest`, for many rows at once."""

    def __init__(self):
        self.sizes = []

    def choose_batch(self, batch):
        self.sizes.append(len(batch))
        return [state.legal_moves()[0] for state in batch]


@pytest.mark.parametrize("duplicate", [True, False])
@pytest.mark.parametrize(
    "rules", ["hearts", hl.Rules(partners="pooled"), hl.Rules("polignac", players=5)], ids=repr
)
def test_batched_players_score_as_they_would_one_view_at_a_time(rules, duplicate, monkeypatch):
    monkeypatch.setattr("heartless._arena._QUICK_GROUPS", (3, 7))
    bot, batched = hl.Bot(level="easy", seed=2), Lowest()

    def scores(*players):
        return hl.arena(players, rules, deals=19, seed=3, duplicate=duplicate).scores.tolist()

    assert scores(batched, bot) == scores(lowest, bot.choose) == scores(Lowest(), bot.choose)
    assert max(batched.sizes) > 1
    assert scores(SIMPLE, bot) == scores(SIMPLE.choose, bot.choose)


@pytest.mark.long_search
def test_the_result_is_the_same_on_any_number_of_threads():
    class Whimsical:
        def __init__(self):
            self.rng = np.random.default_rng(1)

        def choose_batch(self, batch):
            return (self.rng.random((len(batch), 55)) + batch.legal_mask()).argmax(axis=1)

    def scores(threads):
        players, done = [hl.Bot(samples=2, seed=1), Whimsical(), SIMPLE], []
        found = hl.arena(
            players, "polignac", deals=20, seed=1, threads=threads, progress=done.append
        )
        assert done == list(range(1, 21))
        return found.scores.tolist()

    assert scores(1) == scores(2)


def test_searching_bots_on_threads_score_as_they_would_one_view_at_a_time():
    bot, options = hl.Bot(samples=2, seed=1), {"rules": "polignac", "deals": 3, "seed": 1}
    together = hl.arena([bot, SIMPLE], threads=2, **options)
    assert together.scores.tolist() == hl.arena([bot.choose, SIMPLE], **options).scores.tolist()


def test_a_bot_with_a_choose_of_its_own_is_asked_by_that():
    class Timid(hl.Bot):
        def choose(self, view):
            return lowest(view)

    assert hl.arena([Timid(), Lowest()], deals=2, seed=1).difference() == pytest.approx((0, 0, 0))


def test_a_batched_players_slip_names_the_deal_and_the_player():
    class Stubborn:
        def __init__(self, answer):
            self.choose_batch = answer

    with pytest.raises(hl.IllegalMove, match="deal 1: player 1: North cannot pass the Joker"):
        hl.arena([SIMPLE, Stubborn(lambda batch: [52] * len(batch))], deals=2, seed=1)
    with pytest.raises(hl.HeartlessError, match="player 0: actions must have shape"):
        hl.arena([Stubborn(lambda batch: []), SIMPLE], deals=2, seed=1)
    with pytest.raises(AttributeError, match="a function is given a View"):
        hl.arena([lambda batch: batch.random_actions(), SIMPLE], deals=2, seed=1)


def test_standings_of_too_little_give_no_nan():
    one = hl.Standings(np.array([[3.0, 5.0]]))
    assert one.means[0] == (3, -np.inf, np.inf)
    assert one.difference() == (-2, -np.inf, np.inf)
    assert repr(one) == "<Standings after 1 deal: 3.00 ± inf, 5.00 ± inf>"
    with pytest.raises(hl.InvalidQuestion, match="no deals"):
        hl.Standings(np.empty((0, 2))).difference()
    with pytest.raises(hl.InvalidQuestion, match="two players"):
        hl.Standings(np.ones((3, 1))).difference()
