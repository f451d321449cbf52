"""Today's bot against that of release 0.1.0: in deals, in matches, and at stopping the moon."""

import pytest

import heartless as hl
from bot_runs import (
    DEALS,
    IS_FULL,
    in_jobs,
    lead_of,
    luck_of,
    mean_of,
    play_out,
    player,
    seated_deals,
)
from yardstick import Yardstick, released_python

pytestmark = pytest.mark.long

SECONDS = 0.01


@pytest.fixture(scope="module", autouse=True)
def built():
    released_python()


def leads(game, seed, deals):
    new, rows = player(seed=seed, time_limit=SECONDS), []
    with Yardstick(seed=seed, time_limit=SECONDS) as old:
        for state, seat in seated_deals(game, seed, deals):
            luck = luck_of(state, seat)
            rows.append((lead_of(play_out(state, seat, new, old), seat), luck))
    return rows


def measured_lead(pool, report, game, deals, *targets):
    plain, luck = in_jobs(pool, leads, game, deals=deals).T
    lead = mean_of(plain - luck)
    report(f"{game}: lead over old bots, {deals} deals", str(lead), *targets)
    report("  with the luck of the cards left in", str(mean_of(plain)))
    return lead


def test_lead_in_hearts(pool, report):
    lead = measured_lead(pool, report, "hearts", DEALS, "1.5", "3")
    assert not IS_FULL or lead.mean >= 1.5


@pytest.mark.parametrize("game", hl.GAMES[1:])
def test_lead_in_other_games(pool, report, game):
    lead = measured_lead(pool, report, game, DEALS // 4, "not behind", "ahead")
    assert not IS_FULL or lead.high >= 0


def wins(seed, matches):
    new, rows = player(seed=seed), []
    with Yardstick(seed=seed) as old:
        for number in range(matches):
            match, seat = hl.Match(seed=seed + number), number % 4
            while not match.is_over:
                play_out(match.state, seat, new, old, match.totals)
                match.score_deal()
            rows.append(100 * (seat in match.winners))
    return rows


def test_matches(pool, report):
    won = mean_of(in_jobs(pool, wins, deals=DEALS // 5, size=8))
    report(f"matches won against three old bots, of {DEALS // 5}", f"{won} %", "35%", "45%")
    assert not IS_FULL or won.mean >= 35


def moons(seed, deals):
    """Whether one old bot shoots the moon, against new bots and against old ones."""
    with Yardstick(seed=seed) as old:
        return [
            [
                play_out(state.copy(), seat, old, others).slam_maker == seat
                for others in (player(seed=seed), old)
            ]
            for state, seat in seated_deals("hearts", seed, deals)
        ]


def test_moons_conceded(pool, report):
    by_new, by_old = in_jobs(pool, moons).sum(axis=0)
    figure = f"{by_new} against {by_old}: {by_new / max(by_old, 1):.2f}"
    report(f"an old bot's moons, against new and old, {DEALS} deals", figure, "half", "a third")
    assert not IS_FULL or by_new <= by_old / 2
