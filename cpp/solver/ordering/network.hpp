// Move ordering: a very small neural network that predicts which move settles a question most
// cheaply. It only orders moves, so no weight can change a value. tools/fit_ordering fits it.
//
// As in NNUE, its hidden layer is a sum of rows, one for each feature. Partial sums, called
// accumulators, are kept with each suit and each trick, so a move costs a few vector additions.
// All is in integers, so that every machine searches the same tree.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "platform/isa.hpp"
#include "solver/objective.hpp"
#include "solver/ordering/features.hpp"

namespace heartless {

// GCC would unroll a short loop before it looks for vectors, and then at times find none.
#if defined(__GNUC__) && !defined(__clang__)
#define HEARTLESS_KEEP_LOOP _Pragma("GCC unroll 1")
#else
#define HEARTLESS_KEEP_LOOP
#endif

inline constexpr int hidden_size = 16;

using Units = std::array<std::int16_t, hidden_size>;

// The row of a feature, or the sum of several.
struct alignas(32) Accumulator {
    Units units{};
#ifdef HEARTLESS_FITTING
    std::array<Feature, 79> features{};  // What it is the sum of.
    int size = 0;
#endif
};

inline Accumulator row_of([[maybe_unused]] Feature feature, const Units& weights) {
#ifdef HEARTLESS_FITTING
    return {weights, {feature}, 1};
#else
    return {weights};
#endif
}

using Network = std::array<Accumulator, feature::count>;

// Good play differs so much between these that each has a network of its own.
enum class ObjectiveKind : std::uint8_t { usual, three_players, graded, rewards, partners };
inline constexpr int objective_kind_count = 5;

constexpr ObjectiveKind kind_of(const Objective& objective) {
    if (!objective.is_one_seat()) return ObjectiveKind::partners;
    if (objective.players == 3) return ObjectiveKind::three_players;
    if (objective.unit > 2) return ObjectiveKind::graded;
    return objective.has_rewards ? ObjectiveKind::rewards : ObjectiveKind::usual;
}

struct Networks {
    Network& operator[](ObjectiveKind kind) { return of_kind[static_cast<int>(kind)]; }
    const Network& operator[](ObjectiveKind kind) const { return of_kind[static_cast<int>(kind)]; }

    std::array<Network, objective_kind_count> of_kind;
};

// A sum that is yet to be worked out, so that it can be done in one pass and in registers. Its
// terms must outlive it.
template <std::size_t Size>
class Terms {
public:
    HEARTLESS_INLINE explicit Terms(const Network& network,
                                    const std::array<const Accumulator*, Size>& terms = {})
        : network_(&network), terms_(terms) {}

    HEARTLESS_INLINE Terms<Size + 1> operator+(const Accumulator& term) const {
        return with(term, std::make_index_sequence<Size>());
    }
    HEARTLESS_INLINE Terms<Size + 1> operator+(Feature term) const {
        return *this + (*network_)[term];
    }

    HEARTLESS_INLINE Accumulator sum() const {
        Accumulator total;
        HEARTLESS_KEEP_LOOP
        for (int i = 0; i < hidden_size; ++i)
            total.units[i] = unit(i, std::make_index_sequence<Size>());
#ifdef HEARTLESS_FITTING
        for (const Accumulator* term : terms_) {
            for (int i = 0; i < term->size; ++i) total.features[total.size++] = term->features[i];
        }
#endif
        return total;
    }

    // The network's output. Higher is tried sooner.
    HEARTLESS_INLINE int promise(Decision decision) const {
        const Accumulator& output = (*network_)[feature::output(decision)];
        int total = 0;
        HEARTLESS_KEEP_LOOP
        for (int i = 0; i < hidden_size; ++i) {
            const std::int16_t input = unit(i, std::make_index_sequence<Size>());
            total += (input > 0 ? input : std::int16_t{0}) * output.units[i];
        }
        return total;
    }

private:
    template <std::size_t... Each>
    HEARTLESS_INLINE Terms<Size + 1> with(const Accumulator& term,
                                          std::index_sequence<Each...> /*all*/) const {
        return Terms<Size + 1>(*network_, {terms_[Each]..., &term});
    }

    template <std::size_t... Each>
    HEARTLESS_INLINE std::int16_t unit(int i, std::index_sequence<Each...> /*all*/) const {
        return static_cast<std::int16_t>((terms_[Each]->units[i] + ...));
    }

    const Network* network_;
    std::array<const Accumulator*, Size> terms_;
};

using NoTerms = Terms<0>;

}  // namespace heartless
