// A Batch as Python holds it.
#pragma once

#include <utility>

#include "batch/batch.hpp"
#include "heartless/errors.hpp"

namespace heartless::bindings {

// A bot reads a batch with the GIL released, and for that long nothing may change the batch. The
// GIL guards the count of readers.
class SharedBatch {
public:
    explicit SharedBatch(Batch batch) : batch_(std::move(batch)) {}

    const Batch& read() const { return batch_; }

    Batch& change() {
        if (readers_ > 0) throw Error("the batch cannot change while a bot is choosing for it");
        return batch_;
    }

    // For the calls that move its counters on, which no bot reads.
    Batch& draw() { return batch_; }

    class Reading {
    public:
        explicit Reading(SharedBatch& shared) : shared_(&shared) { ++shared_->readers_; }
        Reading(const Reading&) = delete;
        Reading& operator=(const Reading&) = delete;
        ~Reading() { --shared_->readers_; }

    private:
        SharedBatch* shared_;
    };

private:
    Batch batch_;
    int readers_ = 0;
};

}  // namespace heartless::bindings
