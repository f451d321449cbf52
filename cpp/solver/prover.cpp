#include "solver/prover.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <exception>
#include <mutex>

#include "platform/threads.hpp"
#include "solver/search/runs.hpp"

namespace heartless {
namespace {

// Starting threads costs as much as a search of a few thousand nodes.
constexpr std::uint64_t nodes_before_threads = 4096;
constexpr std::uint64_t nodes_between_offers = 1U << 17;
constexpr std::uint64_t first_turn = 512;  // In nodes, for each card.
constexpr std::uint64_t last_turn = 1U << 15;

std::optional<int> plus(int paid, std::optional<int> rest) {
    return rest ? std::optional(paid + *rest) : std::nullopt;
}

PerSeat<Cards> turned_hands(const Position& position, Seats side, int players) {
    PerSeat<Cards> hands{};
    for (Seat seat = 0; seat < players; ++seat)
        hands[turned(seat, side, players)] = position.hands[seat];
    for (int place = 0; place < position.trick_size; ++place) {
        const Seat seat = seat_after(position.leader, players, place);
        hands[turned(seat, side, players)] |= bit(position.trick[place]);
    }
    return hands;
}

bool are_within(const PerSeat<Cards>& parts, const PerSeat<Cards>& wholes) {
    return std::ranges::equal(parts, wholes,
                              [](Cards part, Cards whole) { return (part & ~whole) == 0; });
}

bool is_same_question(const SearchContext& context, const Rules& rules, Objective objective,
                      int tricks) {
    // Once the first trick is over, it no longer matters what it carried.
    if (!context.is_first(tricks)) objective.first_trick = context.objective.first_trick;
    return objective == context.objective && rules == context.rules;
}

}  // namespace

Prover::Prover(Memory memory, std::atomic<int>* spare_threads, const Cuts& cuts,
               const Networks& networks)
    : spare_threads_(spare_threads),
      cuts_(cuts),
      networks_(&networks),
      graph_bytes_(memory.graph),
      arena_(graph_bytes_ + Graph::reserve),
      table_(memory.table) {}

void Prover::focus(const Rules& rules, const Position& position, Seats side, const Task& task,
                   Cards passable) {
    side_ = side;
    const PerSeat<Cards> hands = turned_hands(position, side, rules.players);
    if (context_ != nullptr &&
        is_same_question(*context_, rules, task.objective, count(hands[0]))) {
        if (are_within(hands, context_->hands) && !context_->graph.is_full()) return;
        if (passable != 0 && are_within(hands, context_->possible) &&
            context_->graph.has_room_for_a_deal()) {
            context_->deal(hands);
            return;
        }
    }
    PerSeat<Cards> possible = hands;
    for (Seat seat = 0; seat < rules.players; ++seat) possible[seat] |= passable;
    if (passable != 0 && !Layout::has_room(rules, task.objective, possible)) possible = hands;
    context_.reset();
    table_.clear();
    const Network& network = (*networks_)[kind_of(task.objective)];
    context_ = std::make_unique<SearchContext>(rules, task.objective, network, hands, possible,
                                               cuts_, arena_, graph_bytes_);
}

CardNode Prover::node_of(const Position& position, const Task& task) const {
    const int players = context_->objective.players;
    CardNode now;
    now.live = cards_in_hands(position) | position.on_table;
    now.flags = task.flags;
    now.turn = static_cast<std::uint8_t>(turned(position.leader, side_, players));
    now.tricks = static_cast<std::uint8_t>(count(position.hands[position.turn]));
    for (int place = 0; place < position.trick_size; ++place)
        now = now.after(*context_, position.trick[place]);
    return now;
}

Range Prover::plain_bounds(const Position& position, const Task& task) {
    const TrickNode node = node_of(position, task).start_of_trick(*context_);
    const Tally left = context_->tally_left(node);
    // Part of a trick may already have spoilt what the suits promised at its start.
    const Range range = position.trick_size == 0
                            ? bounds_of(context_->objective, node, left, Outlook(*context_, node))
                            : range_of_endings(context_->objective, node.flags, left, Outlook());
    return {task.paid + range.low, task.paid + range.high};
}

Cards Prover::equals(const Position& position, Card card) const {
    const Task task{.objective = {}, .flags = {.broken = position.broken}};
    return Runs(*context_, node_of(position, task)).run_of(card) ^ bit(card);
}

std::optional<int> Prover::bound(const Position& position, const Task& task, int budget,
                                 Watch& watch, std::uint64_t most_nodes) {
    const Probe probe{Query::bound, node_of(position, task), budget - task.paid};
    return plus(task.paid, search(probe, watch, most_nodes));
}

std::optional<int> Prover::relaxed_bound(const Position& position, const Task& task, int budget,
                                         RelaxationLevel level, Watch& watch) {
    const Probe probe{Query::relaxed_bound, node_of(position, task), budget - task.paid, level};
    const std::optional<int> bound = search(probe, watch);
    // The real search will need that game's proofs again, to find the line.
    if (level > RelaxationLevel::fine && bound && *bound <= probe.budget)
        context_->fallback_level = level;
    return plus(task.paid, bound);
}

// The table usually holds the proof for one card, while to refute another may be new work. So if
// the likeliest card is slow, the cards take turns. Ours start in the relaxed game, where most
// such proofs were found.
std::optional<Card> Prover::card_that_works(const Position& position, const Task& task, int budget,
                                            Watch& watch) {
    const Probe in_order{Query::card_that_works, node_of(position, task), budget - task.paid};
    std::optional<int> found = search_alone(in_order, watch, first_turn);
    const bool ours = has_seat(side_, position.turn);
    Cards untried = Runs(*context_, in_order.now).heads();
    std::array<bool, 64> is_hopeless{};  // In the relaxed game.
    is_hopeless.fill(!ours || !has_relaxed_game());
    for (std::uint64_t nodes = first_turn; !found && nodes <= last_turn; nodes *= 4) {
        for (const Card card : Each(untried)) {
            if (watch.stopped()) return std::nullopt;
            const Probe one{Query::bound, in_order.now.after(*context_, card), in_order.budget};
            const std::optional<int> bound = give_turn(one, is_hopeless[card], watch, nodes);
            if (!bound) continue;
            if ((*bound <= one.budget) == ours) return card;
            untried ^= bit(card);
        }
    }
    if (!found) found = search(in_order, watch);
    return found ? std::optional(static_cast<Card>(*found)) : std::nullopt;
}

std::optional<int> Prover::give_turn(const Probe& real, bool& is_hopeless, Watch& watch,
                                     std::uint64_t nodes) {
    if (!is_hopeless) {
        const Probe relaxed{Query::relaxed_bound, real.now, real.budget, context_->fallback_level};
        const std::optional<int> most = search_alone(relaxed, watch, nodes);
        if (!most || *most <= real.budget) return most;
        is_hopeless = true;
    }
    return search_alone(real, watch, nodes);
}

// A search that is halted starts again from the top, and the table soon brings it back.
std::optional<int> Prover::search(const Probe& probe, Watch& watch, std::uint64_t most_nodes) {
    if (watch.stopped()) return std::nullopt;
    if (spare_threads_ == nullptr) return search_alone(probe, watch, most_nodes);
    const std::uint64_t start = nodes_;
    std::optional<int> result = search_alone(probe, watch, nodes_before_threads);
    for (std::uint64_t nodes = nodes_between_offers;
         !result && !watch.stopped() && nodes_ - start < most_nodes; nodes += nodes / 8) {
        const std::uint64_t left = most_nodes - (nodes_ - start);
        const int helpers = spare_threads_->exchange(0);
        result = helpers == 0 ? search_alone(probe, watch, std::min(nodes, left))
                              : search_together(probe, watch, 1 + helpers, left);
        *spare_threads_ += helpers;
    }
    return result;
}

void Prover::count_nodes(std::uint64_t nodes) {
    nodes_ += nodes;
    context_->nodes += nodes;
}

std::optional<int> Prover::run_kernel(const Probe& probe, Worker& worker) {
    try {
        return kernel_(*context_, worker, probe);
    } catch (const Halt&) {
        return std::nullopt;
    }
}

std::optional<int> Prover::search_alone(const Probe& probe, Watch& watch,
                                        std::uint64_t most_nodes) {
    Worker worker(table_, &watch, nullptr, most_nodes);
    const std::optional<int> result = run_kernel(probe, worker);
    count_nodes(worker.nodes());
    return result;
}

// Every thread searches the whole tree, and the first to finish stops the others.
std::optional<int> Prover::search_together(const Probe& probe, Watch& watch, int threads,
                                           std::uint64_t most_nodes) {
    const auto team = std::make_unique<Team>(watch);
    std::mutex reporting;
    std::optional<int> result;
    std::uint64_t nodes = 0;
    run_on_threads(threads, team->halt, [&](int thread) {
        Worker worker(table_, thread == 0 ? &watch : nullptr, team.get(), most_nodes / threads);
        const std::optional<int> found = run_kernel(probe, worker);
        team->halt = true;
        const std::scoped_lock lock(reporting);
        if (found) result = found;
        nodes += worker.nodes();
    });
    count_nodes(nodes);
    watch.look();  // Another thread may have been the one to see that time is up.
    if (team->table_is_full) table_.make_room([&] { return watch.look(); });
    return result;
}

}  // namespace heartless
