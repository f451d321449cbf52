// heartless/arena.hpp.
#include <algorithm>
#include <utility>

#include "arena/schedule.hpp"
#include "bot/levels.hpp"
#include "game/fields.hpp"
#include "heartless/arena.hpp"
#include "platform/threads.hpp"
#include "solver/questions.hpp"

namespace heartless::api {
namespace {

// Progress shows after each group of deals. A group keeps its threads busy for some tenths of a
// second at the level `normal`, and at those that do not search.
constexpr int searched_deals_a_thread = 16;
constexpr int quick_deals_a_thread = 1024;

Chooser chooser_for(const Player& player, Watch& watch) {
    if (const auto* own = std::get_if<Bot>(&player)) {
        return [own, &watch](const View& view) {
            return bot::move_of(*own, view.core(), [&watch] { return watch.look(); });
        };
    }
    if (!std::get<Chooser>(player)) throw InvalidQuestion("a player's function is empty");
    return std::cref(std::get<Chooser>(player));
}

}  // namespace

Standings::Standings(int players, std::vector<double> scores)
    : players_(players), scores_(std::move(scores)) {
    if (players < 1 || scores_.size() % players != 0)
        throw InvalidQuestion("standings need a score for each player in each deal");
}

std::vector<Estimate> Standings::means() const {
    std::vector<Estimate> means;
    std::vector<double> own(deals());
    for (int player = 0; player < players_; ++player) {
        for (std::size_t deal = 0; deal < own.size(); ++deal)
            own[deal] = scores_[deal * players_ + player];
        means.push_back(estimate_of(own));
    }
    return means;
}

Estimate Standings::difference(int player, std::optional<int> other) const {
    read_player(player, "player", players_);
    if (other) read_player(*other, "other", players_);
    if (!other && players_ == 1) throw InvalidQuestion("a difference needs two players");
    std::vector<double> differences(deals());
    for (std::size_t deal = 0; deal < differences.size(); ++deal) {
        const double* scores = &scores_[deal * players_];
        double rest = 0;
        for (int any = 0; any < players_; ++any) rest += any == player ? 0 : scores[any];
        differences[deal] = scores[player] - (other ? scores[*other] : rest / (players_ - 1));
    }
    return estimate_of(differences);
}

Standings arena(const std::vector<Player>& players, const Rules& rules,
                const ArenaOptions& options) {
    const auto player_count = static_cast<int>(players.size());
    const Schedule schedule(rules, player_count, options.seed, options.duplicate);
    const int deals = read_deal_count(options.deals);
    const int threads = useful_threads(read_threads(options.threads));
    const Limits limits(std::nullopt, options.interrupted);
    Watch watch(limits);

    std::vector<Bot> bots;
    std::vector<Chooser> choosers;
    for (const Player& player : players) {
        if (const auto* own = std::get_if<Bot>(&player)) bots.push_back(*own);
        choosers.push_back(chooser_for(player, watch));
    }
    const int group = threads * (std::ranges::any_of(bots, &Bot::searches) ? searched_deals_a_thread
                                                                           : quick_deals_a_thread);
    const auto play_from = [&](int first) {
        if (bots.size() == players.size()) {
            return schedule.play_on_threads(first, std::min(group, deals - first), bots, threads,
                                            [&watch] { return watch.look(); });
        }
        return at<InvalidQuestion>(words("deal ", first + 1),
                                   [&] { return schedule.play_in_turn(first, choosers); });
    };

    std::vector<double> scores;
    for (int done = 0; done < deals && !watch.look();) {
        const std::vector<double> means = play_from(done);
        if (watch.stopped()) break;
        scores.insert(scores.end(), means.begin(), means.end());
        for (std::size_t deal = 0; deal < means.size() / players.size(); ++deal) {
            ++done;
            if (options.progress) options.progress(done);
        }
    }
    return {player_count, std::move(scores)};
}

}  // namespace heartless::api
