// The engine as a WebAssembly module, for web/engine/core.js.
//
// A request comes in as on a stack machine: each value is pushed, and a list or an object is then
// made of the last few. A reply goes out as JSON text, which JavaScript is quick to read.
#include <cmath>
#include <iterator>
#include <optional>

#include "game/text.hpp"
#include "heartless/engine.hpp"

#define HEARTLESS_EXPORT(name) extern "C" __attribute__((export_name(#name)))
#define HEARTLESS_IMPORT(name) extern "C" __attribute__((import_module("host"), import_name(#name)))

HEARTLESS_IMPORT(interrupted) bool host_interrupted();
HEARTLESS_IMPORT(progress) void host_progress(const char* text, std::size_t size);
HEARTLESS_IMPORT(reply) void host_reply(const char* text, std::size_t size);

namespace {

using heartless::Value;

// Each instance of the module has its own.
std::optional<heartless::api::Engine> engine;
Value::List stack;
std::string next_text;

// No exception may cross to JavaScript. False means that memory ran out.
template <typename Step>
bool done(const Step& step) noexcept {
    try {
        step();
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

bool push(Value value) {
    return done([&] { stack.push_back(std::move(value)); });
}

Value::List take_last(int count) {
    Value::List taken(std::move_iterator(stack.end() - count), std::move_iterator(stack.end()));
    stack.resize(stack.size() - count);
    return taken;
}

void send(void (*to)(const char*, std::size_t), const Value& reply) {
    const std::string text = heartless::json_text(reply);
    to(text.data(), text.size());
}

}  // namespace

HEARTLESS_EXPORT(open) bool open_engine(std::size_t memory_mb) {
    return done([&] { engine.emplace(heartless::api::EngineOptions::within(memory_mb)); });
}

HEARTLESS_EXPORT(clear) void clear_stack() { stack = Value::List(); }

HEARTLESS_EXPORT(pushNull) bool push_null() { return push({}); }
HEARTLESS_EXPORT(pushFlag) bool push_flag(bool flag) { return push(flag); }

HEARTLESS_EXPORT(pushNumber) bool push_number(double number) {
    const bool is_whole = std::abs(number) < 0x1p53 && number == std::trunc(number);
    return push(is_whole ? Value(static_cast<std::int64_t>(number)) : Value(number));
}

// The bytes of a text are written there, and then it is pushed.
HEARTLESS_EXPORT(roomForText) char* room_for_text(std::size_t size) {
    return done([&] { next_text.resize(size); }) ? next_text.data() : nullptr;
}
HEARTLESS_EXPORT(pushText) bool push_text() { return push(std::move(next_text)); }

HEARTLESS_EXPORT(makeList) bool make_list(int items) {
    return done([&] { stack.emplace_back(take_last(items)); });
}

// Each member is a key and then its value.
HEARTLESS_EXPORT(makeObject) bool make_object(int members) {
    return done([&] {
        Value::List parts = take_last(2 * members);
        Value::Object object;
        for (auto key = parts.begin(); key != parts.end(); key += 2)
            object.push_back({*key->as<std::string>(), std::move(key[1])});
        stack.emplace_back(std::move(object));
    });
}

HEARTLESS_EXPORT(call) bool call_engine(bool is_followed) {
    return done([&] {
        heartless::api::Listener listener{host_interrupted};
        if (is_followed) listener.progress = [](const Value& reply) { send(host_progress, reply); };
        send(host_reply, engine->answer(stack.back(), listener));
    });
}
