#include "batch/playouts.hpp"

#include <vector>

#include "batch/bits.hpp"
#include "batch/row.hpp"
#include "batch/streams.hpp"
#include "platform/threads.hpp"

namespace heartless {
namespace {

// Long enough to hide a kernel's setting up, and short enough for threads to finish together.
constexpr std::size_t run_length = 2048;

void share_runs(const Playouts& playouts, const std::function<void(Run)>& play_run) {
    share_out({playouts.count, run_length, playouts.threads, playouts.interrupted},
              [&](std::size_t first, std::size_t end, const MustStop& /*must_stop*/) {
                  play_run({playouts.seed, first, end - first});
              });
}

// Where each playout stands once it has passed and bid at random.
std::vector<Position> first_leads(const State& state, Run run) {
    const Rules& rules = state.rules();
    Story story;
    Row start;
    from_state(state, story, start);
    std::vector<Position> positions;
    positions.reserve(run.count);
    for (std::size_t n = 0; n < run.count; ++n) {
        Random random(run.seed, run.first + n, prelude_stream);
        Row row = start;
        while (row.phase != Phase::play) {
            std::uint32_t fraction = random.next();
            story.moves[row.moves_made] = draw_bit(legal_moves(rules, row), fraction);
            pass_or_bid(rules, story, row);
        }
        positions.push_back(row.position);
    }
    return positions;
}

}  // namespace

void play_out(const Rules& rules, const Playouts& playouts, std::int32_t* scores) {
    share_runs(playouts, [&](Run run) {
        playouts.kernels->play_deals(rules, run, scores + run.first * rules.players);
    });
}

void play_out(const Conditions& conditions, const Playouts& playouts, std::int32_t* scores) {
    const Rules& rules = conditions.rules();
    if (conditions.are_plain()) return play_out(rules, playouts, scores);
    conditions.check_can_be_met();
    Procedure procedure;
    procedure.dealer = rules.players - 1;
    if (conditions.are_endings()) procedure.ending.emplace();
    share_runs(playouts, [&](Run run) {
        std::vector<Position> starts(run.count);
        for (std::size_t n = 0; n < run.count; ++n)
            begin_deal(rules, procedure, conditions.deal(run.seed, run.first + n), starts[n]);
        playouts.kernels->play_positions(rules, starts, run, scores + run.first * rules.players);
    });
}

void play_out(const State& state, const Playouts& playouts, std::int32_t* scores) {
    const Rules& rules = state.rules();
    const bool before_play = state.phase() == Phase::passing || state.phase() == Phase::bidding;
    share_runs(playouts, [&](Run run) {
        const auto starts = before_play ? first_leads(state, run) : std::vector{state.position()};
        playouts.kernels->play_positions(rules, starts, run, scores + run.first * rules.players);
    });
}

}  // namespace heartless
