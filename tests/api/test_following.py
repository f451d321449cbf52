"""Views that follow a deal card by card, logs with one pass, and matches from a position."""

import pickle
import random

import pytest

import heartless as hl
from played import played

HAND = "K76543.82.AJ.Q84"
TABLES = [
    *((game, {}) for game in hl.GAMES),
    ("basic", {"players": 3, "passing": "each"}),
    ("hearts", {"players": 5, "opening": "any-club", "unpassable": "QS"}),
    ("heartsette", {"players": 3, "passing": "none"}),
]


def exchanged(state, seat):
    """What it passed and what it received, each clockwise from its left."""
    players = state.rules.players
    passes = sorted(state.passes, key=lambda it: (it.giver + it.receiver - 2 * seat) % players)
    own = [each for role in ("giver", "receiver") for each in passes if getattr(each, role) == seat]
    return [card for each in own for card in each.cards]


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_a_view_that_follows_every_card_is_the_seats_own(game, options):
    rules, chance = hl.Rules(game, **options), random.Random(game)
    start = hl.State.random(rules, 5, passing=rules.passing[0], bidding=rules.capot_bids)
    end, moves = start.copy(), []
    while not end.is_over:
        moves.append(chance.choice(end.legal_moves()))
        end.push(moves[-1])
    for seat in range(rules.players):
        view, state, to_come = start.view(seat), start.copy(), iter(moves)
        while state.phase == "passing":
            state.push(next(to_come))
        for card in exchanged(end, seat):
            view = pickle.loads(pickle.dumps(view.after(card)))
        for move in to_come:
            if state.turn == seat:
                assert view == state.view(seat)
            widow = state.widow
            state.push(move)
            view = view.after(move)
            if widow and not state.widow and not state.is_over and widow <= state.taken[seat]:
                for card in widow:
                    view = hl.View.from_record(view.to_record()).after(card)
        assert view.to_record() == end.view(seat).to_record()


def test_advice_on_a_followed_view_is_that_on_the_real_deal():
    state = hl.State.from_record(played("hearts", passing="left"))
    view = hl.View("hearts", 2, state.to_record()["hands"][2], passing="left")
    while len(state.plays) > 6 or state.turn != 2:
        state.pop()
    view = view.after([*exchanged(state, 2), *state.plays])
    bot = hl.Bot(seed=1, samples=30)
    assert bot.advise(view) == bot.advise(state.view())


def test_the_leader_is_unknown_until_it_is_given_or_shown():
    view = hl.View("hearts", "S", HAND)
    assert (view.turn, view.leader, view.legal_moves()) == (None, None, hl.Cards())
    assert view.after("2C", leader="W").turn == 0
    assert view.after("2C").after("7C AC").after("QC").tricks[0].leader == 3
    assert (
        hl.View("hearts", "S", "K76543.82.AJ.Q82", passing="left").after("2C 8C QC AS QS 2S").leader
        == 3
    )
    with pytest.raises(hl.InvalidDeal, match="the first lead is West's"):
        view.after("2C 7C AC QC").after("", leader="N")


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("AS", "A♠"),
        ("KS KS", "K♠"),
        ("KS AD QC 3S", "cannot receive 3♠"),
        ("KS AD QC AS AS", "cannot receive A♠"),
        ("KS AD QC AS QS 2S 2C 2C", "has been played"),
        ("KS AD QC AS QS 2S 2C 7C AC 2H", "must follow"),
        ("KS AD QC AS QS 2S capot", "a bid is not one of the plays"),
    ],
)
def test_a_card_that_cannot_come_is_refused(cards, message):
    with pytest.raises(hl.IllegalMove, match=message):
        hl.View("hearts", "S", HAND, passing="left").after(cards)


MEMORY = {"gone": "AJT9.AKQJ.KQJ98765432.AKQJT98765432", "trick": "8S"}


@pytest.mark.parametrize("points", [None, [0, 1, 0, 3]])
def test_a_remembered_position_knows_who_holds_the_cards_passed(points):
    pass_made = {"passing": "left", "passed": "QS 2S AH", "points": points}
    view = hl.View.from_memory("hearts", "S", "Kxx.8.A.", **MEMORY, **pass_made)
    assert (view.hand, view.passed) == (hl.Cards("K43.8.A."), hl.Cards("QS 2S AH"))
    assert hl.View.from_record(view.to_record()) == view
    assert all(hl.Cards("QS 2S") <= view.sample(seed=n).hands[3] for n in range(20))
    assert hl.Bot(seed=1).beliefs(view)[3, hl.Card("QS")] == 1

    later = view.after("KS QS 5S")
    assert hl.View.from_record(later.to_record()) == later
    assert all("QS" in later.sample(seed=n).taken[2] for n in range(5))
    with pytest.raises(hl.IllegalMove, match="passed to another seat"):
        view.after("KS 2S QS")


