"""The calls that the fuzzer strings together. What one returns is kept for later ones."""

import copy
import operator
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np
from api_arguments import Source
from api_deals import (
    card,
    new_rules,
    new_state,
    new_view,
    passing,
    remembered_view,
    rules,
    seat,
    state,
    view,
)

import heartless as hl

SET_OPERATORS = (operator.and_, operator.or_, operator.xor, operator.sub, operator.le, operator.eq)
OUTPUTS = ("legal_mask", "legal_bits", "random_actions", "observe")


def cards(s: Source) -> object:
    some = hl.Cards(s.arg([card(s) for _ in range(s.below(6))]))
    # Indexing follows the sequence protocol, in which a step of 0 is a ValueError.
    with suppress(IndexError, ValueError):
        some[s.arg(s.below(8) - 4)]
    other = s.arg(hl.Cards(card(s)))
    s.pick(SET_OPERATORS)(some, other if not isinstance(other, np.ndarray) else [other])
    operator.contains(some, s.arg(card(s)))
    one = s.keep(hl.Card(s.arg(card(s))))
    assert {one, some} == {hl.Card(f"{one}"), hl.Cards(sorted(some))}
    return some


def play(s: Source) -> None:
    deal = state(s)
    for _ in range(s.below(70)):
        if not deal.is_over:
            deal.push(s.pick(deal.legal_moves()))


def push_or_pop(s: Source) -> None:
    deal = state(s)
    if s.flag():
        deal.push(s.arg(card(s)))
    for _ in range(s.below(8)):
        deal.pop()


def pass_cards(s: Source) -> None:
    deal = state(s)
    giver = s.below(deal.rules.players)
    deal.pass_cards(s.arg(giver), s.arg(deal.hands[giver][: s.pick([3, 2, 4, 0])]))


def claim(s: Source) -> object:
    deal = state(s)
    is_quick = sum(map(len, deal.hands)) <= 24  # A claim has no time limit.
    return hl.claim(s.arg(deal), s.arg(seat(s))) if is_quick else None


def can_claim(s: Source) -> bool:
    deal = state(s)
    return hl.can_claim(s.arg(deal.view(s.below(deal.rules.players))))


def record(s: Source) -> hl.State:
    written = state(s).to_record() | s.some(6, side=seat(s), meta={"a": [1]}, leader=seat(s))
    written |= s.some(6, hands=None)
    return hl.State.from_record(s.spoiled(written) if s.flag() else written)


def look(s: Source) -> object:
    """Reads every property of an object, and prints, compares and copies it."""
    thing = s.pick([state, rules, view, batch, match, solver, bot, Source.anything])(s)
    if not type(thing).__module__.startswith("heartless"):
        return None
    for name in dir(type(thing)):
        if not name.startswith("_") or name == "_repr_html_":
            value = getattr(thing, name)
            if name in ("legal_moves", "_repr_html_"):
                value()
    repr(thing), str(thing)
    twin = pickle.loads(pickle.dumps(thing, s.below(pickle.HIGHEST_PROTOCOL + 1)))
    if isinstance(thing, hl.State | hl.Rules | hl.View | hl.Card | hl.Cards):
        assert twin == thing
    return s.pick([copy.copy, copy.deepcopy])(twin)


def restore(s: Source) -> object:
    thing = s.pick([rules, batch, bot])(s)
    blank: Any = object.__new__(type(thing))
    saved = s.spoiled(thing.__getstate__())
    blank.__setstate__(saved)
    return None if isinstance(blank, hl.Bot) else blank  # Its budget may now be of any size.


def table(s: Source) -> dict[str, Any]:
    return {"memory_mb": s.cost(1 + s.below(2)), "threads": s.cost(1 + s.one_in(4))}


def solver(s: Source) -> hl.Solver:
    return s.kept(hl.Solver, lambda s: hl.Solver(**table(s)))


def solve(s: Source) -> object:
    owner, limits = (solver(s), {}) if s.flag() else (hl, table(s))
    limits["time_limit"] = s.cost(s.pick([0.003, 0.001, 0]))
    deal, side = s.arg(state(s)), s.arg(s.pick([None, seat(s), [0, 2], "NS"]))
    match s.below(8):
        case 0:
            return owner.solve(deal, side, **limits)
        case 1:
            return owner.solve_moves(deal, side, **limits)
        case 2:
            return owner.can_slam(deal, side, **limits)
        case 3:
            return owner.can_avoid(deal, side, s.arg([card(s), "QS"]), **limits)
        case 4:
            limits.pop("threads", None)
            owner.solve_selfish_moves(deal, **limits)
            return owner.solve_selfish(deal, **limits)
        case 5:
            return owner.solve_pass(deal, side, **limits)
        case 6:
            return owner.solve_many(s.arg([deal, state(s)]), side, **limits)
        case _:
            few = batch(s)[:3]
            return owner.solve_many(few, **s.some(2, sides=[side] * len(few)), **limits)


def perft(s: Source) -> int:
    return hl.perft(s.arg(state(s)), s.cost(s.below(4)))


def new_match(s: Source) -> hl.Match:
    game = rules(s)
    start = s.some(4, deals=[state(s)], totals=[s.below(110) for _ in range(game.players)])
    return hl.Match(s.arg(game), s.arg(s.below(256)), **start)


def match(s: Source) -> hl.Match:
    return s.kept(hl.Match, new_match)


