"""Why advice puts a choice behind: on positions with one known cause, and in every game."""

import json
import random

import pytest

import heartless as hl
from played import played

BOT = hl.Bot(seed=1, samples=60)
SOUTH = 2
HEARTS_BUT = "QS AH KH QH JH TH 9H 8H 7H 6H 5H 4H"


def ending(hands, leader, plays="", game="hearts", taken=None, **options):
    record = {"game": game, "options": options, "hands": hands.split(), "leader": leader}
    return hl.State.from_record(record | {"plays": plays, "taken": taken})


def first_reason(state, choice, totals=None, sees_all=True):
    """With `sees_all` South suspects where each card lies, which leaves the one cause."""
    others = [seat for seat in range(4) if seat != SOUTH and state.hands[seat]]
    given = {seat: str(state.hands[seat]) for seat in others} if sees_all else None
    [advice] = BOT.advise(state.view(SOUTH, totals=totals), choices=[choice], given=given)
    reason = advice.reasons[0]
    return reason.code, reason.text, round(advice.cost, 1)


def test_the_queen():
    state = ending("Q..3.3 6..4.4 K4...5 5..2.2", "W", "5S QS 6S")
    assert first_reason(state, "KS", sees_all=False) == (
        "takes",
        "always takes Q♠, against never",
        13,
    )


def test_hearts():
    state = ending(".3.3. .4.4. ...K2 ..2.9", "W", "9C 3H 4H")
    assert first_reason(state, "KC") == ("points", "takes 2.0 points more in hearts", 2)


def test_its_own_moon():
    taken = ["", "", "QS KH QH JH TH 9H 8H 7H 6H 5H 4H 3H", ""]
    state = ending(".2.3. ..4.9 .A..2 ..2.3", "S", taken=taken)
    assert first_reason(state, "2C")[:2] == ("slam", "gives up the moon: 100% to 0%")


def test_anothers_moon():
    state = ending(
        ".2.3. ..4.9 ...T3 ..2.5", "W", "5C 2H 9C", taken=["", f"{HEARTS_BUT} 3H", "", ""]
    )
    assert first_reason(state, "3C", sees_all=False) == (
        "slam_against",
        "lets East shoot: their moon 100%, against 0%",
        12,
    )


def test_the_last_exit():
    """Thrown in with A♦, South must lead its other club, on which East drops the queen."""
    state = ending("..4.53 Q..5.4 ..A.92 ..32.K", "W", "KC 3C 4C")
    assert first_reason(state, "2C") == (
        "exit",
        "loses the last exit, and takes 13.0 points more on its own leads",
        13,
    )


def test_the_wrong_player():
    """On East the queen ends the match, with West ahead. On North it goes on."""
    state = ending("..3.K ..A.3 Q...2 ..2.4", "W", "2D 3D AD")
    code, text, _ = first_reason(state, "QS", totals=[40, 95, 30, 20])
    assert (code, text) == (
        "wrong_player",
        "hurts the wrong player: East takes 13.0 points more, and North 13.0 points fewer",
    )


def test_the_partner():
    state = ending("..A.3 ..3.K Q...2 ..2.4", "W", "2D AD 3D", partners="separate")
    assert first_reason(state, "QS") == ("partner", "gives the partner 13.0 points more", 6.5)


def test_a_bonus_card():
    state = ending("..J.3 ..3.K ..A4. ..2.4", "W", "2D JD 3D", game="omnibus")
    assert first_reason(state, "4D") == ("takes", "gives up J♦: 100% to 0%", 10)


def test_the_joker():
    state = ending(".X..3 .3..K .A4.. .5..4", "W", "5H XH 3H", game="joker")
    assert first_reason(state, "AH")[:2] == ("takes", "always takes the Joker, against never")


def test_the_last_trick():
    state = ending("..8.7 ..9.8 ..A7. ..T.9", "W", "TD 8D 9D", game="slobberhannes")
    assert first_reason(state, "AD") == (
        "last_trick",
        "always takes the last trick, against never",
        1,
    )


