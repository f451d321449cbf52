// A tree of JSON values: the form in which records, options and findings cross into other
// languages. The library parses no JSON text; nlohmann.hpp converts to and from a library that
// does.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace heartless {

class Value {
public:
    struct Member;
    using List = std::vector<Value>;
    using Object = std::vector<Member>;  // In the order written.

    // A value of another language that JSON has no form for. It is carried, and never looked into.
    struct Foreign {
        std::shared_ptr<void> object;
        std::string description;  // For a message that refuses it.

        bool operator==(const Foreign&) const = default;
    };

    // The constructors are implicit, so that a tree can be written as it reads:
    //     Value::Object{{"seat", 2}, {"plays", "2C 5C"}, {"totals", std::vector{0, 26, 26, 26}}}
    Value();  // Null.
    Value(std::nullopt_t null);
    template <std::same_as<bool> Flag>
    Value(Flag flag) : held_(flag) {}
    template <std::integral Number>
        requires(!std::same_as<Number, bool>)
    Value(Number number) : Value(Whole{static_cast<std::int64_t>(number)}) {}
    Value(double number);
    Value(const char* text);
    Value(std::string_view text);
    Value(std::string text);
    Value(List list);
    Value(Object object);
    Value(Foreign foreign);
    template <typename T>
    Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}
    template <typename T>
    Value(const std::vector<T>& items) : Value(List(items.begin(), items.end())) {}

    // Out of line, where the members are complete.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    bool is_null() const { return held_.index() == 0; }

    // What it holds, if that is a T: bool, std::int64_t, double, std::string, List, Object or
    // Foreign. Otherwise null.
    template <typename T>
    const T* as() const {
        return std::get_if<T>(&held_);
    }

    // The member of an object. It is null where there is none, so a null member counts as missing.
    const Value& operator[](std::string_view key) const;
    bool has(std::string_view key) const { return !(*this)[key].is_null(); }

    // Replaces a member, or adds it last. Anything but an object first becomes an empty one.
    Value& set(std::string_view key, Value value);
    Value& erase(std::string_view key);

    // The members of two equal objects may be in any order.
    bool operator==(const Value& other) const;

private:
    struct Whole {
        std::int64_t number;
    };
    explicit Value(Whole whole);

    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Object, Foreign>
        held_;
};

struct Value::Member {
    std::string key;
    Value value;
};

// Clang needs Member to be complete wherever a constructor is defined.
inline Value::Value() = default;
inline Value::Value(std::nullopt_t /*null*/) {}
inline Value::Value(Whole whole) : held_(whole.number) {}
inline Value::Value(double number) : held_(number) {}
inline Value::Value(const char* text) : held_(std::string(text)) {}
inline Value::Value(std::string_view text) : held_(std::string(text)) {}
inline Value::Value(std::string text) : held_(std::move(text)) {}
inline Value::Value(Foreign foreign) : held_(std::move(foreign)) {}

}  // namespace heartless
