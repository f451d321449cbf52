// Values to and from JSON text, through nlohmann/json. Only a program that includes this needs it.
//
//     std::string text = nlohmann::ordered_json(state.to_record()).dump();
//     hl::State same = hl::State::from_record(nlohmann::json::parse(text).get<hl::Value>());
#pragma once

#include <concepts>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>

#include "heartless/errors.hpp"
#include "heartless/value.hpp"

namespace heartless {

template <typename Json>
concept NlohmannJson =
    std::same_as<Json, nlohmann::json> || std::same_as<Json, nlohmann::ordered_json>;

template <NlohmannJson Json>
void to_json(Json& json, const Value& value) {
    if (const auto* flag = value.as<bool>()) {
        json = *flag;
    } else if (const auto* whole = value.as<std::int64_t>()) {
        json = *whole;
    } else if (const auto* real = value.as<double>()) {
        json = *real;
    } else if (const auto* text = value.as<std::string>()) {
        json = *text;
    } else if (const auto* list = value.as<Value::List>()) {
        json = Json::array();
        for (const Value& item : *list) to_json(json.emplace_back(), item);
    } else if (const auto* object = value.as<Value::Object>()) {
        json = Json::object();
        for (const auto& [key, member] : *object) to_json(json[key], member);
    } else if (const auto* foreign = value.as<Value::Foreign>()) {
        throw Error("JSON has no form for " + foreign->description);
    } else {
        json = nullptr;
    }
}

template <NlohmannJson Json>
void from_json(const Json& json, Value& value, int depth = 0) {
    constexpr int most_depth = 200;  // Deeper text could use up the stack.
    if (depth > most_depth) throw Error("this JSON is nested too deeply");
    if (json.is_array()) {
        Value::List list;
        for (const Json& item : json) from_json(item, list.emplace_back(), depth + 1);
        value = std::move(list);
    } else if (json.is_object()) {
        Value::Object object;
        for (const auto& member : json.items()) {
            object.push_back({member.key(), {}});
            from_json(member.value(), object.back().value, depth + 1);
        }
        value = std::move(object);
    } else if (json.is_string()) {
        value = json.template get<std::string>();
    } else if (json.is_boolean()) {
        value = json.template get<bool>();
    } else if (json.is_number_float()) {
        value = json.template get<double>();
    } else if (json.is_number()) {
        const auto whole = json.template get<std::int64_t>();
        if (json.is_number_unsigned() && whole < 0) throw Error(json.dump() + " is too large");
        value = whole;
    } else if (json.is_null()) {
        value = Value();
    } else {
        throw Error(std::string("a record cannot hold ") + json.type_name());
    }
}

}  // namespace heartless
