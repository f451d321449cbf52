#include "arena/orders.hpp"

#include <algorithm>

#include "game/api.hpp"
#include "game/fields.hpp"
#include "game/plain_cards.hpp"
#include "game/refusal.hpp"
#include "game/text.hpp"

namespace heartless {
namespace {

constexpr std::size_t longest_choice = 200;
constexpr auto verbs =
    std::to_array<std::string_view>({"pass", "keep", "lead", "play", "bid", "bot"});

class OrdersReader {
public:
    OrdersReader(const Conditions& conditions, Seat seat) : conditions_(&conditions), seat_(seat) {}

    void read(std::string_view verb, std::string_view rest) {
        const Rules& rules = conditions_->rules();
        const std::optional<Suit> suit = suit_named(rest);
        if (verb == "bot") {
            if (!rest.empty()) throw InvalidQuestion("nothing follows the word bot");
        } else if (verb == "bid") {
            read_bid(rest);
        } else if (verb == "pass" && suit) {
            orders.suits.push_back(*suit);
        } else if (suit) {
            throw InvalidQuestion(words("only a pass can be of a suit: name the cards to ", verb));
        } else {
            const api::Cards cards = plain_cards(rest);
            if (api::moves_of(cards) == 0) throw InvalidQuestion(words("name what to ", verb));
            check_in_pack(rules, rules.to_cards(api::moves_of(cards)));
            for (const Move move : cards) read_card(verb, rules.to_card(move));
        }
    }

    Orders orders;

private:
    void read_bid(std::string_view name) {
        if (!conditions_->rules().capot_bids) throw InvalidQuestion("this game has no bids");
        const auto place = place_of(name, std::to_array<std::string_view>({"no-bid", "capot"}));
        if (!place || orders.bid) throw InvalidQuestion("a seat bids once: capot, or no-bid");
        orders.bid = *place == 0 ? no_bid : capot_bid;
    }

    // On the deals without its card, a choice would be the bot's own, and so seem to change little.
    void read_card(std::string_view verb, Card card) {
        const Rules& rules = conditions_->rules();
        const std::string name = card_names(rules, bit(card));
        if (!conditions_->always_deal(seat_, card)) {
            throw InvalidQuestion(words(seat_name(seat_, rules.players),
                                        " is not sure to be dealt ", name,
                                        ": add that card to its conditions, or name another seat"));
        }
        const bool is_to_pass = verb == "pass";
        const bool is_passed = std::ranges::count(orders.passed, card) > 0;
        if (is_passed || (is_to_pass && contains(orders.held_back(), card)))
            throw InvalidQuestion(name + " is passed, and named again");
        if (is_to_pass && contains(rules.unpassable, card))
            throw InvalidQuestion(name + " may not be passed", "unpassable");
        if (is_to_pass) {
            orders.passed.push_back(card);
        } else if (verb == "keep") {
            orders.kept |= bit(card);
        } else {
            orders.plays.push_back(card);
            (verb == "lead" ? orders.led : orders.played) |= bit(card);
        }
    }

    const Conditions* conditions_;
    Seat seat_;
};

}  // namespace

// A part with no verb of its own goes on with the last, as in "pass QS, AS".
Orders Orders::read(std::string_view choice, const Conditions& conditions, Seat seat) {
    if (choice.size() > longest_choice) throw InvalidQuestion("it is too long");
    OrdersReader reader(conditions, seat);
    std::optional<std::size_t> verb;
    for (const std::string_view typed : split(choice, ",;")) {
        std::string_view part = trimmed(typed);
        const std::string_view first = part.substr(0, part.find(' '));
        if (const auto named = place_of(first, verbs)) {
            verb = named;
            part = trimmed(part.substr(first.size()));
        }
        if (!verb) break;
        reader.read(verbs[*verb], part);
    }
    if (verb) return reader.orders;
    throw InvalidQuestion("write pass CARDS, keep CARDS, lead CARD, play CARD, bid capot or bot");
}

Cards Orders::to_part_with(Cards hand) const {
    Cards named = 0;
    for (const Suit suit : suits) named |= hand & all_of(suit) & ~held_back();
    return named | led | played;
}

std::optional<Move> Orders::move_in(const Rules& rules, const Row& row) const {
    if (row.phase == Phase::bidding) return bid;
    const bool is_pass = row.phase == Phase::passing;
    Cards open = cards_to_choose_from(rules, row.phase, row.position);
    open &= is_pass ? ~held_back() : played | (all_if(row.position.trick_size == 0) & led);
    for (const Card card : is_pass ? passed : plays) {
        if (contains(open, card)) return rules.to_move(card);
    }
    for (const Suit suit : suits) {
        const Cards cards = open & all_of(suit);
        if (is_pass && cards != 0) return rules.to_move(highest(cards));
    }
    return std::nullopt;
}

}  // namespace heartless
