"""Random games, deals and positions as records, made with the model alone; and played States."""

from random import Random

from hypothesis import strategies as st

import heartless as hl
import model
from model.games import CAPOT_GAMES, SHORT_PACK_GAMES

# The most cards that the model searches in a few hundredths of a second, by number of players.
SEARCHABLE = {3: 12, 4: 14, 5: 15, 6: 15, 7: 15}

# A seed shuffles far more evenly than Hypothesis's own draws, which favour sorted packs.
shufflers = st.integers(0, 2**32).map(Random)

# What a record's `meta` may be, rich in the characters that mean something in some format.
_texts = st.text(max_size=8) | st.text(' "\\#;,{}[]=?-\n', max_size=8)
json_values = st.recursive(
    st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | _texts,
    lambda values: st.lists(values, max_size=3) | st.dictionaries(_texts, values, max_size=3),
    max_leaves=5,
)


@st.composite
def games(draw, name):
    is_short = name in SHORT_PACK_GAMES
    options = {"players": draw(st.sampled_from([4, 3, 5, 6] if is_short else [4, 3, 5, 6, 7]))}
    rng = draw(shufflers)
    chance = draw(st.sampled_from([0.3, 0.0, 0.6]))

    def perhaps(option, *choices):
        if rng.random() < chance:
            options[option] = rng.choice(choices)

    perhaps("opening", "lowest-club", "any-club", "eldest")
    perhaps("first_trick_penalties", True, False)
    perhaps("breaking", "hearts", "hearts-or-queen", "none")
    perhaps("no_trick_bonus", 1, 5, 10)
    perhaps("queen", 0, 5, 13, 25)
    perhaps("bonus_card", "JD", "TD", "8C", "9H")
    if model.Game(name, **options).breaking != "none":
        options["queen_forced"] = rng.random() < 0.5
    if is_short:
        perhaps("ace_high", True, False)
    else:
        perhaps("slam", "others", "self", "none")
        perhaps("joker", True, False)
        if model.Game(name, **options).slam != "none":
            perhaps("sun", True)
        if options["players"] == 4 and rng.random() < 0.5:
            options["partners"] = rng.choice(["separate", "pooled"])
    if name == "slobberhannes":
        perhaps("all_three", "deduct")
    if name in CAPOT_GAMES:
        perhaps("count_after_capot", True)
    game = model.Game(name, **options)
    if game.bonus_card and game.slam == "others":
        perhaps("grand_slam", True, False)
    if rng.random() < chance:
        options["widow"] = rng.choice(["first", "last"])
        options["widow_size"] = len(game.pack) % game.players or game.players
    if rng.random() < chance:
        cards = rng.sample(game.in_order(game.pack - {game.bonus_card}), rng.randint(1, 6))
        options["values"] = {card: rng.choice([-50, -7, -1, 0, 1, 2, 7, 50]) for card in cards}
    if model.Game(name, **options).slam != "none":
        perhaps("slam_value", 1, 10, 50, 500)
    if options.get("sun"):
        perhaps("sun_value", 1, 39, 500)
    if rng.random() < chance:
        options["left_out"] = _cards_to_leave_out(model.Game(name, **options), rng)
    game = model.Game(name, **options)
    if rng.random() < chance and (most := min(game.hand_size - 4, 4)) > 0:
        worst = sorted(game.in_order(game.pack), key=game.values.get)[-6:]
        options["unpassable"] = " ".join(rng.sample(worst, rng.randint(1, most)))
    return model.Game(name, **options)


def _cards_to_leave_out(game, rng):
    """Any that no option names, and often those that count or most of a suit. Hands keep six."""
    whole = model.Game(game.name, **game.options | {"left_out": ""})
    kept = {game.options.get("bonus_card"), *game.options.get("values", ())}
    kept |= {*game.in_order(game.penalty_cards)[:1], *["QS"] * ("queen" in game.options)}
    kept |= {"QC"} if game.all_three == "deduct" else set()
    kept |= {game.bonus_card} if game.options.get("grand_slam") else set()
    suit, pull = rng.choice("CCDHS"), rng.choice([0, 0.5])
    cards = whole.in_order(whole.pack - kept)
    cards.sort(key=lambda card: rng.random() - pull * bool(whole.values[card]) - (card[1] == suit))
    hand_size = rng.randint(min(game.hand_size, 6), game.hand_size)
    return " ".join(cards[: len(whole.pack) - game.widow_size - hand_size * game.players])


