// What a page asks of someone who follows a real deal from one hand.
#include "analysis/advice_page.hpp"
#include "analysis/sentences.hpp"
#include "analysis/table.hpp"
#include "analysis/turns.hpp"
#include "game/fields.hpp"
#include "game/titles.hpp"
#include "game/view.hpp"
#include "heartless/reports.hpp"

namespace heartless::api {
namespace analysis {
namespace {

Value asking(std::string_view what, const std::string& prompt) {
    return Value::Object{
        {"asks", what}, {"prompt", prompt}, {"cards", Value::List()}, {"leaders", Value::List()}};
}

Texts cards_that_may_come(const View& view) {
    Cards cards = view.unseen();
    std::erase_if(cards, [&](Move card) { return !succeeds([&] { view.after({card}); }); });
    return held_names(view.rules(), cards);
}

Side possible_leaders(const View& view) {
    Side leaders;
    if (view.core().knows_leader() || !view.plays().empty()) return leaders;
    for (Seat seat = 0; seat < view.rules().players(); ++seat) {
        if (succeeds([&] { view.after({}, seat); })) leaders.push_back(seat);
    }
    return leaders;
}

Value next_in_play(const View& view) {
    if (const Side leaders = possible_leaders(view); leaders.size() > 1)
        return asking("leader", "Who leads the first trick?").set("leaders", leaders);
    const std::string_view verb = view.trick().empty() ? "lead" : "play";
    const std::optional<Seat> turn = view.turn();
    if (turn == view.seat()) return asking("move", words("Click the card that you ", verb));
    const std::string who = turn ? seat_title(view.rules(), *turn) : "the next seat";
    return asking("card", words("Click the card that ", who, " ", verb, "s"))
        .set("cards", cards_that_may_come(view));
}

Value next_step(const View& view) {
    if (view.owed_pass())
        return asking("move", words("Click what you pass: ", owed_pass_in_words(view)));
    if (const int awaited = view.core().awaited(); awaited > 0) {
        const std::string_view what =
            view.phase() == Phase::passing ? "what you receive" : "the widow";
        return asking("card", words("Click ", what, ": ", counted(awaited, "more card")))
            .set("cards", cards_that_may_come(view));
    }
    if (view.phase() == Phase::bidding) {
        const Seat turn = view.core().turn();
        return asking(
            "bid",
            words("What ",
                  turn == view.seat() ? "do you" : words("does ", seat_title(view.rules(), turn)),
                  " bid?"));
    }
    if (view.phase() != Phase::over) return next_in_play(view);
    return asking("nothing",
                  words("The deal is over: ", for_each_seat(view.rules(), view.scores())))
        .set("deal", without_passes(view.example()).to_record());
}

}  // namespace
}  // namespace analysis

Value following_page(const View& view) {
    return analysis::next_step(view).set("pack",
                                         analysis::held_names(view.rules(), view.rules().pack()));
}

}  // namespace heartless::api
