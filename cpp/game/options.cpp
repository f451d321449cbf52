#include "game/options.hpp"

#include <algorithm>

#include "game/games.hpp"
#include "game/option_kinds.hpp"

namespace heartless {
namespace {

// `in_play` is a field of Rules, or a function of them.
template <typename Kind, auto Field, typename InPlay>
OptionRow option(std::string_view name, InPlay in_play, std::string_view label,
                 std::string_view meaning,
                 const std::vector<std::string_view>& choice_labels = {}) {
    api::OptionHelp help{name, Kind::kind, label, meaning, {}, choice_labels};
    if constexpr (requires { Kind::choices; }) {
        help.choices.assign(Kind::choices.begin(), Kind::choices.end());
        for (std::size_t at = choice_labels.size(); at < help.choices.size(); ++at)
            help.choice_labels.emplace_back(help.choices[at] == "true" ? "yes" : "no");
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

OptionRow only_with(bool (*fits)(const Rules&), OptionRow row) {
    row.fits = fits;
    return row;
}

bool has_long_pack(const Rules& rules) { return !has_short_pack(rules); }
bool has_slams(const Rules& rules) { return rules.slam != Slam::none; }
bool has_widow(const Rules& rules) { return rules.widow_size != 0; }

bool has_passes(const Rules& rules) {
    return std::ranges::any_of(rules.passing, [](Pass pass) { return pass != Pass(); });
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
        option<Number, &Options::players>("players", &Rules::players, "Players",
                                          "the number of seats"),
        option<Choice<Opening, openings>, &Options::opening>(
            "opening", &Rules::opening, "First lead", "lowest-club, any-club or eldest",
            {"the lowest club", "any club", "left of the dealer"}),
        option<Flag, &Options::first_trick_penalties>(
            "first_trick_penalties", &Rules::first_trick_penalties, "Points on the first trick",
            "may a penalty card go on the first trick?"),
        only_with(has_long_pack, option<Choice<Breaking, breakings>, &Options::breaking>(
                                     "breaking", &Rules::breaking, "Hearts may be led",
                                     "hearts, hearts-or-queen or none",
                                     {"after a heart", "after ♥ or Q♠", "at any time"})),
        only_with(
            [](const Rules& r) {
                return r.breaking != Breaking::none && contains(r.penalties, queen_of_spades);
            },
            option<Flag, &Options::queen_forced>("queen_forced", &Rules::queen_forced,
                                                 "Forced lead of Q♠",
                                                 "must Q♠ be led before an unbroken heart?")),
        only_with(has_long_pack, option<Choice<Slam, slams>, &Options::slam>(
                                     "slam", &Rules::slam, "Shooting the moon",
                                     "who pays for shooting the moon: others, self or none",
                                     {"adds to the others", "is taken off", "does not count"})),
        only_with(has_long_pack,
                  option<Number, &Options::queen>(
                      "queen", [](const Rules& r) { return points_of(r, bit(queen_of_spades)); },
                      "Points for Q♠", "the value of Q♠")),
        option<CardValues, &Options::values>("values", values_in_play, "Other card values",
                                             R"(other values for cards, as in {"7C":7})"),
        only_with(has_long_pack,
                  option<CardOrNone, &Options::bonus_card>(
                      "bonus_card", [](const Rules& r) { return r.to_moves(r.bonus_card); },
                      "Bonus card", "the card that counts -10")),
        only_with([](const Rules& r) { return has_slams(r) && r.bonus_card != 0; },
                  option<Flag, &Options::grand_slam>("grand_slam", &Rules::grand_slam, "Grand slam",
                                                     "does the bonus card add 10 to the moon?")),
        option<Number, &Options::no_trick_bonus>("no_trick_bonus", &Rules::no_trick_bonus,
                                                 "Bonus for no tricks",
                                                 "taken off for winning no trick"),
        only_with(has_long_pack, option<Flag, &Options::joker>(
                                     "joker", [](const Rules& r) { return r.joker != 0; }, "Joker",
                                     "does the Joker replace 2♥?")),
        only_with(has_widow,
                  option<Choice<WidowTrick, widow_tricks>, &Options::widow>(
                      "widow", [](const Rules& r) { return only_if(r.widow_size != 0, r.widow); },
                      "The widow goes with", "the trick that takes it: first or last",
                      {"the last trick", "the first trick"})),
        only_with(has_long_pack, option<Number, &Options::widow_size>(
                                     "widow_size", &Rules::widow_size, "Cards in the widow",
                                     "the number of cards in the widow")),
        only_with(has_short_pack,
                  option<Flag, &Options::ace_high>("ace_high", &Rules::ace_high, "Aces are high",
                                                   "in 32 cards, is the ace above the king?")),
        only_with([](const Rules& r) { return r.has_capot; },
                  option<Flag, &Options::capot_bids>("capot_bids", &Rules::capot_bids, "Capot",
                                                     "may capot be bid?")),
        only_with([](const Rules& r) { return r.capot_bids; },
                  option<Flag, &Options::count_after_capot>(
                      "count_after_capot", &Rules::count_after_capot, "Cards count after capot",
                      "do the cards count after a failed capot?")),
        only_with([](const Rules& r) { return r.all_three_card != 0; },
                  option<Choice<AllThree, all_threes>, &Options::all_three>(
                      "all_three", &Rules::all_three, "Taking all three",
                      "in Slobberhannes: add a point, or deduct 4", {"adds a point", "deducts 4"})),
        only_with(has_slams, option<Flag, &Options::sun>("sun", &Rules::sun, "Shooting the sun",
                                                         "is the moon doubled with every trick?")),
        only_with(has_slams,
                  option<NumberOrNone, &Options::slam_value>(
                      "slam_value",
                      [](const Rules& r) { return only_if(r.slam != Slam::none, r.slam_value); },
                      "Points for the moon", "what shooting the moon is worth")),
        only_with([](const Rules& r) { return r.sun; },
                  option<NumberOrNone, &Options::sun_value>(
                      "sun_value", [](const Rules& r) { return only_if(r.sun, r.sun_value); },
                      "Points for the sun", "what it is worth with every trick")),
        option<CardSet, &Options::left_out>(
            "left_out", [](const Rules& r) { return api::listed(r.to_moves(r.left_out)); },
            "Cards left out", "the cards taken out of the pack"),
        only_with(
            has_passes,
            option<CardSet, &Options::unpassable>(
                "unpassable", [](const Rules& r) { return api::listed(r.to_moves(r.unpassable)); },
                "Cards that stay", "up to four cards that may not be passed")),
        only_with([](const Rules& r) { return has_long_pack(r) && r.players == 4; },
                  option<Choice<Partners, partnerships>, &Options::partners>(
                      "partners", &Rules::partners, "Partners", "none, separate or pooled",
                      {"none", "tricks kept apart", "tricks pooled"})),
        option<Passes, &Options::passing>("passing", &Rules::passing, "Passing",
                                          "a match's passes, as in left,right,none"),
        of_match(option<Number, &Options::target>("target", &Rules::target, "The match ends at",
                                                  "the total that ends a match")),
        of_match(option<NumberOrNone, &Options::length>(
            "length", [](const Rules& r) { return only_if(r.length != 0, r.length); },
            "Number of deals", "a match's deals, whatever the totals")),
        of_match(option<NumberOrNone, &Options::reset_to>(
            "reset_to", [](const Rules& r) { return only_if(r.reset_to != r.target, r.reset_to); },
            "Landing on the target", "what a total exactly on the target becomes")),
        of_match(
            only_with(has_slams, option<Choice<SlamChoice, slam_choices>, &Options::slam_choice>(
                                     "slam_choice", &Rules::slam_choice, "The moon in a match",
                                     "who pays in a match: fixed, maker or unless-losing",
                                     {"as above", "the shooter chooses", "unless it loses"}))),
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