@st.composite
def deals(draw, name):
    """A deal played to its end. In half of them the table tries to hand one seat a slam."""
    game, rng = draw(games(name)), draw(shufflers)
    shooter = rng.randrange(game.players) if rng.random() < 0.5 else None
    record = _record(game, *_deal(game, rng, shooter))
    record["dealer"] = rng.randrange(game.players)
    if name in CAPOT_GAMES and rng.random() < 0.4:
        record["capot"] = rng.randrange(game.players) if shooter is None else shooter
    position, plays = model.Position.from_record(record), []
    while not position.is_over:
        plays.append(_choose(position, rng, shooter))
        position = position.after(plays[-1])
    return record | {"plays": " ".join(plays)}


@st.composite
def late_positions(draw, name, most_cards=SEARCHABLE):
    """The last tricks of a deal with its history, most often in the middle of a trick."""
    record = draw(deals(name))
    left = most_cards[len(record["hands"])] - draw(st.integers(0, 4))
    return record | {"plays": " ".join(record["plays"].split()[:-left])}


@st.composite
def endings(draw, name, most_cards=SEARCHABLE):
    """An ending rich in cards that count. In half of them one seat has all that were taken."""
    game, rng = draw(games(name)), draw(shufflers)
    if game.widow == "first":
        game = model.Game(name, **game.options | {"widow": "last", "widow_size": game.widow_size})
    size = min(-(-most_cards[game.players] // game.players), game.hand_size - 1)
    pull = rng.choice([0, 0.3, 0.6])
    pack = game.in_order(game.pack)
    pack.sort(key=lambda card: rng.random() - pull * bool(game.values[card]))
    dealt = rng.sample(pack[: size * game.players], size * game.players)
    rest = pack[len(dealt) :]
    widow, rest = rest[: game.widow_size], rest[game.widow_size :]
    record = _record(game, [dealt[seat :: game.players] for seat in range(game.players)], widow)
    takers = [rng.randrange(game.players)] if rng.random() < 0.5 else range(game.players)
    taker = {card: rng.choice(takers) for card in rest if game.values[card]}
    record["taken"] = [
        " ".join(card for card in taker if taker[card] == seat) for seat in range(game.players)
    ]
    record["leader"] = rng.randrange(game.players)
    record["broken"] = any(card[1] == "H" or card == "QS" for card in taker) or rng.random() < 0.5
    position, plays = model.Position.from_record(record), []
    for _ in range(max(len(dealt) - most_cards[game.players], rng.randrange(game.players))):
        plays.append(rng.choice(position.legal()))
        position = position.after(plays[-1])
    return record | {"plays": " ".join(plays)}


def positions(name, most_cards=SEARCHABLE):
    return late_positions(name, most_cards) | endings(name, most_cards)


@st.composite
def whole_deals(draw, name):
    """A State played at random from the deal on, with any dealer, pass and bids."""
    game, rng = draw(games(name)), draw(shufflers)
    rules = hl.Rules(name, **game.options)
    passable = game.hand_size - len(game.unpassable)
    state = hl.State.random(
        rules,
        rng.getrandbits(64),
        dealer=rng.randrange(rules.players),
        passing=rng.choice([None, "2 left", "1 right", *["1 each"] * (passable > 5)]),
        bidding=rules.capot_bids and rng.random() < 0.7,
    )
    while not state.is_over:
        state.push(rng.choice(state.legal_moves()))
    return state


def every_point_of(state):
    """The state, and each one before it, back to the first."""
    states, state = [state], state.copy()
    for _ in state._moves():
        state.pop()
        states.append(state.copy())
    return states


def seats(record):
    return st.sampled_from(range(len(record["hands"])))


def sides(record):
    """One seat, or a partnership."""
    if record["options"].get("partners") == "pooled":
        return st.sampled_from([[0, 2], [1, 3]])
    most = len(record["hands"]) - 1
    partners = st.lists(seats(record), min_size=2, max_size=most, unique=True)
    return seats(record).map(lambda seat: [seat]) | partners


def _record(game, hands, widow):
    record = {"game": game.name, "options": game.options}
    record["hands"] = [model.hand_text(game, hand) for hand in hands]
    return record | ({"widow": " ".join(widow)} if widow else {})


def _deal(game, rng, shooter):
    pack = rng.sample(game.in_order(game.pack), len(game.pack))
    if shooter is not None:
        pack.sort(key=lambda card: -game.height(card) + rng.uniform(0, 2.5))
        pack[game.hand_size :] = rng.sample(pack[game.hand_size :], len(pack) - game.hand_size)
    size = game.hand_size
    hands = [pack[seat * size : (seat + 1) * size] for seat in range(game.players)]
    hands.insert(shooter or 0, hands.pop(0))
    return hands, pack[game.players * size :]


def _choose(position, rng, shooter):
    legal = position.legal()
    if shooter is None:
        return rng.choice(legal)
    pick = max if position.turn == shooter else min
    return pick(legal, key=lambda card: position.game.height(card) + rng.uniform(0, 2))
