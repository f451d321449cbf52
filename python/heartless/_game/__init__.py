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
    deal_string,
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
    close_match,
    file_faults,
    flag,
    fresh_seed,
    hint,
    is_collection,
    known_name,
    name_key,
    read_progress,
    read_seconds,
    read_seed,
    read_threads,
    shown,
    whole_number,
)
from heartless._game.claims import play_out_claim
from heartless._game.facts import Totals, read_totals
from heartless._game.labels import describes_deal, option_named
from heartless._game.logs import before_passing, could_be_played, is_whole_deal, trick_winner
from heartless._game.match import SLAM_CHOICES, Match, MatchFollower, deal_of_match, is_being_played
from heartless._game.memory import remembered_cards
from heartless._game.options import OPTIONS, checked_options, named_options, read_pass
from heartless._game.passes import Pass, passes_of, plan_passing, read_passes
from heartless._game.records import (
    KEYS,
    Context,
    check_keys,
    is_slip_for,
    labels_of,
    meant_key,
    options_of_record,
    with_defaults,
)
from heartless._game.rules import (
    GAMES,
    Rules,
    as_rules,
    game_named,
    settings_of,
    side_of,
    side_score,
    table_sizes,
    usual_seat,
    whole_side,
)
from heartless._game.seats import (
    COMPASS,
    POINTS,
    SeatLike,
    SideLike,
    compass_letters,
    read_seat,
    read_side,
    seat_name,
    seat_names,
    seat_number,
    seats_in,
)
from heartless._game.spelling import (
    HAND_FORM,
    INVISIBLE,
    SYMBOLS,
    WORDS,
    read_card,
    read_cards,
    read_hand_cards,
    read_with_small_cards,
    tidy,
)
from heartless._game.state import State, Trick, View, after, dealt, rewound, under_options
