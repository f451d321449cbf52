#include "heartless/value.hpp"

#include <algorithm>

namespace heartless {

Value::Value(List list) : held_(std::move(list)) {}
Value::Value(Object object) : held_(std::move(object)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) { return *this = Value(other); }
Value::~Value() = default;

// `other` may be a part of this value, which must then outlive the rest.
Value& Value::operator=(Value&& other) noexcept {
    Value taken(std::move(other));
    held_ = std::move(taken.held_);
    return *this;
}

const Value& Value::operator[](std::string_view key) const {
    static const Value null;
    const auto* members = as<Object>();
    if (members == nullptr) return null;
    const auto found = std::ranges::find(*members, key, &Member::key);
    return found == members->end() ? null : found->value;
}

Value& Value::set(std::string_view key, Value value) {
    auto& members = as<Object>() != nullptr ? std::get<Object>(held_) : held_.emplace<Object>();
    const auto found = std::ranges::find(members, key, &Member::key);
    if (found == members.end()) {
        members.push_back({std::string(key), std::move(value)});
    } else {
        found->value = std::move(value);
    }
    return *this;
}

Value& Value::erase(std::string_view key) {
    if (auto* members = std::get_if<Object>(&held_)) {
        std::erase_if(*members, [&](const Member& member) { return member.key == key; });
    }
    return *this;
}

bool Value::operator==(const Value& other) const {
    const auto is_same = [&]<typename T>(const T& own) {
        const T& others = std::get<T>(other.held_);
        if constexpr (std::same_as<T, Object>) {
            return std::is_permutation(own.begin(), own.end(), others.begin(), others.end(),
                                       [](const Member& a, const Member& b) {
                                           return a.key == b.key && a.value == b.value;
                                       });
        } else {
            return own == others;
        }
    };
    return held_.index() == other.held_.index() && std::visit(is_same, held_);
}

}  // namespace heartless
