// heartless-engine: the C library through a pipe, with a request a line and a reply a line.
#include <charconv>
#include <future>
#include <iostream>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "bindings/c/heartless.h"
#include "bindings/c/json_reader.hpp"

namespace {

constexpr std::string_view usage = R"(usage: heartless-engine [--threads N] [--memory-mb N]

Reads a JSON request from each line, and writes its reply on one line:

    {"call": "solve", "record": {"hands": ["A.2..", "K.3..", "Q.4..", "J.5.."], "leader": 0}}

With "stream": true, lines of {"progress": reply} come first. The line `stop` cuts short the request
before it, and has no reply of its own. A search has 1 thread and 256 MB by default.
)";

using Engine = std::unique_ptr<heartless_engine, decltype(&heartless_close)>;
using Job = std::unique_ptr<heartless_job, decltype(&heartless_job_free)>;

// Null if the flags are wrong.
heartless_engine* open_by_flags(std::span<char* const> flags) {
    int threads = 0;
    int memory_mb = 0;
    for (; flags.size() >= 2; flags = flags.subspan(2)) {
        const std::string_view name = flags[0];
        const std::string_view digits = flags[1];
        if (name != "--threads" && name != "--memory-mb") return nullptr;
        auto& number = name == "--threads" ? threads : memory_mb;
        const auto [end, fault] =
            std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (fault != std::errc() || end != digits.data() + digits.size()) return nullptr;
    }
    return flags.empty() ? heartless_open(threads, memory_mb) : nullptr;
}

// Of a line that is too long, just enough is kept for the library to refuse it.
std::optional<std::string> next_line() {
    std::string line;
    for (int byte = 0; (byte = std::cin.rdbuf()->sbumpc()) != '\n';) {
        if (byte == EOF) return line.empty() ? std::nullopt : std::optional(line);
        // A zero would end the text early, and JSON allows this byte no more than that.
        if (line.size() <= heartless::bindings::most_request_bytes)
            line += byte == 0 ? '\1' : static_cast<char>(byte);
    }
    return line;
}

void write_progress(const char* reply, void* /*data*/) {
    std::cout << R"({"progress": )" << reply << "}\n" << std::flush;
}

void write_reply(heartless_engine* engine, const std::string& request, heartless_job* job) {
    char* reply = heartless_call(engine, request.c_str(), job);
    std::cout << (reply != nullptr ? reply : R"({"code": "too-large", "message": "out of memory"})")
              << '\n'
              << std::flush;
    heartless_free(reply);
}

// A call runs on a thread of its own, so that `stop` is heard meanwhile.
void serve(heartless_engine* engine) {
    Job job(nullptr, heartless_job_free);
    std::future<void> running;
    while (std::optional<std::string> line = next_line()) {
        if (line->size() <= heartless::bindings::most_request_bytes)
            line->erase(line->find_last_not_of(" \t\r") + 1);
        if (*line == "stop") {
            heartless_job_cancel(job.get());
        } else if (!line->empty()) {
            if (running.valid()) running.get();
            job.reset(heartless_job_new(write_progress, nullptr));
            running =
                std::async(std::launch::async, write_reply, engine, std::move(*line), job.get());
        }
    }
}

}  // namespace

int main(int count, char** arguments) try {
    const auto flags = std::span(arguments, count).subspan(1);
    const bool wants_help = flags.size() == 1 && flags[0] == std::string_view("--help");
    const Engine engine(open_by_flags(flags), heartless_close);
    if (!engine) {
        (wants_help ? std::cout : std::cerr) << usage;
        return wants_help ? 0 : 2;
    }
    std::ios::sync_with_stdio(false);
    serve(engine.get());
    return std::cout.good() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "heartless-engine: " << error.what() << '\n';
    return 1;
}
