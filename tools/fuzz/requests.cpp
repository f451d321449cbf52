// Requests for the C library, from libFuzzer. Each must get JSON back, and no internal error.
#include <heartless.h>

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>
#include <string>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names them.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

using Json = nlohmann::json;

void list_parts(Json& json, std::vector<Json*>& parts, int depth = 0) {
    parts.push_back(&json);
    if (!json.is_structured() || depth == 8) return;
    for (Json& part : json) list_parts(part, parts, depth + 1);
}

void change_a_part(Json& request, std::mt19937& random) {
    static const Json odd =
        Json::parse(R"([null, true, -1, 0, 1, 3, 7, 52, 54, 1e9, 0.5, 4294967296,
        -9223372036854775808, "", "XH", "capot", "turn", "all", "...", [], {}, [[]], [0, 1]])");
    std::vector<Json*> parts;
    list_parts(request, parts);
    Json& part = *parts[random() % parts.size()];
    const Json other = *parts[random() % parts.size()];
    if (part.is_string() && random() % 4 != 0) {
        std::string text = part;
        const std::size_t size = text.size();
        text.resize(size + 8);
        text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, size + 8));
        part = text;
    } else if (part.is_structured() && !part.empty() && random() % 4 != 0) {
        part.erase(std::next(part.begin(), static_cast<std::ptrdiff_t>(random() % part.size())));
    } else {
        part = random() % 4 == 0 ? other : odd[random() % odd.size()];
    }
}

}  // namespace

// Most changes to the bytes would only try the parser, so two in three keep the request JSON.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
    std::mt19937 random(seed);
    Json request = Json::parse(data, data + size, nullptr, false);
    if (request.is_discarded() || random() % 3 == 0) return LLVMFuzzerMutate(data, size, room);
    change_a_part(request, random);
    const std::string text = request.dump(-1, ' ', false, Json::error_handler_t::replace);
    return text.copy(reinterpret_cast<char*>(data), room);
}

// Every search is cancelled from the start, so what takes long is a fault.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static heartless_engine* const engine = heartless_open(1, 48);
    static heartless_job* const cancelled = heartless_job_new(nullptr, nullptr);
    const std::string request(data, data + size);
    // Reading, and a step of a match, would stop before they began, so those are left to run.
    const bool must_run = request.find("records") != std::string::npos ||
                          request.find("\"text\"") != std::string::npos;
    heartless_job_cancel(cancelled);
    char* text = heartless_call(engine, request.c_str(), must_run ? nullptr : cancelled);
    const Json reply = Json::parse(text);
    if (reply.is_object() && reply.value("code", "") == "internal") {
        std::cerr << text << '\n';
        std::abort();
    }
    heartless_free(text);
    return 0;
}
// NOLINTEND(readability-identifier-naming)
