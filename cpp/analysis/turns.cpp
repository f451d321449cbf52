#include "analysis/turns.hpp"

#include <algorithm>

#include "game/record_parts.hpp"

namespace heartless::api::analysis {
namespace {

// The passes that have cards, each in ascending order. A record may list one seat's passes apart,
// but they are one decision, so here they are together.
std::vector<PassedCards> passes_by_giver(const State& deal) {
    std::vector<PassedCards> listed = deal.passes();
    std::erase_if(listed, [](const PassedCards& pass) { return pass.cards.empty(); });
    std::vector<PassedCards> passes = listed;
    std::ranges::stable_sort(passes, {}, [&](const PassedCards& pass) {
        return std::ranges::find(listed, pass.giver, &PassedCards::giver);
    });
    for (PassedCards& pass : passes) std::ranges::sort(pass.cards);
    return passes;
}

// The same hands and bids, with other passes and plays.
State with_passes(const State& deal, const std::vector<PassedCards>& passes, const Cards& plays) {
    Value record = deal.to_record();
    record.set("passes", write_passes(passes, false)).set("plays", names_of(plays));
    return State::from_record(record);
}

Turn passing_turn(const State& state, Seat seat, const std::vector<PassedCards>& passes) {
    Turn turn{state, seat};
    for (const PassedCards& pass : passes) {
        if (pass.giver != seat) continue;
        turn.played.insert(turn.played.end(), pass.cards.begin(), pass.cards.end());
        turn.shares.push_back({pass.receiver, pass.size});
    }
    return turn;
}

}  // namespace

std::vector<Turn> turns_of(const State& deal) {
    if (deal.phase() == Phase::passing || deal.phase() == Phase::bidding) return {};
    const std::vector<PassedCards> passes = passes_by_giver(deal);
    State state = passes.empty() ? deal : with_passes(deal, passes, deal.plays());
    const std::vector<Move> moves = state.moves();
    for (std::size_t made = moves.size(); made > 0; --made) state.pop();

    std::vector<Turn> turns;
    turns.reserve(moves.size());
    for (const Move move : moves) {
        const Seat seat = state.turn().value_or(0);
        if (state.phase() != Phase::passing) {
            turns.push_back({state, seat, {move}});
        } else if (turns.empty() || turns.back().seat != seat) {
            turns.push_back(passing_turn(state, seat, passes));
        }
        state.push(move);
    }
    return turns;
}

std::vector<Turn> turns_shown(const Review& review) {
    std::vector<Turn> turns = turns_of(review.state);
    std::erase_if(turns, [&](const Turn& turn) {
        return review.view && !turn.shares.empty() && turn.seat != review.view->seat();
    });
    return turns;
}

State without_passes(const State& deal) {
    State start = deal;
    while (!start.plays().empty()) start.pop();
    Value::List hands;
    for (Seat seat = 0; seat < deal.rules().players(); ++seat)
        hands.emplace_back(names_of(start.hand(seat)));
    return State::from_record(
        deal.to_record().erase("passing").erase("passes").set("hands", hands));
}

std::optional<int> trick_number(const State& state) {
    if (state.phase() != Phase::play) return std::nullopt;
    return static_cast<int>(state.plays().size()) / state.rules().players() + 1;
}

bool is_forced(const State& state) { return state.legal_moves().size() == 1; }

std::string stage(const Turn& turn) {
    const std::optional<int> trick = turn.trick();
    return trick ? words("trick ", *trick) : words("the ", name_of(turn.state.phase()));
}

State after(State state, const std::vector<Move>& moves) {
    for (const Move move : moves) state.push(move);
    return state;
}

State first_lead(const State& deal, const Turn& turn, const std::vector<Move>& moves) {
    if (turn.shares.empty()) {
        State state = after(turn.state, moves);
        while (state.phase() == Phase::bidding) {
            state.push(state.turn() == deal.capot() ? capot_bid : no_bid);
        }
        return state;
    }
    std::vector<PassedCards> passes = deal.passes();
    std::erase_if(passes, [&](const PassedCards& pass) { return pass.giver == turn.seat; });
    std::ranges::move(shared_out(turn, moves), std::back_inserter(passes));
    return with_passes(deal, passes, {});
}

std::vector<PassedCards> shared_out(const Turn& turn, const Cards& cards) {
    std::vector<PassedCards> passes;
    auto first = cards.begin();
    for (const auto [receiver, size] : turn.shares) {
        if (size < 0 || size > cards.end() - first) {
            throw InvalidQuestion(words("'", names_of(cards), "' is not a whole pass"));
        }
        passes.push_back({turn.seat, receiver, Cards(first, first + size), size});
        std::ranges::sort(passes.back().cards);
        first += size;
    }
    return passes;
}

std::vector<Move> in_usual_order(const Turn& turn, const std::vector<Move>& moves) {
    if (turn.shares.empty()) return moves;
    Cards cards;
    for (const PassedCards& pass : shared_out(turn, moves)) {
        cards.insert(cards.end(), pass.cards.begin(), pass.cards.end());
    }
    return cards;
}

EveryChoice every_choice(const Turn& turn) {
    std::vector<int> sizes;
    sizes.reserve(turn.shares.size());
    for (const PassShare share : turn.shares) sizes.push_back(share.size);
    return {turn.state.legal_moves(), sizes.empty() ? std::vector{1} : sizes};
}

}  // namespace heartless::api::analysis

namespace heartless::api {

std::optional<int> Turn::trick() const { return analysis::trick_number(state); }
bool Turn::is_forced() const { return analysis::is_forced(state); }

}  // namespace heartless::api
