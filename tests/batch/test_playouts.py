"""Every kernel is held to State, which plays the same random numbers here."""

import os
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest
from hypothesis import given, settings

import heartless as hl
import strategies
from heartless import _core

pytestmark = pytest.mark.same_everywhere

WORD = 2**32 - 1
ROTATIONS = [(10, 26), (11, 21), (13, 27), (23, 5), (6, 20), (17, 11), (25, 10), (18, 20)]


def rotated(word, places):
    return (word << places | word >> 32 - places) & WORD


def random_numbers(seed, index, stream):
    """xoshiro128++, started from a block of Threefry-4x32."""
    key = [seed & WORD, seed >> 32, 0, 0, 0x1BD11BDA ^ seed & WORD ^ seed >> 32]
    s = [index & WORD, index >> 32, stream, 0]
    for step in range(6):
        for turn in range(max(4 * step - 4, 0), 4 * step):
            sources = (3, 1) if turn % 2 else (1, 3)
            for into, source, places in zip((0, 2), sources, ROTATIONS[turn % 8], strict=True):
                s[into] = s[into] + s[source] & WORD
                s[source] = rotated(s[source], places) ^ s[into]
        s = [s[i] + key[(step + i) % 5] + step * (i == 3) & WORD for i in range(4)]
    while True:
        yield rotated(s[0] + s[3] & WORD, 7) + s[0] & WORD
        a, b, c, d = s
        s = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ b << 9 & WORD, rotated(d ^ b, 11)]


def played_out(state, seed, index):
    state = state.copy()
    numbers = random_numbers(seed, index, 4)
    while state.phase in ("passing", "bidding"):
        moves = state.legal_moves()
        state.push(moves[next(numbers) * len(moves) >> 32])

    ranks = "23456789TXJQKA" if state.rules.ace_high else "789TAJQK"
    numbers, fraction = random_numbers(seed, index, 1), None
    while not state.is_over:
        cards = sorted(state.legal_moves(), key=lambda card: (card.suit, ranks.index(card.rank)))
        place, rest = divmod((next(numbers) if fraction is None else fraction) * len(cards), 2**32)
        fraction = rest if fraction is None else None
        state.push(cards[place])
    return state.scores


def by_each_kernel(*arguments):
    scores = []
    for name in _core.kernel_names():
        before = _core.use_kernels(name)
        scores.append(hl.playouts(*arguments))
        _core.use_kernels(before)
    return scores


def assert_plays_as_states(start, seed, count=200):
    first, *others = by_each_kernel(start, count, seed)
    for scores in others:
        np.testing.assert_array_equal(scores, first)
    # The highest total is a slam or a capot, if there is one.
    for index in (0, count - 1, int(abs(first.sum(axis=1) - first[0].sum()).argmax())):
        state = start if isinstance(start, hl.State) else hl.State.random(start, seed, index)
        assert first[index].tolist() == played_out(state, seed, index)


