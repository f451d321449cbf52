// A State's record, as docs/records.md describes it.
#include <algorithm>
#include <array>

#include "game/api.hpp"
#include "game/labels.hpp"
#include "game/options.hpp"
#include "game/record_parts.hpp"

namespace heartless {
namespace {

// Those of a State, and two that are for a match's own reader.
Names record_keys() {
    static constexpr auto keys = [] {
        std::array<std::string_view, state_keys.size() + 2> all;
        std::ranges::copy(std::array{"scores", "match"},
                          std::ranges::copy(state_keys, all.begin()).out);
        return all;
    }();
    return keys;
}

using Hands = std::vector<Moves>;
using Passes = std::vector<api::PassedCards>;

Hands read_hands(const Value::List& written) {
    Hands hands;
    for (const Value& hand : written) {
        const std::string seat =
            seat_name(static_cast<Seat>(hands.size()), static_cast<int>(written.size()));
        hands.push_back(read_card_set(hand, seat + "'s hand"));
    }
    return hands;
}

// One entry for each planned pass, with the cards chosen for it so far.
Passes in_planned_order(const Passes& listed, const std::vector<PlannedPass>& plan, int players) {
    Passes passes;
    for (const auto& [from, to, size] : plan) passes.push_back({from, to, {}, size});
    for (const api::PassedCards& given : listed) {
        const auto pass = std::ranges::find_if(passes, [&](const api::PassedCards& planned) {
            return planned.giver == given.giver && planned.receiver == given.receiver;
        });
        if (pass == passes.end()) {
            throw InvalidDeal(words("passes: ", seat_name(given.giver, players),
                                    " does not pass to ", seat_name(given.receiver, players),
                                    " in this passing"));
        }
        pass->cards.insert(pass->cards.end(), given.cards.begin(), given.cards.end());
    }
    return passes;
}

// Seats pass in any order, but each fills its own passes in theirs.
void make_passes(State& state, const Passes& passes) {
    Seats unfinished = 0;
    for (const auto& [giver, receiver, cards, size] : passes) {
        const std::string name = seat_name(giver, state.rules().players);
        const int chosen = static_cast<int>(cards.size());
        if (chosen > size) {
            throw InvalidDeal(words(name, " passes ", chosen, " cards, and the pass is ", size));
        }
        if (chosen > 0 && has_seat(unfinished, giver)) {
            throw InvalidDeal(name + " has not finished an earlier pass");
        }
        for (const Move card : cards) state.pass(giver, card);
        if (chosen < size) unfinished |= seat_bit(giver);
    }
}

void make_moves(State& state, Phase phase, const Value& record, std::string_view key) {
    int number = 0;
    for (const Move move : at(key, [&] { return read_cards(record[key]); })) {
        ++number;
        try {
            if (state.phase() != phase && state.phase() != Phase::over) {
                const auto now = static_cast<api::Phase>(state.phase());
                throw InvalidDeal(words("the deal is in its ", api::name_of(now), " phase"));
            }
            state.push(move);
        } catch (const Error& error) {
            reword(words(key, ", move ", number, ": ", error.what()));
        }
    }
}

// A full deal may have an ending's keys only where they say what is so anyway.
void check_no_ending(const Value& record, const State& state) {
    const Rules& rules = state.rules();
    if (taken_in(record, rules) != PerSeat<Cards>{}) {
        throw InvalidDeal("taken is for an ending: in a full deal, give the plays");
    }
    if (record.has("broken") && read_flag(record["broken"], "broken") && !state.position().broken) {
        throw InvalidDeal("broken is for an ending: a full deal starts with hearts unbroken");
    }
    const auto leader = seat_in(record, "leader", rules.players);
    if (!leader) return;
    if (state.phase() != Phase::play) {
        throw InvalidDeal("leader cannot be given before the passing and bidding are done");
    }
    if (*leader != state.turn()) {
        throw InvalidDeal(
            words("the leader cannot be ", seat_name(*leader, rules.players),
                  ": this is a full deal, and ", seat_name(state.turn(), rules.players),
                  rules.opening == Opening::eldest ? " is the eldest" : " holds the lowest club"));
    }
}

Deal deal_of(const Value& record, const Rules& rules, const Hands& hands, bool is_ending) {
    Deal deal{{}, rules.pack};
    for (Seat seat = 0; seat < rules.players; ++seat) {
        deal.hands[seat] = rules.to_cards(hands[seat]);
        deal.widow &= ~deal.hands[seat];
    }
    if (record.has("widow") || is_ending) {
        deal.widow = rules.to_cards(read_card_set(record["widow"], "widow"));
    }
    return deal;
}

api::State replayed(const Value& record, const Hands& hands, const api::Rules& game) {
    const Rules& rules = game.core();
    // A full deal may name its leader too; an ending is told by its shorter hands.
    const bool is_ending = record.has("leader") && std::ranges::all_of(hands, [&](Moves hand) {
                               return count(hand) < rules.hand_size;
                           });
    Setup setup{{}, rules, {}};
    setup.dealer = dealer_in(record, rules, is_ending);
    Passes passes = read_passes(record["passes"], rules.players);
    const Pass passing = read_passing(record["passing"], rules);
    if (record.has("passing")) {
        passes = in_planned_order(passes, plan_passes(rules, passing, setup.dealer), rules.players);
    }
    for (const api::PassedCards& pass : passes) {
        setup.planned_passes.push_back({pass.giver, pass.receiver, pass.size});
    }
    const auto capot = seat_in(record, "capot", rules.players);
    setup.bidding = record.has("bids");
    if (!setup.bidding) setup.capot = capot;
    setup.deal = deal_of(record, rules, hands, is_ending);
    if (is_ending) setup.ending = ending_in(record, rules);

    State state(std::move(setup));
    at("passes", [&] { make_passes(state, passes); });
    make_moves(state, Phase::bidding, record, "bids");
    if (capot && *capot != state.position().capot) {
        throw InvalidDeal("capot and bids disagree on who bid capot");
    }
    if (!is_ending) check_no_ending(record, state);
    make_moves(state, Phase::play, record, "plays");
    return {game, std::move(state), passing};
}

api::State read_deal(const Value& record) {
    const api::Rules rules = rules_of_record(record);
    const Hands hands = read_hands(*record["hands"].as<Value::List>());
    const auto replay = [&](const api::Rules& tried) { return replayed(record, hands, tried); };
    return record.has("plays") ? replayed_under(rules, replay) : replay(rules);
}

api::State read_log_under(const api::Rules& rules, const Value& record) {
    if (!record.has("leader") && rules.core().opening != Opening::eldest) {
        throw InvalidDeal("without the hands it takes the leader: say who led the first trick");
    }
    return replayed_under(rules, [&](const api::Rules& tried) {
        const int players = tried.players();
        const Seat eldest = seat_after(dealer_in(record, tried.core(), false), players);
        const Seat leader = seat_in(record, "leader", players).value_or(eldest);
        const Hands hands = hands_of_log(tried, leader, read_cards(record["plays"]));
        return replayed(record, before_passing(hands, read_passes(record["passes"], players)),
                        tried);
    });
}

// A record without hands. Its plays tell the number of players, unless it states that.
api::State read_log(Value record) {
    const std::vector<api::Rules> tables = tables_of_log(record);
    // Where nothing is known of the passes, the deal starts after them.
    if (!record.has("passes") || record["passes"] == Value::List()) record.erase("passing");
    try {
        return read_log_under(tables.front(), record);
    } catch (const Error& error) {
        for (const api::Rules& rules : std::span(tables).subspan(1)) {
            if (succeeds([&] { read_log_under(rules, record); }))
                return read_log_under(rules, record);
        }
        const api::Rules& rules = tables.front();
        if (!rules.options().has("players") || read_options(record["options"]).players) throw;
        reword(words(rules.players() * rules.hand_size(), " cards make a deal for ",
                     rules.players(), ": ", error.what()));
    }
}

}  // namespace

api::State api::State::from_record(const Value& record, const Claimer& claimer) {
    check_version(record);
    if (!record.has("hands") && record.has("seat") && record.has("hand")) {
        throw InvalidDeal("this is the record of one seat's view: use View.from_record");
    }
    check_keys(record, record_keys(), "a record");
    State state = record.has("hands") ? read_deal(record) : read_log(record);
    const int players = state.rules().players();
    if (record.has("side") || record.has("meta")) {
        const Side side = record.has("side") ? read_side(record["side"], players, "side") : Side();
        state.notes_ = std::make_shared<const Notes>(Notes{side, record["meta"]});
    }
    if (const auto seat = seat_in(record, "claimed_by", players); seat && !state.is_over()) {
        if (!claimer) throw InvalidDeal("claimed_by: the claim must be judged, so give a claimer");
        claimer(state, *seat);
    }
    return state;
}

Value api::State::to_record() const {
    const Setup& setup = core_->setup();
    const heartless::Rules& rules = setup.rules;
    Value options = Value(rules_.options()).erase("players");
    Value::List hands;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        hands.emplace_back(dotted(dealt_hand(seat), rules.ace_high));
    }
    const bool is_named = passing_.direction != Direction::none;
    Value::List made = write_passes(passes(), !is_named);
    const auto& ending = setup.ending;
    return without_blanks({
        {"version", record_version},
        {"game", rules_.game()},
        {"options", options == Value::Object() ? Value() : std::move(options)},
        {"hands", std::move(hands)},
        {"widow", text_if_any(listed(rules.to_moves(setup.deal.widow)))},
        {"dealer", setup.dealer},
        {"leader", ending ? Value(ending->leader) : Value()},
        {"broken", ending ? Value(ending->broken) : Value()},
        {"taken", ending ? write_taken(rules, ending->taken) : Value()},
        {"passing", is_named ? name_of(passing_) : Value()},
        {"passes", made.empty() ? Value() : std::move(made)},
        {"bids", setup.bidding ? names_of(bids()) : Value()},
        {"capot", capot()},
        {"plays", text_if_any(plays())},
        {"side", side().empty() ? Value() : side()},
        {"meta", meta()},
    });
}

api::State api::State::with_rules(const Rules& rules) const {
    Value record = to_record();
    record.set("game", rules.game());
    record.set("options", Value(rules.options()).set("players", rules.players()));
    return from_record(record);
}

}  // namespace heartless
