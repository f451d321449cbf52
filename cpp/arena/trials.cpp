#include "arena/trials.hpp"

#include <algorithm>

#include "batch/streams.hpp"
#include "game/api.hpp"
#include "game/fields.hpp"
#include "game/scoring.hpp"

namespace heartless {
namespace {

Rules barring(Rules rules, const Orders& orders) {
    rules.unpassable |= orders.held_back();
    return rules;
}

}  // namespace

Trials::Choice::Choice(Orders given, Rules rules, const api::Bot& player)
    : orders(std::move(given)),
      rules_of_pass(barring(std::move(rules), orders)),
      passer(rules_of_pass, player) {}

Trials::Trials(const api::Conditions& conditions, const api::SimulationOptions& options)
    : conditions_(conditions),
      rules_(&conditions_.rules().core()),
      seat_(read_seat<InvalidQuestion>(options.seat, rules_->players, "seat")),
      seed_(options.seed),
      bots_(*rules_, api::Bot(options.level)) {
    conditions.core()->check_can_be_met();
    if (options.choices.empty() || std::ssize(options.choices) > api::most_choices)
        throw InvalidQuestion(
            words("name from 1 to ", api::most_choices, " choices, such as 'pass QS'"));
    const auto for_choice = [&](std::size_t place, const auto& read) {
        at<InvalidQuestion>("the choice " + shown(options.choices[place]), read);
    };
    bool needs_a_pass = false;
    for (std::size_t place = 0; place < options.choices.size(); ++place) {
        for_choice(place, [&] {
            const Orders orders = Orders::read(options.choices[place], *conditions.core(), seat_);
            choices_.push_back(std::make_unique<Choice>(orders, *rules_, api::Bot(options.level)));
            needs_a_pass |= orders.are_about_the_pass();
            any_led_ |= orders.led;
            any_played_ |= orders.played;
        });
    }
    start_.passing = options.passing.value_or(needs_a_pass ? rules_->passing.front() : Pass());
    start_.bidding = rules_->capot_bids && !conditions.core()->are_endings();
    const api::State example = conditions.deal(0, 0, start_);
    start_.passing = example.passing();
    procedure_ = std::make_shared<const Procedure>(example.core().setup());
    for (std::size_t place = 0; place < choices_.size(); ++place)
        for_choice(place, [&] {
            check_passes(choices_[place]->orders);
            if (options.judge == api::Judge::solver) check_for_the_solver(choices_[place]->orders);
        });
}

// It takes over at one point for all the choices. Were that late in the play, a pass would be
// judged mostly by the bots.
void Trials::check_for_the_solver(const Orders& orders) const {
    if (orders.plays.size() > 1)
        throw InvalidQuestion("the solver judges one card to lead or play, and then takes over");
    const bool is_before_play = orders.are_about_the_pass() || orders.bid;
    if (is_before_play && orders.plays.empty() && (any_led_ | any_played_) != 0)
        throw InvalidQuestion("the solver cannot judge a pass or a bid against a card to play");
}

void Trials::check_passes(const Orders& orders) const {
    int size = 0;
    for (const PlannedPass& planned : procedure_->planned_passes)
        size += planned.from == seat_ ? planned.size : 0;
    if (size == 0 && orders.are_about_the_pass()) throw InvalidQuestion("these deals have no pass");
    if (std::ssize(orders.passed) > size)
        throw InvalidQuestion("the pass is " + card_count(size), "wrong-pass-size");
    if (size > 0 && count(barring(*rules_, orders).unpassable) > rules_->hand_size - size)
        throw InvalidQuestion("it leaves too few cards to pass");
}

std::vector<api::Trial> Trials::on_deal(std::uint64_t index, api::Solver* solver,
                                        const MustStop& must_stop) const {
    // With one seed for all the deals, a bot would treat a hand that is given always alike.
    Random random(seed_, index, luck_stream);
    const std::uint64_t low = random.next();
    const std::uint64_t luck = low | std::uint64_t{random.next()} << 32;
    const Story story{procedure_, conditions_.core()->deal(seed_, index)};
    std::vector<api::Trial> trials;
    for (const auto& choice : choices_) {
        const std::optional<api::Trial> trial = play(*choice, story, luck, solver, must_stop);
        if (!trial) return {};
        trials.push_back(*trial);
    }
    return trials;
}

// That is just after the first turn at which a card of some choice could go, or when none is left.
bool Trials::solver_takes_over(const Row& row, bool& has_had_its_turn) const {
    const Position& now = row.position;
    if (row.phase != Phase::play) return false;
    if (has_had_its_turn || ((any_led_ | any_played_) & now.hands[seat_]) == 0) return true;
    const Cards named = any_played_ | (all_if(now.trick_size == 0) & any_led_);
    has_had_its_turn = now.turn == seat_ && (legal_cards(*rules_, now) & named) != 0;
    return false;
}

std::optional<api::Trial> Trials::play(const Choice& choice, Story story, std::uint64_t luck,
                                       api::Solver* solver, const MustStop& must_stop) const {
    const Rules& rules = *rules_;
    const Orders& orders = choice.orders;
    Row row;
    begin(rules, story, row);
    Cards to_make = orders.to_part_with(row.position.hands[seat_]);
    bool has_had_its_turn = false;
    while (row.phase != Phase::over) {
        const bool is_ours = row.position.turn == seat_;
        if (solver != nullptr && solver_takes_over(row, has_had_its_turn)) break;
        std::optional<Move> move = is_ours ? orders.move_in(rules, row) : std::nullopt;
        if (move && row.phase != Phase::bidding) to_make &= ~rules.to_cards(bit(*move));
        if (!move) {
            const RowBot& bot = is_ours && row.phase == Phase::passing ? choice.passer : bots_;
            move = bot.choose_by(luck, story, row, must_stop);
            if (bot.searches() && must_stop()) return std::nullopt;
        }
        make_move(rules, story, row, *move);
    }

    api::Trial trial;
    if (solver == nullptr) {
        trial = scored(row.position);
    } else {
        const api::State state(conditions_.rules(), to_state(rules, story, row));
        const api::Side side = conditions_.rules().side_of(seat_);
        const std::optional<int> value = solver->value(state, side, {{}, must_stop}).value();
        if (!value) return std::nullopt;
        trial.score = *value;
    }
    trial.was_made = to_make == 0 && (orders.bid != capot_bid || row.position.capot == seat_);
    return trial;
}

api::Trial Trials::scored(const Position& end) const {
    const Rules& rules = *rules_;
    const Scores scores = final_scores(rules, end);
    const Seats side = rules.side_of(seat_);
    const Seat maker = sweeper_of(rules, end);
    api::Trial trial{.score = side_score(rules, scores, side),
                     .slam = maker != no_seat && has_seat(side, maker),
                     .slam_against = maker != no_seat && !has_seat(side, maker)};
    for (const Seat own : Each(side))
        trial.takes_queen |= contains(pile_of(rules, end, own), queen_of_spades);
    trial.others = side_score(rules, scores, all_seats(rules.players) & ~side);
    return trial;
}

}  // namespace heartless
