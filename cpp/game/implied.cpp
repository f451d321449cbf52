#include "game/implied.hpp"

#include <algorithm>

#include "game/api.hpp"
#include "game/fields.hpp"

namespace heartless {
namespace {

using ListedTricks = std::vector<ListedTrick>;

int size_of(const ListedTrick& trick) { return static_cast<int>(trick.cards.size()); }

void check_form(const ListedTrick& trick, int players) {
    for (const Move card : trick.cards) api::moves_of({card});  // It refuses a bid.
    if (!trick.seats.empty() && trick.seats.size() != trick.cards.size()) {
        throw InvalidDeal("name a seat for every card of a trick, or only its leader");
    }
    for (const Seat seat : trick.seats) check_seat(seat, players, "player of each card");
    if (trick.leader) check_seat(*trick.leader, players, "leader");
    if (trick.winner) check_seat(*trick.winner, players, "winner");
}

// Whether every whole trick lists the seats in one order, which is then not that of play.
bool are_by_seat(const ListedTricks& tricks) {
    return std::ranges::all_of(tricks, [&](const ListedTrick& trick) {
        return size_of(trick) != size_of(tricks.front()) || trick.seats == tricks.front().seats;
    });
}

bool is_of_full_deal(const Rules& rules, const ListedTricks& tricks, Moves held) {
    if (held == 0) return true;
    for (const ListedTrick& trick : tricks) {
        for (const Move card : trick.cards) held |= bit(card);
    }
    return count(held) == rules.players * rules.hand_size;
}

std::optional<Seat> seat_of_lowest_club(const Rules& rules, const ListedTrick& trick) {
    std::vector<std::pair<Card, Seat>> clubs_played;
    for (std::size_t place = 0; place < trick.seats.size(); ++place) {
        const Move card = trick.cards[place];
        if (card < suit_size) clubs_played.emplace_back(rules.to_card(card), trick.seats[place]);
    }
    if (clubs_played.empty()) return std::nullopt;
    return std::ranges::min(clubs_played).second;
}

Seat seat_before(Seat seat, int players, int steps) {
    return seat_after(seat, players, players - steps);
}

// The surest clue comes first.
std::optional<Seat> first_leader(const Rules& rules, const ListedTricks& tricks,
                                 const Clues& clues) {
    const ListedTrick& trick = tricks.front();
    const bool is_seated = !trick.seats.empty();
    const bool is_finished = size_of(trick) >= rules.players;
    const bool is_full = is_of_full_deal(rules, tricks, clues.held);
    const bool eldest_leads = rules.opening == Opening::eldest;
    if (trick.leader) return trick.leader;
    if (is_seated && !(is_finished && are_by_seat(tricks))) return trick.seats.front();
    if (const auto seat = seat_of_lowest_club(rules, trick); seat && is_full && !eldest_leads) {
        return seat;
    }
    if (!is_finished && !clues.leader && clues.turn) {
        return seat_before(*clues.turn, rules.players, size_of(trick));
    }
    if (clues.leader && (!is_seated || trick.seats.front() == 0)) return clues.leader;
    if (!is_seated && trick.winner && size_of(trick) == rules.players) {
        const int winning_place = tricks_of(rules, 0, trick.cards).front().winner;
        return seat_before(*trick.winner, rules.players, winning_place);
    }
    if (is_full && clues.dealer && eldest_leads) return seat_after(*clues.dealer, rules.players);
    return is_seated ? trick.seats.front() : clues.turn;
}

void check_as_said(std::optional<Seat> said, Seat seat, std::string_view action, int players) {
    if (said && *said != seat) {
        throw InvalidDeal(words("the list says that ", seat_name(*said, players), " ", action,
                                ", but ", seat_name(seat, players), " does"));
    }
}

// Adds the trick to `play`, and returns the seat that leads the next, or this if it is unfinished.
Seat add_trick(const Rules& rules, const ListedTrick& trick, Seat leader, SeatedPlay& play) {
    api::Cards cards = trick.cards;
    for (int turn = 0; turn < size_of(trick); ++turn) {
        const Seat seat = seat_after(leader, rules.players, turn);
        play.seats.emplace_back(seat);
        if (trick.seats.empty()) continue;
        const auto named = std::ranges::find(trick.seats, seat);
        if (named == trick.seats.end()) {
            throw InvalidDeal(words("it needs one card from each seat, from ",
                                    seat_name(leader, rules.players), " on"));
        }
        cards[turn] = trick.cards[named - trick.seats.begin()];
    }
    play.plays.insert(play.plays.end(), cards.begin(), cards.end());
    if (size_of(trick) < rules.players) return leader;
    const Seat winner = tricks_of(rules, leader, cards).front().winner;
    check_as_said(trick.winner, winner, "wins it", rules.players);
    return winner;
}

std::string trick_place(const ListedTrick& trick, const ListedTricks& tricks) {
    return "trick " + std::to_string(&trick - tricks.data() + 1);
}

// Returns the seat that leads the trick in progress.
std::optional<Seat> add_tricks(const Rules& rules, const ListedTricks& tricks, SeatedPlay& play) {
    const bool are_in_order_played = !are_by_seat(tricks);
    std::optional<Seat> leader = play.leader;
    for (const ListedTrick& trick : tricks) {
        const int size = size_of(trick);
        if (size > rules.players || (size < rules.players && &trick != &tricks.back())) {
            throw InvalidDeal(words(trick_place(trick, tricks), " has ", size, " cards, and ",
                                    rules.players, " play"));
        }
        if (!leader) {
            play.plays.insert(play.plays.end(), trick.cards.begin(), trick.cards.end());
            play.seats.resize(play.plays.size());
            continue;
        }
        const bool leader_is_first = !trick.leader && !trick.seats.empty() && are_in_order_played;
        const std::optional<Seat> said = leader_is_first ? trick.seats.front() : trick.leader;
        leader = at(trick_place(trick, tricks), [&, seat = *leader] {
            check_as_said(said, seat, "leads", rules.players);
            return add_trick(rules, trick, seat, play);
        });
    }
    return leader;
}

bool is_for_three(const Value& game, Value options, int largest_hand) {
    if (options.has("players")) return options["players"] == 3;
    try {
        const int full_for_four = api::Rules::read(game, options.set("players", 4)).hand_size();
        if (largest_hand == full_for_four) return false;
        return largest_hand > full_for_four + 1 || api::Rules::read(game, {}).players() == 3;
    } catch (const InvalidRules&) {
        return false;
    }
}

Moves rest_of_pack(const Rules& rules, const std::vector<std::optional<Moves>>& hands) {
    const int players = static_cast<int>(hands.size());
    if (players != rules.players) {
        throw InvalidDeal(words("there are ", players, " hands for ", rules.players, " players"));
    }
    const auto absent = std::ranges::find_if(hands, [](const auto& hand) { return !hand; });
    if (absent == hands.end()) return 0;
    const std::string missing =
        seat_name(static_cast<Seat>(absent - hands.begin()), players) + "'s hand is missing: ";
    if (rules.widow_size > 0) {
        throw InvalidDeal(missing + "a hand cannot be left out in a game with a widow");
    }
    Moves rest = rules.to_moves(rules.pack);
    for (Seat seat = 0; seat < players; ++seat) {
        const std::optional<Moves>& hand = hands[seat];
        if (hand && count(*hand) != rules.hand_size) {
            throw InvalidDeal(words(missing, "a hand can be left out only of a full deal, with ",
                                    rules.hand_size, " cards each, and ", seat_name(seat, players),
                                    " has ", count(*hand)));
        }
        rest &= ~hand.value_or(0);
    }
    return rest;
}

}  // namespace

std::optional<std::string> missing_hand(const Value& game, Value options, const Value::List& hands,
                                        bool by_compass) {
    const int seats = static_cast<int>(hands.size());
    std::vector<std::optional<Moves>> known(hands.size());
    int given = 0;
    int largest = 0;
    for (Seat seat = 0; seat < seats; ++seat) {
        if (hands[seat].is_null()) continue;
        const Moves hand = read_card_set(hands[seat], words(seat_name(seat, seats), "'s hand"));
        known[seat] = hand;
        largest = std::max(largest, count(hand));
        ++given;
    }
    if (given < seats - 1) throw InvalidDeal("only one hand may be left out as -");
    if (by_compass && given == 3 && is_for_three(game, options, largest)) return std::nullopt;
    if (!options.has("players")) options.set("players", seats);
    const api::Rules table = api::Rules::read(game, options);
    return api::dotted(api::listed(rest_of_pack(table.core(), known)), table.core().ace_high);
}

SeatedPlay seated_play(const Rules& rules, const ListedTricks& tricks, const Clues& clues) {
    for (const ListedTrick& trick : tricks) {
        at(trick_place(trick, tricks), [&] { check_form(trick, rules.players); });
    }
    std::vector<Seat> said;
    for (const std::optional<Seat> seat : {clues.leader, clues.turn}) {
        if (seat) said.push_back(*seat);
    }
    std::ranges::sort(said);

    SeatedPlay play;
    if (!tricks.empty()) {
        play.leader = first_leader(rules, tricks, clues);
    } else if (!said.empty()) {
        play.leader = said.front();
    }
    const std::optional<Seat> leader = add_tricks(rules, tricks, play);
    if (!leader) return play;
    const int on_table = static_cast<int>(play.plays.size()) % rules.players;
    const Seat turn = seat_after(*leader, rules.players, on_table);
    for (const Seat seat : said) {
        if (seat != play.leader && seat != leader && seat != turn) {
            throw InvalidDeal(
                words("two different values are given for the turn: ", seat, " and ", turn));
        }
    }
    if (!play.plays.empty()) play.turn = turn;
    return play;
}

}  // namespace heartless
