#include "bot/network.hpp"

#include <utility>

namespace heartless::bot {

Network::Network(const Shape& shape, std::vector<Row> rows)
    : shape_(shape), rows_(std::move(rows)) {
    for (int task = 0; task < shape.tasks; ++task)
        mixers_.emplace_back(std::span(rows_).subspan(shape.mixing_of(task)).first<layer_size>());
}

}  // namespace heartless::bot
