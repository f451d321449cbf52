#include "solver/best_pass.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "game/every_choice.hpp"
#include "game/score_bounds.hpp"

namespace heartless {
namespace {

// The high cards come first, so that a good pass is found early.
EveryChoice every_pass(const State& state, Seat seat) {
    const Rules& rules = state.rules();
    std::vector<Move> cards;
    for (const Move card : Each(state.legal_moves())) cards.push_back(card);
    std::ranges::stable_sort(cards, std::greater(),
                             [&](Move move) { return rank_of(rules.to_card(move)); });

    // The seat may have begun, so its shares are counted from the last.
    std::vector<int> sizes;
    int owed = state.owed(seat);
    for (auto pass = state.setup().planned_passes.rbegin(); owed > 0; ++pass) {
        if (pass->from != seat) continue;
        sizes.insert(sizes.begin(), std::min(pass->size, owed));
        owed -= sizes.front();
    }
    return {cards, sizes};
}

// A glance at every pass usually finds the best. Each of the others then needs only a proof that
// the opponents can reach that score, which costs far less than its value.
class PassSearch {
public:
    PassSearch(Solver& solver, const State& state, Seat seat, const Limits& limits)
        : solver_(&solver),
          state_(&state),
          seat_(seat),
          side_(state.rules().side_of(seat)),
          floor_(score_bounds(state.rules(), side_).least),
          watch_(limits) {}

    BestPass run() {
        EveryChoice passes = every_pass(*state_, seat_);
        std::optional<Pass> next = passes.next();
        for (; next && (best_.cards.empty() || !is_done()); next = passes.next())
            attempt(*next, Scrutiny::glance);
        for (Open& open : std::exchange(open_, {})) {
            if (open.low >= best_.solution.high || is_done()) {
                open_.push_back(std::move(open));
            } else {
                attempt(open.pass, Scrutiny::full);
            }
        }

        Solution& found = best_.solution;
        found.low = next ? floor_ : found.high;
        for (const Open& open : open_) found.low = std::clamp(open.low, floor_, found.low);
        if (found.low == found.high) {
            const Solution play = solver_->solve(state_->rules(), turn_to(best_.cards).position,
                                                 side_, watch_.what_is_left());
            found.nodes += play.nodes;
            if (play.low == play.high) found.line = play.line;
        }
        return best_;
    }

private:
    using Pass = std::vector<Move>;

    struct Open {
        Pass pass;
        int low;
    };

    bool is_done() { return best_.solution.high == floor_ || watch_.look(); }

    Problem turn_to(const Pass& pass) {
        const Rules& rules = state_->rules();
        State passed = *state_;
        passed.pass_all(seat_, pass);
        const Problem problem{&rules, passed.position(), side_};
        solver_->turn_to(problem, rules.to_cards(state_->legal_moves()));
        return problem;
    }

    void attempt(const Pass& pass, Scrutiny scrutiny) {
        Solution& found = best_.solution;
        const Solution after =
            solver_->try_for_under(turn_to(pass), found.high, scrutiny, watch_.what_is_left());
        found.nodes += after.nodes;
        if (after.high < found.high) {
            found.high = after.high;
            best_.cards = pass;
        }
        if (after.low < found.high) open_.push_back({pass, after.low});
    }

    Solver* solver_;
    const State* state_;
    Seat seat_;
    Seats side_;
    int floor_;
    Watch watch_;
    BestPass best_{{0, std::numeric_limits<int>::max(), {}, 0}, {}};
    std::vector<Open> open_;  // The passes that may yet be better.
};

}  // namespace

BestPass best_pass(Solver& solver, const State& state, Seat seat, const Limits& limits) {
    return PassSearch(solver, state, seat, limits).run();
}

}  // namespace heartless
