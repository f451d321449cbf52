"""Each game's pack, card values and options. A card is its name: "QS", or "XH" for the Joker."""

from itertools import product

JOKER = "XH"
SUITS = "CDHS"

AMERICAN = {
    "players": 4,
    "opening": "lowest-club",
    "first_trick_penalties": False,
    "breaking": "hearts",
    "queen_forced": True,
    "slam": "others",
}
BASIC = AMERICAN | {"queen_forced": False, "slam": "self"}
UNRESTRICTED = BASIC | {
    "opening": "eldest",
    "first_trick_penalties": True,
    "breaking": "none",
    "slam": "none",
}
GAMES = {
    "hearts": AMERICAN,
    "basic": BASIC,
    "joker": BASIC | {"joker": True},
    "omnibus": BASIC | {"bonus_card": "JD", "grand_slam": True},
    "pink-lady": BASIC,
    "spot": BASIC,
    "widow": BASIC,
    "heartsette": BASIC | {"widow": "first"},
    "black-maria": UNRESTRICTED | {"players": 3},
    "polignac": UNRESTRICTED | {"ace_high": False},
    "polignac-queens": UNRESTRICTED,
    "slobberhannes": UNRESTRICTED | {"ace_high": False},
}
SHORT_PACK_GAMES = ("polignac", "polignac-queens", "slobberhannes")
CAPOT_GAMES = ("polignac", "polignac-queens")
DROPPED_IN_ORDER = {"hearts": ["2D", "2C", "3D", "3C"], "black-maria": ["2C", "2D", "3C", "3D"]}
WIDOW_SIZES = {
    "widow": {3: 4, 4: 4, 5: 2, 6: 4, 7: 3},
    "heartsette": {3: 3, 4: 3, 5: 2, 6: 4, 7: 3},
}


class Game:
    def __init__(self, name="hearts", **options):
        self.name = name
        self.options = options
        chosen = GAMES[name] | options
        self.players = chosen["players"]
        self.opening = chosen["opening"]
        self.first_trick_penalties = chosen["first_trick_penalties"]
        self.breaking = chosen["breaking"]
        self.queen_forced = chosen["queen_forced"]
        self.slam = chosen["slam"]
        self.bonus_card = chosen.get("bonus_card")
        self.grand_slam = chosen.get("grand_slam", False)
        self.no_trick_bonus = chosen.get("no_trick_bonus", 0)
        self.count_after_capot = chosen.get("count_after_capot", False)
        self.sun = chosen.get("sun", False)
        self.partners = chosen.get("partners", "none")
        self.all_three = chosen.get("all_three", "add")
        self.ranks = "23456789TXJQKA" if chosen.get("ace_high", True) else "789TAJQK"
        self._order = {r + s: n for n, (s, r) in enumerate(product(SUITS, self.ranks))}
        self.unpassable = frozenset(chosen.get("unpassable", "").split())
        self.pack = self._pack(chosen.get("joker", False), chosen.get("left_out"))
        if self.bonus_card not in self.pack:
            self.bonus_card = None
        self.widow = chosen.get("widow", "last")
        usual_size = WIDOW_SIZES.get(name, {}).get(self.players, len(self.pack) % self.players)
        self.widow_size = chosen.get("widow_size", usual_size)
        self.hand_size = (len(self.pack) - self.widow_size) // self.players
        self.values = {card: self._usual_value(card) for card in self.pack}
        if "queen" in chosen:
            self.values["QS"] = chosen["queen"]
        if self.bonus_card:
            self.values[self.bonus_card] = -10
        self.values |= chosen.get("values", {})
        self.penalty_cards = frozenset(card for card in self.pack if self.values[card] > 0)
        self.slam_value = chosen.get("slam_value", self.points(self.penalty_cards))
        self.sun_value = chosen.get("sun_value", 2 * self.slam_value)

    def side_of(self, seat):
        return {seat} if self.partners == "none" else {seat, (seat + 2) % 4}

    def pool_of(self, seat):
        """The seats that keep their tricks together."""
        return self.side_of(seat) if self.partners == "pooled" else {seat}

    def height(self, card):
        return self.ranks.index(card[0])

    def in_order(self, cards):
        """Clubs, diamonds, hearts, spades, each from low to high."""
        return sorted(cards, key=self._order.__getitem__)

    def points(self, cards):
        return sum(map(self.values.__getitem__, cards))

    def _pack(self, has_joker, left_out):
        ranks = "789TJQKA" if self.name in SHORT_PACK_GAMES else "23456789TJQKA"
        pack = {rank + suit for rank in ranks for suit in SUITS}
        if has_joker:
            pack = pack - {"2H"} | {JOKER}
        return frozenset(pack - set(self._usually_out() if left_out is None else left_out.split()))

    def _usually_out(self):
        if self.name in SHORT_PACK_GAMES:
            return [] if self.players == 4 else ["7S", "7C"]
        if self.name == "heartsette" and self.players <= 4:
            return ["2S"]
        return DROPPED_IN_ORDER.get(self.name, [])[: 52 % self.players]

    def _usual_value(self, card):
        rank, suit = card
        if card == JOKER:
            return 5
        if self.name in CAPOT_GAMES:
            counts = rank == ("J" if self.name == "polignac" else "Q")
            return (2 if suit == "S" else 1) if counts else 0
        if self.name == "slobberhannes":
            return 1 if card == "QC" else 0
        if self.name == "spot":
            pips = int(rank) if rank.isdigit() else 11 if rank == "A" else 10
            return pips if suit == "H" else 0
        extras = {"pink-lady": {"QH": 13}, "black-maria": {"KS": 10, "AS": 7}}.get(self.name, {})
        return ({"QS": 13} | extras).get(card, 1 if suit == "H" else 0)

    def __repr__(self):
        return f"Game({self.name!r}, **{self.options!r})"
