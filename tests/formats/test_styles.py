"""Random deals, logged in styles that are mixed at random. Each must come back as it was played."""

import random

import pytest

import heartless as hl
from heartless._io.play import as_one_hand
from played import played

POINTS = ("North", "East", "South", "West")
SYMBOLS = dict(zip("SHDC", "♠♥♦♣", strict=True))
RANKS = dict(zip("AKQJT", ["ace", "king", "queen", "jack", "ten"], strict=True))
SUITS = dict(zip("SHDC", ["spades", "hearts", "diamonds", "clubs"], strict=True))

NAMES = [
    POINTS,
    tuple("NESW"),
    tuple(f"Player {seat + 1}" for seat in range(4)),
    tuple(f"P{seat}" for seat in range(4)),
    ("Ann", "Bob", "Cy", "Di"),
    ("Jack", "Chas", "Mary Ann", "Zoë"),
    ("You", "Bot 1", "Bot 2", "Bot 3"),
    ("alice_99", "CPU2", "O'Brien", "Dad"),
]
CARDS = [
    lambda card: card,
    lambda card: card.replace("T", "10"),
    lambda card: card[::-1],
    lambda card: card[0] + card[1].lower(),
    lambda card: card[0].replace("T", "10") + SYMBOLS[card[1]],
    lambda card: SYMBOLS[card[1]] + card[0],
]
IN_WORDS = [*CARDS, lambda card: f"the {RANKS.get(card[0], card[0])} of {SUITS[card[1]]}"]
HANDS = ["{who}: {cards}", "{who}'s hand: {cards}", "{who} has {cards}", "{who} was dealt {cards}"]
PASSES = [
    "{who} passes {cards} to {to}",
    "{who} passed {cards} {way}",
    "{who} -> {to}: {cards}",
    "{who} passes to {to}: {cards}",
    "{to} receives {cards} from {who}",
]
ROWS = ["Trick {n}: {plays}", "{n}. {plays}", "T{n}: {plays}", "#{n} {plays}", "Round {n}: {plays}"]
PLAYS = ["{who} {card}", "{who}: {card}", "{who}={card}", "{card} ({who})", "{who} plays {card}"]
WINS = [
    "",
    " - {who} wins",
    " (won by {who})",
    " -> {who}",
    "\n{who} takes the trick.",
    "\nWinner: {who}",
]
HEADS = ["", "Trick {n}\n", "--- Trick {n} ---\n", "Trick #{n}:\n"]
TURNS = ["{who} plays {card}", "{who} played {card}.", "  {who}: {card}", "{card} by {who}"]


def log(chance, state, names, tricks, hands):
    """The text, with only the seats in `hands` shown."""
    spell = chance.choice(CARDS)
    line, gap = chance.choice(HANDS), chance.choice([" ", ", "])
    lines = [
        line.format(who=names[seat], cards=gap.join(spell(str(card)) for card in hand))
        for seat, hand in hands.items()
    ]
    line = chance.choice(PASSES if len(hands) != 1 else PASSES[:1])
    for giver, to, cards in state.passes:
        if len(hands) != 1 or {giver, to} & hands.keys():
            passed = " ".join(spell(str(card)) for card in cards)
            way = ["left", "across", "right"][(to - giver) % 4 - 1]
            lines.append(line.format(who=names[giver], to=names[to], cards=passed, way=way))
    lines += [""] * chance.randrange(2)
    is_row, wins = chance.random() < 0.5, chance.choice(WINS)
    row, play = map(chance.choice, (ROWS, PLAYS) if is_row else (HEADS, TURNS))
    spell = spell if is_row else chance.choice(IN_WORDS)
    for number, (leader, cards, winner) in enumerate(tricks, 1):
        plays = [
            play.format(who=names[seat % 4], card=spell(str(card)))
            for seat, card in enumerate(cards, leader)
        ]
        won = wins.format(who=names[winner]) if winner is not None else ""
        if is_row:
            lines.append(row.format(n=number, plays=", ".join(plays)) + won)
        else:
            lines.append(row.format(n=number) + "\n".join(plays) + won * won.startswith("\n"))
    return "\n".join(lines)


def random_deal(seed):
    chance = random.Random(seed)
    passing = chance.choice([None, "left", "right", "across"])
    return chance, hl.State.from_record(played("hearts", seed, passing=passing))


def dealt(state):
    return dict(enumerate(map(hl.Cards, state.to_record()["hands"])))


def rewound(state, plays):
    state = state.copy()
    while len(state.plays) > plays:
        state.pop()
    return state, [*state.tricks, *[(state.leader, state.trick, None)] * bool(state.trick)]


@pytest.mark.parametrize("names", NAMES, ids=lambda names: names[0])
@pytest.mark.parametrize("seeds", [range(start, 60, 3) for start in range(3)])
def test_a_log_under_the_hands_as_dealt_or_as_they_are_now_is_the_deal(names, seeds, read):
    for seed in seeds:
        chance, whole = random_deal(seed + 1000 * NAMES.index(names))
        state, tricks = rewound(whole, chance.choice([52, chance.randrange(4, 49)]))
        is_now = not state.is_over and chance.random() < 0.4
        text = log(
            chance, state, names, tricks, dict(enumerate(state.hands)) if is_now else dealt(state)
        )
        found = read(f"Deal 1\n{text}\n\nDeal 2\n{text}")
        assert all(isinstance(each, tuple) for each in found), (found, text)
        assert [hl.State.from_record(record) for _, record in found] == [state] * 2, text


@pytest.mark.parametrize("names", NAMES, ids=lambda names: names[0])
def test_a_log_without_hands_gives_each_player_its_score(names, read):
    for seed in range(25):
        chance, state = random_deal(seed + 1000 * NAMES.index(names))
        roster = f"Players: {', '.join(names)}\n" * (NAMES.index(names) > 3)
        text = roster + log(chance, state, names, state.tricks, {})
        found = read(f"{text}\n\n{text}")
        assert all(isinstance(each, tuple) for each in found), (found, text)
        assert [hl.State.from_record(record) for _, record in found] == [state] * 2, text


@pytest.mark.parametrize("names", NAMES, ids=lambda names: names[0])
def test_one_hand_with_its_pass_and_tricks_gets_the_advice_of_its_view(names, tmp_path):
    for seed in range(25):
        chance, whole = random_deal(seed + 1000 * NAMES.index(names))
        state, tricks = rewound(whole, chance.randrange(4, 45))
        seat = state.turn
        hand = chance.choice([dealt(state)[seat], state.hands[seat]])
        text = log(chance, state, names, tricks, {seat: hand})
        (tmp_path / "hand.txt").write_text(text, encoding="utf-8")
        (entry,) = hl.formats.read_deals(tmp_path / "hand.txt")
        view = hl.View.from_record(as_one_hand(entry._piece.read(), "hearts", {}))
        meant = state.view(seat)
        assert view.seat == (seat if NAMES.index(names) < 4 else 2), text
        told = ("hand", "passing", "passed", "received", "plays")
        assert [view.to_record().get(key) for key in told] == [
            meant.to_record().get(key) for key in told
        ], text
        assert view.turn == view.seat, text
