"""Cards, seats, rules, states, views, matches and their records.

Higher layers import what they need from here, and not from the modules behind it.
"""

from heartless._game.cards import (
    CARDS,
    CLEAN_HAND,
    JOKER,
    Card,
    CardLike,
    Cards,
    CardsLike,
    bits_of,
    card_list,
    card_names,
    dotted,
    from_bits,
    from_indexes,
    hand_cards,
    in_order,
    write_hand,
)
from heartless._game.checks import (
    LARGE,
    MOST_SEED,
    MOST_THREADS,
    as_int,
    at,
    flag,
    hint,
    is_collection,
    known_name,
    name_key,
    read_progress,
    read_seconds,
    read_seed,
    shown,
    whole_number,
)
from heartless._game.match import Match, deal_of_match
from heartless._game.options import named_options, read_pass
from heartless._game.passes import Pass, plan_passing
from heartless._game.records import KEYS, Context, check_keys, meant_key
from heartless._game.rules import GAMES, Rules, as_rules, game_named
from heartless._game.seats import (
    COMPASS,
    SeatLike,
    SideLike,
    read_seat,
    read_side,
    seat_name,
    seat_names,
    seat_number,
)
from heartless._game.spelling import (
    HAND_FORM,
    INVISIBLE,
    SYMBOLS,
    WORDS,
    read_card,
    read_cards,
    read_hand_cards,
    tidy,
)
from heartless._game.state import State, Trick, View
