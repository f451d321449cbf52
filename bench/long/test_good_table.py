"""The bot at a good table: against release 0.2.0, against its own advice, and with a memory."""

import numpy as np
import pytest

import heartless as hl
from bot_runs import DEALS, Stopwatch, in_jobs, lead_of, mean_of, play_out, player, seated_deals
from released_bot import PYTHON, released_bot

pytestmark = pytest.mark.long
needs_release = pytest.mark.skipif(PYTHON is None, reason="HEARTLESS_RELEASED is not set")

OTHER_GAMES = {game: hl.Rules(game) for game in hl.GAMES if game != "hearts"} | {
    partners: hl.Rules(partners=partners) for partners in ("separate", "pooled")
}


def duels(rules, our_level, their_level, seed, deals):
    """Alternate seats, each deal both ways round: our lead, and our seconds and moves."""
    ours, rows = hl.Bot(seed=seed, level=our_level), []
    with released_bot(their_level, seed) as theirs:
        for start, _ in seated_deals(rules, seed, deals):
            watch, scores = Stopwatch(), ([], [])
            for parity in (0, 1):
                state = start.copy()
                while not state.is_over:
                    is_ours = state.turn % 2 == parity
                    view = state.view()
                    state.push(watch.timed(ours.choose, view) if is_ours else theirs(view))
                for seat, score in enumerate(state.scores):
                    scores[seat % 2 == parity].append(score)
            rows.append(
                (np.mean(scores[False]) - np.mean(scores[True]), watch.seconds, watch.moves)
            )
    return rows


@needs_release
@pytest.mark.parametrize(("level", "required"), [("normal", 0), ("strong", 0.7)])
def test_against_the_released_strong(pool, report, require_if_full, level, required):
    deals = DEALS // 2
    leads, seconds, moves = in_jobs(pool, duels, "hearts", level, "strong", deals=deals).T
    lead, work = mean_of(leads), f"{level}: lead over the released strong, {deals} deals"
    require_if_full(work, str(lead), f"at least {required}", lead.mean >= required)
    report("  time a move", f"{seconds.sum() / moves.sum() * 1e3:.1f} ms")


@needs_release
@pytest.mark.parametrize("name", OTHER_GAMES)
def test_against_the_released_normal(pool, require_if_full, name):
    deals = DEALS // 4
    lead = mean_of(in_jobs(pool, duels, OTHER_GAMES[name], "normal", "normal", deals=deals)[:, 0])
    work = f"{name}: lead over the released normal, {deals} deals"
    require_if_full(work, str(lead), "not behind", lead.high >= 0)


def costs(level, seed, deals):
    """What one seat's pass and its cards cost in each deal, by advice on other samples."""
    bot, others = hl.Bot(seed=seed, level=level), hl.Bot(seed=seed)
    judge, rows = hl.Bot(seed=seed + 1, samples=2000), []
    for state, seat in seated_deals("hearts", seed, deals):
        dealt, of_cards = state.view(seat), 0
        while not state.is_over:
            view = state.view()
            state.push(move := (bot if view.seat == seat else others).choose(view))
            if view.seat == seat and view.phase == "play" and len(view.legal_moves()) > 1:
                of_cards += judge.advise(view, choices=[move])[0].cost
        passed = state.view(seat).passed
        rows.append((judge.advise(dealt, choices=[passed])[0].cost if passed else 0, of_cards))
    return rows


@pytest.mark.parametrize(("level", "most"), [("normal", 1.0), ("strong", 0.3)])
def test_it_plays_as_it_advises(pool, report, require_if_full, level, most):
    deals = DEALS // 2
    of_pass, of_cards = map(mean_of, in_jobs(pool, costs, level, deals=deals, size=16).T)
    work = f"{level}: what a seat's cards cost, {deals} deals"
    require_if_full(work, str(of_cards), f"at most {most}", of_cards.mean <= most)
    report("  and its pass", str(of_pass))


def gains_from_memory(seed, deals):
    """Its lead over three `simple` with five earlier deals in view, less that with none."""
    bot, simple, rows = hl.Bot(seed=seed), player(seed=seed, level="simple"), []
    alone, played = player(seed=seed), []

    def remembering(state, _):
        return bot.choose(state.view().in_match(played[-5:]))

    for state, _ in seated_deals("hearts", seed, deals + 5):
        without = play_out(state.copy(), 0, alone, simple)
        if len(played) >= 5:
            rows.append(lead_of(play_out(state, 0, remembering, simple), 0) - lead_of(without, 0))
        played.append(without)
    return rows


def test_evidence_lasts(pool, require_if_full):
    gain = mean_of(in_jobs(pool, gains_from_memory, deals=DEALS // 2))
    work = f"lead over three simple, gained by five earlier deals, {DEALS // 2} deals"
    require_if_full(work, str(gain), "above 0", gain.low > 0)
