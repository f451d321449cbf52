#include <atomic>
#include <cstdlib>
#include <cstring>
#include <new>

#include "bindings/c/heartless.h"
#include "bindings/c/json_reader.hpp"
#include "game/text.hpp"
#include "heartless/engine.hpp"

// NOLINTBEGIN(readability-identifier-naming): the header names them.
struct heartless_engine : heartless::api::Engine {
    using Engine::Engine;
};

struct heartless_job {
    heartless_progress progress;
    void* data;
    std::atomic<bool> is_cancelled = false;
};
// NOLINTEND(readability-identifier-naming)

namespace heartless::bindings {
namespace {

constexpr int usual_memory_mb = 256;

api::Listener listener_of(heartless_job* job, const Value& request) {
    if (job == nullptr) return {};
    api::Listener listener{[job] { return job->is_cancelled.load(); }};
    if (job->progress != nullptr && request.has("stream")) {
        listener.progress = [job](const Value& reply) {
            job->progress(json_text(reply).c_str(), job->data);
        };
    }
    return listener;
}

Value reply_to(heartless_engine* engine, const char* text, heartless_job* job) {
    try {
        if (engine == nullptr || text == nullptr)
            throw Error("the engine and the request must not be null", "invalid-request");
        const Value request = read_json(text);
        return engine->answer(request, listener_of(job, request));
    } catch (const Error& error) {
        return api::to_value(error);
    } catch (const std::bad_alloc&) {
        return api::to_value(Error("there is not enough memory for this", "too-large"));
    } catch (const std::exception& error) {
        return api::to_value(Error(error.what(), "internal"));
    }
}

}  // namespace
}  // namespace heartless::bindings

heartless_engine* heartless_open(int threads, int memory_mb) try {
    if (memory_mb < 0) return nullptr;
    return new heartless_engine(heartless::api::EngineOptions::within(
        memory_mb == 0 ? heartless::bindings::usual_memory_mb : memory_mb,
        threads == 0 ? 1 : threads));
} catch (...) {
    return nullptr;
}

void heartless_close(heartless_engine* engine) { delete engine; }

char* heartless_call(heartless_engine* engine, const char* request, heartless_job* job) try {
    const std::string reply = json_text(heartless::bindings::reply_to(engine, request, job));
    void* copy = std::malloc(reply.size() + 1);
    if (copy != nullptr) std::memcpy(copy, reply.c_str(), reply.size() + 1);
    return static_cast<char*>(copy);
} catch (...) {
    return nullptr;
}

void heartless_free(char* reply) { std::free(reply); }

heartless_job* heartless_job_new(heartless_progress progress, void* data) {
    return new (std::nothrow) heartless_job{progress, data};
}

void heartless_job_cancel(heartless_job* job) {
    if (job != nullptr) job->is_cancelled = true;
}

void heartless_job_free(heartless_job* job) { delete job; }
