#include "batch/row.hpp"

namespace heartless {

void begin(const Rules& rules, const Story& story, Row& row) {
    row.phase = begin_deal(rules, *story.procedure, story.deal, row.position);
    row.voids = 0;
    row.moves_made = 0;
}

void pass_or_bid(const Rules& rules, const Story& story, Row& row) {
    ++row.moves_made;
    row.phase = pass_or_bid(rules, *story.procedure, story.deal, row.phase,
                            moves_so_far(story, row), row.position);
}

State to_state(const Rules& rules, const Story& story, const Row& row) {
    State state({*story.procedure, rules, story.deal});
    for (const Move move : moves_so_far(story, row)) state.repeat(move);
    return state;
}

void from_state(const State& state, Story& story, Row& row) {
    const Rules& rules = state.rules();
    const Procedure& procedure = state.setup();
    if (story.procedure == nullptr || *story.procedure != procedure) {
        story.procedure = std::make_shared<const Procedure>(procedure);
    }
    story.deal = state.setup().deal;
    begin(rules, story, row);
    for (const Move move : state.moves()) {
        story.moves[row.moves_made] = move;
        if (row.phase == Phase::play) {
            play_card(rules, row, rules.to_card(move));
        } else {
            pass_or_bid(rules, story, row);
        }
    }
}

}  // namespace heartless
