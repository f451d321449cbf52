"""Rules, states and views for the fuzzer, valid often enough for other calls to go deep."""

import random
from typing import Any

from api_arguments import Source

import heartless as hl

FLAGS = (
    *("first_trick_penalties", "queen_forced", "grand_slam", "joker", "ace_high", "capot_bids"),
    *("count_after_capot", "sun"),
)


def card(s: Source) -> Any:
    return s.pick([int, str, hl.Card])(hl.Card(s.below(55)))


def seat(s: Source) -> Any:
    return s.pick([0, 1, 2, 0, 1, 2, 3, 4, 6, "W"])


def passing(s: Source) -> str:
    direction = s.pick(["left", "right", "each", "across", "none"])
    return f"{s.below(18)} {direction}" if s.one_in(3) else direction


def option(s: Source) -> tuple[str, object]:
    match s.below(8):
        case 0 | 1:
            return "players", 3 + s.below(5)
        case 2:
            return s.pick(FLAGS), s.flag()
        case 3:
            return s.pick(["queen", "no_trick_bonus", "target", "length", "reset_to"]), s.below(
                103
            ) - 51
        case 4:
            return "values", {card(s): s.below(101) - 50 for _ in range(s.below(20))}
        case 5:
            return s.pick([("bonus_card", card(s)), ("widow_size", s.below(14))])
        case 6:
            return "passing", [passing(s) for _ in range(s.below(4))]
    name, choices = s.pick(
        [
            ("opening", "lowest-club any-club eldest"),
            ("breaking", "hearts hearts-or-queen none"),
            ("slam", "others self none"),
            ("widow", "first last"),
            ("partners", "separate pooled none"),
            ("all_three", "add deduct"),
            ("slam_choice", "fixed maker unless-losing"),
        ]
    )
    return name, s.pick(choices.split())


def new_rules(s: Source) -> hl.Rules:
    options = dict(option(s) for _ in range(s.below(4)))
    return hl.Rules(s.arg(s.pick(hl.GAMES)), **s.some(1, **options))


def rules(s: Source) -> hl.Rules:
    return s.kept(hl.Rules, new_rules)


def new_state(s: Source) -> hl.State:
    game = rules(s)
    if s.one_in(3):
        return new_ending(s, game)
    options = s.some(dealer=seat(s), passing=passing(s), bidding=game.capot_bids)
    return hl.State.random(s.arg(game), s.arg(s.below(256)), s.arg(0), **options)


def new_ending(s: Source, game: hl.Rules) -> hl.State:
    pack = list(game.pack)
    # Unshuffled, the hands are of few suits, which a fair deal seldom gives.
    if seed := s.below(64):
        random.Random(seed).shuffle(pack)
    size, players = 1 + s.below(game.hand_size), game.players
    hands = [pack[place * size : (place + 1) * size] for place in range(players)]
    text = " ".join(
        ".".join("".join(str(c.rank) for c in hand if c.suit == suit) for suit in "SHDC")
        for hand in hands
    )
    rest = pack[size * players :]
    taken = [rest[game.widow_size + place :: players] for place in range(players)]
    if s.one_in(3):
        taken = [rest[game.widow_size :], *[[]] * (players - 1)]
    options = s.some(broken=False, taken=taken, widow=rest[: game.widow_size], dealer=seat(s))
    return hl.State.parse(s.arg(text), s.arg(game), leader=s.arg(s.below(players)), **options)


def state(s: Source) -> hl.State:
    return s.kept(hl.State, new_state)


def new_view(s: Source) -> hl.View:
    deal = state(s)
    players = deal.rules.players
    own = s.below(players) if deal.turn is None or s.one_in(4) else deal.turn
    totals = s.some(totals=[s.below(128) - 16 for _ in range(players)])
    if s.flag():
        return deal.view(s.arg(own), **totals)
    known = knowledge(deal, own) | totals
    if s.one_in(3):
        plays = [*known["plays"], *(card(s) for _ in range(s.below(4)))]
        known |= s.some(plays=plays, leader=seat(s), capot=seat(s), widow=card(s), bidding=True)
    return hl.View(**(s.spoiled(known) if s.one_in(4) else known))


def remembered_view(s: Source) -> hl.View:
    deal = state(s)
    own, gone = deal.turn or 0, [each for trick in deal.tricks for each in trick.cards]
    known = {"rules": deal.rules, "seat": own, "hand": deal.hands[own], "gone": gone}
    known |= {"trick": deal.trick, **s.some(2, points=deal.scores, voids={seat(s): s.pick("SHDC")})}
    won = [sum(trick.winner == each for trick in deal.tricks) for each in range(len(deal.hands))]
    known |= s.some(tricks_won=won, first_trick_winner=seat(s), capot=seat(s))
    return hl.View.from_memory(**(s.spoiled(known) if s.one_in(4) else known))


def knowledge(deal: hl.State, own: int) -> dict[str, Any]:
    """The arguments by which an app would build a seat's view."""
    record = deal.to_record()
    start = hl.State.from_record(record | dict.fromkeys(["plays", "passes", "bids", "capot"]))
    known: dict[str, Any] = {"rules": deal.rules, "seat": own, "hand": start.hands[own]}
    known |= {key: record[key] for key in ("dealer", "passing", "capot", "leader") if key in record}
    known |= {"plays": record.get("plays", "").split(), "bidding": deal.phase == "bidding"}
    known["widow"] = start.widow & deal.taken[own]
    for key, end in (("passed", "from"), ("received", "to")):
        known[key] = " ".join(
            each["cards"] for each in record.get("passes", []) if each[end] == own
        )
    if deal.is_ending:
        unseen = hl.Cards([each for hand in (*start.hands, start.widow) for each in hand])
        known |= {"unseen": unseen - start.hands[own], "broken": start.broken, "taken": start.taken}
    return known


def view(s: Source) -> hl.View:
    return s.kept(hl.View, new_view)
