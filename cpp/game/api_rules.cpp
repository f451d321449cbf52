// heartless/rules.hpp, but for its names of cards.
#include <algorithm>

#include "game/api.hpp"
#include "game/catalogue.hpp"
#include "game/fields.hpp"
#include "game/games.hpp"
#include "game/options.hpp"
#include "game/score_bounds.hpp"

namespace heartless::api {
namespace {

const Game& game_meant(const Value& name) {
    const auto* text = name.as<std::string>();
    if (const auto game = text != nullptr ? game_named(*text) : std::nullopt) {
        return *std::ranges::find(catalogue(), *game, &Game::name);
    }
    throw InvalidRules(words("there is no game ", shown(name), ": ", hint(name, game_names())),
                       "unknown-game");
}

// `options` without those that make no difference to `rules`. The last are tried first.
Options telling_options(std::string_view game, Options options, const heartless::Rules& rules) {
    const auto table = option_table();
    for (std::size_t place = table.size(); place-- > 0;) {
        if (!table[place].is_set(options)) continue;
        Options without = options;
        table[place].copy({}, without);
        // It may be one that another option needs.
        succeeds([&] {
            if (make_rules(game, without) == rules) options = without;
        });
    }
    return options;
}

Options changed(Options options, const Options& changes) {
    if (changes.slam == Slam::none) {
        options.slam_value.reset();
        options.sun.reset();
    }
    if (changes.slam == Slam::none || changes.sun == false) options.sun_value.reset();
    for (const OptionRow& row : option_table()) {
        if (row.is_set(changes)) row.copy(changes, options);
    }
    return options;
}

Seats seats_in(const Side& side, int players) { return seats_of(read_side(side, players, "side")); }

}  // namespace

struct Rules::Shared {
    Shared(std::string_view name, const Options& given)
        : game(game_meant(name).name),
          core(make_rules(game, given)),
          options(telling_options(game, given, core)),
          written(write_options(options)) {}

    std::string_view game;
    heartless::Rules core;
    Options options;
    Value written;
};

std::vector<std::string_view> game_names() { return heartless::game_names(); }

std::optional<std::string_view> game_named(std::string_view name) {
    const std::string key = name_key(name);
    if (key == "americanhearts") return "hearts";
    for (const Game& game : catalogue()) {
        const std::string own = name_key(game.name);
        if (key == own || key == own + "hearts") return game.name;
    }
    return std::nullopt;
}

std::vector<int> table_sizes(std::string_view game) {
    std::vector<int> sizes;
    for (int size = min_players; size <= game_meant(game).most_players; ++size)
        sizes.push_back(size);
    return sizes;
}

std::vector<OptionHelp> option_help() {
    std::vector<OptionHelp> help;
    for (const OptionRow& row : option_table()) help.push_back(row.help);
    return help;
}

Rules::Rules(std::string_view game, const Options& options)
    : shared_(std::make_shared<const Shared>(game, options)), core_(&shared_->core) {}

Rules Rules::read(const Value& game, const Value& options) {
    const std::string_view name = game_meant(game).name;
    return Rules(name, read_options(options));
}

std::string_view Rules::game() const { return shared_->game; }
const Value& Rules::options() const { return shared_->written; }

Value Rules::settings() const {
    Value::Object settings;
    for (const OptionRow& row : option_table()) {
        settings.push_back({std::string(row.help.name), row.in_play(*core_)});
    }
    return settings;
}

Rules Rules::with(const Options& changes) const {
    return Rules(game(), changed(shared_->options, changes));
}

Rules Rules::read_with(const Value& game, const Value& changes) const {
    const Options read = read_options(changes);
    Options kept = shared_->options;
    kept.players = players();
    if (const auto* members = changes.as<Value::Object>()) {
        for (const Value::Member& member : *members) options_named({member.key})[0]->copy({}, kept);
    }
    return Rules(game.is_null() ? this->game() : game_meant(game).name, changed(kept, read));
}

bool Rules::fits(std::string_view option) const {
    const OptionRow& row = *options_named({Value(option)}).front();
    return options().has(row.help.name) || row.fits(core());
}

int Rules::players() const { return core_->players; }
int Rules::hand_size() const { return core_->hand_size; }
Cards Rules::pack() const { return listed(core_->to_moves(core_->pack)); }
std::vector<Pass> Rules::passing() const { return core_->passing; }

int Rules::value_of(Move card) const {
    return points_of(*core_, core_->to_cards(moves_of({card})) & core_->pack);
}

Side Rules::side_of(Seat seat) const {
    check_seat(seat, players(), "seat");
    return seats_listed(core_->side_of(seat));
}

int Rules::side_score(const std::vector<int>& scores, const Side& side) const {
    if (std::ssize(scores) != players()) {
        throw InvalidDeal(words("give a score for each of the ", players(), " seats"));
    }
    Scores each{};
    std::ranges::copy(scores, each.begin());
    return heartless::side_score(*core_, each, seats_in(side, players()));
}

ScoreBounds Rules::score_bounds(const Side& side) const {
    return heartless::score_bounds(*core_, seats_in(side, players()));
}

bool Rules::tricks_count() const { return heartless::tricks_count(*core_); }

bool Rules::operator==(const Rules& other) const {
    return game() == other.game() && *core_ == *other.core_;
}

}  // namespace heartless::api
