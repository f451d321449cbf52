#include "game/options.hpp"

#include <algorithm>

#include "game/option_kinds.hpp"

namespace heartless {
namespace {

// `in_play` is a field of Rules, or a function of them.
template <typename Kind, auto Field, typename InPlay>
OptionRow option(std::string_view name, InPlay in_play, std::string_view meaning) {
    api::OptionHelp help{name, Kind::kind, meaning, {}};
    if constexpr (requires { Kind::choices; }) {
        help.choices.assign(Kind::choices.begin(), Kind::choices.end());
    }
    return {std::move(help),
            [](const Value& value, std::string_view what, Options& options) {
                options.*Field = Kind::read(value, what);
            },
            [](const Options& options) { return Kind::write(options.*Field); },
            [](const Options& options) { return options.*Field != Options().*Field; },
            [](const Options& from, Options& to) { to.*Field = from.*Field; },
            [in_play](const Rules& rules) { return Kind::write(std::invoke(in_play, rules)); }};
}

OptionRow of_match(OptionRow row) {
    row.help.is_of_match = true;
    return row;
}

template <typename T>
std::optional<T> only_if(bool holds, T value) {
    return holds ? std::optional(value) : std::nullopt;
}

std::map<Move, int> values_in_play(const Rules& rules) {
    std::map<Move, int> values;
    for (const Card card : Each(rules.penalties | rules.rewards)) {
        values[rules.to_move(card)] = points_of(rules, bit(card));
    }
    return values;
}

template <std::size_t Size>
using Spellings = std::array<std::string_view, Size>;

constexpr Spellings<3> openings{"lowest-club", "any-club", "eldest"};
constexpr Spellings<3> breakings{"hearts", "hearts-or-queen", "none"};
constexpr Spellings<3> slams{"others", "self", "none"};
constexpr Spellings<2> widow_tricks{"last", "first"};
constexpr Spellings<2> all_threes{"add", "deduct"};
constexpr Spellings<3> partnerships{"none", "separate", "pooled"};
constexpr Spellings<3> slam_choices{"fixed", "maker", "unless-losing"};

// Records list options in this order, and a stored study is known by its records: add a row
// anywhere, but move none.
std::vector<OptionRow> make_table() {
    using namespace option_kinds;
    return {
        option<Number, &Options::players>("players", &Rules::players, "the number of seats"),
        option<Choice<Opening, openings>, &Options::opening>("opening", &Rules::opening,
                                                             "lowest-club, any-club or eldest"),
        option<Flag, &Options::first_trick_penalties>("first_trick_penalties",
                                                      &Rules::first_trick_penalties,
                                                      "may a penalty card go on the first trick?"),
        option<Choice<Breaking, breakings>, &Options::breaking>("breaking", &Rules::breaking,
                                                                "hearts, hearts-or-queen or none"),
        option<Flag, &Options::queen_forced>("queen_forced", &Rules::queen_forced,
                                             "must Q♠ be led before an unbroken heart?"),
        option<Choice<Slam, slams>, &Options::slam>(
            "slam", &Rules::slam, "who pays for shooting the moon: others, self or none"),
        option<Number, &Options::queen>(
            "queen", [](const Rules& r) { return points_of(r, bit(queen_of_spades)); },
            "the value of Q♠"),
        option<CardValues, &Options::values>("values", values_in_play,
                                             R"(other values for cards, as in {"7C":7})"),
        option<CardOrNone, &Options::bonus_card>(
            "bonus_card", [](const Rules& r) { return r.to_moves(r.bonus_card); },
            "the card that counts -10"),
        option<Flag, &Options::grand_slam>("grand_slam", &Rules::grand_slam,
                                           "does the bonus card add 10 to the moon?"),
        option<Number, &Options::no_trick_bonus>("no_trick_bonus", &Rules::no_trick_bonus,
                                                 "taken off for winning no trick"),
        option<Flag, &Options::joker>(
            "joker", [](const Rules& r) { return r.joker != 0; }, "does the Joker replace 2♥?"),
        option<Choice<WidowTrick, widow_tricks>, &Options::widow>(
            "widow", [](const Rules& r) { return only_if(r.widow_size != 0, r.widow); },
            "the trick that takes it: first or last"),
        option<Number, &Options::widow_size>("widow_size", &Rules::widow_size,
                                             "the number of cards in the widow"),
        option<Flag, &Options::ace_high>("ace_high", &Rules::ace_high,
                                         "in 32 cards, is the ace above the king?"),
        option<Flag, &Options::capot_bids>("capot_bids", &Rules::capot_bids, "may capot be bid?"),
        option<Flag, &Options::count_after_capot>("count_after_capot", &Rules::count_after_capot,
                                                  "do the cards count after a failed capot?"),
        option<Choice<AllThree, all_threes>, &Options::all_three>(
            "all_three", &Rules::all_three, "in Slobberhannes: add a point, or deduct 4"),
        option<Flag, &Options::sun>("sun", &Rules::sun, "is the moon doubled with every trick?"),
        option<NumberOrNone, &Options::slam_value>(
            "slam_value",
            [](const Rules& r) { return only_if(r.slam != Slam::none, r.slam_value); },
            "what shooting the moon is worth"),
        option<NumberOrNone, &Options::sun_value>(
            "sun_value", [](const Rules& r) { return only_if(r.sun, r.sun_value); },
            "what it is worth with every trick"),
        option<CardSet, &Options::left_out>(
            "left_out", [](const Rules& r) { return api::listed(r.to_moves(r.left_out)); },
            "the cards taken out of the pack"),
        option<CardSet, &Options::unpassable>(
            "unpassable", [](const Rules& r) { return api::listed(r.to_moves(r.unpassable)); },
            "up to four cards that may not be passed"),
        option<Choice<Partners, partnerships>, &Options::partners>("partners", &Rules::partners,
                                                                   "none, separate or pooled"),
        option<Passes, &Options::passing>("passing", &Rules::passing,
                                          "a match's passes, as in left,right,none"),
        of_match(option<Number, &Options::target>("target", &Rules::target,
                                                  "the total that ends a match")),
        of_match(option<NumberOrNone, &Options::length>(
            "length", [](const Rules& r) { return only_if(r.length != 0, r.length); },
            "a match's deals, whatever the totals")),
        of_match(option<NumberOrNone, &Options::reset_to>(
            "reset_to", [](const Rules& r) { return only_if(r.reset_to != r.target, r.reset_to); },
            "what a total exactly on the target becomes")),
        of_match(option<Choice<SlamChoice, slam_choices>, &Options::slam_choice>(
            "slam_choice", &Rules::slam_choice,
            "who pays in a match: fixed, maker or unless-losing")),
    };
}

// People say "moon" where the options say "slam".
Value as_of_slams(const Value& name) {
    constexpr std::string_view moon = "moon";
    const auto* text = name.as<std::string>();
    return text != nullptr && text->starts_with(moon) ? words("slam", text->substr(moon.size()))
                                                      : name;
}

}  // namespace

std::span<const OptionRow> option_table() {
    static const std::vector<OptionRow> table = make_table();
    return table;
}

std::vector<const OptionRow*> options_named(const Value::List& names) {
    std::vector<std::string_view> known;
    for (const OptionRow& row : option_table()) known.push_back(row.help.name);
    std::vector<const OptionRow*> rows;
    for (const Value& name : names) {
        const auto place = place_of(name, known);
        if (!place) {
            throw InvalidRules(
                words("there is no option ", shown(name), ": ", hint(as_of_slams(name), known)),
                "unknown-option");
        }
        if (std::ranges::count(rows, &option_table()[*place]) != 0) {
            throw InvalidRules(words("the option ", known[*place], " is given twice"));
        }
        rows.push_back(&option_table()[*place]);
    }
    return rows;
}

Options read_options(const Value& options) {
    if (options.is_null()) return {};
    const auto* members = options.as<Value::Object>();
    if (members == nullptr)
        throw InvalidRules("options must be a JSON object, not " + shown(options));
    Value::List names;
    for (const Value::Member& member : *members) names.emplace_back(member.key);
    Options read;
    auto member = members->begin();
    for (const OptionRow* row : options_named(names)) {
        const Value& value = (member++)->value;
        if (!value.is_null() || row->help.kind == option_kinds::CardOrNone::kind) {
            row->read(value, row->help.name, read);
        }
    }
    return read;
}

Value write_options(const Options& options) {
    Value written = Value::Object();
    for (const OptionRow& row : option_table()) {
        if (row.is_set(options)) written.set(row.help.name, row.write(options));
    }
    return written;
}

std::string_view name_of(Slam slam) { return slams.at(static_cast<std::size_t>(slam)); }

}  // namespace heartless
