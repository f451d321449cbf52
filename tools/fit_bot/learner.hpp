// A network's weights in floating point, and the steps that improve them.
#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <span>
#include <vector>

#include "bot/network.hpp"
#include "game/random.hpp"

namespace heartless::bot {

using Floats = std::array<float, layer_size>;

inline void add(Floats& sum, const Floats& more, float times = 1) {
    for (int i = 0; i < layer_size; ++i) sum[i] += times * more[i];
}

// The slopes of a loss, added up over many ratings.
class Gradient {
public:
    // Keeps a reference to `network`.
    explicit Gradient(const Network& network);

    // A choice begins with the features that its ratings share, and ends with `finish`.
    template <typename Moment, typename Suits>
    void begin(int task, const Moment& moment, const Suits& suits) {
        task_ = task;
        moment_.assign(moment.begin(), moment.end());
        for (int suit = 0; suit < suit_count; ++suit) {
            suits_[suit].assign(suits[suit].begin(), suits[suit].end());
        }
        work_out_layers();
    }

    // The loss rises by `slope` with the log of odds that has these features.
    void note(Suit suit, std::span<const int> features, float slope);
    void finish();

    // The parts of `note`. `active` is the slope for each unit of the second layer while it is
    // above zero, and `weighted` is that times the unit.
    void note_output(const Floats& weighted);
    void note_features(std::span<const int> features, const Floats& active);
    void note_suit(Suit suit, const Floats& active);

    std::vector<Floats>& rows() { return rows_; }
    bool has_noted(std::size_t row) const { return noted_[row] != 0; }

private:
    Floats& noted(int row) {
        noted_[row] = 1;
        return rows_[row];
    }
    void work_out_layers();
    Floats through_output(const Floats& active) const;
    void spread(int first_row, std::span<const int> features, const Floats& slopes);

    const Network* network_;
    std::vector<Floats> rows_;
    std::vector<char> noted_;
    int task_ = 0;
    std::vector<int> moment_;
    std::array<std::vector<int>, suit_count> suits_;
    Layer pooled_{};
    Layer whole_{};
    std::array<Floats, suit_count> suit_slopes_{};
};

class Learner {
public:
    // Goes on from `checkpoint`, if there is such a file. Otherwise it starts from `start`, or
    // without that at random.
    Learner(const Shape& shape, std::filesystem::path checkpoint, const Network* start = nullptr);
    Learner(const Learner&) = delete;
    Learner& operator=(const Learner&) = delete;

    // The rounded weights, which do all the playing: so rounding costs nothing afterwards.
    const Network& network() const { return network_; }
    int steps() const { return steps_; }

    // Calls `study` on each of two threads, and takes a step of Adam (Kingma and Ba, 2015) down all
    // that they note. The result does not depend on the machine's number of cores.
    void step(float rate, const std::function<void(Gradient&, Random&)>& study);

    void copy_rows(int from, int to, int rows);

    void save() const;

    // For a file of weights. A row that was never used still has its random start, so it is zeroed.
    std::vector<Row> fitted_rows() const;

private:
    // Many mixes of a feature's parts cannot happen, so their rows never get a slope.
    bool is_used(std::size_t row) const { return squares_[row][0] > 0; }

    void start_at_random();
    void start_from(const Network& start);
    void load();
    std::vector<Row> rounded() const;

    std::filesystem::path checkpoint_;
    std::vector<Floats> weights_, means_, squares_;
    int steps_ = 0;
    Network network_;
    std::array<Gradient, 2> gradients_{Gradient(network_), Gradient(network_)};
};

}  // namespace heartless::bot
