#include "solver/ordering/weights.hpp"

#include <memory>
#include <vector>

#include "game/allotment.hpp"
#include "game/deal.hpp"
#include "game/games.hpp"
#include "solver/ordering/card_features.hpp"

namespace heartless {
namespace {

// Any features have a sum of their own under it, so hashing sums hashes the features.
std::unique_ptr<Network> telltale_network() {
    auto network = std::make_unique<Network>();
    for (int row = 0; row < feature::count; ++row) {
        (*network)[row].units[row % hidden_size] = static_cast<std::int16_t>(row + 1);
    }
    return network;
}

void add_relaxed_moves(FeatureHash& hash, Graph& graph, const SuitState& real, Seat leader) {
    if (!has_seat(real.facts.holders, leader)) return;
    const SuitState& suit = *graph.with_detail(real, Detail::gaps);
    for (const Discard& discard : graph.discards(suit, leader)) hash.add(discard.feature);
    for (const Lead& lead : graph.leads(suit, seat_bit(leader))) {
        hash.add_all(lead.features);
        for (const Reply& reply : lead.replies) {
            hash.add_all(reply.features);
            for (const Finish& finish : reply.finishes) hash.add(finish.feature);
        }
    }
}

// Plays one trick at random, and hashes the features of every choice in it.
void add_trick(FeatureHash& hash, SearchContext& context, CardNode& now, Random& random) {
    const TrickNode node = now.start_of_trick(context);
    const Tally left = context.tally_left(node);
    const Setting setting = setting_of(*context.network, context.objective, node, left,
                                       random.below(left.penalty() + 1));
    while (now.played < context.objective.players) {
        const Cards legal = now.legal_cards(context);
        const CardDescriber describer(context, now, setting, node.suits, legal);
        for (const Card card : Each(legal)) hash.add_all(describer(card).sum().units);
        now = now.after(context, random_card(legal, random));
    }
    if (context.has_relaxed_game())
        add_relaxed_moves(hash, context.graph, *node.suits[now.led], lowest(node.leaders));
    now = {.live = now.live,
           .tally = {},
           .flags = now.flags.after(now.tally, seat_bit(now.winner)),
           .turn = now.winner,
           .tricks = static_cast<std::uint8_t>(now.tricks - 1)};
}

}  // namespace

std::uint64_t ordering_features() {
    // Too little for a huge page, which would take longer to find than all the rest.
    constexpr std::size_t room = std::size_t{1} << 21;
    const std::unique_ptr<Network> network = telltale_network();
    Arena arena(room);
    Random random(0, 0);
    FeatureHash hash;
    for (const char* game : {"omnibus", "black-maria"}) {
        const Rules rules = make_rules(game);
        const Deal deal = random_deal(rules, 0, 0);
        Position position{.hands = deal.hands};
        position.leader = position.turn = opening_leader(rules, deal.hands, 0);
        const Task task = score_task(rules, position, us);
        SearchContext context(rules, task.objective, *network, deal.hands, deal.hands, {}, arena,
                              room);
        CardNode now{.live = cards_in_hands(position),
                     .tally = {},
                     .flags = task.flags,
                     .turn = static_cast<std::uint8_t>(position.turn),
                     .tricks = static_cast<std::uint8_t>(rules.hand_size)};
        while (now.tricks > 0) add_trick(hash, context, now, random);
    }
    return hash.value();
}

void read_ordering(const WeightFile& file, std::uint64_t features, Network& network) {
    WeightReader<std::int16_t> reader(file, features, network.size() * hidden_size);
    for (int row = 0; row < feature::count; ++row)
        network[row] = row_of(static_cast<Feature>(row), reader.next<hidden_size>());
}

std::string write_ordering(const Network& network, std::string_view fitted) {
    std::vector<std::int16_t> numbers;
    for (const Accumulator& row : network)
        numbers.insert(numbers.end(), row.units.begin(), row.units.end());
    return write_weights<std::int16_t>(ordering_features(), fitted, numbers);
}

}  // namespace heartless
