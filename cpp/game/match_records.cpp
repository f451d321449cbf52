// A saved match: a record for each deal, whose key `match` has what the deal does not tell.
#include <charconv>
#include <limits>
#include <string>
#include <utility>

#include "game/match_parts.hpp"
#include "game/record_parts.hpp"

namespace heartless {
namespace {

struct MatchKey {
    api::Rules rules;
    std::uint64_t seed;
    Value deals;
    Value totals;
    Value position;
    bool scored;
};

std::uint64_t read_match_seed(const Value& value) {
    if (const auto* digits = value.as<std::string>()) {
        std::uint64_t seed = 0;
        const char* const end = digits->data() + digits->size();
        const auto [stop, fault] = std::from_chars(digits->data(), end, seed);
        if (fault == std::errc() && stop == end) return seed;
    }
    throw InvalidDeal(words("the match's seed must be a string of digits, from 0 to ",
                            std::to_string(std::numeric_limits<std::uint64_t>::max()), ", not ",
                            shown(value)));
}

MatchKey read_match_key(const Value& record) {
    const Value& key = record["match"];
    const auto field = [&key](std::string_view name) {
        return key.has(name) ? key[name] : key["start"][name];
    };
    if (field("seed").is_null() || field("options").is_null() || field("scored").is_null()) {
        throw InvalidDeal("it has no match key with seed, options and scored");
    }
    const std::uint64_t seed = read_match_seed(field("seed"));
    return {rules_of_record(Value(record).set("options", field("options"))),
            seed,
            field("deals"),
            field("totals"),
            field("position"),
            read_flag(field("scored"), "scored")};
}

std::vector<api::State> read_own_deals(const api::Rules& rules, const Value& deals) {
    if (deals.is_null()) return {};
    const auto* records = deals.as<Value::List>();
    if (records == nullptr) {
        throw InvalidDeal(words("deals must be a list of States, not ", shown(deals)));
    }
    check_own_deal_count(records->size());
    std::vector<api::State> own;
    for (const Value& record : *records) {
        own.push_back(at(words("deals[", static_cast<int>(own.size()), "]"),
                         [&] { return read_own_deal(rules, record); }));
    }
    return own;
}

api::Match match_before(const MatchKey& key) {
    api::MatchStart start{read_own_deals(key.rules, key.deals),
                          read_totals(key.totals, key.rules.players())};
    if (!key.position.is_null())
        start.position = at("position", [&] { return api::State::from_record(key.position); });
    return {key.rules, key.seed, start};
}

}  // namespace

IllegalMove not_a_slam_choice(const Value& choice) {
    return {words("a slam is scored as 'self' or 'others', not as ", shown(choice)),
            "not-a-slam-choice"};
}

std::optional<Slam> read_slam_choice(const Value& choice) {
    if (choice.is_null()) return std::nullopt;
    if (choice == Value("self")) return Slam::self;
    if (choice == Value("others")) return Slam::others;
    throw not_a_slam_choice(choice);
}

void check_own_deal_count(std::size_t deals) {
    if (deals > most_own_deals) throw InvalidDeal("a match takes at most 1,000 deals of your own");
}

Value cards_of_record(const Value& record) {
    Value cards = Value::Object{{"hands", record["hands"]}};
    if (record.has("widow")) cards.set("widow", record["widow"]);
    return cards;
}

api::State read_own_deal(const api::Rules& rules, const Value& record) {
    if (record.as<Value::Object>() == nullptr) {
        throw InvalidDeal(words("this needs a State, not ", shown(record)));
    }
    Value deal = record.has("hands") ? cards_of_record(record) : record;
    if (!deal.has("game")) deal.set("game", rules.game());
    if (!deal.has("options")) {
        deal.set("options", Value(rules.options()).set("players", rules.players()));
    }
    // Every card of a log has been played, so it has no claim to judge.
    return api::State::from_record(deal);
}

Value::List api::Match::to_records() const {
    Value::List records;
    for (const State& deal : deals_)
        records.push_back(deal.to_record().set("scores", deal.scores()));
    if (!is_over()) {
        check_is_this_deal(state_);
        records.push_back(state_.to_record());
    }
    const std::string seed = std::to_string(seed_);  // Many JSON readers round a number this large.
    const std::vector<int>& first_totals = standings_.front().totals;
    const bool has_start = !own_deals_.empty() || position_ || as_scores(first_totals) != Scores{};
    for (std::size_t number = 0; number < records.size(); ++number) {
        Value key = Value::Object{
            {"seed", seed}, {"options", rules_.options()}, {"scored", number < deals_.size()}};
        if (number == 0 && has_start) {
            // With the seed in here, a release that knows no `start` refuses the match whole.
            key.erase("seed").set(
                "start",
                without_blanks({{"seed", seed},
                                {"totals", first_totals},
                                {"deals", own_deals_},
                                {"position", position_ ? position_->to_record() : Value()}}));
        }
        records[number].set("match", std::move(key));
    }
    return records;
}

api::Match api::Match::from_records(const Value::List& records, const Claimer& claimer) {
    auto unread = records.begin();
    const auto next = [&]() -> std::optional<Value> {
        if (unread == records.end()) return {};
        return *unread++;
    };
    return from_records(next, claimer);
}

api::Match api::Match::from_records(const std::function<std::optional<Value>()>& next,
                                    const Claimer& claimer) {
    std::optional<Match> match;
    bool goes_on = true;
    for (int number = 1; const std::optional<Value> record = next(); ++number) {
        at(words("deal ", number), [&] {
            if (!goes_on) throw InvalidDeal("it follows the last deal of the match");
            const State state = State::from_record(*record, claimer);
            const MatchKey key = read_match_key(*record);
            if (!match) match = match_before(key);
            match->resume(state, key.scored);
            goes_on = key.scored && !match->is_over();
        });
    }
    if (!match) throw InvalidDeal("a match needs at least one record");
    return *match;
}

std::optional<api::MatchStanding> api::MatchFollower::follow(const Value& record,
                                                             const Claimer& claimer) {
    // It is the next deal of the match so far, or else the first of another.
    const auto resume = [&]() -> std::optional<MatchStanding> {
        try {
            const MatchKey key = read_match_key(record);
            if (!match_) match_ = match_before(key);
            MatchStanding before = match_->standings().back();
            history_ = match_->history_;
            match_->resume(State::from_record(record, claimer), key.scored);
            earlier_ = before.deals;
            return before;
        } catch (const Error&) {
            match_.reset();
            return std::nullopt;
        }
    };
    const bool goes_on = match_.has_value();
    const std::optional<MatchStanding> before = resume();
    return before || !goes_on ? before : resume();
}

std::vector<api::State> api::MatchFollower::earlier() const {
    if (!match_) return {};
    return {match_->deals().begin(), match_->deals().begin() + earlier_};
}

bool api::is_being_played(const Value& record, const State& state) {
    return record["match"]["scored"] == Value(false) && !state.is_over();
}

}  // namespace heartless
