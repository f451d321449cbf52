#include "learner.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>
#include <stdexcept>
#include <thread>
#include <utility>

#include "common/files.hpp"
#include "game/allotment.hpp"

namespace heartless::bot {
namespace {

constexpr std::uint64_t fitting_seed = 0xF17;

// Every float is its byte over `Network::unit`, so that all round alike. These make up for it.
constexpr float mixing_gain = float{Network::unit} / Network::mixing_unit;
constexpr float output_gain = float{Network::unit} / Network::output_unit;
constexpr float per_unit = 1.0F / Network::unit;
constexpr float most_weight = 127 * per_unit;
constexpr float tiny = 1e-12F;  // Keeps the slopes of rare rows from becoming subnormal.

// A compiler may not reorder one long sum of floats, so it could not use vectors for it.
float dot(const Floats& slopes, const Layer& weights) {
    constexpr int lanes = 8;
    std::array<float, lanes> sums{};
    for (int first = 0; first < layer_size; first += lanes) {
        for (int i = 0; i < lanes; ++i) sums[i] += slopes[first + i] * weights[first + i];
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

std::streamsize bytes_of(const std::vector<Floats>& rows) {
    return static_cast<std::streamsize>(rows.size() * sizeof(Floats));
}

}  // namespace

Gradient::Gradient(const Network& network)
    : network_(&network), rows_(network.shape().rows()), noted_(rows_.size()) {}

void Gradient::work_out_layers() {
    pooled_ = network_->pooled(moment_, suits_);
    whole_ = network_->second(task_, network_->mixed(task_, pooled_), moment_);
    suit_slopes_ = {};
}

void Gradient::spread(int first_row, std::span<const int> features, const Floats& slopes) {
    for (const int feature : features) add(noted(first_row + feature), slopes);
}

void Gradient::note(Suit suit, std::span<const int> features, float slope) {
    const Layer layer =
        network_->second(task_, network_->second(task_, whole_, suits_[suit]), features);
    Floats active;
    Floats weighted;
    for (int i = 0; i < layer_size; ++i) {
        active[i] = layer[i] > 0 ? slope : 0;
        weighted[i] = active[i] * layer[i];
    }
    note_output(weighted);
    note_features(features, active);
    note_suit(suit, active);
}

void Gradient::note_output(const Floats& weighted) {
    add(noted(network_->shape().output_of(task_)), weighted, output_gain * per_unit);
}

void Gradient::note_features(std::span<const int> features, const Floats& active) {
    spread(network_->shape().first_of(task_), features, through_output(active));
}

void Gradient::note_suit(Suit suit, const Floats& active) {
    add(suit_slopes_[suit], through_output(active));
}

Floats Gradient::through_output(const Floats& active) const {
    const Row& output = network_->row(network_->shape().output_of(task_));
    Floats slopes;
    for (int i = 0; i < layer_size; ++i) {
        slopes[i] = active[i] * output_gain * per_unit * output.weights[i];
    }
    return slopes;
}

void Gradient::finish() {
    const Shape& shape = network_->shape();
    Floats whole{};
    for (int suit = 0; suit < suit_count; ++suit) {
        if (suit_slopes_[suit] == Floats{}) continue;
        spread(shape.first_of(task_), suits_[suit], suit_slopes_[suit]);
        add(whole, suit_slopes_[suit]);
    }
    spread(shape.first_of(task_), moment_, whole);

    Floats pooled{};
    for (int from = 0; from < layer_size; ++from) {
        if (pooled_[from] == 0) continue;
        const int row = shape.mixing_of(task_) + from;
        add(noted(row), whole, mixing_gain * per_unit * pooled_[from]);
        pooled[from] = mixing_gain * per_unit * dot(whole, network_->row(row).weights);
    }

    const Layer shared = network_->first({}, moment_);
    Floats moment{};
    for (const std::vector<int>& suit : suits_) {
        const Layer layer = network_->first(shared, suit);
        Floats slopes;
        for (int i = 0; i < layer_size; ++i) {
            slopes[i] = layer[i] > 0 && layer[i] < Network::ceiling ? pooled[i] : 0;
        }
        spread(0, suit, slopes);
        add(moment, slopes);
    }
    spread(0, moment_, moment);
}

Learner::Learner(const Shape& shape, std::filesystem::path checkpoint, const Network* start)
    : checkpoint_(std::move(checkpoint)),
      weights_(shape.rows()),
      means_(shape.rows()),
      squares_(shape.rows()),
      network_(shape, rounded()) {
    if (std::filesystem::exists(checkpoint_)) {
        load();
    } else if (start != nullptr) {
        start_from(*start);
    } else {
        start_at_random();
    }
    network_ = Network(shape, rounded());
}

void Learner::start_at_random() {
    const Shape& shape = network_.shape();
    Random random(fitting_seed, 0);
    const auto scatter = [&](Floats& row, double width) {
        for (float& weight : row) weight = static_cast<float>(width * (fraction(random) - 0.5));
    };
    for (Floats& row : weights_) scatter(row, 0.15);
    for (int task = 0; task < shape.tasks; ++task) {
        for (int from = 0; from < layer_size; ++from) {
            scatter(weights_[shape.mixing_of(task) + from], 0.6);
            weights_[shape.output_of(task)][from] = from % 2 == 0 ? 0.15F : -0.15F;
        }
    }
}

void Learner::start_from(const Network& start) {
    for (int row = 0; row < start.shape().rows(); ++row) {
        const Layer& weights = start.row(row).weights;
        std::ranges::transform(weights, weights_[row].begin(),
                               [](float w) { return w * per_unit; });
        if (weights != Layer{}) squares_[row].fill(tiny);
    }
}

void Learner::step(float rate, const std::function<void(Gradient&, Random&)>& study) {
    const auto work = [&](std::uint32_t part) {
        Random random(fitting_seed, steps_, 1 + part);
        study(gradients_[part], random);
    };
    std::thread second(work, 1);
    work(0);
    second.join();

    constexpr float mean_decay = 0.9F;
    constexpr float square_decay = 0.998F;
    constexpr float weight_decay = 0.01F;
    constexpr float damping = 0.1F;  // Rows that are seldom used move less.
    rate *= std::sqrt(1 - std::pow(square_decay, static_cast<float>(++steps_)));
    for (std::size_t row = 0; row < weights_.size(); ++row) {
        if (!is_used(row) && !gradients_[0].has_noted(row) && !gradients_[1].has_noted(row))
            continue;
        Floats slopes = std::exchange(gradients_[0].rows()[row], {});
        add(slopes, std::exchange(gradients_[1].rows()[row], {}));
        Floats& weights = weights_[row];
        Floats& means = means_[row];
        Floats& squares = squares_[row];
        for (int i = 0; i < layer_size; ++i) {
            const float slope = slopes[i] + tiny;
            means[i] += (1 - mean_decay) * (slope - means[i]);
            squares[i] += (1 - square_decay) * (slope * slope - squares[i]);
            const float move =
                means[i] / (std::sqrt(squares[i]) + damping) + weight_decay * weights[i];
            weights[i] = std::min(std::max(weights[i] - rate * move, -most_weight), most_weight);
        }
    }
    network_ = Network(network_.shape(), rounded());
}

void Learner::copy_rows(int from, int to, int rows) {
    std::copy_n(weights_.begin() + from, rows, weights_.begin() + to);
    std::copy_n(squares_.begin() + from, rows, squares_.begin() + to);
    network_ = Network(network_.shape(), rounded());
}

std::vector<Row> Learner::rounded() const {
    std::vector<Row> rows(weights_.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Floats weights = weights_[row];
        Row bytes{};
        for (int i = 0; i < layer_size; ++i) {
            const float scaled = weights[i] * Network::unit;
            bytes.weights[i] = static_cast<std::int16_t>(scaled + std::copysign(0.5F, scaled));
        }
        rows[row] = bytes;
    }
    return rows;
}

void Learner::save() const {
    std::string bytes = std::to_string(steps_) + ' ' + std::to_string(weights_.size()) + '\n';
    for (const auto* rows : {&weights_, &means_, &squares_})
        bytes.append(reinterpret_cast<const char*>(rows->data()), bytes_of(*rows));
    tools::write_file(checkpoint_, bytes);
}

void Learner::load() {
    std::ifstream in(checkpoint_, std::ios::binary);
    std::size_t size = 0;
    (in >> steps_ >> size).ignore();
    for (auto* rows : {&weights_, &means_, &squares_}) {
        in.read(reinterpret_cast<char*>(rows->data()), bytes_of(*rows));
    }
    if (!in || size != weights_.size()) {
        throw std::runtime_error(checkpoint_.string() + " is no checkpoint of this network");
    }
}

std::vector<Row> Learner::fitted_rows() const {
    std::vector<Row> rows = rounded();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!is_used(row)) rows[row] = {};
    }
    return rows;
}

}  // namespace heartless::bot
