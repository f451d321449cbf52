#include "game/shaped_allotment.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>

#include "heartless/errors.hpp"

namespace heartless {
namespace {

// That many take about a second and 100 MB. It needs demands on the lengths of most suits, in most
// hands of six or seven.
constexpr std::size_t most_nodes = 1'500'000;

constexpr auto binomials = [] {
    std::array<std::array<double, 64>, 64> table{};
    for (int n = 0; n < 64; ++n) {
        table[n][0] = 1;
        for (int k = 1; k <= n; ++k) table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
    }
    return table;
}();

bool limits_length(const Demand& demand, int suit) {
    return demand.shortest[suit] > 0 || demand.longest[suit] < lane_width;
}

// Takes `size` of the first `left` cards at random (the shuffle of Fisher and Yates).
Cards take_at_random(std::span<Card> cards, int& left, int size, Random& random) {
    Cards taken = 0;
    for (; size > 0; --size) {
        Card& card = cards[size == left ? left - 1 : random.below(left)];
        taken |= bit(card);
        card = cards[--left];
    }
    return taken;
}

}  // namespace

bool Demand::is_met_by(Cards hand) const {
    if ((required & ~hand) != 0 || (hand & ~allowed) != 0) return false;
    return std::ranges::all_of(std::array{clubs, diamonds, hearts, spades}, [&](Suit suit) {
        const int length = count(hand & all_of(suit));
        return shortest[suit] <= length && length <= longest[suit];
    });
}

double ways_to_share(const PerPlace<int>& sizes) {
    double ways = 1;
    int cards = 0;
    for (const int size : sizes) ways *= binomials[cards += size][size];
    return ways;
}

// Dynamic programming over the steps. All that matters of those before is how much room each taker
// has left, and how long the suit at hand is so far.
class ShapedAllotment::Counter {
public:
    Counter(const Demands& demands, const PerPlace<int>& sizes, ShapedAllotment& made)
        : made_(&made) {
        std::ranges::copy(demands, demands_.begin());
        for (int place = 0; place < place_count; ++place) {
            for (int other = 0; other <= the_rest; ++other)
                demands_[other].allowed &= other == place ? ~Cards{0} : ~demands[place].required;
        }
        for (int place = 0; place < place_count; ++place) {
            const bool is_of_the_rest = demands[place] == Demand();
            start_.room[is_of_the_rest ? the_rest : place] += sizes[place];
            made.sizes_of_the_rest_[place] = is_of_the_rest ? sizes[place] : 0;
        }
    }

    void count_ways(Cards cards) {
        const auto lacks_a_card = [&](const Demand& demand) {
            return (demand.required & ~cards) != 0;
        };
        if (std::ranges::any_of(demands_, lacks_a_card) || !make_groups(cards)) return;
        make_steps();
        for (int taker = 0; taker <= the_rest; ++taker) {
            for (const Suit suit : {clubs, diamonds, hearts, spades}) {
                const Cards open = start_.room[taker] > 0 ? cards & demands_[taker].allowed : 0;
                const int longest =
                    std::min(count(open & all_of(suit)), demands_[taker].longest[suit]);
                if (demands_[taker].shortest[suit] > longest) return;
            }
        }
        const Node root = node_at(0, start_, 0);
        made_->ways_ = root.ways * ways_to_share(made_->sizes_of_the_rest_);
        made_->first_edge_ = root.first_edge;
    }

private:
    template <typename T>
    using PerTaker = std::array<T, the_rest + 1>;

    struct Tally {
        PerTaker<std::uint8_t> room{};
        PerTaker<std::uint8_t> length{};  // Only while it may still matter, so that more are alike.

        bool operator==(const Tally&) const = default;
    };

    struct TallyHash {
        std::size_t operator()(const Tally& tally) const {
            const auto bytes = std::bit_cast<std::array<char, sizeof tally>>(tally);
            return std::hash<std::string_view>()({bytes.data(), bytes.size()});
        }
    };

    struct Node {
        double ways = 0;
        std::uint32_t first_edge = 0;
    };

    struct Step {
        int taker = 0;
        int group_size = 0;  // Zero unless it is the first step of its group.
        bool ends_group = false;
        std::optional<Suit> suit = {};  // Empty unless the taker's length in it is limited.
        int more_of_suit = 0;           // The cards of that suit in the taker's later steps.
        int more = 0;                   // Of any suit.
        std::unordered_map<Tally, Node, TallyHash> nodes = {};
    };

    // A suit in which no length is limited need not be kept apart, and those come last. False if
    // some card has nowhere to go.
    bool make_groups(Cards cards) {
        std::map<std::pair<int, std::vector<int>>, std::vector<Card>> groups;
        for (const Card card : Each(cards)) {
            std::vector<int> takers;
            bool is_limited = false;
            for (int taker = 0; taker <= the_rest; ++taker) {
                const Demand& demand = demands_[taker];
                is_limited |= limits_length(demand, suit_of(card));
                if (start_.room[taker] > 0 && contains(demand.allowed, card) &&
                    demand.longest[suit_of(card)] > 0)
                    takers.push_back(taker);
            }
            if (takers.empty()) return false;
            groups[{is_limited ? int{suit_of(card)} : suit_count, takers}].push_back(card);
        }
        std::vector<std::pair<std::pair<int, std::size_t>, Group>> ranked;
        ranked.reserve(groups.size());
        for (auto& [key, own] : groups)
            ranked.push_back({{key.first, key.second.size()}, {own, key.second}});
        std::ranges::stable_sort(ranked, {}, &decltype(ranked)::value_type::first);
        for (auto& [rank, group] : ranked) made_->groups_.push_back(std::move(group));
        return true;
    }

