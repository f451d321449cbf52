// The kernels in plain scalar code, for any processor and compiler.
#include <algorithm>

#include "batch/chooser.hpp"
#include "batch/kernels.hpp"
#include "batch/pack.hpp"
#include "game/scoring.hpp"

namespace heartless {
namespace {

class Dealer {
public:
    explicit Dealer(const Rules& rules) : pack_(rules), players_(rules.players) {
        for (int byte = 0; byte < 8; ++byte) {
            const int end = byte < players_ ? (byte + 1) * rules.hand_size : pack_.size;
            ends_ |= static_cast<std::uint64_t>(end) << (8 * byte);
        }
    }

    Deal deal(std::uint64_t seed, std::uint64_t index) const {
        Random random(seed, index, deal_stream);
        std::array<Cards, max_players + 1> piles{};
        std::uint64_t ends = ends_;
        for (int dealt = 0; dealt < pack_.size; ++dealt) {
            const int pile = bytes_at_most(ends, random.below(pack_.size - dealt));
            piles[pile] |= bit(pack_.cards[dealt]);
            ends -= every_byte << (8 * pile);
        }
        Deal deal{.widow = piles[players_]};
        std::copy_n(piles.begin(), players_, deal.hands.begin());
        return deal;
    }

private:
    Pack pack_;
    int players_;
    std::uint64_t ends_ = 0;  // Byte n: the free places of the seats up to n; then the widow's too.
};

void play_out(const Rules& rules, Position position, Chooser chooser, std::int32_t* scores) {
    while (!is_over(position)) play(rules, position, chooser.one_of(legal_cards(rules, position)));
    std::copy_n(final_scores(rules, position).begin(), rules.players, scores);
}

void deal(const Rules& rules, Run run, Deal* deals) {
    const Dealer dealer(rules);
    for (std::size_t n = 0; n < run.count; ++n) deals[n] = dealer.deal(run.seed, run.first + n);
}

void play_deals(const Rules& rules, Run run, std::int32_t* scores) {
    const Dealer dealer(rules);
    for (std::size_t n = 0; n < run.count; ++n, scores += rules.players) {
        const Deal cards = dealer.deal(run.seed, run.first + n);
        const Seat leader = opening_leader(rules, cards.hands, rules.players - 1);
        const Position start{.hands = cards.hands,
                             .widow = cards.widow,
                             .leader = leader,
                             .turn = leader,
                             .broken = rules.breaking == Breaking::none};
        play_out(rules, start, {run.seed, run.first + n}, scores);
    }
}

void play_positions(const Rules& rules, std::span<const Position> starts, Run run,
                    std::int32_t* scores) {
    for (std::size_t n = 0; n < run.count; ++n, scores += rules.players) {
        play_out(rules, starts[starts.size() == 1 ? 0 : n], {run.seed, run.first + n}, scores);
    }
}

}  // namespace

constinit const Kernels portable_kernels{"portable", &portable_columns, deal, play_deals,
                                         play_positions};

}  // namespace heartless
