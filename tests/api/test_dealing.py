from collections import Counter

import pytest

import heartless as hl

MASK = 2**32 - 1
ROTATIONS = [(10, 26), (11, 21), (13, 27), (23, 5), (6, 20), (17, 11), (25, 10), (18, 20)]


def rotated(word, by):
    return (word << by | word >> 32 - by) & MASK


def threefry(key, counter):
    keys = [*key, 0x1BD11BDA ^ key[0] ^ key[1] ^ key[2] ^ key[3]]
    a, b, c, d = ((word + k) & MASK for word, k in zip(counter, key, strict=True))
    for done in range(1, 21):
        first, second = ROTATIONS[(done - 1) % 8]
        a, c = (a + b) & MASK, (c + d) & MASK
        b, d = rotated(d, second) ^ c, rotated(b, first) ^ a
        if done % 4 == 0:
            step = done // 4
            words = (a, b, c, d + step)
            a, b, c, d = ((word + keys[(step + i) % 5]) & MASK for i, word in enumerate(words))
    return [a, b, c, d]


def xoshiro(a, b, c, d):
    while True:
        yield (rotated((a + d) & MASK, 7) + a) & MASK
        a, b, c, d = a ^ d ^ b, b ^ c ^ a, c ^ a ^ (b << 9 & MASK), rotated(d ^ b, 11)


def documented_deal(rules, seed, index):
    draws = xoshiro(*threefry([seed & MASK, seed >> 32, 0, 0], [index & MASK, index >> 32, 0, 0]))
    sizes = [rules.hand_size] * rules.players + [rules.widow_size]
    free = [place for place, size in enumerate(sizes) for _ in range(size)]
    piles = [set() for _ in sizes]
    for card in rules.pack:
        piles[free.pop(next(draws) * len(free) >> 32)].add(card)
    return piles


def test_the_documented_generators_give_their_published_answers():
    assert threefry([0] * 4, [0] * 4) == [0x9C6CA96A, 0xE17EAE66, 0xFC10ECD4, 0x5256A7D8]
    assert threefry([MASK] * 4, [MASK] * 4) == [0x2A881696, 0x57012287, 0xF6C7446E, 0xA16A6732]
    draws = xoshiro(1, 2, 3, 4)
    assert [next(draws) for _ in range(4)] == [641, 1573767, 3222811527, 3517856514]


@pytest.mark.parametrize("game", hl.GAMES)
@pytest.mark.parametrize(("seed", "index"), [(0, 0), (7, 1), (2**40 + 5, 2**33), (2**64 - 1,) * 2])
def test_a_seeded_deal_is_the_documented_one(game, seed, index):
    for players in (3, 4, 6):
        rules = hl.Rules(game, players=players)
        state = hl.State.random(rules, seed, index, dealer=0)
        assert [*state.hands, state.widow] == documented_deal(rules, seed, index)


def test_a_seeded_deal_never_changes():
    assert hl.State.random("hearts", seed=7).to_record()["hands"] == [
        "J2.93.98532.7653",
        "AT8.AK76.T4.AJT9",
        "K76543.82.AJ.Q84",
        "Q9.QJT54.KQ76.K2",
    ]


def test_each_card_goes_to_each_place_as_often_as_chance_says():
    rules, deals = hl.Rules("widow"), 1300
    seen = Counter()
    for index in range(deals):
        state = hl.State.random(rules, 1, index)
        for place, pile in enumerate([*state.hands, state.widow]):
            seen.update((place, int(card)) for card in pile)
    expected = [deals * size / 52 for size in (12, 12, 12, 12, 4)]
    chi_square = sum(
        (seen[place, card] - mean) ** 2 / mean
        for place, mean in enumerate(expected)
        for card in range(52)
    )
    assert 140 < chi_square < 290  # 204 degrees of freedom: beyond three standard deviations.


def test_without_a_seed_each_deal_is_new():
    assert hl.State.random() != hl.State.random()


@pytest.mark.parametrize("bad", [-1, 2**64, 1.5, "7"])
def test_a_seed_or_index_outside_64_bits_is_refused(bad):
    with pytest.raises(hl.InvalidDeal, match="seed must be"):
        hl.State.random(seed=bad)
    with pytest.raises(hl.InvalidDeal, match="index must be"):
        hl.State.random(seed=0, index=bad)
