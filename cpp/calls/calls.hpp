// Every call. engine.cpp has the name and the parameters of each.
#pragma once

#include "calls/request.hpp"

namespace heartless::api::calls {

// deals.cpp: none of these is a long search.
Value describe_engine(const Request& request);
Value list_games(const Request& request);
Value describe_rules(const Request& request);
Value deal_at_random(const Request& request);
Value tell_probability(const Request& request);
Value deal_the_rest(const Request& request);
Value list_legal_moves(const Request& request);
Value show_position(const Request& request);
Value show_view(const Request& request);

// reading.cpp
Value list_deals(const Request& request);
Value write_deal(const Request& request);

// searches.cpp
Value solve_deal(const Request& request);
Value solve_for_each_seat(const Request& request);
Value forecast_deal(const Request& request);
Value summarize_deal(const Request& request);
Value review_deal(const Request& request);
Value advise_seat(const Request& request);
Value judge_move(const Request& request);
Value tell_beliefs(const Request& request);
Value choose_move(const Request& request);
Value simulate_choices(const Request& request);

// puzzles.cpp
Value set_puzzle(const Request& request);
Value check_own_puzzle(const Request& request);
Value try_cards(const Request& request);

// matches.cpp: all but the last three return at the person's next choice.
Value begin_match(const Request& request);
Value resume_match(const Request& request);
Value move_in_match(const Request& request);
Value claim_in_match(const Request& request);
Value finish_in_match(const Request& request);
Value hint_in_match(const Request& request);
Value undo_in_match(const Request& request);
Value choose_slam(const Request& request);
Value tell_standing(const Request& request);
Value show_finished_deal(const Request& request);
Value tell_progress(const Request& request);

}  // namespace heartless::api::calls
