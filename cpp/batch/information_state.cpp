#include "batch/information_state.hpp"

#include <deque>

#include "batch/observation.hpp"
#include "game/api.hpp"
#include "game/view.hpp"
#include "heartless/view.hpp"

namespace heartless {
namespace {

void add_row(std::vector<std::uint8_t>& flags, Moves cards) {
    for (std::size_t card = 0; card < card_flags; ++card)
        flags.push_back((cards >> card & 1) != 0 ? 1 : 0);
}

Value on_view(const api::View& view) {
    return Value::Object{{"phase", api::name_of(view.phase())},
                         {"hand", api::names_of(view.hand())},
                         {"passed", api::names_of(api::listed(api::moves_of(view.passed())))},
                         {"received", api::names_of(api::listed(api::moves_of(view.received())))},
                         {"unseen", api::names_of(view.unseen())},
                         {"trick", api::names_of(view.trick())},
                         {"broken", view.broken()},
                         {"scores", view.scores()}};
}

Value recalled(const api::State& state, const api::View& view) {
    api::Cards passed;  // In the order chosen, which a view does not keep.
    for (const api::PassedCards& pass : state.passes()) {
        if (pass.giver == view.seat())
            passed.insert(passed.end(), pass.cards.begin(), pass.cards.end());
    }
    Value facts = Value::Object{{"passed", api::names_of(passed)}};
    const Value record = view.to_record();
    for (const char* key : {"hand", "received", "bids", "capot", "leader", "plays", "widow"}) {
        facts.set(key, record[key]);
    }
    return facts;
}

// The cards that `seat` passes in `sample`, in order.
std::deque<Move> passed_in(const api::State& sample, Seat seat, const Shuffler& shuffled) {
    // Until they arrive, any cards that may be passed are as likely to have been as any others.
    if (sample.phase() == api::Phase::passing) {
        const Rules& rules = sample.rules().core();
        const Moves hand = api::moves_of(sample.dealt_hand(seat));
        const api::Cards cards = shuffled(api::listed(hand & ~rules.to_moves(rules.unpassable)));
        return {cards.begin(), cards.end()};
    }
    std::deque<Move> cards;
    for (const api::PassedCards& pass : sample.passes()) {
        if (pass.giver != seat) continue;
        for (const Move card : api::listed(api::moves_of(pass.cards))) cards.push_back(card);
    }
    return cards;
}

}  // namespace

TensorParts information_parts(const api::Rules& rules, bool recalls) {
    TensorParts parts;
    for (const auto& [name, size] : observation_parts(rules.players(), false)) {
        parts.emplace_back(name, std::vector{size});
    }
    if (recalls) {
        const auto seats = static_cast<std::size_t>(rules.players());
        const auto tricks = static_cast<std::size_t>(rules.hand_size());
        parts.emplace_back("received_from", std::vector{seats - 1, card_flags});
        parts.emplace_back("plays", std::vector{seats * tricks, card_flags});
    }
    return parts;
}

std::vector<std::uint8_t> information_flags(const api::State& state, Seat seat, bool recalls) {
    const api::View view(state, seat);
    const int players = state.rules().players();
    std::vector<std::uint8_t> flags(observation_size(players, false));
    observe(state.rules().core(), view.core().sight(), nullptr, flags.data());
    if (!recalls) return flags;

    PerSeat<Moves> received{};
    for (const api::PassedCards& pass : state.passes()) {
        if (pass.receiver == seat && view.phase() != api::Phase::passing) {
            received[pass.giver] |= api::moves_of(pass.cards);
        }
    }
    for (int steps = 1; steps < players; ++steps)
        add_row(flags, received[seat_after(seat, players, steps)]);
    const api::Cards plays = view.plays();
    for (int place = 0; place < players * state.rules().hand_size(); ++place) {
        add_row(flags, place < std::ssize(plays) ? bit(plays[place]) : 0);
    }
    return flags;
}

Value information_facts(const api::State& state, Seat seat, bool recalls) {
    const api::View view(state, seat);
    return recalls ? recalled(state, view) : on_view(view);
}

std::vector<Move> resampled_history(const api::State& state, Seat seat, std::uint64_t seed,
                                    const Shuffler& shuffled) {
    const api::State sample = api::View(state, seat).sample(seed);
    std::vector<Move> history;
    std::vector<std::deque<Move>> to_pass;
    for (Seat each = 0; each < state.rules().players(); ++each) {
        for (const Move card : sample.dealt_hand(each)) history.push_back(card);
        to_pass.push_back(passed_in(sample, each, shuffled));
    }
    api::State replay = state;
    for (std::size_t left = state.moves().size(); left > 0; --left) replay.pop();
    for (const Move move : state.moves()) {
        const Seat mover = replay.core().turn();
        if (replay.phase() == api::Phase::passing && mover != seat) {
            history.push_back(to_pass[mover].at(0));
            to_pass[mover].pop_front();
        } else {
            history.push_back(move);
        }
        replay.push(move);
    }
    return history;
}

}  // namespace heartless