    void make_steps() {
        PerTaker<Cards> to_come{};
        // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 cannot compile views::reverse.
        for (auto group = made_->groups_.rbegin(); group != made_->groups_.rend(); ++group) {
            const Suit suit = suit_of(group->cards.front());
            for (auto taker = group->takers.rbegin(); taker != group->takers.rend(); ++taker) {
                Cards& later = to_come[*taker];
                steps_.push_back({.taker = *taker,
                                  .ends_group = taker == group->takers.rbegin(),
                                  .more_of_suit = count(later & all_of(suit)),
                                  .more = count(later)});
                if (limits_length(demands_[*taker], suit)) steps_.back().suit = suit;
                for (const Card card : group->cards) later |= bit(card);
            }
            steps_.back().group_size = static_cast<int>(group->cards.size());
        }
        std::ranges::reverse(steps_);
    }

    // The fewest and the most cards that the step can take, of those `left` in its group.
    std::pair<int, int> range_of(const Step& step, const Tally& tally, int left) const {
        const int room = tally.room[step.taker];
        int fewest = std::max(step.ends_group ? left : 0, room - step.more);
        int most = std::min(left, room);
        if (step.suit) {
            const Demand& demand = demands_[step.taker];
            const int length = tally.length[step.taker];
            fewest = std::max(fewest, demand.shortest[*step.suit] - length - step.more_of_suit);
            most = std::min(most, demand.longest[*step.suit] - length);
        }
        return {fewest, most};
    }

    // The rooms tell how many cards are `left` in the group, so that is no part of the key.
    Node node_at(std::size_t place, const Tally& tally, int left) {
        if (place == steps_.size()) return {1};
        Step& step = steps_[place];
        if (const auto known = step.nodes.find(tally); known != step.nodes.end())
            return known->second;
        if (++nodes_ > most_nodes) {
            throw InvalidDeal(
                "these conditions are too intricate to count: limit fewer suits' lengths, or in "
                "fewer hands",
                "too-large");
        }
        left += step.group_size;
        std::vector<std::pair<double, Edge>> choices;
        const auto [fewest, most] = range_of(step, tally, left);
        for (int taken = fewest; taken <= most; ++taken) {
            Tally next = tally;
            next.room[step.taker] -= taken;
            next.length[step.taker] =
                step.suit && step.more_of_suit > 0 ? tally.length[step.taker] + taken : 0;
            const Node node = node_at(place + 1, next, left - taken);
            const Edge edge{0, node.first_edge, static_cast<std::uint8_t>(taken)};
            if (node.ways > 0) choices.emplace_back(binomials[left][taken] * node.ways, edge);
        }
        return step.nodes[tally] = node_of(choices);
    }

    Node node_of(std::vector<std::pair<double, Edge>>& choices) const {
        std::ranges::stable_sort(choices, std::greater(), &std::pair<double, Edge>::first);
        Node node{0, static_cast<std::uint32_t>(made_->edges_.size())};
        for (const auto& [ways, edge] : choices) node.ways += ways;
        double so_far = 0;
        for (auto& [ways, edge] : choices) {
            so_far += ways;
            edge.up_to = static_cast<std::uint32_t>(so_far / node.ways *
                                                    std::numeric_limits<std::uint32_t>::max());
            made_->edges_.push_back(edge);
        }
        return node;
    }

    ShapedAllotment* made_;
    PerTaker<Demand> demands_{};
    Tally start_;
    std::vector<Step> steps_;
    std::size_t nodes_ = 0;
};

ShapedAllotment::ShapedAllotment(Cards cards, const Demands& demands, const PerPlace<int>& sizes) {
    Counter(demands, sizes, *this).count_ways(cards);
}

PerPlace<Cards> ShapedAllotment::draw(Random& given) const {
    Random random = given;  // Bytes are stored below, which could alias its state.
    PerPlace<Cards> shares{};
    std::array<Card, 64> cards;  // NOLINT(*-member-init): each group fills what it reads.
    std::array<Card, 64> rest;   // NOLINT(*-member-init)
    int in_rest = 0;
    const Edge* edge = edges_.data() + first_edge_;
    for (const Group& group : groups_) {
        int left = static_cast<int>(group.cards.size());
        std::ranges::copy(group.cards, cards.begin());
        for (const int taker : group.takers) {
            for (const std::uint32_t luck = random.next(); luck > edge->up_to;) ++edge;
            if (taker == the_rest) {
                std::copy_n(cards.begin(), left, rest.begin() + in_rest);
                in_rest += left;
            } else {
                shares[taker] |= take_at_random(cards, left, edge->taken, random);
            }
            edge = edges_.data() + edge->next;
        }
    }
    for (int place = 0; place < place_count; ++place)
        shares[place] |= take_at_random(rest, in_rest, sizes_of_the_rest_[place], random);
    given = random;
    return shares;
}

}  // namespace heartless
