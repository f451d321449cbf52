#include "bot/bot.hpp"

#include "bot/search.hpp"
#include "bot/simple.hpp"
#include "game/errors.hpp"
#include "game/words.hpp"

namespace heartless::bot {
namespace {

constexpr std::uint32_t bot_stream = 0xB07;

void check_turn(const View& view) {
    if (view.phase() == Phase::over) throw InvalidQuestion("the deal is over", "deal-over");
    if (view.turn() != view.seat()) {
        throw InvalidQuestion(
            words("it is not ", seat_name(view.seat(), view.rules().players), "'s turn"),
            "out-of-turn");
    }
}

// Each view has numbers of its own, so that a bot's luck does not repeat from move to move.
Random random_for(const View& view, std::uint64_t seed) {
    constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
    return {seed, view.hand() * odd + view.unseen(), bot_stream};
}

}  // namespace

Move random_move(const View& view, std::uint64_t seed) {
    check_turn(view);
    Random random = random_for(view, seed);
    return random_card(view.legal_moves(), random);
}

Move simple_move(const View& view) {
    check_turn(view);
    const Rules& rules = view.rules();
    if (view.phase() == Phase::bidding) return no_bid;
    return rules.to_move(view.phase() == Phase::passing ? simple_pass(rules, view.hand())
                                                        : simple_card(rules, view.position()));
}

Move searched_move(const View& view, std::uint64_t seed, const Budget& budget) {
    check_turn(view);
    if (count(view.legal_moves()) == 1) return lowest(view.legal_moves());
    Search search(view, budget);
    search.run(random_for(view, seed), Search::Goal::best_move);
    return search.best_move();
}

std::vector<Advice> advise(const View& view, std::uint64_t seed, const Budget& budget) {
    check_turn(view);
    Search search(view, budget);
    search.run(random_for(view, seed), Search::Goal::every_choice);
    return search.advice();
}

}  // namespace heartless::bot
