#include "analysis/puzzle_words.hpp"

#include "analysis/sentences.hpp"
#include "game/titles.hpp"
#include "game/words.hpp"

namespace heartless::api {
namespace analysis {
namespace {

State after_cards(State state, const Cards& cards) {
    for (const Move card : cards) state.push(card);
    return state;
}

// A line for each trick that is finished in `end`, and was not in `start`.
std::string tricks_between(const State& start, const State& end) {
    const std::vector<Trick> tricks = end.tricks();
    Texts lines;
    for (const Trick& trick : std::span(tricks).subspan(start.tricks().size())) {
        lines.push_back(words(cards_by_seat(end.rules(), trick.leader, trick.cards), ": to ",
                              seat_title(end.rules(), trick.winner), "."));
    }
    return joined(lines, "\n");
}

Texts flaws_of(const Puzzle& puzzle) {
    if (puzzle.steps == 0) return {"No card can go wrong, so this is no puzzle."};
    Texts flaws;
    if (puzzle.is_obvious) flaws.emplace_back("The obvious first card works.");
    for (const auto& [before, cards] : puzzle.second_solutions) {
        const std::string when = before.empty() ? "At once" : "After " + faces_in_order(before);
        flaws.push_back(words(when, ", there is more than one solution: ",
                              card_faces(puzzle.state.rules(), cards), "."));
    }
    return flaws;
}

std::string solution_in_words(const Puzzle& puzzle) {
    return words(puzzle.keys.size() > 1 ? "The keys are " : "The key is ",
                 card_faces(puzzle.state.rules(), puzzle.keys), ".\n",
                 tricks_between(puzzle.state, after_cards(puzzle.state, puzzle.line)));
}

std::string aim_of(const Referee& referee) {
    const Rules& rules = referee.state().rules();
    if (referee.goal() == Goal::score) return words("hold the score to ", referee.target());
    if (referee.goal() == Goal::duck) return "duck " + card_face(referee.feared());
    if (referee.goal() == Goal::moon) return "shoot the moon";
    return words("stop ", seat_title(rules, referee.shooter()), " from shooting the moon");
}

}  // namespace

std::string task_in_words(const Referee& referee) {
    const State& state = referee.state();
    const std::string mover = seat_title(state.rules(), state.turn().value_or(0));
    const bool is_own_affair =
        referee.goal() == Goal::duck && state.rules().core().partners == Partners::separate;
    return words(mover, state.trick().empty() ? " to lead" : " to play",
                 referee.side().size() > 1 ? " and, with partner, " : " and ", aim_of(referee),
                 is_own_affair ? ", which partner may take." : ".");
}

std::string attempt_in_words(const PuzzleAttempt& attempt, const Referee& referee,
                             bool is_untried) {
    if (attempt.status == PuzzleAttempt::Status::solved)
        return "Solved: against this defence, any card will now do.";
    if (attempt.status == PuzzleAttempt::Status::open) return is_untried ? "" : "Right. Go on.";
    const State end = after_cards(attempt.state, attempt.refutation);
    State before = attempt.state;
    const Move wrong = before.pop();
    const std::string score =
        referee.goal() == Goal::score
            ? words("\nThat scores ", end.rules().side_score(end.scores(), referee.side()), ".")
            : "";
    return words(card_face(wrong), " does not ", aim_of(referee), ".\n",
                 tricks_between(before, end), score);
}

}  // namespace analysis

Value to_value(const Puzzle& puzzle) {
    Value::List others;
    for (const auto& [before, cards] : puzzle.second_solutions)
        others.emplace_back(Value::Object{{"after", names_of(before)}, {"cards", names_of(cards)}});
    return Value::Object{{"record", puzzle.state.to_record()},
                         {"goal", name_of(puzzle.goal)},
                         {"task", puzzle.task},
                         {"target", puzzle.target},
                         {"grade", puzzle.grade()},
                         {"steps", puzzle.steps},
                         {"keys", names_of(puzzle.keys)},
                         {"line", names_of(puzzle.line)},
                         {"solution", analysis::solution_in_words(puzzle)},
                         {"is_sound", puzzle.is_sound()},
                         {"flaws", analysis::flaws_of(puzzle)},
                         {"second_solutions", std::move(others)}};
}

Value to_value(const PuzzleAttempt& attempt) {
    constexpr std::array statuses{"open", "solved", "failed"};
    return Value::Object{{"record", attempt.state.to_record()},
                         {"status", statuses.at(static_cast<std::size_t>(attempt.status))},
                         {"refutation", names_of(attempt.refutation)},
                         {"text", attempt.text}};
}

}  // namespace heartless::api
