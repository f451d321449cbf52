#include "analysis/agenda.hpp"

#include <chrono>

namespace heartless::api::analysis {

double steady_seconds() {
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(now.time_since_epoch()).count();
}

Limits Interruption::limits(double seconds) {
    if (has_come_) return 0.0;
    return {seconds == forever ? Seconds() : seconds, [this] { return has_come(); }};
}

void work_through(Agenda& open, double seconds, const Announce& announce,
                  const std::function<double()>& clock) {
    constexpr double least_share = 0.001;
    const double deadline = clock() + seconds;
    const auto share_of = [&](double left) { return left / std::max<std::size_t>(open.size(), 1); };
    double share = std::max(share_of(seconds), least_share);
    while (!open.empty() && share >= least_share) {
        // A question that is added waits for the next round.
        auto question = open.begin();
        for (std::size_t to_ask = open.size(); to_ask > 0; --to_ask) {
            if (!announce(question->label)) return;
            question = question->ask(share) ? open.erase(question) : std::next(question);
        }
        share = share_of(deadline - clock());
    }
}

}  // namespace heartless::api::analysis
