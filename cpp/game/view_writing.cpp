// Writes the record of a view, which view_reading.cpp reads.
#include "game/api.hpp"
#include "game/record_parts.hpp"
#include "game/totals.hpp"
#include "game/view.hpp"
#include "heartless/view.hpp"

namespace heartless {
namespace {

api::Cards listed_cards(const Rules& rules, Cards cards) {
    return api::listed(rules.to_moves(cards));
}

Value listed_passes(const Knowledge& known) {
    std::vector<api::PassedCards> passes;
    for (std::size_t place = 0; place < known.given.size(); ++place) {
        const auto& [giver, receiver, size] = known.setup.planned_passes[place];
        passes.push_back(
            {giver, receiver, listed_cards(known.setup.rules, known.given[place]), size});
    }
    return list_if_any(write_passes(passes, true));
}

Value written_voids(const PerSeat<Cards>& voids) {
    Value written;
    for (Seat seat = 0; seat < max_players; ++seat) {
        std::string letters;
        for (const Suit suit : {spades, hearts, diamonds, clubs}) {
            if ((voids[seat] & all_of(suit)) != 0) letters += suit_letters[suit];
        }
        if (!letters.empty()) written.set(word(seat), letters);
    }
    return written;
}

// What stands in for the tricks that are left out.
void write_past(const Knowledge& known, Value& record) {
    const Rules& rules = known.setup.rules;
    if (const auto& memory = known.memory) {
        record.set("gone", api::names_of(listed_cards(rules, memory->gone)))
            .set("widow", text_if_any(listed_cards(rules, memory->widow)))
            .set("points", list_if_any(per_seat(memory->points, rules.players)))
            .set("tricks_won", list_if_any(per_seat(memory->tricks_won, rules.players)));
        if (rules.capot_bids && memory->knows_bids && !known.setup.capot)
            record.set("capot", "none");
    } else if (const auto& ending = known.setup.ending) {
        record.set("broken", ending->broken)
            .set("taken", write_taken(rules, ending->taken))
            .set("unseen", api::names_of(listed_cards(rules, known.unseen)));
    }
}

}  // namespace

Value api::View::to_record() const {
    const Knowledge& known = core_->knowledge();
    const Setup& setup = known.setup;
    const bool is_named = passing_.direction != Direction::none;
    const Cards dealt = listed_cards(setup.rules, setup.deal.hands[seat()]);
    const Value history = write_history(known.history);
    Value record = Value::Object{
        {"version", record_version},
        {"game", rules_.game()},
        {"options", rules_.options() == Value(Value::Object()) ? Value() : rules_.options()},
        {"seat", seat()},
        {"hand", dotted(dealt, setup.rules.ace_high)},
        {"dealer", setup.dealer},
        {"passing", is_named ? Value(name_of(passing_)) : Value()},
        {"passed", is_named ? text_if_any(passed()) : Value()},
        {"received", is_named ? text_if_any(received()) : Value()},
        {"passes", is_named ? Value() : listed_passes(known)},
        {"waiting", !is_named && known.waiting ? Value(true) : Value()},
        {"bids", setup.bidding ? Value(names_of(Cards(known.declined, no_bid))) : Value()},
        {"capot", setup.capot},
        {"leader", core_->knows_leader() ? Value(core_->start().leader) : Value(known.leader)},
        {"plays", text_if_any(known.plays)},
        {"widow", text_if_any(listed_cards(setup.rules, setup.deal.widow))},
        {"arriving", known.arriving ? Value(names_of(*known.arriving)) : Value()},
        {"totals", list_if_any(totals())},
        {"deals_left", history["deals_left"]},
        {"earlier", history["earlier"]},
        {"voids", written_voids(known.voids)},
        {"first_trick_winner", known.first_trick_winner}};
    write_past(known, record);
    return without_blanks(*record.as<Value::Object>());
}

}  // namespace heartless
