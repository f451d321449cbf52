// What a page shows of a reviewed deal: a step for every turn, and one for the end.
#include <algorithm>

#include "analysis/explanations.hpp"
#include "analysis/grades.hpp"
#include "analysis/sentences.hpp"
#include "analysis/table.hpp"
#include "analysis/turns.hpp"
#include "game/titles.hpp"
#include "game/words.hpp"
#include "heartless/reports.hpp"

namespace heartless::api::analysis {
namespace {

// `plays` counts the cards that were played before it.
Value with_no_verdict(Value picture, const State& state) {
    picture.set("plays", state.plays().size()).set("reasons", Value::List());
    return picture.set("costs", Value::List()).set("choices", Value::List());
}

Value bare_step(const Review& review, const State& state) {
    Value step = review.view ? picture_of(review.view->rewound_to(state)) : picture_of(state);
    if (review.view && has_open_hands(review) && state.phase() == Phase::play) {
        const Value open = picture_of(state);
        for (const std::string_view key : {"hands", "widow", "legal"}) step.set(key, open[key]);
    }
    return with_no_verdict(step, state);
}

Value step_of(const Review& review, const Turn& turn) {
    const State& state = turn.state;
    const std::optional<int> trick = turn.trick();
    Value step = bare_step(review, state);
    step.set("tick", trick ? word(*trick) : word(turn.shares.empty() ? "Bid" : "Pass"));
    step.set("headline", headline(turn)).set("played", held_names(state.rules(), turn.played));
    if (const std::optional<Seat> leader = state.leader()) {
        const State next = after(state, turn.played);
        const auto winner =
            next.trick().empty() ? std::optional(next.tricks().back().winner) : std::nullopt;
        Cards cards = state.trick();
        cards.push_back(turn.played.front());
        step.set("trick", trick_picture(state.rules(), *leader, cards, winner));
    }
    return step;
}

Value last_step(const Review& review, bool has_begun) {
    const State& deal = review.state;
    Value step =
        review.view ? with_no_verdict(picture_of(*review.view), deal) : bare_step(review, deal);
    if (!deal.is_over()) {
        step.set("stage", "Unfinished").set("seat", Value());
        return step.set("headline", has_begun ? "The record stops here" : nothing_to_review);
    }
    step.set("headline", words("The deal is over: ", for_each_seat(deal.rules(), deal.scores())));
    return step.set("tick", "End").set("result", deal.scores());
}

const Choice& choice_of(const Decision& decision, const std::vector<Move>& moves) {
    const auto found = std::ranges::find(decision.choices, moves, &Choice::moves);
    if (found != decision.choices.end()) return *found;
    throw InvalidQuestion(words("the choices of ", stage(decision), " lack ", names_of(moves)));
}

// For each line of the plot: the score after the choice made, its range, and the best.
Value swing_of(const Decision& decision) {
    const Choice& played = choice_of(decision, decision.played);
    Value swing = Value::Object();
    if (const std::optional<Bounds> value = played.value) {
        swing.set("open", Value::Object{{"played", value->value()},
                                        {"low", value->low},
                                        {"high", value->high},
                                        {"best", value->low - decision.open_cost.low},
                                        {"costly", decision.open_cost.low > 0}});
    }
    if (played.expected && played.error) {
        const Choice& best = decision.is_mistake() ? choice_of(decision, decision.best) : played;
        swing.set("known", Value::Object{{"played", played.expected},
                                         {"low", *played.expected - margin_of(*played.error)},
                                         {"high", *played.expected + margin_of(*played.error)},
                                         {"best", best.expected},
                                         {"costly", decision.is_mistake()}});
    }
    return swing;
}

Value::List costs_of(const Decision& decision, bool are_hands_open) {
    const std::string who = seat_title(decision.state.rules(), decision.seat);
    Value::List costs{Value::Object{{"kind", "known"},
                                    {"heading", words("On what ", who, " knew")},
                                    {"text", known_verdict(decision)},
                                    {"costly", decision.is_mistake()}},
                      Value::Object{{"kind", "open"},
                                    {"heading", "With all hands open"},
                                    {"text", open_verdict(decision)},
                                    {"costly", decision.open_cost.low > 0}}};
    if (!are_hands_open) costs.pop_back();
    return costs;
}

// Each row also has what to say of it when the decision is tried again.
Value::List choices_of(const Decision& decision, bool are_hands_open) {
    Value::List rows;
    for (const Choice& each : decision.choices) {
        Texts cells{choice_name(decision, each.moves),
                    each.cost ? with_one_decimal(*each.cost) : "-",
                    each.expected && each.error ? estimate_text(*each.expected, *each.error) : "-",
                    each.value ? bounds_text(*each.value) : "not solved"};
        if (!are_hands_open) cells.pop_back();
        const auto [is_right, text] = second_try(decision, each.moves);
        rows.emplace_back(Value::Object{{"cells", cells},
                                        {"played", each.moves == decision.played},
                                        {"cards", names_of(each.moves)},
                                        {"is_right", is_right},
                                        {"verdict", text}});
    }
    return rows;
}

void add_judgement(Value& step, const Decision& decision, bool are_hands_open) {
    step.set("swing", swing_of(decision)).set("grade", name_of(decision.grade()));
    if (decision.is_forced()) {
        step.set("headline", headline(decision) + ", the only legal card");
        return;
    }
    const Cards better = decision.is_mistake() ? decision.best : Cards();
    step.set("costs", costs_of(decision, are_hands_open))
        .set("choices", choices_of(decision, are_hands_open));
    if (decision.is_mistake()) {
        step.set("reasons",
                 reasons_page(decision.state.rules(), decision.seat, decision.reasons()));
        step.set("known", picture_as_known(decision)["remarks"]);
    }
    step.set("better", held_names(decision.state.rules(), better));
}

Value::List steps_of(const Review& review) {
    std::map<std::size_t, const Decision*> by_moves_before;
    for (const Decision& each : review.decisions)
        by_moves_before[each.state.moves().size()] = &each;
    Value::List steps;
    for (const Turn& turn : turns_shown(review)) {
        steps.push_back(step_of(review, turn));
        if (const Decision* decision = by_moves_before[turn.state.moves().size()]) {
            add_judgement(steps.back(), *decision, has_open_hands(review));
        }
    }
    steps.push_back(last_step(review, !steps.empty()));
    return steps;
}

std::string seat_summary(const Review& review, std::span<const Review> match, Seat seat) {
    const auto headed = [&](std::string_view heading, std::span<const Review> deals) {
        const Texts worst = costliest_in_words(deals, seat);
        return worst.empty() ? "" : words(heading, "\n", joined(worst, "\n"));
    };
    Texts parts{headed("Costliest:", {&review, 1}), seat_verdict(review, seat),
                match.size() > 1 ? headed("Costliest in the match:", match) : ""};
    std::erase(parts, "");
    return joined(parts, "\n");
}

// `match` has each deal of the review's match, itself among them.
Value deal_page(const Review& review, std::span<const Review> match) {
    Value page = table_of(review.state);
    Value::List seats = *page["seats"].as<Value::List>();
    for (Seat seat = 0; seat < std::ssize(seats); ++seat) {
        seats[seat].set("summary", seat_summary(review, match, seat));
        seats[seat].set("accuracy",
                        review.accuracy(seat) ? accuracy_text(review.accuracy(seat)) : "");
    }
    Texts notes{*page["notes"].as<std::string>(), review.totals.empty() ? "" : standing(review)};
    std::erase(notes, "");
    const std::vector<Seat> reviewed = review.seats();
    const Side own = reviewed.size() == 1 ? reviewed : review.state.side();
    if (!own.empty() && std::ranges::count(reviewed, own[0]) != 0)
        page.set("bottom", own[0]).set("own", own[0]);
    page.set("seats", std::move(seats)).set("notes", joined(notes, "\n"));
    page.set("label", harmless(review.label)).set("reviewed", reviewed);
    return page.set("steps", steps_of(review));
}

// The first review, and those that follow on from it in a match.
std::span<const Review> first_match(std::span<const Review> reviews) {
    int size = 1;
    while (reviews[0].number && size < std::ssize(reviews) && reviews[size].number == size + 1)
        ++size;
    return reviews.first(size);
}

}  // namespace
}  // namespace heartless::api::analysis

namespace heartless::api {

Value review_page(const std::vector<Review>& reviews) {
    Value::List deals;
    while (deals.size() < reviews.size()) {
        const auto match = analysis::first_match(std::span(reviews).subspan(deals.size()));
        for (const Review& review : match) deals.push_back(analysis::deal_page(review, match));
    }
    return deals;
}

}  // namespace heartless::api
