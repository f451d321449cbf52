"""An observation holds what its seat knows, where the manual says, and nothing else."""

from random import Random

import numpy as np
import pytest

import heartless as hl


def known_to(state, seat):
    """The places of the ones in each part, worked out from the State."""
    players, record = state.rules.players, state.to_record()

    def away(other):
        return (other - seat) % players

    def one(other):
        return set() if other is None else {away(other)}

    def cards(held, block=0):
        return {53 * block + int(card) for card in held}

    def plays(leader, trick):
        return [(away(leader + place), card, trick[0]) for place, card in enumerate(trick)]

    finished = [play for trick in state.tricks for play in plays(trick.leader, trick.cards)]
    on_table = plays(state.leader, state.trick)
    widow = hl.Cards(record.get("widow", ""))
    taken = [held if other == seat else held - widow for other, held in enumerate(state.taken)]
    passes = [(p["from"], p["to"], hl.Cards(p["cards"])) for p in record.get("passes", [])]
    given = [(to, held) for giver, to, held in passes if giver == seat]
    sent = {to: len(held) for to, held in given}
    planned = [(to, size) for giver, to, _, size in state._passes() if giver == seat]
    owed = [to for to, size in planned if sent.get(to, 0) < size]
    arrived = [held for _, to, held in passes if to == seat and state.phase != "passing"]
    return {
        "hand": cards(state.hands[seat]),
        "trick": {53 * by + int(card) for by, card, _ in on_table},
        "played": {53 * by + int(card) for by, card, _ in finished},
        "taken": set().union(*(cards(held, away(other)) for other, held in enumerate(taken))),
        "passed": set().union(*(cards(held, away(to) - 1) for to, held in given)),
        "received": set().union(*map(cards, arrived)),
        "voids": {
            4 * by + "CDHS".index(led.suit)
            for by, card, led in finished + on_table
            if card.suit != led.suit
        },
        "turn": one(state.turn),
        "leader": one(state.leader),
        "dealer": one(state.dealer),
        "passing_to": one(owed[0] if owed else None),
        "capot": one(state.capot),
        "first_trick": one(
            state.tricks[0].winner if state.tricks and not state.is_ending else None
        ),
        "phase": {["passing", "bidding", "play", "over"].index(state.phase)},
        "broken": {0} if state.broken else set(),
    }


def parts(batch, observation):
    layout = batch.observation_layout
    return {name: set(np.flatnonzero(observation[where])) for name, where in layout.items()}


def every_stage(game, seed):
    rules = hl.Rules(game, players=3 + (hl.GAMES.index(game) + seed) % 4)
    state = hl.State.random(rules, seed, dealer=1, passing="1 each", bidding=rules.capot_bids)
    rng, stages = Random(seed), [state.copy()]
    while not state.is_over:
        state.push(rng.choice(state.legal_moves()))
        stages.append(state.copy())
    return stages


@pytest.mark.parametrize("game", hl.GAMES)
def test_each_part_holds_what_the_seat_knows(game):
    states = every_stage(game, 1)
    batch = hl.Batch.from_states(states)
    by_seat = [batch.observe(seat) for seat in range(batch.rules.players)]
    for row, (state, of_mover) in enumerate(zip(states, batch.observe(), strict=True)):
        seat = row % len(by_seat)
        assert parts(batch, by_seat[seat][row]) == known_to(state, seat)
        assert (of_mover == (0 if state.is_over else by_seat[state.turn][row])).all()


def test_an_ending_shows_the_cards_taken_before_it():
    state = hl.State.parse("N:K.9.. 5.T.. A.J.. Q.K..", leader="W", taken=["2H", "", "3H 4H", ""])
    state.push("KH")
    batch = hl.Batch.from_states([state])
    assert parts(batch, batch.observe()[0]) == known_to(state, 0)


def with_swapped(state, a, b):
    """The same moves, with two cards in each other's place from the deal on; None if illegal."""
    swap = {a: b, b: a}
    record = state.to_record()

    def swapped(cards):
        return [swap.get(card, card) for card in cards]

    start = state.copy()
    for _ in state._moves():
        start.pop()
    record["hands"] = [
        ".".join("".join(c.rank for c in swapped(hand) if c.suit == suit) for suit in "SHDC")
        for hand in start.hands
    ]
    record["widow"] = swapped(start.widow)
    for entry in record.get("passes", []):
        entry["cards"] = swapped(map(hl.Card, entry["cards"].split()))
    try:
        return hl.State.from_record(record)
    except hl.IllegalMove:
        return None


@pytest.mark.parametrize("game", hl.GAMES)
def test_cards_that_a_seat_cannot_see_do_not_change_its_observation(game):
    rng, pairs = Random(1), []
    for state in every_stage(game, 2)[:-1]:
        seat, record = state.turn, state.to_record()
        seen = state.hands[seat] | state.taken[seat] | record.get("plays", "")
        for entry in record.get("passes", []):
            seen |= entry["cards"] if entry["from"] == seat else ""
        if len(unseen := state.rules.pack - seen) >= 2:
            other = with_swapped(state, *rng.sample(unseen, 2))
            if other is not None and other != state and other.turn == seat:
                pairs.append((state, other))
    assert len(pairs) >= 10
    before, after = (hl.Batch.from_states(states).observe() for states in zip(*pairs, strict=True))
    np.testing.assert_array_equal(after, before)
