#include "solver/suits/moves.hpp"

#include <algorithm>

namespace heartless {
namespace {

bool can_leave_it_to_us(const Reply& reply) { return reply.finishes.front().winners == us; }

}  // namespace

const SuitState* MoveMaker::without_one_of(Slots candidates, bool to_our_trick) {
    return states_->without_one_of(*state_, candidates, to_our_trick);
}

Feature MoveMaker::our_card(int slot) const {
    if (slot == Rounds::no_card) return feature::our_card_stake_over_and_under(0, 0, 0);
    const Slots ours = suit_.held_by(0);
    return feature::our_card_stake_over_and_under(stake_of(suit_.kind(slot).tally),
                                                  size_of(ours & suit_.over(slot)),
                                                  size_of(ours & suit_.under(slot)));
}

std::span<const Lead> MoveMaker::leads(const Rounds& rounds, int players) {
    const auto is_needed = [](const Rounds::Lead& round) {
        return !has_seat(round.outdone_by, round.leader);
    };
    const auto made = arena_->make<Lead>(std::ranges::count_if(rounds.leads(), is_needed));
    auto next = made.begin();
    for (const Rounds::Lead& round : rounds.leads()) {
        if (is_needed(round)) *next++ = lead(rounds, round, players);
    }
    return made;
}

Lead MoveMaker::lead(const Rounds& rounds, const Rounds::Lead& round, int players) {
    const auto answers = rounds.replies(round);
    const auto made =
        arena_->make<Reply>(std::ranges::count_if(answers, &Rounds::Reply::worth_trying));
    auto next = made.begin();
    for (const Rounds::Reply& answer : answers) {
        if (answer.worth_trying) *next++ = reply(rounds, answer, players);
    }

    // Our likely reply is the highest that is sure to lose, or else the highest.
    const Reply* likely = &made.front();
    for (const Reply& answer : made) {
        if (can_leave_it_to_us(*likely) || !can_leave_it_to_us(answer)) likely = &answer;
    }
    const Slots ours = suit_.held_by(0);
    const int ducks = size_of(ours & suit_.may_be_at_most(round.floor));
    Fate fate = Fate::theirs;
    if (std::ranges::any_of(made, can_leave_it_to_us)) {
        fate = can_leave_it_to_us(*likely) ? Fate::ours : Fate::open;
    }
    return {
        likely->likely,
        made,
        {likely->features[0], feature::lead_place_ducks_and_overs(place_of(round.leader, players),
                                                                  ducks, size_of(ours) - ducks)},
        likely->points,
        state_->suit,
        static_cast<std::uint8_t>(round.leader),
        static_cast<std::uint8_t>(round.outdone_by),
        fate,
        Gist::of_lead(state_->suit, ducks)};
}

Reply MoveMaker::reply(const Rounds& rounds, const Rounds::Reply& round, int players) {
    if (round.size > most_relaxed_moves) throw OutOfRoom{};
    const auto made = arena_->make<Finish>(round.size);
    std::ranges::transform(rounds.finishes(round), made.begin(), [&](const Rounds::Finish& finish) {
        const SuitState* next = without_one_of(finish.candidates, finish.winners == us);
        return Finish{next, tally_to(next), static_cast<std::uint8_t>(finish.winners),
                      feature::finish_winner_stake_and_place(
                          size_of(finish.winners & ~us), stake_of(tally_to(next)),
                          place_of(highest(finish.winners), players))};
    });

    // The likely finish comes first: the dearest trick for us, or else the cheapest for them.
    const auto harm = [&](const Finish& finish) {
        const int points = finish.tally.points();
        return std::pair(finish.winners == us, finish.winners == us ? points : -points);
    };
    std::iter_swap(made.begin(), std::ranges::max_element(made, {}, harm));

    const bool they_can_win = made.back().winners != us || made.front().winners != us;
    const int result = made.front().winners != us ? 0 : (they_can_win ? 1 : 2);
    const int voids = players - size_of(state_->facts.holders | us);
    const int ours_under =
        round.slot == Rounds::no_card ? 0 : size_of(suit_.held_by(0) & suit_.under(round.slot));
    return {made.front().next,
            made,
            {feature::reply_result_stake_and_voids(round.slot == Rounds::no_card, result,
                                                   stake_of(made.front().tally), voids),
             our_card(round.slot)},
            static_cast<std::int16_t>(made.front().tally.points()),
            made.front().winners == us ? Fate::ours : Fate::theirs,
            Gist::of_lead(state_->suit, ours_under)};
}

std::span<const Discard> MoveMaker::discards(Seat seat) {
    std::array<Discard, most_in_suit> found{};
    std::size_t size = 0;
    for (Slots rest = suit_.held_by(seat); rest != 0;) {
        // An opponent names only the kind. We name the card, but only one of those that touch.
        const int slot = highest(rest);
        const Slots candidates = seat == 0 ? 1U << slot : suit_.in_group_of(slot);
        rest &= ~candidates;
        const SuitState* next = without_one_of(candidates, false);
        const auto own_slots =
            static_cast<std::uint16_t>(candidates >> lowest(suit_.held_by(seat)));
        if (seat == 0 && size > 0 && found[size - 1].next == next) {
            // The lower may duck a Joker that is on the table.
            found[size - 1].own_slots = own_slots;
            continue;
        }
        const Kind& kind = suit_.kind(slot);
        const bool graded = suit_.kind(lowest(candidates)) != kind;
        const int ours_over = size_of(suit_.held_by(0) & suit_.over(slot));
        found[size++] = {
            next,
            graded ? without_one_of(candidates, true) : next,
            kind.tally,
            state_->suit,
            our_card(seat == 0 ? slot : Rounds::no_card),
            stake_of(kind.tally),
            Gist::of_discard(state_->suit, stake_of(kind.tally), seat == 0 ? ours_over : 0),
            static_cast<std::uint8_t>(ours_over),
            own_slots,
            kind.is_joker,
            kind.barred_from_first_trick};
    }
    const auto made = arena_->make<Discard>(size);
    std::copy_n(found.begin(), size, made.begin());
    return made;
}

}  // namespace heartless
