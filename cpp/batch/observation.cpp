#include "batch/observation.hpp"

#include "batch/bits.hpp"

namespace heartless {
namespace {

constexpr std::size_t card_flags = joker_move + 1;
constexpr std::size_t phase_flags = 4;

// Seats are written clockwise from the observer.
class Writer {
public:
    Writer(const Rules& rules, Seat observer, std::uint8_t* out)
        : rules_(&rules), players_(rules.players), observer_(observer), out_(out) {}

    void cards(Cards cards) {
        spread_bits<card_flags>(rules_->to_moves(cards), out_);
        out_ += card_flags;
    }

    void cards_by_seat(const PerSeat<Cards>& sets, int first = 0) {
        for (int steps = first; steps < players_; ++steps) cards(sets[seat_at(steps)]);
    }

    void flags(unsigned bits, std::size_t size) {
        for (std::size_t place = 0; place < size; ++place) *out_++ = (bits >> place) & 1;
    }

    void suits_by_seat(std::uint32_t bits) {
        for (int steps = 0; steps < players_; ++steps) {
            flags(bits >> (suit_count * seat_at(steps)), suit_count);
        }
    }

    void seat(Seat seat) {
        for (int steps = 0; steps < players_; ++steps) *out_++ = seat == seat_at(steps) ? 1 : 0;
    }

private:
    Seat seat_at(int steps) const { return seat_after(observer_, players_, steps); }

    const Rules* rules_;
    int players_;
    Seat observer_;
    std::uint8_t* out_;
};

struct Exchange {
    PerSeat<Cards> passed{};  // By the observer, to each seat.
    Cards received = 0;
    PerSeat<Cards> hands{};  // Once every card has arrived.
    Seat next_receiver = no_seat;
};

Exchange exchange_of(const Rules& rules, const Story& story, const Row& row, Seat seat) {
    Exchange exchange{.hands = story.deal.hands};
    for_each_gift(rules, *story.procedure, story.deal, moves_so_far(story, row),
                  [&](const Gift& gift, Cards cards) {
                      exchange.hands[gift.from] ^= cards;
                      exchange.hands[gift.to] ^= cards;
                      if (gift.to == seat && row.phase != Phase::passing)
                          exchange.received |= cards;
                      if (gift.from != seat) return;
                      exchange.passed[gift.to] |= cards;
                      if (row.phase == Phase::passing && exchange.next_receiver == no_seat &&
                          count(cards) < gift.size) {
                          exchange.next_receiver = gift.to;
                      }
                  });
    return exchange;
}

}  // namespace

std::vector<ObservationPart> observation_parts(int players) {
    const auto seats = static_cast<std::size_t>(players);
    return {{"hand", card_flags},
            {"trick", seats * card_flags},
            {"played", seats * card_flags},
            {"taken", seats * card_flags},
            {"passed", (seats - 1) * card_flags},
            {"received", card_flags},
            {"voids", seats * suit_count},
            {"turn", seats},
            {"leader", seats},
            {"dealer", seats},
            {"passing_to", seats},
            {"capot", seats},
            {"first_trick", seats},
            {"phase", phase_flags},
            {"broken", 1}};
}

std::size_t observation_size(int players) {
    std::size_t size = 0;
    for (const ObservationPart& part : observation_parts(players)) size += part.size;
    return size;
}

void observe(const Rules& rules, const Story& story, const Row& row, Seat seat, std::uint8_t* out) {
    const Position& position = row.position;
    const Exchange exchange = exchange_of(rules, story, row, seat);
    PerSeat<Cards> trick{};
    PerSeat<Cards> played{};
    PerSeat<Cards> taken{};
    for (Seat other = 0; other < rules.players; ++other) {
        const Cards gone =
            row.phase == Phase::passing ? 0 : exchange.hands[other] & ~position.hands[other];
        trick[other] = gone & position.on_table;
        played[other] = gone & ~position.on_table;
        // Only the seat that takes the widow sees it.
        taken[other] = position.taken[other] & ~(other == seat ? 0 : story.deal.widow);
    }

    Writer write(rules, seat, out);
    write.cards(position.hands[seat]);
    write.cards_by_seat(trick);
    write.cards_by_seat(played);
    write.cards_by_seat(taken);
    write.cards_by_seat(exchange.passed, 1);
    write.cards(exchange.received);
    write.suits_by_seat(row.voids);
    write.seat(row.phase == Phase::over ? no_seat : position.turn);
    write.seat(row.phase == Phase::play ? position.leader : no_seat);
    write.seat(story.procedure->dealer);
    write.seat(exchange.next_receiver);
    write.seat(position.capot);
    write.seat(position.first_trick_winner);
    write.flags(1U << static_cast<unsigned>(row.phase), phase_flags);
    write.flags(position.broken ? 1 : 0, 1);
}

}  // namespace heartless