@pytest.mark.parametrize("game", hl.GAMES)
def test_playouts_of_deals_and_positions_are_those_of_a_state(game):
    @settings(max_examples=settings().max_examples // 2)
    @given(strategies.deals(game), strategies.endings(game), strategies.shufflers)
    def check(deal, ending, rng):
        state = hl.State.from_record(deal)
        assert_plays_as_states(state.rules, rng.getrandbits(64))
        assert_plays_as_states(hl.State.from_record(ending), 1, 40)
        plays = deal["plays"].split()
        for made in (rng.randrange(3), rng.randrange(len(plays)), len(plays) - rng.randrange(9)):
            assert_plays_as_states(hl.State.from_record(deal | {"plays": plays[:made]}), 2, 40)

    check()


@pytest.mark.parametrize("game", hl.GAMES)
def test_playouts_pass_and_bid_first(game):
    rules = hl.Rules(game)
    state = hl.State.random(rules, 4, dealer=1, passing="1 each", bidding=rules.capot_bids)
    state.push(state.legal_moves()[0])
    assert_plays_as_states(state, 9)


@pytest.mark.parametrize(
    "hands",
    [
        "..23456789TJQKA. ...23456789TJQKA 23456789TJQKA... .23456789TJQKA..",
        "Q.23456789TJQK.. ...23456789TJQKA 23456789TJKA.A.. ..23456789TJQKA.",
    ],
)
@pytest.mark.parametrize("options", [{}, {"opening": "eldest", "queen_forced": False}])
def test_hands_of_one_suit_or_only_penalties_play_as_a_state(hands, options):
    record = {"hands": hands.split(), "options": options}
    assert_plays_as_states(hl.State.from_record(record), 3)


@pytest.mark.parametrize(
    ("game", "options", "capot", "scores"),
    [
        ("hearts", {"no_trick_bonus": 5}, None, [0, 26, 26, 26]),
        ("hearts", {"bonus_card": "JD"}, None, [-10, 26, 26, 26]),
        ("omnibus", {"slam": "others"}, None, [0, 36, 36, 36]),
        ("omnibus", {}, None, [-36, 0, 0, 0]),
        ("hearts", {"slam": "none", "no_trick_bonus": 5}, None, [26, -5, -5, -5]),
        ("polignac", {"count_after_capot": True}, 0, [0, 5, 5, 5]),
        ("polignac", {"count_after_capot": True}, 1, [5, 5, 0, 0]),
        ("polignac", {}, 1, [0, 5, 0, 0]),
        ("slobberhannes", {}, None, [4, 0, 0, 0]),
    ],
)
def test_a_seat_that_takes_every_trick_scores_by_the_rules(kernels, game, options, capot, scores):
    suit = "23456789TJQKA"[-hl.Rules(game).hand_size :]
    hands = [f"...{suit}", f"..{suit}.", f".{suit}..", f"{suit}..."]
    state = hl.State.from_record({"game": game, "options": options, "capot": capot, "hands": hands})
    assert hl.playouts(state, 33, 1).tolist() == [scores] * 33


@pytest.mark.parametrize("start", ["joker", hl.State.random(seed=1, passing=True)], ids=type)
def test_neither_threads_nor_count_change_a_playout(start):
    scores = hl.playouts(start, 9001, 5)
    np.testing.assert_array_equal(hl.playouts(start, 9001, 5, threads=3), scores)
    np.testing.assert_array_equal(hl.playouts(start, 33, 5, threads=1000), scores[:33])
    state = start if isinstance(start, hl.State) else hl.State.random(start, 5, 9000)
    assert scores[-1].tolist() == played_out(state, 5, 9000)


def test_playouts_write_their_own_rows_of_out_and_no_others(kernels):
    room = np.full((40, 3), -999, np.int32)
    out = room[1:18]
    assert hl.playouts("black-maria", 17, 1, out=out) is out
    assert (out.sum(axis=1) == 43).all()
    assert (np.delete(room, np.s_[1:18], axis=0) == -999).all()
    assert hl.playouts("black-maria", 0).shape == (0, 3)


def test_playouts_without_a_seed_are_new():
    assert (hl.playouts("hearts", 50) != hl.playouts("hearts", 50)).any()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_stops_playouts():
    out = np.zeros((40_000_000, 4), np.int32)  # Only the pages that are written take memory.
    timer = threading.Timer(0.05, signal.raise_signal, [signal.SIGINT])
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        hl.playouts("hearts", len(out), 1, threads=2, out=out)
    timer.join()
    assert not out[-1].any()


@pytest.mark.parametrize(
    ("isa", "said"),
    [("portable", "portable"), ("mmx", "ImportError: HEARTLESS_ISA is 'mmx', and this machine")],
)
def test_the_environment_picks_the_kernels_at_import(isa, said):
    code = "from heartless import _core; print(_core.use_kernels('portable'))"
    done = subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | {"HEARTLESS_ISA": isa},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.stdout + done.stderr).splitlines()[-1].startswith(said)
