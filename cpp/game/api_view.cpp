// heartless/view.hpp, but for its records.
#include <tuple>
#include <utility>

#include "game/api.hpp"
#include "game/clauses.hpp"
#include "game/refusal.hpp"
#include "game/sampler.hpp"
#include "game/totals.hpp"
#include "heartless/view.hpp"

namespace heartless::api {
namespace {

constexpr std::uint32_t sample_stream = 0x5A3;

heartless::View seen_by(const State& state, std::optional<Seat> seat,
                        const std::vector<int>& totals) {
    if (!seat && state.is_over()) {
        throw InvalidDeal("the deal is over, so name the seat whose view it is", "deal-over");
    }
    Knowledge known = knowledge_of(state.core(), seat.value_or(state.core().turn()));
    known.totals = as_scores(read_totals(list_if_any(totals), state.rules().players()));
    return heartless::View(std::move(known));
}

Value keys_of(Seat seat, const Cards& hand, const Told& told) {
    std::vector<std::string> taken;
    taken.reserve(told.taken.size());
    for (const Cards& cards : told.taken) taken.push_back(names_of(cards));
    const bool has_pass = told.start.passing != Pass();
    return Value::Object{{"seat", seat},
                         {"hand", names_of(hand)},
                         {"dealer", told.start.dealer},
                         {"passing", has_pass ? Value(name_of(told.start.passing)) : Value()},
                         {"bidding", told.start.bidding},
                         {"passed", names_of(told.passed)},
                         {"received", names_of(told.received)},
                         {"capot", told.capot},
                         {"leader", told.leader},
                         {"plays", names_of(told.plays)},
                         {"widow", names_of(told.widow)},
                         {"totals", list_if_any(told.totals)},
                         {"unseen", told.unseen ? Value(names_of(*told.unseen)) : Value()},
                         {"broken", told.broken},
                         {"taken", list_if_any(taken)}};
}

Value keys_of(Seat seat, const Cards& hand, const Remembered& remembered) {
    if (remembered.capot && remembered.nobody_bid) {
        throw InvalidDeal("capot and nobody_bid cannot both be so");
    }
    Value::Object voids;
    for (const auto& [other, suits] : remembered.voids) voids.push_back({word(other), suits});
    return Value::Object{{"seat", seat},
                         {"hand", names_of(hand)},
                         {"gone", names_of(remembered.gone)},
                         {"plays", names_of(remembered.trick)},
                         {"voids", voids},
                         {"points", list_if_any(remembered.points)},
                         {"tricks_won", list_if_any(remembered.tricks_won)},
                         {"first_trick_winner", remembered.first_trick_winner},
                         {"capot", remembered.nobody_bid ? Value("none") : Value(remembered.capot)},
                         {"widow", names_of(remembered.widow)},
                         {"passing", name_of(remembered.passing)},
                         {"passed", names_of(remembered.passed)},
                         {"received", names_of(remembered.received)},
                         {"totals", list_if_any(remembered.totals)}};
}

// Clockwise from the seat's left. `past` is for a view that begins after the pass.
Cards exchanged(const Knowledge& known, Seat PlannedPass::* role,
                const PerSeat<heartless::Cards>& past) {
    const heartless::Rules& rules = known.setup.rules;
    Cards cards;
    const auto add = [&](heartless::Cards some) {
        for (const Move card : Each(rules.to_moves(some))) cards.push_back(card);
    };
    for (const std::size_t place : own_passes(known, role)) add(known.given[place]);
    for (int steps = 1; steps < rules.players; ++steps)
        add(past[seat_after(known.seat, rules.players, steps)]);
    return cards;
}

// A State has a named pass only if it begins before it.
State with_pass(const Rules& rules, heartless::State state, Pass passing) {
    const bool has_pass = !state.setup().planned_passes.empty();
    return {rules, std::move(state), has_pass ? passing : Pass()};
}

}  // namespace

View::View(const Rules& rules, heartless::View core, Pass passing)
    : rules_(rules),
      core_(std::make_shared<const heartless::View>(std::move(core))),
      passing_(passing) {}

View::View(const State& state, std::optional<Seat> seat, const std::vector<int>& totals)
    : View(state.rules(), seen_by(state, seat, totals), state.passing()) {}

View::View(const Rules& rules, Seat seat, const Cards& hand, const Told& told)
    : View(read_told(rules, keys_of(seat, hand, told))) {}

View View::from_memory(const Rules& rules, Seat seat, const Cards& hand,
                       const Remembered& remembered) {
    return read(rules, keys_of(seat, hand, remembered));
}

View View::in_match(std::span<const State> earlier, std::optional<int> deals_left) const {
    return with_history(history_of(rules_.core(), earlier, deals_left));
}

View View::with_history(const MatchHistory& history) const {
    return {rules_, core_->with_history(history), passing_};
}

View View::suspecting(const Value& given) const {
    const std::vector<Clause> clauses = read_clauses(given, rules_.core());
    if (clauses.empty()) return *this;
    if (std::ranges::count(clauses, seat(), &Clause::place) > 0) {
        throw InvalidQuestion(words(seat_name(seat(), rules_.players()),
                                    " knows its own hand: give conditions only for the others"));
    }
    const auto can_be_met = [&](Clauses some) {
        const heartless::View tried = core_->suspecting(demands_of(some));
        try {
            return heartless::Sampler(tried).ways() > 0;
        } catch (const InvalidDeal& error) {
            if (error.code != nullptr && error.code == std::string_view("too-large")) throw;
            return false;
        }
    };
    if (!can_be_met(clauses))
        refuse_clauses(clauses, rules_.core(), " that fits this view", can_be_met);
    return {rules_, core_->suspecting(demands_of(clauses)), passing_};
}

Seat View::seat() const { return core_->seat(); }
Phase View::phase() const { return static_cast<Phase>(core_->phase()); }

std::optional<Seat> View::turn() const {
    return core_->knowledge().supposed_leader ? std::nullopt : seat_if_any(core_->turn());
}

std::optional<Seat> View::leader() const {
    return phase() == Phase::play && turn() ? std::optional(core_->position().leader)
                                            : std::nullopt;
}

std::vector<Move> View::legal_moves() const { return listed(core_->legal_moves()); }
Cards View::hand() const { return listed(rules_.core().to_moves(core_->hand())); }
Cards View::unseen() const { return listed(rules_.core().to_moves(core_->unseen())); }

Cards View::trick() const {
    const Cards& all = core_->knowledge().plays;
    return {all.end() - core_->position().trick_size, all.end()};
}

Cards View::passed() const {
    const Knowledge& known = core_->knowledge();
    return exchanged(known, &PlannedPass::from, known.past_pass.passed_to);
}

Cards View::received() const {
    const Knowledge& known = core_->knowledge();
    return exchanged(known, &PlannedPass::to, known.past_pass.received_from);
}

std::optional<OwedPass> View::owed_pass() const {
    if (core_->owed() == 0) return std::nullopt;
    const Knowledge& known = core_->knowledge();
    std::vector<Seat> receivers;
    Seats reached = 0;
    for (std::size_t place = 0; place < known.given.size(); ++place) {
        const PlannedPass& planned = known.setup.planned_passes[place];
        if (planned.from != seat()) continue;
        receivers.insert(receivers.end(), planned.size - count(known.given[place]), planned.to);
        reached |= seat_bit(planned.to);
    }
    return OwedPass{direction_of(seat(), reached, rules_.players()), receivers};
}

Cards View::plays() const { return core_->knowledge().plays; }

std::vector<Trick> View::tricks() const { return listed(core_->tricks()); }
bool View::broken() const { return core_->position().broken; }
std::vector<int> View::scores() const { return per_seat(core_->scores(), rules_.players()); }

std::vector<int> View::totals() const {
    return per_seat(core_->knowledge().totals, rules_.players());
}

std::optional<int> View::deals_left() const { return core_->knowledge().history.deals_left; }

std::vector<std::vector<Trick>> View::earlier() const {
    std::vector<std::vector<Trick>> deals;
    for (const EarlierDeal& deal : core_->knowledge().history.earlier)
        deals.push_back(listed(tricks_of(rules_.core(), deal.leader, deal.plays)));
    return deals;
}

State View::sample(std::uint64_t seed, std::uint64_t index) const {
    return Sampler(*this).sample(seed, index);
}

State View::example() const {
    Random random(0, 0, sample_stream);
    return with_pass(rules_, heartless::Sampler(*core_).state(random), passing_);
}

// An example depends on the view alone, and shows all of it but what is remembered.
bool View::operator==(const View& other) const {
    const auto not_shown = [](const Knowledge& known) {
        return std::tie(known.seat, known.totals, known.setup.capot, known.unseen, known.voids,
                        known.first_trick_winner, known.memory, known.history, known.past_pass,
                        known.supposed_leader, known.arriving);
    };
    return not_shown(core_->knowledge()) == not_shown(other.core_->knowledge()) &&
           example() == other.example();
}

Sampler::Sampler(const View& view) : view_(view) {
    check_samples_score_alike(view_.core());
    core_ = std::make_shared<const heartless::Sampler>(view_.core());
}

State Sampler::sample(std::uint64_t seed, std::uint64_t index) const {
    Random random(seed, index, sample_stream);
    return with_pass(view_.rules_, core_->state(random), view_.passing_);
}

}  // namespace heartless::api
