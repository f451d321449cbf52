#include "game/logs.hpp"

#include <algorithm>
#include <utility>

#include "game/api.hpp"
#include "game/fields.hpp"

namespace heartless {
namespace {

int whole_deal_size(const api::Rules& rules) { return rules.players() * rules.hand_size(); }

bool plays_out(const api::Rules& rules, const api::Cards& cards) {
    const Moves pack = rules.core().to_moves(rules.core().pack);
    return whole_deal_size(rules) == std::ssize(cards) &&
           std::ranges::all_of(cards, [&](Move card) { return contains(pack, card); });
}

// Empty unless they could be a whole pack: no card comes twice, and none lies in a widow.
Cards pack_of_log(const Rules& rules, const api::Cards& plays) {
    Moves moves = 0;
    for (const Move card : plays) moves |= bit(card);
    const Cards cards = rules.to_cards(moves);
    return rules.widow_size == 0 && std::cmp_equal(count(cards), plays.size()) ? cards : 0;
}

std::string hint_for(const api::Rules& rules, const api::Cards& plays) {
    return left_out_hint(rules.core(), pack_of_log(rules.core(), plays));
}

void check_each_played_once(const api::Rules& rules, const api::Cards& plays) {
    const auto trick_of = [&](auto play) {
        return static_cast<int>(play - plays.begin()) / rules.players() + 1;
    };
    const Moves pack = rules.core().to_moves(rules.core().pack);
    Moves missing = pack;
    for (const Move card : plays) missing &= ~bit(card);
    for (auto play = plays.begin(); play != plays.end(); ++play) {
        const auto fault = [&] {
            return words("trick ", trick_of(play), ": ", api::name_of(*play));
        };
        if (!contains(pack, *play)) {
            throw IllegalMove(words(fault(), " is not in this game's pack", hint_for(rules, plays)),
                              "not-in-pack");
        }
        if (const auto first = std::find(plays.begin(), play, *play); first != play) {
            throw IllegalMove(words(fault(), " was played in trick ", trick_of(first),
                                    ", and no trick has ", api::names_of(api::listed(missing))),
                              "already-played");
        }
    }
}

// No rule of play but that of following suit.
Options free_play() {
    Options free;
    free.opening = Opening::eldest;
    free.breaking = Breaking::none;
    free.first_trick_penalties = true;
    return free;
}

// `rules` have free play.
bool follows_suit(const api::Rules& rules, const api::Cards& cards) {
    return succeeds([&] {
        std::vector<api::Cards> hands;
        for (const Moves hand : hands_of_log(rules, 0, cards)) hands.push_back(api::listed(hand));
        api::State state = api::State::dealt(rules, hands);
        for (const Move card : cards) state.push(card);
    });
}

// Whether `cards` are the whole play of a deal at this table, but with other cards left out. Almost
// any cards are some pack, so the suits must be followed too.
bool plays_another_pack(const api::Rules& rules, const api::Cards& cards) {
    const Rules& core = rules.core();
    const std::optional<Cards> left_out = left_out_for(core, pack_of_log(core, cards));
    if (!left_out || whole_deal_size(rules) != std::ssize(cards)) return false;
    Options changes = free_play();
    changes.left_out = api::listed(core.to_moves(*left_out));
    bool is_followed = false;
    succeeds([&] { is_followed = follows_suit(rules.with(changes), cards); });
    return is_followed;
}

// Every game at every table, with free play.
const std::vector<api::Rules>& free_tables() {
    static const std::vector<api::Rules> tables = [] {
        Options free = free_play();
        std::vector<api::Rules> all;
        for (const std::string_view game : api::game_names()) {
            for (const int players : api::table_sizes(game)) {
                free.players = players;
                all.emplace_back(game, free);
            }
        }
        return all;
    }();
    return tables;
}

// Every way to change the options that decide which plays are legal, or who wins a trick. The
// narrowest change comes first, so that it is the one that is named.
std::vector<Value::Object> other_rules_of_play(const api::Rules& rules) {
    // Each lists first the value that allows least.
    const std::vector<std::pair<std::string, Value::List>> rules_of_play{
        {"breaking", {"hearts", "hearts-or-queen", "none"}},
        {"queen_forced", {true, false}},
        {"first_trick_penalties", {false, true}},
        {"opening", {"lowest-club", "any-club", "eldest"}},
        {"ace_high", {true, false}},
    };
    const Value settings = rules.settings();
    std::vector<Value::Object> changes(1);
    for (const auto& [name, values] : rules_of_play) {
        std::vector<Value::Object> longer;
        for (const Value::Object& change : changes) {
            for (const Value& value : values) {
                longer.push_back(change);
                if (value != settings[name]) longer.back().push_back({name, value});
            }
        }
        changes = std::move(longer);
    }
    // Turning off the breaking of hearts allows more than any two narrower changes, so it comes
    // after them, and before any three.
    std::ranges::stable_sort(changes, {}, [](const Value::Object& change) {
        return 2 * change.size() + (Value(change)["breaking"] == "none" ? 3 : 0);
    });
    changes.erase(changes.begin());  // No change at all.
    return changes;
}

std::string settings_named(const Value::Object& change) {
    std::string text;
    for (const auto& [name, value] : change) {
        const auto* choice = value.as<std::string>();
        text += words(text.empty() ? "" : " and ", name, "=",
                      choice != nullptr ? *choice : shown(value));
    }
    return (change.size() > 1 ? "options " : "option ") + text;
}

// One hand does not show the pack, so a deal that another club opens may lack the lowest.
std::string with_no_lowest_club(const api::Rules& rules,
                                const std::function<void(const api::Rules&)>& replay) {
    const Rules& core = rules.core();
    const Cards own_clubs = core.pack & all_of(clubs);
    if (count(core.left_out) != 1 || own_clubs == 0) return {};
    Options changes;
    changes.left_out = {core.to_move(lowest(own_clubs))};
    if (!succeeds([&] { replay(rules.with(changes)); })) return {};
    return words(", or with the option left_out=", api::names_of(*changes.left_out));
}

}  // namespace

std::vector<api::Rules> tables_for(const Value& game, const Value& options,
                                   const api::Cards& plays) {
    const int usual = api::Rules::read(game, {}).players();
    std::vector<api::Rules> tables;
    std::vector<api::Rules> with_another_pack;
    for (int players = min_players; players <= max_players; ++players) {
        succeeds([&] {
            const auto rules = api::Rules::read(game, Value(options).set("players", players));
            if (players == usual && whole_deal_size(rules) == std::ssize(plays)) {
                tables.insert(tables.begin(), rules);
            } else if (plays_out(rules, plays)) {
                tables.push_back(rules);
            } else if (plays_another_pack(rules, plays)) {
                with_another_pack.push_back(rules);
            }
        });
    }
    if (tables.empty()) tables = std::move(with_another_pack);
    if (tables.empty()) tables.push_back(api::Rules::read(game, options));
    return tables;
}

std::vector<Moves> hands_of_log(const api::Rules& rules, Seat leader, const api::Cards& plays) {
    if (std::ssize(plays) != whole_deal_size(rules)) {
        throw InvalidDeal(
            words("without the hands it takes every card played: ", whole_deal_size(rules), " in ",
                  rules.game(), " for ", rules.players(), ", and there are ",
                  std::to_string(plays.size()), hint_for(rules, plays)));
    }
    check_each_played_once(rules, plays);
    std::vector<Moves> hands(rules.players());
    for (const Trick& trick : tricks_of(rules.core(), leader, plays)) {
        for (int turn = 0; turn < rules.players(); ++turn) {
            hands[seat_after(trick.leader, rules.players(), turn)] |= bit(trick.cards[turn]);
        }
    }
    return hands;
}

std::vector<Moves> before_passing(const std::vector<Moves>& hands,
                                  const std::vector<api::PassedCards>& passes) {
    const int players = static_cast<int>(hands.size());
    for (Seat seat = 0; seat < players; ++seat) {
        int gives = 0;
        int gets = 0;
        for (const api::PassedCards& pass : passes) {
            if (pass.giver == seat) gives += static_cast<int>(pass.cards.size());
            if (pass.receiver == seat) gets += static_cast<int>(pass.cards.size());
        }
        if (gives != gets) {
            throw InvalidDeal(words(
                "passes: ", seat_name(seat, players), " gives ", gives, " cards and gets ", gets,
                ": give every seat's pass, or none. A log with one seat's pass is that seat's "
                "view, for `heartless review` or View.from_record"));
        }
    }
    std::vector<Moves> dealt = hands;
    for (const auto& [giver, receiver, cards, size] : passes) {
        Moves passed = 0;
        for (const Move card : cards) passed |= bit(card);
        if (const Moves strays = passed & ~hands[receiver]; strays != 0) {
            throw InvalidDeal(words("passes: ", seat_name(giver, players), " passes ",
                                    api::names_of(api::listed(strays)), " to ",
                                    seat_name(receiver, players), ", who does not then hold it"));
        }
        dealt[receiver] &= ~passed;
        dealt[giver] |= passed;
    }
    return dealt;
}

void naming_the_option(const api::Rules& rules,
                       const std::function<void(const api::Rules&)>& replay) {
    try {
        replay(rules);
    } catch (const Error& error) {
        for (const Value::Object& change : other_rules_of_play(rules)) {
            Value options = rules.options();
            for (const auto& [name, value] : change) options.set(name, value);
            if (succeeds([&] { replay(api::Rules::read(rules.game(), options)); })) {
                reword(words(error.what(), ". All the plays are legal with the ",
                             settings_named(change), with_no_lowest_club(rules, replay)));
            }
        }
        throw;
    }
}

bool is_whole_deal(const api::Cards& cards) {
    return std::ranges::any_of(free_tables(), [&](const api::Rules& rules) {
        return plays_out(rules, cards) || plays_another_pack(rules, cards);
    });
}

bool could_be_played(const api::Cards& cards, int players) {
    return std::ranges::any_of(free_tables(), [&](const api::Rules& rules) {
        if (rules.players() != players) return false;
        return plays_out(rules, cards) ? follows_suit(rules, cards)
                                       : plays_another_pack(rules, cards);
    });
}

}  // namespace heartless
