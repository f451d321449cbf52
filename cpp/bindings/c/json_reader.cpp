#include "bindings/c/json_reader.hpp"

#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "game/spelling.hpp"
#include "game/words.hpp"
#include "heartless/errors.hpp"

namespace heartless::bindings {
namespace {

constexpr int most_depth = 200;

Error malformed(const std::string& cause) { return {cause, "invalid-request"}; }

// nlohmann's own tree would let a repeated key replace the first, and either sort the keys or take
// quadratic time to keep their order. So this takes the parser's events.
class TreeBuilder final : public nlohmann::json::json_sax_t {
public:
    Value take() { return std::move(open_.front().items.front()); }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(std::int64_t number) override { return add(number); }
    bool number_float(double number, const std::string& /*text*/) override { return add(number); }
    bool string(std::string& text) override { return add(std::move(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }  // JSON has none.

    bool number_unsigned(std::uint64_t number) override {
        if (number <= std::numeric_limits<std::int64_t>::max()) return add(number);
        if (open_.back().key == "seed") return add(std::to_string(number));
        throw malformed(std::to_string(number) + " is too large for a number: write it as text");
    }

    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool end_array() override { return add(close().items); }
    bool end_object() override { return add(close().members); }

    bool key(std::string& name) override {
        if (!open_.back().keys.insert(name).second)
            throw malformed(words("the key ", shown(name), " is given twice"));
        open_.back().key = std::move(name);
        return true;
    }

    // The parser's own message quotes all of the last token, however long.
    bool parse_error(std::size_t byte, const std::string& token,
                     const nlohmann::json::exception& /*error*/) override {
        const std::string end =
            token.substr(token.size() - std::min<std::size_t>(token.size(), 30));
        throw malformed(words("the request is not valid JSON, at byte ", std::to_string(byte), ": ",
                              shown(end)));
    }

private:
    struct Container {
        bool is_object = false;
        Value::List items = {};
        Value::Object members = {};
        std::set<std::string> keys = {};
        std::string key = {};  // Of the member to come.
    };

    bool add(Value value) {
        Container& into = open_.back();
        if (into.is_object) {
            into.members.push_back({std::move(into.key), std::move(value)});
        } else {
            into.items.push_back(std::move(value));
        }
        return true;
    }

    bool open(bool is_object) {
        if (std::ssize(open_) > most_depth)
            throw malformed(words("the request is nested more than ", most_depth, " levels deep"));
        open_.push_back({is_object});
        return true;
    }

    Container close() {
        Container closed = std::move(open_.back());
        open_.pop_back();
        return closed;
    }

    std::vector<Container> open_ = std::vector<Container>(1);  // The first holds the whole.
};

}  // namespace

Value read_json(std::string_view text) {
    if (text.size() > most_request_bytes) throw Error("a request is at most 4 MB", "too-large");
    TreeBuilder builder;
    nlohmann::json::sax_parse(text, &builder);
    return builder.take();
}

}  // namespace heartless::bindings
