// The one table of options. Reading, writing, help and every language's binding are driven from it.
#pragma once

#include <functional>
#include <span>

#include "game/rules.hpp"
#include "heartless/rules.hpp"

namespace heartless {

struct OptionRow {
    api::OptionHelp help;

    // Between a record's value and the option's field of Options.
    void (*read)(const Value& value, std::string_view name, Options& options);
    Value (*write)(const Options& options);

    bool (*is_set)(const Options& options);
    void (*copy)(const Options& from, Options& to);

    // The value that it has under these rules, as a record would have it.
    std::function<Value(const Rules& rules)> in_play;

    bool (*fits)(const Rules& rules) = [](const Rules& /*rules*/) { return true; };
};

std::span<const OptionRow> option_table();

// The rows that `names` spell. Throws InvalidRules for an unknown name, or one that comes twice.
std::vector<const OptionRow*> options_named(const Value::List& names);

// From a record's `options`. Null leaves an option as the game has it, but for one that names a
// card, where it means none. Whether they make sense together is for `make_rules` to judge.
Options read_options(const Value& options);

// The options that are set.
Value write_options(const Options& options);

// As a record spells it.
std::string_view name_of(Slam slam);

}  // namespace heartless
