#include "arena/schedule.hpp"

#include <algorithm>

#include "arena/row_bot.hpp"
#include "game/fields.hpp"

namespace heartless {
namespace {

std::vector<int> two_pairs() { return {0, 1, 0, 1}; }

}  // namespace

int read_deal_count(const Value& deals) { return read_number<InvalidQuestion>(deals, "deals", 2); }

int read_player(const Value& player, std::string_view what, int players) {
    return read_number<InvalidQuestion>(player, what, 0, players - 1);
}

std::vector<int> api::lineup_of(const Rules& rules, int players) {
    if (players < 2 || players > rules.players()) {
        throw InvalidQuestion(words("players must list from 2 to ", rules.players(), " players"));
    }
    if (rules.core().partners != Partners::none && players == 2) return two_pairs();
    std::vector<int> lineup(rules.players());
    for (Seat seat = 0; seat < rules.players(); ++seat) lineup[seat] = std::min(seat, players - 1);
    return lineup;
}

Schedule::Schedule(const api::Rules& rules, int players, std::uint64_t seed, bool duplicate)
    : rules_(rules), players_(players), seed_(seed), lineup_(api::lineup_of(rules, players)) {
    // Turning two pairs by half a circle would only repeat a seating.
    if (duplicate) tables_ = lineup_ == two_pairs() ? 2 : seats();
}

// At a single table the players move on once the deal has been round it.
int Schedule::player_at(std::size_t deal, std::size_t table, std::size_t seat) const {
    const std::size_t turn = tables_ == 1 ? deal / seats() : table;
    return lineup_[(seat + turn) % seats()];
}

std::vector<int> Schedule::seating(std::size_t first, std::size_t count) const {
    std::vector<int> seated;
    seated.reserve(count * tables_ * seats());
    for (std::size_t deal = first; deal < first + count; ++deal) {
        for (std::size_t table = 0; table < tables_; ++table) {
            for (std::size_t seat = 0; seat < seats(); ++seat)
                seated.push_back(player_at(deal, table, seat));
        }
    }
    return seated;
}

std::vector<double> Schedule::mean_scores(std::size_t first, std::span<const int> scores) const {
    const std::size_t seats_a_deal = tables_ * seats();
    const std::size_t count = scores.size() / seats_a_deal;
    const std::vector<int> seated = seating(first, count);
    std::vector<double> means(count * players_);
    for (std::size_t i = 0; i < seated.size(); ++i)
        means[i / seats_a_deal * players_ + seated[i]] += scores[i];
    for (std::size_t i = 0; i < means.size(); ++i) {
        const auto own_seats = std::ranges::count(lineup_, static_cast<int>(i % players_));
        means[i] = means[i] / static_cast<double>(tables_) / static_cast<double>(own_seats);
    }
    return means;
}

std::vector<double> Schedule::play_in_turn(std::size_t deal,
                                           const std::vector<api::Chooser>& players) const {
    const api::State start = api::deal_of_match(rules_, seed_, deal);
    std::vector<int> scores;
    for (std::size_t table = 0; table < tables_; ++table) {
        api::State state = start;
        while (const std::optional<Seat> seat = state.turn()) {
            const int player = player_at(deal, table, *seat);
            const Move move = players.at(player)(api::View(state));
            at(words("player ", player), [&] { state.push(move); });
        }
        std::ranges::copy(state.scores(), std::back_inserter(scores));
    }
    return mean_scores(deal, scores);
}

// The same as `deal_of_match` gives, at a fraction of the cost.
Batch Schedule::deals(std::size_t first, std::size_t count) const {
    const Dealing dealing{.seed = seed_,
                          .dealer = rules_.players() - 1,
                          .passing = rules_.passing(),
                          .bidding = rules_.core().capot_bids,
                          .rotate_dealer = true};
    return {rules_.core(), dealing, count, {.deals = first}};
}

// A thread plays a whole table, so that none has to wait for another after each move.
std::vector<double> Schedule::play_on_threads(std::size_t first, std::size_t count,
                                              const std::vector<api::Bot>& players, int threads,
                                              const std::function<bool()>& interrupted) const {
    const Rules& rules = rules_.core();
    const Batch batch = deals(first, count);
    const std::vector<int> seated = seating(first, count);
    std::vector<RowBot> bots;
    bots.reserve(players.size());
    for (const api::Bot& player : players) bots.emplace_back(rules, player);

    std::vector<int> scores(seated.size());
    const auto play_table = [&](std::size_t table, const MustStop& must_stop) {
        Story story = batch.story(table / tables_);
        Row row = batch.rows()[table / tables_];
        while (row.phase != Phase::over) {
            const RowBot& player = bots.at(seated[table * seats() + row.position.turn]);
            if (player.searches() && must_stop()) return;
            make_move(rules, story, row, player.choose(story, row, nullptr, must_stop));
        }
        std::copy_n(final_scores(rules, row.position).begin(), seats(), &scores[table * seats()]);
    };
    share_out({count * tables_, 1, useful_threads(threads), interrupted},
              [&](std::size_t from, std::size_t end, const MustStop& must_stop) {
                  for (std::size_t table = from; table < end; ++table) play_table(table, must_stop);
              });
    return mean_scores(first, scores);
}

}  // namespace heartless
