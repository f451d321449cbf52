// Watches the search, and now and then measures what each move of a choice would cost.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "game/random.hpp"
#include "solver/ordering/network.hpp"
#include "solver/search/context.hpp"
#include "solver/search/worker.hpp"

namespace heartless {

struct Sample {
    struct Move {
        std::vector<Feature> features;
        bool succeeds;
        std::uint64_t nodes;
    };

    Decision decision;
    std::vector<Move> moves;
};

class Sampler {
public:
    template <typename Describe, typename Search>
    void visit(Worker& worker, Decision decision, bool ours, int size, int budget,
               const Describe& describe, const Search& search) {
        if (rarity == 0 || measuring_ || random_.below(rarity_of(decision)) != 0) return;
        Sample sample{decision, {}};
        int successes = 0;
        const Worker saved = worker;
        measuring_ = true;
        measured_tricks_ = tricks;
        try {
            for (int move = 0; move < size; ++move) {
                // Each move starts from an empty table, or it would gain from the ones before.
                scratch_.clear();
                worker = Worker(scratch_, saved.watch(), nullptr, most_nodes);
                const bool succeeds = (search(move) <= budget) == ours;
                const Accumulator accumulator = describe(move).sum();
                sample.moves.push_back({{accumulator.features.begin(),
                                         accumulator.features.begin() + accumulator.size},
                                        succeeds,
                                        worker.nodes()});
                successes += static_cast<int>(succeeds);
            }
            if (successes != 0) samples.push_back(std::move(sample));
        } catch (const Halt&) {       // NOLINT(bugprone-empty-catch): too dear to measure
        } catch (const OutOfRoom&) {  // NOLINT(bugprone-empty-catch): the search will meet it too
        }
        measuring_ = false;
        worker = saved;
    }

    bool is_comparing_moves_of_this_trick() const {
        return measuring_ && tricks == measured_tricks_;
    }

    int rarity = 0;  // One choice in this many is measured; with 0, none is.
    std::vector<Sample> samples;
    int tricks = most_tricks + 1;  // Left when the trick being searched began.

private:
    static constexpr std::uint64_t most_nodes = 20'000;

    // Early tricks, and the real game beside the relaxed one, have few of the choices, but a
    // mistake there costs more.
    int rarity_of(Decision decision) const {
        const bool real = decision >= Decision::our_card_led;
        return std::max(rarity >> (std::clamp(tricks - 4, 0, 4) / 2 + (real ? 1 : 0)), 2);
    }

    TranspositionTable scratch_{std::size_t{4} << 20};
    Random random_{1, 0};
    bool measuring_ = false;
    int measured_tricks_ = 0;
};

inline Sampler sampler;

// The hooks of solver/search/observer.hpp.
struct SamplingObserver {
    class InTrick {
    public:
        explicit InTrick(int tricks) : outer_(std::exchange(sampler.tricks, tricks)) {}
        ~InTrick() { sampler.tricks = outer_; }
        InTrick(const InTrick&) = delete;
        InTrick& operator=(const InTrick&) = delete;

    private:
        int outer_;
    };

    template <typename... Choice>
    static void see_choice(Choice&&... choice) {
        sampler.visit(choice...);
    }

    static bool is_trying_moves() { return sampler.is_comparing_moves_of_this_trick(); }
};

}  // namespace heartless

#define HEARTLESS_OBSERVER SamplingObserver
