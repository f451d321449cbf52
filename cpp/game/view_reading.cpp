// Reads the record of a view: what one seat has been told, as docs/records.md has it.
#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "game/api.hpp"
#include "game/own_pass.hpp"
#include "game/record_parts.hpp"
#include "game/refusal.hpp"
#include "game/totals.hpp"
#include "game/view.hpp"
#include "heartless/view.hpp"

namespace heartless {
namespace {

constexpr auto view_keys = std::to_array<std::string_view>({"version",    "game",
                                                            "options",    "seat",
                                                            "hand",       "dealer",
                                                            "passing",    "passed",
                                                            "received",   "passes",
                                                            "waiting",    "bids",
                                                            "capot",      "leader",
                                                            "plays",      "widow",
                                                            "totals",     "unseen",
                                                            "broken",     "taken",
                                                            "voids",      "first_trick_winner",
                                                            "gone",       "points",
                                                            "tricks_won", "earlier",
                                                            "deals_left", "arriving"});

Cards cards_under(const Value& keys, std::string_view key, const Rules& rules) {
    return rules.to_cards(read_card_set(keys[key], key));
}

// In the order written.
api::Cards distinct_cards(const Value& keys, std::string_view key) {
    read_card_set(keys[key], key);
    return read_cards(keys[key]);
}

[[noreturn]] void refuse_unfinished_pass(int size, int passed, int received) {
    refuse_deal("the pass is of ", size, " cards, and ", passed, " are passed and ", received,
                " received: give both in full, or else only the cards chosen so far");
}

int size_of_own_pass(const Knowledge& known) {
    int size = 0;
    for (const PlannedPass& planned : known.setup.planned_passes) {
        if (planned.from == known.seat) size += planned.size;
    }
    return size;
}

// Shares `cards` out among the passes in which the seat has this role.
void fill_passes(std::span<const Move> cards, Seat PlannedPass::* role, Knowledge& known) {
    for (const std::size_t place : own_passes(known, role)) {
        const auto size =
            std::min<std::size_t>(known.setup.planned_passes[place].size, cards.size());
        for (const Move card : cards.first(size)) {
            known.given[place] |= known.setup.rules.to_cards(bit(card));
        }
        cards = cards.subspan(size);
    }
}

// The hand is from after the pass. With the cards received too, that tells the hand as dealt.
void look_back_on_pass(bool is_ending, Knowledge& known) {
    Setup& setup = known.setup;
    PastPass past;
    Cards exchanged = 0;
    for (std::size_t place = 0; place < known.given.size(); ++place) {
        const auto [from, to, size] = setup.planned_passes[place];
        if (from == known.seat) past.passed_to[to] = known.given[place];
        if (to == known.seat) past.received_from[from] = known.given[place];
        exchanged |= known.given[place];
    }
    if (!is_ending && past.received_from != PerSeat<Cards>{}) {
        setup.deal.hands[known.seat] ^= exchanged;
        return;
    }
    known.past_pass = past;
    setup.planned_passes.clear();
    known.given.clear();
}

void read_named_pass(const Value& keys, bool is_ending, Knowledge& known) {
    Setup& setup = known.setup;
    setup.planned_passes =
        plan_passes(setup.rules, read_passing(keys["passing"], setup.rules), setup.dealer);
    const api::Cards passed = distinct_cards(keys, "passed");
    const api::Cards received = distinct_cards(keys, "received");
    const int size = size_of_own_pass(known);
    const auto given = static_cast<int>(passed.size());
    const auto got = static_cast<int>(received.size());
    if (size == 0 && given + got > 0) {
        refuse_deal("cards were passed, so passing must say which way, such as 'left'");
    }
    if (given > size || (got > 0 && (given != size || got != size))) {
        refuse_unfinished_pass(size, given, got);
    }
    known.given.resize(setup.planned_passes.size());
    fill_passes(passed, &PlannedPass::from, known);
    fill_passes(received, &PlannedPass::to, known);

    const Moves hand = setup.rules.to_moves(setup.deal.hands[known.seat]);
    const bool is_made = size > 0 && given == size && (api::moves_of(passed) & hand) == 0 &&
                         (api::moves_of(received) & ~hand) == 0;
    if (size > 0 && given < size && (is_ending || keys.has("gone")))
        refuse_deal("the pass is of ", size, " cards: give all that were passed, or no passing");
    if (is_made || (is_ending && size > 0)) look_back_on_pass(is_ending, known);
}

void read_listed_passes(const Value& keys, Knowledge& known) {
    if (keys.has("passing") || keys.has("passed") || keys.has("received")) {
        refuse_deal("give passes, or else passing with passed and received, but not both");
    }
    const Rules& rules = known.setup.rules;
    api::Cards all;
    for (const auto& [giver, receiver, cards, size] : read_passes(keys["passes"], rules.players)) {
        all.insert(all.end(), cards.begin(), cards.end());
        read_card_set(api::names_of(all), "passes");
        known.setup.planned_passes.push_back({giver, receiver, size});
        known.given.push_back(rules.to_cards(api::moves_of(cards)));
    }
}

void read_bidding(const Value& keys, Knowledge& known) {
    const int players = known.setup.rules.players;
    if (keys.has("bids")) {
        const api::Cards bids = at("bids", [&] { return read_cards(keys["bids"]); });
        known.setup.bidding = true;
        known.declined = static_cast<int>(std::ranges::count(bids, no_bid));
        if (known.declined >= players || known.declined != std::ssize(bids)) {
            refuse_deal(
                "bids is for bidding that is still open: once it is over, give capot or nothing");
        }
    }
    const auto* bidder = keys["capot"].as<std::string>();
    if (bidder == nullptr || plain(*bidder) != "none") {
        known.setup.capot = seat_in(keys, "capot", players);
    }
}

std::optional<Ending> read_view_ending(const Value& keys, const Rules& rules) {
    if (!keys.has("unseen")) {
        if (keys.has("broken") || keys.has("taken")) {
            refuse_deal("broken and taken are for an ending, which needs unseen too");
        }
        return std::nullopt;
    }
    if (!keys.has("leader")) refuse_deal("an ending needs its leader");
    return ending_in(keys, rules);
}

PerSeat<Cards> read_voids(const Value& voids, const Rules& rules) {
    PerSeat<Cards> lacked{};
    if (voids.is_null()) return lacked;
    const auto* members = voids.as<Value::Object>();
    if (members == nullptr) {
        refuse_deal(R"(voids must map seats to suits, as in {"E": "D"}, not )", shown(voids));
    }
    for (const auto& [name, suits] : *members) {
        const Seat seat = read_seat(name, rules.players, "each of voids");
        const auto* letters = suits.as<std::string>();
        if (letters == nullptr || letters->find_first_not_of(suit_letters) != std::string::npos) {
            refuse_deal("the voids of ", seat_name(seat, rules.players), ": ", shown(suits),
                        " does not name suits: write them as in D or SH");
        }
        for (const char letter : *letters) {
            lacked[seat] |= rules.pack & all_of(static_cast<Suit>(suit_letters.find(letter)));
        }
    }
    return lacked;
}

std::optional<Memory> read_memory(const Value& keys, const Rules& rules) {
    if (!keys.has("gone")) {
        if (keys.has("points") || keys.has("tricks_won")) {
            refuse_deal("points and tricks_won are for a position from memory: give gone too");
        }
        return std::nullopt;
    }
    for (const char* key : {"passes", "waiting", "bids", "unseen"}) {
        if (keys.has(key)) refuse_deal("gone is for a position from memory, which has no ", key);
    }
    const auto numbers = [&](std::string_view key, int least) {
        return as_scores(
            read_per_seat(keys[key], rules.players, key, words("each of ", key), least));
    };
    return Memory{cards_under(keys, "gone", rules), cards_under(keys, "widow", rules),
                  numbers("points", -large_number), numbers("tricks_won", 0),
                  keys.has("capot") || !rules.capot_bids};
}

Knowledge read_knowledge(Value keys, const Rules& rules) {
    const int players = rules.players;
    Knowledge known;
    Setup& setup = known.setup;
    setup.rules = rules;
    known.seat = read_seat(keys["seat"], players, "seat");
    known.plays = distinct_cards(keys, "plays");
    known.memory = read_memory(keys, rules);
    if (known.memory && !keys.has("leader")) {
        const auto on_table = static_cast<int>(known.plays.size());
        if (on_table >= players) {
            refuse_deal("the trick has ", on_table,
                        " cards: give only those played before this seat");
        }
        keys.set("leader", seat_after(known.seat, players, players - on_table));
    }
    known.leader = seat_in(keys, "leader", players);
    const bool is_ending = keys.has("unseen") || (known.memory && known.memory->gone != 0);
    setup.dealer = dealer_in(keys, rules, is_ending);
    setup.deal.hands[known.seat] = cards_under(keys, "hand", rules);
    if (keys.has("passes")) {
        read_listed_passes(keys, known);
    } else {
        read_named_pass(keys, is_ending, known);
    }
    if (keys.has("arriving")) known.arriving = distinct_cards(keys, "arriving");
    if (!known.memory) setup.deal.widow = cards_under(keys, "widow", rules);
    known.waiting = keys.has("waiting") && read_flag(keys["waiting"], "waiting");
    read_bidding(keys, known);
    setup.ending = read_view_ending(keys, rules);
    known.unseen = cards_under(keys, "unseen", rules);
    known.voids = read_voids(keys["voids"], rules);
    known.first_trick_winner = seat_in(keys, "first_trick_winner", players);
    known.totals = as_scores(read_totals(keys["totals"], players));
    known.history = read_history(keys, rules);
    return known;
}

Knowledge read_arguments(Value keys, const Rules& rules) {
    const bool bidding = read_flag(keys["bidding"], "bidding");
    Knowledge known = read_knowledge(std::move(keys), rules);
    // A record may catch a seat that waits for its cards. Here it is far more often a slip.
    int seen = 0;
    for (const Cards cards : known.given) seen += count(cards);
    if (seen > 0 && seen == size_of_own_pass(known)) refuse_unfinished_pass(seen, seen, 0);
    if (bidding) {
        known.setup.bidding = true;
        known.declined = (known.seat - known.setup.dealer - 1 + rules.players) % rules.players;
    }
    return known;
}

api::View view_from(const api::Rules& rules, const Value& keys,
                    Knowledge (*read)(Value, const Rules&)) {
    const auto replay = [&](const api::Rules& tried) {
        const Knowledge known = read(keys, tried.core());
        check_procedure(tried.core(), known.setup);
        return api::View::fitting(tried, known, read_passing(keys["passing"], tried.core()));
    };
    const bool has_plays = keys.has("plays") && keys["plays"] != Value("");
    return has_plays ? replayed_under(rules, replay) : replay(rules);
}

}  // namespace

api::View api::View::read(const Rules& rules, const Value& keys) {
    return view_from(rules, keys, read_knowledge);
}

api::View api::View::read_told(const Rules& rules, const Value& keys) {
    return view_from(rules, keys, read_arguments);
}

api::View api::View::from_record(const Value& record) {
    check_version(record);
    if (record.has("hands")) {
        refuse_deal("this is the record of a whole deal: use State.from_record, then view");
    }
    if (is_log_of_one_seat(record)) return from_record(view_of_log(record));
    check_keys(record, view_keys, "a view's record");
    if (!record.has("seat") || !record.has("hand")) {
        refuse_deal("a view's record needs the keys seat and hand");
    }
    const Rules rules = stated_rules(record);
    return read(rules, with_own_pass_named(record, rules.core()));
}

}  // namespace heartless
