// Puzzles are random endings, of which those with a second solution or an obvious one are dropped.
#include "heartless/puzzles.hpp"

#include <algorithm>
#include <map>

#include "analysis/feared_card.hpp"
#include "analysis/puzzle_words.hpp"
#include "analysis/referee.hpp"
#include "game/api.hpp"
#include "game/fields.hpp"
#include "game/titles.hpp"
#include "heartless/conditions.hpp"
#include "solver/questions.hpp"

namespace heartless::api {
namespace analysis {
namespace {

constexpr auto goal_names = std::to_array<std::string_view>({"score", "duck", "moon", "stop"});
constexpr std::size_t puzzle_memory_mb = 2;
constexpr std::size_t most_second_solutions = 10;
constexpr std::uint64_t endings_for_a_puzzle = 1 << 16;

// All that bears on the rest of the play, so that two orders of the same cards meet again.
std::string essence(const State& state) {
    const Rules& rules = state.rules();
    const std::vector<int> scores = state.scores();
    std::string text = words(state.turn().value_or(0), names_of(state.trick()));
    for (Seat seat = 0; seat < rules.players(); ++seat) {
        Cards taken = state.taken(seat);
        text += words("|", names_of(state.hand(seat)), taken.empty() ? "-" : "+", scores[seat]);
        std::erase_if(taken, [&](Move card) { return rules.value_of(card) == 0; });
        text += names_of(taken);
    }
    return text;
}

// Follows every way in which the side can keep to its goal against the referee's defence, until it
// has found enough second solutions.
class Survey {
public:
    Survey(Referee& referee, std::size_t enough) : referee_(&referee), enough_(enough) { visit(0); }

    int steps = 0;  // The most on any way,
    Cards line;     // which is this one, up to its last step.
    std::vector<SecondSolution> second_solutions;

private:
    void visit(int steps_before) {
        if (referee_->is_decided()) return;
        const auto [seen, is_new] =
            most_before_.try_emplace(essence(referee_->state()), steps_before);
        if (!is_new && seen->second >= steps_before) return;
        seen->second = steps_before;
        const Cards keys = referee_->keys();
        const Cards plays = referee_->different_plays(keys);
        const Cards so_far = referee_->played();
        const bool matters = keys.size() < referee_->state().legal_moves().size();
        if (is_new && matters && plays.size() > 1) second_solutions.push_back({so_far, keys});
        if (matters && steps_before + 1 > steps) {
            steps = steps_before + 1;
            line = so_far;
            line.push_back(plays.front());
        }
        for (const Move card : plays) {
            if (second_solutions.size() >= enough_) return;
            referee_->push(card);
            referee_->defend();
            visit(steps_before + matters);
            referee_->go_back_to(so_far.size());
        }
    }

