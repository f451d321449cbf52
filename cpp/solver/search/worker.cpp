#include "solver/search/worker.hpp"

namespace heartless {

void Worker::look() {
    if ((watch_ != nullptr && watch_->look()) || nodes_ >= most_nodes_ ||
        (team_ != nullptr && team_->must_stop())) {
        throw Halt{};
    }
}

void Worker::reserve_buckets() {
    while (!table_->reserve()) {
        if (team_ != nullptr) {
            // The table cannot be rebuilt under other threads, so they all step out first.
            team_->table_is_full = true;
            throw Halt{};
        }
        table_->make_room([&] { return watch_->look(); });
    }
    reserved_ = TranspositionTable::buckets_reserved;
}

}  // namespace heartless
