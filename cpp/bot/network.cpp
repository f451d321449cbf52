#include "bot/network.hpp"

#include <utility>

namespace heartless::bot {
namespace {

Layer widened(const Row& row, int factor) {
    Layer layer{};
    for (int i = 0; i < layer_size; ++i) {
        layer[i] = static_cast<std::int16_t>(row.weights[i] * factor);
    }
    return layer;
}

}  // namespace

Network::Network(const Shape& shape, std::vector<Row> rows)
    : shape_(shape), rows_(std::move(rows)) {
    for (int task = 0; task < shape.tasks; ++task) {
        for (int from = 0; from < layer_size; ++from) {
            mixing_.push_back(widened(rows_[shape.mixing_of(task) + from], 256));
        }
        outputs_.push_back(widened(rows_[shape.output_of(task)], 1));
    }
}

}  // namespace heartless::bot
