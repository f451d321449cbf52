// heartless/match.hpp, but for its records.
#include <utility>

#include "game/api.hpp"
#include "game/earlier.hpp"
#include "game/match_parts.hpp"
#include "game/totals.hpp"
#include "heartless/match.hpp"

namespace heartless::api {
namespace {

MatchStanding standing_of(const Rules& rules, const ScoreSheet& sheet) {
    return {per_seat(sheet.totals, rules.players()), sheet.deals, sheet.target_reached};
}

MatchStanding opening_standing(const Rules& rules, const std::vector<int>& given) {
    const heartless::Rules& core = rules.core();
    const Scores totals =
        as_scores(read_totals(list_if_any(given), core.players)).value_or(Scores{});
    if (core.partners == Partners::pooled && (totals[0] != totals[2] || totals[1] != totals[3])) {
        throw InvalidDeal(
            words("pooled partners have one total, which both seats show, not ", shown(given)));
    }
    const ScoreSheet sheet = opening_sheet(core, totals);
    if (is_over(core, sheet)) {
        throw InvalidDeal(words("with the totals ", shown(given), " and a target of ", core.target,
                                ", the match is over"),
                          "match-over");
    }
    return standing_of(rules, sheet);
}

Value::List cards_of_deals(const Rules& rules, const std::vector<State>& deals) {
    check_own_deal_count(deals.size());
    Value::List cards;
    for (const State& deal : deals) {
        at(words("deals[", static_cast<int>(cards.size()), "]"), [&] {
            if (deal.is_ending())
                throw InvalidDeal(
                    "a match needs full deals, and this is an ending: give it as the position");
            cards.push_back(cards_of_record(read_own_deal(rules, deal.to_record()).to_record()));
        });
    }
    return cards;
}

MatchStanding after_scoring(const MatchStanding& before, const State& deal) {
    const ScoreSheet sheet =
        after_deal(deal.rules().core(), sheet_of(before), deal.core().scores());
    return standing_of(deal.rules(), sheet);
}

State with_slam(const State& state, Slam slam) {
    if (slam == state.rules().core().slam) return state;
    Options changes;
    changes.slam = slam;
    return state.with_rules(state.rules().with(changes));
}

State before_any_move(const State& state) {
    return {state.rules(), heartless::State(state.core().setup()), state.passing()};
}

// Without the record's side and notes, which a match has of its own.
State first_position(const Rules& rules, const State& given) {
    const State state = at("position", [&] { return given.with_rules(rules); });
    return {rules, state.core(), state.passing()};
}

}  // namespace

State deal_of_match(const Rules& rules, std::uint64_t seed, std::uint64_t number) {
    const heartless::Rules& core = rules.core();
    const auto eldest = static_cast<Seat>(number % core.players);
    const Start start{seat_after(eldest, core.players, core.players - 1),
                      core.passing[number % core.passing.size()], core.capot_bids};
    return State::random(rules, seed, number, start);
}

Match::Match(const Rules& rules, std::uint64_t seed, const MatchStart& start)
    : rules_(rules),
      seed_(seed),
      standings_{opening_standing(rules, start.totals)},
      own_deals_(cards_of_deals(rules, start.deals)),
      history_(std::make_shared<MatchHistory>(history_of(rules.core(), {}))),
      state_(start.position ? first_position(rules, *start.position) : fresh_deal()) {
    if (!start.position) return;
    if (!start.deals.empty()) throw InvalidDeal("give a match deals or a position, not both");
    if (state_.is_over()) throw InvalidDeal("position: that deal is over", "deal-over");
    position_ = before_any_move(state_);
}

View Match::view(std::optional<Seat> seat) const {
    const std::size_t earlier = deals_.size() - (is_over() ? 1 : 0);
    return View(state_, seat, standings_[earlier].totals).with_history(*history_);
}

std::optional<Seat> Match::slam_chooser() const {
    const bool may_choose =
        rules_.core().slam_choice == SlamChoice::maker && state_.is_over() && !is_over();
    return may_choose ? state_.slam_maker() : std::nullopt;
}

std::vector<int> Match::score_deal(std::optional<Slam> slam) {
    const State deal = as_scored(slam);
    auto history = std::make_shared<MatchHistory>(*history_);
    history->add(rules_.core(), deal.core());
    standings_.push_back(after_scoring(standings_.back(), deal));
    deals_.push_back(deal);
    state_ = is_over() ? deal : fresh_deal();
    if (!is_over()) history_ = std::move(history);
    return deal.scores();
}

MatchStanding Match::standing_after(std::optional<Slam> slam) const {
    return after_scoring(standings_.back(), as_scored(slam));
}

std::vector<std::vector<int>> Match::scores() const {
    std::vector<std::vector<int>> all;
    all.reserve(deals_.size());
    for (const State& deal : deals_) all.push_back(deal.scores());
    return all;
}

bool Match::is_over() const {
    return heartless::is_over(rules_.core(), sheet_of(standings_.back()));
}

std::vector<Seat> Match::winners() const {
    return seats_listed(is_over() ? winners_of(rules_.core(), sheet_of(standings_.back())) : 0);
}

std::vector<Seat> Match::losers() const {
    if (!is_over()) return {};
    return seats_listed(all_seats(rules_.players()) &
                        ~winners_of(rules_.core(), sheet_of(standings_.back())));
}

void Match::resume(const State& saved, bool scored) {
    const State state = with_slam(saved, rules_.core().slam);
    check_is_this_deal(state);
    state_ = state;
    if (!scored) return;
    const bool is_usual = saved.rules() == as_scored({}).rules();
    score_deal(is_usual ? std::nullopt : std::optional(saved.rules().core().slam));
}

void Match::check_is_this_deal(const State& state) const {
    if (is_over() || before_any_move(state) != fresh_deal()) {
        throw InvalidDeal("it is not the next deal of this match");
    }
}

State Match::fresh_deal() const {
    const std::size_t number = deals_.size();
    if (number == 0 && position_) return *position_;
    State deal = deal_of_match(rules_, seed_, number);
    if (number >= own_deals_.size()) return deal;
    const Value& own = own_deals_[number];
    return State::from_record(
        deal.to_record().set("hands", own["hands"]).set("widow", own["widow"]));
}

// The finished deal, under the slam rule that is chosen, or that the match has for it.
State Match::as_scored(std::optional<Slam> slam) const {
    if (is_over()) throw IllegalMove("the match is over", "match-over");
    if (!state_.is_over()) {
        throw IllegalMove("the deal cannot be scored until it is played out", "deal-not-over");
    }
    check_is_this_deal(state_);
    const heartless::Rules& rules = rules_.core();
    if (!slam) {
        return with_slam(
            state_, way_to_score(rules, sheet_of(standings_.back()), state_.core().position()));
    }
    if (slam != Slam::self && slam != Slam::others) throw not_a_slam_choice("none");
    if (!slam_chooser()) {
        const bool is_open = rules.slam_choice == SlamChoice::maker;
        throw IllegalMove(words("there is no slam to choose for: ",
                                is_open ? "nobody made one" : "the rules fix it"),
                          "no-slam-to-choose");
    }
    return with_slam(state_, *slam);
}

}  // namespace heartless::api
