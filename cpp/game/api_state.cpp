// heartless/state.hpp, but for its records.
#include <algorithm>
#include <tuple>
#include <utility>

#include "game/api.hpp"
#include "game/words.hpp"

namespace heartless::api {
namespace {

PerSeat<heartless::Cards> piles_of(const heartless::Rules& rules, const std::vector<Cards>& piles) {
    if (std::cmp_not_equal(piles.size(), rules.players)) {
        throw InvalidDeal(words("give cards for each of the ", rules.players, " seats"));
    }
    PerSeat<heartless::Cards> bits{};
    std::ranges::transform(piles, bits.begin(),
                           [&](const Cards& pile) { return rules.to_cards(moves_of(pile)); });
    return bits;
}

Cards held_by(const Rules& rules, const PerSeat<heartless::Cards>& piles, Seat seat) {
    check_seat(seat, rules.players(), "holder");
    return listed(rules.core().to_moves(piles[seat]));
}

Cards as_list(std::span<const Move> moves) { return {moves.begin(), moves.end()}; }

// Who passed what to whom, in an order of its own.
auto sorted_passes(const State& state) {
    std::vector<std::tuple<Seat, Seat, int, Moves>> passes;
    for (const auto& [giver, receiver, cards, size] : state.passes()) {
        passes.emplace_back(giver, receiver, size, moves_of(cards));
    }
    std::ranges::sort(passes);
    return passes;
}

}  // namespace

State started(const Rules& rules, const Deal& deal, const Start& start, bool is_ending) {
    Setup setup{{}, rules.core(), deal};
    const Pass passing = checked_pass(rules.core(), start.passing);
    setup.dealer = start.dealer.value_or(rules.players() - 1);
    setup.planned_passes = plan_passes(rules.core(), passing, setup.dealer);
    setup.bidding = start.bidding;
    if (is_ending) setup.ending = heartless::Ending{seat_after(setup.dealer, rules.players())};
    return {rules, heartless::State(std::move(setup)), passing};
}

State::State(const Rules& rules, heartless::State core, Pass passing)
    : rules_(rules),
      core_(std::make_unique<heartless::State>(std::move(core))),
      passing_(passing) {}

State::State(const State& other)
    : rules_(other.rules_),
      core_(std::make_unique<heartless::State>(*other.core_)),
      passing_(other.passing_),
      notes_(other.notes_) {}

State& State::operator=(const State& other) {
    if (this == &other) return *this;
    rules_ = other.rules_;
    *core_ = *other.core_;
    passing_ = other.passing_;
    notes_ = other.notes_;
    return *this;
}

State::~State() = default;

State State::random(const Rules& rules, std::uint64_t seed, std::uint64_t index,
                    const Start& start) {
    return started(rules, random_deal(rules.core(), seed, index), start);
}

State State::dealt(const Rules& rules, const std::vector<Cards>& hands, const Start& start) {
    Deal deal{piles_of(rules.core(), hands), rules.core().pack};
    for (const heartless::Cards hand : deal.hands) deal.widow &= ~hand;
    return started(rules, deal, start);
}

State State::ending(const Rules& rules, const std::vector<Cards>& hands, const Ending& ending) {
    const heartless::Rules& core = rules.core();
    Setup setup{{}, core, {piles_of(core, hands), core.to_cards(moves_of(ending.widow))}};
    setup.dealer = core.players - 1;
    setup.ending = heartless::Ending{ending.leader, ending.broken, {}};
    if (!ending.taken.empty()) setup.ending->taken = piles_of(core, ending.taken);
    return {rules, heartless::State(std::move(setup))};
}

Phase State::phase() const { return static_cast<Phase>(core_->phase()); }

std::optional<Seat> State::turn() const { return seat_if_any(core_->turn()); }

std::optional<Seat> State::leader() const {
    return phase() == Phase::play ? std::optional(core_->position().leader) : std::nullopt;
}

std::vector<Move> State::legal_moves() const { return listed(core_->legal_moves()); }
void State::push(Move move) { core_->push(move); }
Move State::pop() { return core_->pop(); }

void State::pass_cards(Seat seat, const Cards& cards) {
    if (seat < 0 || seat >= rules_.players()) {
        throw IllegalMove(words("there is no seat ", seat, " at this table"), "not-a-seat");
    }
    core_->pass_all(seat, cards);
}

Seat State::dealer() const { return core_->setup().dealer; }
bool State::is_ending() const { return core_->setup().ending.has_value(); }

Cards State::dealt_hand(Seat seat) const {
    return held_by(rules_, core_->setup().deal.hands, seat);
}
Cards State::hand(Seat seat) const { return held_by(rules_, core_->position().hands, seat); }
Cards State::taken(Seat seat) const { return held_by(rules_, core_->position().taken, seat); }
Cards State::widow() const { return listed(rules_.core().to_moves(core_->position().widow)); }
Cards State::trick() const { return as_list(core_->plays().last(core_->position().trick_size)); }

std::vector<Move> State::moves() const { return as_list(core_->moves()); }
std::vector<Move> State::bids() const { return as_list(core_->bids()); }
Cards State::plays() const { return as_list(core_->plays()); }

std::vector<PassedCards> State::passes() const {
    const Setup& setup = core_->setup();
    std::vector<PassedCards> passes;
    for_each_pass(setup.rules, setup, setup.deal, core_->passes(),
                  [&](const PlannedPass& planned, heartless::Cards cards) {
                      passes.push_back({planned.from, planned.to, {}, planned.size});
                      for (const Move card : core_->passes()) {
                          if (contains(cards, setup.rules.to_card(card)))
                              passes.back().cards.push_back(card);
                      }
                  });
    return passes;
}

std::vector<Seat> State::waiting() const {
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < rules_.players(); ++seat) {
        if (core_->owed(seat) > 0) seats.push_back(seat);
    }
    return seats;
}

std::vector<Trick> State::tricks() const { return listed(core_->tricks()); }
bool State::broken() const { return core_->position().broken; }
std::optional<Seat> State::capot() const { return seat_if_any(core_->position().capot); }

std::optional<Seat> State::slam_maker() const {
    return seat_if_any(heartless::slam_maker(rules_.core(), core_->position()));
}

Side State::side() const { return notes_ ? notes_->side : Side(); }

const Value& State::meta() const {
    static const Value none;
    return notes_ ? notes_->meta : none;
}

bool State::operator==(const State& other) const {
    const auto story = [](const State& state) {
        const Setup& setup = state.core_->setup();
        return std::tuple(setup.deal.hands, setup.deal.widow, setup.dealer, setup.ending,
                          sorted_passes(state), setup.bidding, state.capot(), state.bids(),
                          state.plays(), state.turn());
    };
    return rules_ == other.rules_ && story(*this) == story(other);
}

std::vector<int> State::scores() const {
    const Scores all = core_->scores();
    return {all.begin(), all.begin() + rules_.players()};
}

}  // namespace heartless::api