@pytest.mark.parametrize(
    ("hand", "bid", "text"),
    [
        ("KQJAT987...", "no-bid", "gives up capot: 100% to 0%"),
        ("87.87.87.87", "capot", "always fails in its capot"),
    ],
)
def test_a_bid(hand, bid, text):
    view = hl.View("polignac", 0, hand, bidding=True)
    [advice] = BOT.advise(view, choices=[bid])
    assert [(each.code, each.text) for each in advice.reasons] == [("slam", text)]


GAMES = [
    *((game, {}) for game in hl.GAMES),
    ("hearts", {"partners": "separate", "sun": True, "no_trick_bonus": 5}),
    ("omnibus", {"partners": "pooled"}),
    ("basic", {"players": 3, "passing": "each"}),
    ("hearts", {"players": 6, "reset_to": 50}),
]


def turns(game, options):
    rules = hl.Rules(game, **options)
    start = {"passing": rules.passing[0], "bidding": rules.capot_bids}
    state, chance = hl.State.random(rules, 3, **start), random.Random(game)
    yield state.copy()
    while not state.is_over:
        state.push("no-bid" if state.phase == "bidding" else chance.choice(state.legal_moves()))
        if not state.is_over and chance.random() < 0.12:
            yield state.copy()


def check_example(view, advice, reason):
    """It is a legal ending that fits the view, has the choice in it, and shows the harm."""
    example, seat = reason.example, view.seat
    cards = [card for trick in example.tricks for card in trick.cards]
    assert {card for hand in example.hands for card in hand} >= set(cards)
    if view.phase == "play":
        assert hl.Cards(example.hands[seat]) == view.hand
        assert cards[: len(view.trick) + 1] == [*view.trick, *advice.moves]
    elif view.phase == "passing":
        assert not set(advice.moves) & set(example.hands[seat])
    hands = list(map(set, example.hands))
    for leader, played_cards, _ in example.tricks:
        for place, card in enumerate(played_cards):
            hand = hands[(leader + place) % len(hands)]
            led = played_cards[0].suit
            assert card.suit == led or all(held.suit != led for held in hand)
            hand.remove(card)
    assert example.scores != example.best_scores
    if reason.code == "takes" and reason.card != "JD" and not view.totals:
        partner = seat ^ 2 if "partners" in view.rules.options else seat
        winners = [trick.winner for trick in example.tricks if reason.card in trick.cards]
        assert reason.card in example.widow or winners[0] in (seat, partner)


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_every_choice_that_is_behind_has_reasons_that_add_up(game, options):
    examples = 0
    for number, state in enumerate(turns(game, options)):
        players = state.rules.players
        totals = [state.rules.target * (5 + seat % 2 * 4) // 10 for seat in range(players)]
        view = state.view(totals=totals if number % 2 else None)
        for advice in hl.Bot(seed=1, samples=30).advise(view):
            points = [reason.points for reason in advice.reasons]
            assert bool(points) == (advice.cost > 0)
            assert points == sorted(points, reverse=True)
            assert sum(points) == pytest.approx(advice.cost)
            for reason in filter(lambda each: each.example, advice.reasons):
                check_example(view, advice, reason)
                examples += 1
    assert examples > 0


def test_nothing_depends_on_a_card_that_the_seat_cannot_know():
    record = played("heartsette", 2, passing="left")
    state = hl.State.from_record(record | {"plays": " ".join(record["plays"].split()[:9])})
    twin = state.view().sample(seed=5)
    assert twin.hands != state.hands
    move = state.legal_moves()[-1]

    def told(deal):
        unfinished = hl.analysis.review(deal.view(), samples=30)
        verdict = hl.analysis.judge(deal.view(), move, samples=30)
        reasons = [each.reasons for each in BOT.advise(deal.view())]
        return reasons, verdict.reasons, json.dumps(unfinished.to_dict()), unfinished.to_html()

    assert told(twin) == told(state)