def play_match(s: Source) -> object:
    game = match(s)
    s.keep(game.view(s.arg(seat(s))))
    while not game.state.is_over:
        game.state.push(s.pick(game.state.legal_moves()))
    game.score_deal(**s.some(slam=s.pick(["self", "others"])))
    return game.state


def resume_match(s: Source) -> hl.Match:
    records = match(s).to_records()
    return hl.Match.from_records(s.spoiled(records) if s.flag() else records)


def new_batch(s: Source) -> hl.Batch:
    options = s.some(dealer=seat(s), bidding=s.one_in(4), auto_reset=True, rotate_dealer=True)
    options |= s.some(passing=passing(s) if s.flag() else [passing(s), passing(s)])
    if s.flag():
        return hl.Batch.from_states(s.arg([state(s)] * s.below(4)), s.arg(1), **options)
    options |= s.some(match=True)
    return hl.Batch(s.arg(rules(s)), s.cost(s.pick([4, 0, 1, 2, 17, 35])), s.arg(1), **options)


def batch(s: Source) -> hl.Batch:
    return s.kept(hl.Batch, new_batch)


def step(s: Source) -> None:
    deals = batch(s)
    for _ in range(s.below(60)):
        deals.step(deals.random_actions())
    actions = deals.random_actions()
    listed = [hl.Card(action) if action >= 0 else -1 for action in actions]
    rewards = np.empty((len(deals), deals.rules.players), np.float32)
    done = rewards.reshape(-1).view(np.bool_)[: len(deals)]
    out = rewards, done if s.one_in(4) else done.copy()
    given: Any = s.pick([actions, listed, actions + 1])
    deals.step(
        s.hostile(given) if s.one_in(3) else given, **s.some(2, out=out, where=actions % 2 == 0)
    )


def fill(s: Source) -> None:
    deals = batch(s)
    method = getattr(deals, s.pick(OUTPUTS))
    method(out=s.hostile(method()) if s.flag() else method())
    deals.observe(s.arg(seat(s)))
    player = hl.Bot(level=s.pick(["simple", "beginner", "easy"]), seed=1)
    s.pick([player.choose_batch, player.policy])(deals, **s.some(where=deals.turn > 0, threads=2))


def rows(s: Source) -> object:
    deals = batch(s)
    numbers = [s.below(8) - 4 for _ in range(1 + s.below(4))]
    picks = [numbers[0], numbers, np.array(numbers), slice(*numbers[:3]), deals.is_over]
    chosen: Any = s.hostile(s.pick(picks)) if s.one_in(4) else s.pick(picks)
    match s.below(3):
        case 0:
            deals.reset(chosen)
        case 1:
            deals[chosen] = s.arg(s.pick([deals, deals[:1], list(deals[:2]), state(s)]))
    return deals[chosen]


def playouts(s: Source) -> None:
    start, count = state(s), s.pick([3, 0, 1, 33, 70, 2100])
    out = s.some(out=np.empty((count, start.rules.players), np.int32))
    given = s.arg(start if s.flag() else start.rules)
    hl.playouts(given, s.cost(count), s.arg(1), threads=s.arg(1 + s.below(2)), **out)


def sample(s: Source) -> object:
    seen = view(s)
    if s.flag():
        return seen.sample_batch(s.cost(1 + s.below(5)), seed=s.arg(1))
    deal = seen.sample(seed=s.arg(s.below(256)), index=s.arg(s.below(256)))
    assert deal.view(seen.seat, totals=seen.totals) == seen
    return deal


def bot(s: Source) -> hl.Bot:
    level = s.pick(["easy", "random", "simple", "beginner", "normal"])
    budget = {"samples": s.cost(1 + s.below(4))} if level == "normal" else {}
    budget |= s.some(8, time_limit=0.002) if budget else {}
    return hl.Bot(seed=s.arg(s.below(256)), level=s.cost(level), **budget)


def ask_bot(s: Source) -> object:
    player, seen = bot(s), view(s)
    if s.flag():
        tried = [s.arg(seen.legal_moves()[: 1 + s.below(4)]) for _ in range(s.below(3))]
        return s.pick(player.advise(s.arg(seen), **s.some(choices=tried)) or [None])
    if s.one_in(8):
        assert player.beliefs(s.arg(seen)).sum(axis=0).max() < 1.001
        return None
    assert player.choose(seen) in seen.legal_moves()
    return None


def arena(s: Source) -> hl.Standings:
    def player(seen: hl.View) -> Any:
        return s.arg(s.pick(seen.legal_moves()))

    players = [hl.Bot(seed=1, level=s.pick(["simple", "random"])), player]
    options = {"duplicate": s.arg(s.one_in(8)), **s.some(progress=lambda _: s.call())}
    standings = hl.arena(s.arg(players), s.arg(rules(s)), deals=s.cost(2), seed=s.arg(1), **options)
    s.keep(standings.difference(s.arg(s.below(2)), **s.some(other=s.below(3))))
    return standings


CALLS: tuple[Callable[[Source], object], ...] = (
    *(cards, new_rules, new_state, new_state, play, play, push_or_pop, record, look, restore),
    *(solve, solve, perft, play_match, resume_match, new_batch, step, fill, rows, playouts),
    *(new_view, new_view, sample, ask_bot, arena, pass_cards, claim, can_claim, remembered_view),
)