    Referee* referee_;
    std::size_t enough_;
    std::map<std::string, int> most_before_;  // The most steps on a way to each position.
};

bool is_obvious(const Referee& referee, const Cards& keys) {
    return std::ranges::find_first_of(keys, referee.obvious_cards()) != keys.end();
}

Puzzle puzzle_of(const State& state, Referee& referee, std::size_t enough) {
    Puzzle puzzle{state, referee.goal(), task_in_words(referee)};
    if (puzzle.goal == Goal::score) puzzle.target = referee.target();
    puzzle.keys = referee.keys();
    puzzle.is_obvious = is_obvious(referee, puzzle.keys);
    Survey survey(referee, enough);
    puzzle.steps = survey.steps;
    puzzle.second_solutions = std::move(survey.second_solutions);
    for (const Move card : survey.line) referee.push(card);
    referee.defend();
    referee.play_to_the_end();
    puzzle.line = referee.played();
    return puzzle;
}

// For a moon, one seat has taken every penalty card that is not in a hand.
State ending_for(Goal goal, const State& dealt, std::uint64_t number) {
    const Rules& rules = dealt.rules();
    const int players = rules.players();
    Ending ending{usual_seat(rules)};
    std::vector<Cards> hands;
    Moves gone = rules.core().to_moves(rules.core().penalties);
    for (Seat seat = 0; seat < players; ++seat) {
        hands.push_back(dealt.hand(seat));
        gone &= ~moves_of(hands.back());
    }
    if (goal == Goal::moon || goal == Goal::stop) {
        // With partners, the seat across is no opponent.
        const int choices = rules.side_of(ending.leader).size() > 1 ? 1 : players - 1;
        const int place = goal == Goal::moon ? 0 : 1 + static_cast<int>(number % choices);
        ending.taken.resize(players);
        ending.taken[seat_after(ending.leader, players, place)] = listed(gone);
    }
    return State::ending(rules, hands, ending);
}

std::optional<Puzzle> sound_puzzle(const State& state, Goal goal, Solver& solver, Watch& watch) {
    if (goal == Goal::duck && !feared_card(state)) return std::nullopt;
    if (goal == Goal::stop && std::ranges::all_of(state.scores(), std::logical_not()))
        return std::nullopt;
    Referee referee(state, goal, solver, watch);
    if (!referee.is_in_reach()) return std::nullopt;
    const Cards keys = referee.keys();
    if (is_obvious(referee, keys) || referee.different_plays(keys).size() > 1) return std::nullopt;
    Puzzle puzzle = puzzle_of(state, referee, 1);
    return puzzle.is_sound() ? std::optional(std::move(puzzle)) : std::nullopt;
}

// Returns `work(solver, watch)`, or nothing if a limit cuts in.
template <typename Work>
auto within(const Limits& limits, Work work) {
    check_time_limit(limits.seconds);
    Solver solver(puzzle_memory_mb);
    Watch watch(limits);
    try {
        return std::optional(work(solver, watch));
    } catch (const Referee::OutOfTime&) {
        return std::optional<decltype(work(solver, watch))>();
    }
}

Referee referee_of(const State& state, Goal goal, Solver& solver, Watch& watch) {
    check_goal(state.rules(), goal);
    Referee referee(state, goal, solver, watch);
    if (!referee.is_in_reach())
        throw InvalidQuestion("against the best defence, no card reaches that goal");
    return referee;
}

}  // namespace
}  // namespace analysis

std::string_view name_of(Goal goal) { return analysis::goal_names[static_cast<std::size_t>(goal)]; }

Goal read_goal(const Value& name) {
    const auto place = place_of(name, analysis::goal_names);
    if (!place) throw InvalidQuestion("the goal is score, duck, moon or stop, not " + shown(name));
    return static_cast<Goal>(*place);
}

int usual_cards_for_a_puzzle(const Rules& rules) { return std::min(5, rules.hand_size() - 1); }

std::string_view Puzzle::grade() const {
    return steps < 2 ? "easy" : steps == 2 ? "medium" : "hard";
}

std::optional<Puzzle> random_puzzle(const Rules& rules, Goal goal, int cards_each,
                                    std::uint64_t seed, std::uint64_t index, const Limits& limits) {
    using namespace analysis;
    check_goal(rules, goal);
    const int most = std::min(most_puzzle_cards, rules.hand_size() - 1);
    read_number<InvalidQuestion>(cards_each, "cards_each", least_puzzle_cards, most);
    const Conditions endings(rules, Value(), cards_each);
    return within(limits, [&](Solver& solver, Watch& watch) {
        for (std::uint64_t tried = 0; tried < endings_for_a_puzzle; ++tried) {
            const State dealt = endings.deal(seed, index * endings_for_a_puzzle + tried);
            if (auto found = sound_puzzle(ending_for(goal, dealt, tried), goal, solver, watch))
                return *found;
        }
        throw InvalidQuestion("no such puzzle was found under these rules", "no-such-deal");
    });
}

std::optional<Puzzle> check_puzzle(const State& state, Goal goal, const Limits& limits) {
    using namespace analysis;
    return within(limits, [&](Solver& solver, Watch& watch) {
        Referee referee = referee_of(state, goal, solver, watch);
        return puzzle_of(state, referee, most_second_solutions);
    });
}

std::optional<PuzzleAttempt> try_puzzle(const State& state, Goal goal, const Cards& cards,
                                        const Limits& limits) {
    using namespace analysis;
    using Status = PuzzleAttempt::Status;
    return within(limits, [&](Solver& solver, Watch& watch) {
        Referee referee = referee_of(state, goal, solver, watch);
        PuzzleAttempt attempt{state};
        for (std::size_t place = 0; place < cards.size() && attempt.status == Status::open;
             ++place) {
            at(words("card ", static_cast<int>(place) + 1), [&] { referee.push(cards[place]); });
            if (referee.is_in_reach()) {
                referee.defend();
            } else {
                attempt.status = Status::failed;
            }
        }
        const Cards played = referee.played();
        for (const Move card : played) attempt.state.push(card);
        if (attempt.status == Status::failed) {
            referee.play_to_the_end();
            const Cards all = referee.played();
            attempt.refutation.assign(all.begin() + std::ssize(played), all.end());
        } else if (Survey(referee, 1).steps == 0) {
            attempt.status = Status::solved;
        }
        attempt.text = attempt_in_words(attempt, referee, played.empty());
        return attempt;
    });
}

}  // namespace heartless::api
