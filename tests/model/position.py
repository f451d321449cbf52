"""The play of one deal: legal cards, who takes a trick, and the scores."""

from typing import NamedTuple

from model.games import JOKER, SUITS, Game

WHOLE_SUITS = {suit: frozenset(rank + suit for rank in "23456789TXJQKA") for suit in SUITS}


def cards_of(hand):
    """The cards of a hand written as spades.hearts.diamonds.clubs."""
    holdings = zip(hand.split("."), "SHDC", strict=True)
    return frozenset(rank + suit for ranks, suit in holdings for rank in ranks)


def hand_text(game, cards):
    high_first = game.in_order(cards)[::-1]
    return ".".join("".join(card[0] for card in high_first if card[1] == suit) for suit in "SHDC")


def of_suit(cards, suit):
    return WHOLE_SUITS[suit].intersection(cards)


def with_item(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


class Position(NamedTuple):
    game: Game
    hands: tuple
    widow: frozenset
    leader: int
    broken: bool
    taken: tuple
    is_ending: bool
    capot: int | None = None
    trick: tuple = ()
    winners: tuple = ()

    @classmethod
    def from_record(cls, record):
        players = len(record["hands"])
        game = Game(
            record.get("game", "hearts"), **record.get("options", {}) | {"players": players}
        )
        hands = [cards_of(hand) for hand in record["hands"]]
        for move in record.get("passes", []):
            hands[move["from"]] -= set(move["cards"].split())
            hands[move["to"]] |= set(move["cards"].split())
        dealt = frozenset().union(*hands)
        is_ending = len(hands[0]) < game.hand_size
        if is_ending:
            leader = record["leader"]
        elif game.opening == "eldest" or not of_suit(dealt, "C"):
            leader = (record.get("dealer", players - 1) + 1) % players
        else:
            lowest_club = min(of_suit(dealt, "C"), key=game.height)
            leader = next(seat for seat, hand in enumerate(hands) if lowest_club in hand)
        position = cls(
            game=game,
            hands=tuple(hands),
            widow=frozenset(record.get("widow", "").split()) if is_ending else game.pack - dealt,
            leader=leader,
            broken=is_ending and record.get("broken", True),
            taken=tuple(frozenset(text.split()) for text in record.get("taken", [""] * players)),
            is_ending=is_ending,
            capot=record.get("capot"),
        )
        return position.after(*record.get("plays", "").split())

    @property
    def seats(self):
        return range(self.game.players)

    @property
    def turn(self):
        return (self.leader + len(self.trick)) % self.game.players

    @property
    def is_over(self):
        return not any(self.hands)

    @property
    def is_first_trick(self):
        return not self.is_ending and not self.winners

    def legal(self):
        """The cards that may be played: clubs first, and each suit from low to high."""
        hand = self.hands[self.turn]
        return self.game.in_order(self._follows(hand) if self.trick else self._leads(hand))

    def _follows(self, hand):
        if following := of_suit(hand, self.trick[0][1]):
            return following
        if self.is_first_trick and not self.game.first_trick_penalties:
            return hand - self.game.penalty_cards or hand
        return hand

    def _leads(self, hand):
        game = self.game
        if self.is_first_trick and game.opening != "eldest" and (clubs := of_suit(hand, "C")):
            return clubs if game.opening == "any-club" else {min(clubs, key=game.height)}
        if self.broken or game.breaking == "none":
            return hand
        others = hand - of_suit(hand, "H")
        if others == {"QS"} and "QS" in game.penalty_cards and not game.queen_forced:
            return hand
        return others or hand

    def after(self, *cards):
        position = self
        for card in cards:
            position = position._play(card)
        return position

    def _play(self, card):
        game, trick = self.game, (*self.trick, card)
        turn = self.turn
        hands = with_item(self.hands, turn, self.hands[turn] - {card})
        if len(trick) < game.players:
            return self._replace(hands=hands, trick=trick)
        winning_suit = "H" if JOKER in trick else trick[0][1]
        winning_card = max(of_suit(trick, winning_suit), key=game.height)
        winner = (self.leader + trick.index(winning_card)) % game.players
        takes_widow = self.is_first_trick if game.widow == "first" else not any(hands)
        haul = self.taken[winner] | set(trick) | (self.widow if takes_widow else set())
        queen_breaks = game.breaking == "hearts-or-queen" and "QS" in game.penalty_cards
        breaks = bool(of_suit(trick, "H")) or (queen_breaks and "QS" in trick)
        return self._replace(
            hands=hands,
            trick=(),
            leader=winner,
            broken=self.broken or breaks,
            taken=with_item(self.taken, winner, haul),
            winners=(*self.winners, winner),
        )

    def pile(self, seat):
        if self.game.partners == "pooled":
            return self.taken[seat] | self.taken[(seat + 2) % 4]
        return self.taken[seat]

    def made_slam(self, seat):
        return self.game.slam != "none" and self.game.penalty_cards <= self.pile(seat)

    def took_every_trick(self, seat):
        return set(self.winners) <= self.game.pool_of(seat)

    def scores(self):
        """The scores of a finished deal."""
        for seat in self.seats:
            if self.made_slam(seat):
                return self._slam_scores(seat)
        scores = self._card_scores() if self.capot is None else self._capot_scores()
        for seat in self.seats:
            if not self.is_ending and self.game.pool_of(seat).isdisjoint(self.winners):
                scores[seat] -= self.game.no_trick_bonus
        return scores

    def score_of(self, side):
        """Pooled partners have one score between them."""
        scores = self.scores()
        ours = [scores[seat] for seat in side]
        return ours[0] if self.game.partners == "pooled" else sum(ours)

    def _card_scores(self):
        scores = [self.game.points(self.pile(seat)) for seat in self.seats]
        if self.game.name == "slobberhannes":
            first, last = self.winners[0], self.winners[-1]
            scores[last] += 1
            if not self.is_ending:
                scores[first] += 1
                if first == last and "QC" in self.taken[first]:
                    others = self.game.points(self.taken[first] - {"QC"})
                    is_added = self.game.all_three == "add"
                    scores[first] = scores[first] + 1 if is_added else others - 4
        return scores

    def _slam_scores(self, maker):
        game, makers = self.game, self.game.pool_of(maker)
        is_sun = game.sun and not self.is_ending and self.took_every_trick(maker)
        total = game.sun_value if is_sun else game.slam_value
        scores = [game.points(self.pile(seat) - game.penalty_cards) for seat in self.seats]
        if game.slam == "self":
            return [score - total * (seat in makers) for seat, score in enumerate(scores)]
        bonus = 10 if game.grand_slam and game.bonus_card in self.pile(maker) else 0
        return [
            score + bonus + (0 if seat in makers else total) for seat, score in enumerate(scores)
        ]

    def _capot_scores(self):
        if self.took_every_trick(self.capot):
            return [0 if seat == self.capot else 5 for seat in self.seats]
        scores = self._card_scores() if self.game.count_after_capot else [0 for _ in self.seats]
        scores[self.capot] += 5
        return scores
