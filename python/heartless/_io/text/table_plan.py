"""Which seat each label and each player's name of a typed deal stands for."""

import re
from collections import Counter
from collections.abc import Sequence

from heartless._game.checks import shown
from heartless._game.seats import COMPASS
from heartless._io.play import TypedTrick
from heartless._io.seating import MOST_HANDS, Label, counts_from_one, hand_in, is_name
from heartless._io.source import Fields
from heartless._io.text.grammar import ME, label_of
from heartless._io.text.hands import Row, owners_in
from heartless._io.text.tokens import Fact
from heartless._io.text.tricks import Trick
from heartless.errors import InvalidDeal

_RING: dict[Label | None, int] = {ME: 0, "left": 1, "across": 2, "opposite": 2, "right": 3}


class TablePlan:
    def __init__(self, fields: Fields, rows: list[Row], facts: list[Fact], tricks: list[Trick]):
        hands, (seats, names) = fields.get("hands", []), owners_in(rows)
        # A lone trick may be unfinished.
        self.players = len(hands) or (len(tricks[0].cards) if len(tricks) > 1 else None)
        self._why_so_many = "" if hands else f": trick 1 has {self.players} cards"
        size = self.players or len(COMPASS)
        named = {who for fact in facts if fact.key != "alias" for who in (fact.who, fact.other)}
        self._first = int(size in named or (bool(hands) and counts_from_one(seats)))
        self._places: dict[Label | None, int] = {}
        aliases = [fact for fact in facts if fact.key == "alias"]
        for _, text, seat, name, _ in aliases:
            if text and len(aliases) < 3 and name not in (*named, ME):
                raise InvalidDeal(f"cannot read {shown(text)}: write it as in 'West to lead'")
            self._places[name] = self.seat(seat)
        for roster in (fact.text for fact in facts if fact.key == "roster"):
            listed = re.split(r",|;|/|\band\b" if "," in roster else " ", roster.rstrip("."))
            players = map(label_of, filter(str.strip, listed))
            self._places = {name: seat for seat, name in enumerate(players)} | self._places
        if hands and len(names) == len(hands):  # They are listed clockwise, unless we know better.
            places = next((each for each in (self._places, _RING) if each.keys() >= {*names}), {})
            numbered = sorted(names) if str(names[0]).startswith("hand") else names
            order = sorted(numbered, key=lambda name: places.get(name, 0))
            fields["hands"] = hands = [hands[names.index(name)] for name in order]
            self._places |= {name: seat for seat, name in enumerate(order)}
        played = [pair for trick in tricks for pair in zip(trick.seats, trick.cards, strict=True)]
        # Any trick that names each of its players shows how they sit.
        circle = max((each.seats for each in tricks if None not in each.seats), key=len, default=[])
        self.is_fixed = bool(self._places or seats) or not all(map(is_name, circle))
        holders = {card: at for at, hand in enumerate(hands) for card in hand_in(hand or "") or ()}
        known = [(who, self.seat(who)) for who in circle if self.knows(who)]
        known = known or [(who, holders[card]) for who, card in played if card in holders]
        shifts = Counter(seat - circle.index(who) for who, seat in known if who in circle)
        for place, who in enumerate(circle, max(shifts, key=shifts.__getitem__, default=0)):
            self._places.setdefault(who, place % size)
        # The player of a lone hand. One who is yet to play to the first trick sits next.
        held = hand_in(fields.get("own_hand", "")) or ()
        givers = [fact.who for fact in facts if fact.key == "pass"]
        clues = [*seats, *names, *named & {ME}, *(who for who, c in played if c in held), *givers]
        self.own = next((who for who in clues if who is not None), ME)
        if held and circle and len(circle) < size and not self.knows(self.own):
            self._places[self.own] = (self.seat(circle[-1]) + 1) % size
        if held and self.knows(self.own):
            self._places.setdefault(ME, self.seat(self.own))
            fields["seat"] = self.seat(self.own)

    def knows(self, who: Label | None) -> bool:
        return who is not None and (who in self._places or not is_name(who))

    def seat(self, who: Label | None) -> int:
        number = who - self._first if isinstance(who, int) else self._places.get(who, -1)
        if who in COMPASS:
            number = COMPASS.index(who) if self.players in (len(COMPASS), None) else -1
        if not 0 <= number < (self.players or MOST_HANDS):
            size = f" of {self.players}{self._why_so_many}" if self.players else ""
            raise InvalidDeal(f"there is no seat {shown(str(who).title())} at this table{size}")
        return number

    def trick(self, trick: Trick) -> TypedTrick:
        named: Sequence[Label | None] = [who for who in trick.seats if who is not None]
        is_seated = len(named) == len(trick.cards)
        if named and not is_seated and named != trick.seats[:1]:
            raise InvalidDeal("name a seat for every card of a trick, or only its leader")
        leader = trick.leader if is_seated or not named else named[0]
        first, winner = (None if who is None else self.seat(who) for who in (leader, trick.winner))
        return tuple(trick.cards), tuple(map(self.seat, named)) * is_seated, first, winner
