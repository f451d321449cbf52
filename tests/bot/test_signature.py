"""A checksum of the bot's seeded choices in every game: it changes exactly when the bot does."""

import zlib

import pytest

import heartless as hl
from signatures import BOTS_SIGNATURE

pytestmark = pytest.mark.same_everywhere


@pytest.mark.long_search
def test_the_bots_choices_are_unchanged():
    moves = []
    for seed, game in enumerate(hl.GAMES):
        match, bot = hl.Match(game, seed=seed), hl.Bot(seed=seed)
        while not match.state.is_over:
            moves.append(bot.choose(match.view()))
            match.state.push(moves[-1])
    assert zlib.crc32(bytes(moves)) == BOTS_SIGNATURE
