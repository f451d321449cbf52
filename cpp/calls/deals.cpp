// The calls that describe games, and that make and play through deals.
#include <algorithm>

#include "analysis/table.hpp"
#include "bot/solo.hpp"
#include "calls/calls.hpp"
#include "calls/strict_record.hpp"
#include "calls/table_state.hpp"
#include "game/random.hpp"
#include "game/record_parts.hpp"
#include "game/titles.hpp"
#include "heartless/reports.hpp"

namespace heartless::api::calls {
namespace {

// As the option's field shows it. Of the cards' values, those are only the ones that were changed.
std::string text_of_option(const Rules& rules, const OptionHelp& option, const Value& value) {
    if (option.kind == "values") {
        return rules.options().has(option.name) ? setting(rules.options()[option.name]) : "{}";
    }
    const auto* passes = value.as<Value::List>();
    if (option.kind != "passes" || passes == nullptr) return setting(value);
    Texts names(passes->size());
    std::ranges::transform(*passes, names.begin(), setting);
    return joined(names, ", ");
}

Cards read_pile(const Value& pile, std::string_view key) {
    return at(key, [&] { return plain_cards(pile); });
}

std::vector<Cards> read_piles(const Value& draft, std::string_view key, int players) {
    if (!draft.has(key)) return std::vector<Cards>(players);
    const auto* given = draft[key].as<Value::List>();
    if (given == nullptr || std::ssize(*given) != players) {
        throw InvalidDeal(words(key, " must list cards for each of ", players, " seats"));
    }
    std::vector<Cards> piles;
    for (const Value& pile : *given) piles.push_back(read_pile(pile, key));
    return piles;
}

template <typename DealOrView>
Value legal_moves_in(const DealOrView& game) {
    return Value::Object{{"phase", name_of(game.phase())},
                         {"turn", game.turn()},
                         {"moves", names_in_order(game.legal_moves())}};
}

}  // namespace

Value describe_engine(const Request& /*request*/) {
    return Value::Object{{"version", HEARTLESS_VERSION},
                         {"levels", level_names()},
                         {"usual_level", name_of(solo::usual_level)},
                         {"most_seconds", most_call_seconds}};
}

Value list_games(const Request& /*request*/) {
    Value::List games;
    for (const std::string_view game : game_names()) {
        const Rules rules(game);
        games.emplace_back(Value::Object{{"game", game},
                                         {"title", game_title(rules)},
                                         {"summary", game_summary(game)},
                                         {"players", table_sizes(game)}});
    }
    return games;
}

Value describe_rules(const Request& request) {
    const Rules rules = request.rules();
    const Value values = rules.settings();
    Value settings;
    for (const OptionHelp& option : option_help()) {
        const std::string text = text_of_option(rules, option, values[option.name]);
        settings.set(option.name, Value::Object{{"value", text},
                                                {"label", option.label},
                                                {"fits", rules.fits(option.name)},
                                                {"meaning", option.meaning},
                                                {"choices", option.choices},
                                                {"choice_labels", option.choice_labels}});
    }
    return Value::Object{{"game", rules.game()},
                         {"options", rules.options()},
                         {"settings", std::move(settings)},
                         {"seats", seat_titles(rules)},
                         {"usual_seat", usual_seat(rules)},
                         {"pack", analysis::held_names(rules, rules.pack())},
                         {"hand_size", rules.hand_size()},
                         {"widow_size", values["widow_size"]}};
}

Value deal_at_random(const Request& request) {
    const Conditions conditions = request.conditions();
    const Rules& rules = conditions.rules();
    const bool from_start = request.flag("from_start", false);
    const Start start{.passing = read_passing(from_start, rules.core()),
                      .bidding = from_start && rules.core().capot_bids};
    return conditions.deal(request.seed_or_random(), 0, start).to_record();
}

Value tell_probability(const Request& request) {
    return Value::Object{{"probability", request.conditions().probability()}};
}

// A draft need not be a possible deal. Its cards stay where they are, and the widow gets any that
// the hands have no room for.
Value deal_the_rest(const Request& request) {
    const Rules rules = request.rules();
    const Value& draft = request["draft"];
    if (draft.as<Value::Object>() == nullptr) {
        throw InvalidDeal("a draft must be a JSON object, not " + shown(draft));
    }
    if (draft.has("game") || draft.has("options")) {
        throw InvalidDeal("a draft holds only cards: give its game and options as parameters");
    }
    std::vector<Cards> hands = read_piles(draft, "hands", rules.players());
    Cards widow = read_pile(draft["widow"], "widow");
    Cards rest = rules.pack();
    const auto leave_out = [&](const Cards& pile) {
        if (pile.size() > move_count) throw InvalidDeal("a pile has more cards than any pack");
        for (const Move card : pile) std::erase(rest, card);
    };
    std::ranges::for_each(hands, leave_out);
    std::ranges::for_each(read_piles(draft, "taken", rules.players()), leave_out);
    leave_out(widow);

    Random random(request.seed_or_random(), 0);
    Value::List filled;
    for (Cards& hand : hands) {
        while (std::ssize(hand) < rules.hand_size() && !rest.empty()) {
            const auto drawn = rest.begin() + random.below(static_cast<int>(rest.size()));
            hand.push_back(*drawn);
            rest.erase(drawn);
        }
        filled.emplace_back(names_in_order(hand));
    }
    std::ranges::copy(rest, std::back_inserter(widow));
    return Value::Object{{"hands", std::move(filled)}, {"widow", names_in_order(widow)}};
}

Value list_legal_moves(const Request& request) {
    return is_view(request["record"]) ? legal_moves_in(request.view())
                                      : legal_moves_in(request.deal());
}

Value show_position(const Request& request) {
    const Cards moves = read_pile(request["moves"], "moves");
    if (is_view(request["record"])) {
        View view = request.view();
        view = view.after(moves,
                          read_seat_if_any(request["leader"], view.rules().players(), "leader"));
        return Value::Object{{"record", view.to_record()},
                             {"state", state_of(view)},
                             {"table", table_of(view.example()).set("bottom", view.seat())},
                             {"picture", picture_of(view)},
                             {"page", following_page(view)}};
    }
    if (!request["leader"].is_null())
        throw BadParameter("leader is for a view: a deal has its own");
    State state = request.deal();
    int number = 0;
    for (const Move move : moves) {
        at(words("move ", ++number), [&] { state.push(move); });
    }
    const bool follows_turn = request["seat"] == Value("turn");
    const std::optional<Seat> viewer = follows_turn ? state.turn() : request.seat(state.rules());
    return Value::Object{{"record", state.to_record()},
                         {"state", viewer ? state_of(View(state, viewer)) : state_of(state)},
                         {"table", table_of(state)},
                         {"picture", picture_of(state, viewer)}};
}

Value show_view(const Request& request) { return request.view().to_record(); }

}  // namespace heartless::api::calls