@pytest.mark.parametrize(
    ("told", "message"),
    [
        ({"passing": "left", "passed": "QS AD 4S"}, "has had A♦ since"),
        ({"passing": "left", "passed": "QS"}, "give all that were passed"),
        ({"passed": "QS 4S AH"}, "which way"),
        ({"passing": "left", "passed": "QS 4S AH", "received": "5S KS AD"}, "received 5♠"),
    ],
)
def test_a_remembered_pass_that_cannot_be_is_refused(told, message):
    with pytest.raises(hl.InvalidDeal, match=message):
        hl.View.from_memory("hearts", "S", "K32.8.A.", **MEMORY, **told)


def log_of(state, seat, *roles):
    record = state.to_record()
    passes = [each for each in record["passes"] if seat in map(each.get, roles)]
    keys = {key: record[key] for key in ("game", "plays", "dealer", "passing")}
    return keys | {"leader": state.tricks[0].leader, "passes": passes}


@pytest.mark.parametrize("game", ["hearts", "heartsette", "black-maria"])
def test_a_log_with_one_seats_pass_is_that_seats_view(game):
    state = hl.State.from_record(played(game, passing="right"))
    for seat in range(state.rules.players):
        assert hl.View.from_record(log_of(state, seat, "from", "to")) == state.view(seat)
        given_only = hl.View.from_record(log_of(state, seat, "from"))
        assert (given_only.seat, given_only.passed) == (seat, state.view(seat).passed)
        assert hl.View.from_record(given_only.to_record()) == given_only


def test_a_log_of_a_pass_across_must_say_whose_it_is():
    state = hl.State.from_record(played("hearts", passing="across"))
    log = log_of(state, 1, "from", "to")
    with pytest.raises(hl.InvalidDeal, match="whose log"):
        hl.View.from_record(log)
    assert hl.View.from_record(log | {"seat": "E"}) == state.view(1)


def position_of(kind):
    if kind == "ending":
        return hl.State.parse("N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..", leader="W", plays="8H")
    state = hl.State.random(hl.Rules("omnibus", length=2), 3, dealer=1, passing="across")
    for _ in range(4 if kind == "passing" else 19):
        state.push(state.legal_moves()[0])
    return state


@pytest.mark.parametrize("kind", ["ending", "passing", "play"])
def test_a_match_starts_from_any_position(kind):
    state = position_of(kind)
    match = hl.Match(seed=1, position=state)
    assert (match.state, match.rules) == (state, state.rules)
    while not match.state.is_over:
        match = hl.Match.from_records(match.to_records())
        match.state.push(match.view().legal_moves()[0])
    scores = match.score_deal()
    match = hl.Match.from_records(match.to_records())
    assert match.totals == scores
    assert match.view() == match.state.view(totals=scores).in_match(match.deals)


@pytest.mark.parametrize(("cards", "culprit"), [("2C 7C 9C AC 4H", "4♥"), ("2C QS", "Q♠")])
def test_a_penalty_card_that_comes_too_early_is_named(cards, culprit):
    view = hl.View("hearts", "S", "K76543.82.AJ.Q84", passing="left").after("AD JD QC AS 9C 5H")
    with pytest.raises(hl.InvalidDeal, match=f"^{culprit}: .* no penalty card came before"):
        view.after(cards, leader="N")


def test_a_lead_before_the_widows_cards_is_told_of_the_widow():
    view = hl.View("heartsette", "W", "98.Q2.KJ975.AT9", dealer="W").after("4C 5C AC", leader="E")
    with pytest.raises(hl.IllegalMove, match="West took the widow"):
        view.after("8C 5D")


def test_no_card_is_legal_or_advised_until_the_widow_is_given():
    view = hl.View("heartsette", "W", "98.Q2.KJ975.AT9", dealer="W")
    view = view.after("4C 5C AC 8C", leader="E")
    assert (view.legal_moves(), view.after("3S").legal_moves()) == (hl.Cards(), hl.Cards())
    with pytest.raises(hl.InvalidQuestion, match="first give the widow: 2 cards more"):
        hl.Bot().advise(view.after("3S"))
    assert "5D" in view.after("3S 2C 3C").legal_moves()


def test_a_received_card_that_the_seat_never_plays_is_named():
    state = hl.State.from_record(played("hearts", passing="left"))
    log = log_of(state, 2, "from", "to")
    stray = next(iter(state.view(0).received))
    (received,) = (each for each in log["passes"] if each["to"] == 2)
    received["cards"] = f"{stray} {received['cards'][3:]}"
    with pytest.raises(hl.InvalidDeal, match=f"South is said to receive {str(stray)[0]}"):
        hl.View.from_record(log)
