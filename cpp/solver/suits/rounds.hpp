// The ways in which a round of one suit can go in the relaxed game, where seat 0 plays alone.
//
// The opponents do not name their cards. They say which kinds they play, where the best card before
// ours lies among our cards, and who wins. All the real rounds that look alike in those respects
// become one, which leaves ranges that cover them all.
#pragma once

#include <span>
#include <vector>

#include "solver/cuts.hpp"
#include "solver/suits/slot_index.hpp"

namespace heartless {

class Rounds {
public:
    static constexpr int no_card = -1;

    // How the opponents complete the round.
    struct Finish {
        Slots candidates = 0;  // For Holding::without_one_of; our card is among them.
        Slots groups = 0;      // Every slot of the groups that are played from.
        Seats winners = 0;     // The opponents may pick any.
    };

    // Our card, as a lead or in answer to one.
    struct Reply {
        int slot = no_card;
        bool worth_trying = true;  // False if the next higher card does the same.
        int first = 0;             // Its finishes.
        int size = 0;
    };

    // All that the opponents play before our turn.
    struct Lead {
        Seat leader = 0;
        Seats outdone_by = 0;  // Leaders with a lead that is as good or better.
        int floor = 0;         // The best card is at least this high.
        int first = 0;         // Its replies: one for each of our cards, or one for a void.
        int size = 0;
    };

    // With `lowest_only`, the lowest card of the suit must be led.
    void list_our_leads(const SlotIndex& suit, Detail detail, bool lowest_only);
    void list_their_leads(const SlotIndex& suit, Detail detail, bool lowest_only, Seats leaders,
                          const Cuts& cuts);

    std::span<const Lead> leads() const { return leads_; }
    std::span<const Reply> replies(const Lead& lead) const {
        return std::span(replies_).subspan(lead.first, lead.size);
    }
    std::span<const Finish> finishes(const Reply& reply) const {
        return std::span(finishes_).subspan(reply.first, reply.size);
    }

private:
    // One opponent's card: the slots that it may come from, and how high it may be.
    struct Play {
        Slots group = 0;
        Slots slots = 0;
        int low = 0;
        int high = 0;
    };

    void start(const SlotIndex& suit, Detail detail);
    Play narrowed(Play play, int low, int high) const;
    template <typename Action>
    void for_each_choice_of_groups(Seats seats, const Action& action);
    void add_leads_by_gap(Seat leader, Seats early);
    void add_lead(Seat leader, Seats early, int floor, int ceiling);
    void add_reply(int slot, Seats early, int floor);
    void add_finishes(int slot);
    void add_finish(Finish finish);
    bool covers(const Lead& better, const Lead& worse) const;
    void mark_dominated_leads();

    const SlotIndex* suit_ = nullptr;
    Detail detail_ = Detail::gaps;
    Seats followers_ = 0;
    PerSeat<Play> plays_{};
    std::vector<Lead> leads_;
    std::vector<Reply> replies_;
    std::vector<Finish> finishes_;
};

}  // namespace heartless
