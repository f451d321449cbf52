#include "game/fields.hpp"

#include <algorithm>
#include <array>

#include "game/api.hpp"

namespace heartless {

std::optional<Seat> compass_point(const Value& value) {
    const auto* text = value.as<std::string>();
    if (text == nullptr) return std::nullopt;
    const std::string given = plain(*text);
    for (Seat seat = 0; seat < 4; ++seat) {
        const std::string name = plain(seat_name(seat, 4));
        if (given == name || given == name.substr(0, 1)) return seat;
    }
    return std::nullopt;
}

std::optional<std::int64_t> seat_number(const Value& value) {
    if (const auto* number = value.as<std::int64_t>()) return *number;
    if (const auto point = compass_point(value)) return *point;
    const auto* text = value.as<std::string>();
    if (text == nullptr) return std::nullopt;
    std::string given = plain(*text);
    if (given.starts_with("seat")) given = plain(given.substr(4));
    if (given.size() != 1 || given[0] < '0' || given[0] > '9') return std::nullopt;
    return given[0] - '0';
}

std::optional<Seat> seat_named(const Value& value, int players) {
    const auto seat = seat_number(value);
    if (!seat || *seat < 0 || *seat >= players) return std::nullopt;
    if (players != 4 && compass_point(value)) return std::nullopt;
    return static_cast<Seat>(*seat);
}

std::string not_a_seat(const Value& value, int players, std::string_view what) {
    return words(what, " must be a seat from 0 to ", players - 1,
                 players == 4 ? " or N, E, S or W" : "", ", not ", shown(value));
}

api::Side read_side(const Value& value, int players, std::string_view what) {
    const auto* listed = value.as<Value::List>();
    if (listed == nullptr) throw InvalidDeal(words(what, " must list seats, not ", shown(value)));
    if (listed->empty()) throw InvalidDeal(words(what, " must name at least one seat"));
    api::Side side;
    for (const Value& each : *listed) {
        const Seat seat = read_seat(each, players, words("each of ", what));
        if (std::ranges::count(side, seat) != 0) {
            throw InvalidDeal(words(what, " names a seat twice: ", shown(value)));
        }
        side.push_back(seat);
    }
    return side;
}

std::size_t read_choice(const Value& value, Names choices, std::string_view what) {
    if (const auto place = place_of(value, choices)) return *place;
    throw InvalidRules(words(what, " must be one of ", with_commas(choices), ", not ", shown(value),
                             close_match(value, choices) ? ": " + hint(value, choices) : ""));
}

void reword(const std::string& message) {
    try {
        throw;
    } catch (const BadClaim& error) {
        throw BadClaim(message, error.defence);
    } catch (const IllegalMove& error) {
        throw IllegalMove(message, error.code);
    } catch (const InvalidDeal& error) {
        throw InvalidDeal(message, error.code);
    } catch (const InvalidRules& error) {
        throw InvalidRules(message, error.code);
    } catch (const InvalidQuestion& error) {
        throw InvalidQuestion(message, error.code);
    } catch (const Error& error) {
        throw Error(message, error.code);
    }
}

api::Cards read_cards(const Value& value) {
    if (value.is_null()) return {};
    if (const auto* text = value.as<std::string>()) return api::cards_named(*text);
    throw Error(words(shown(value), " is not cards: write them as in 'QS TH'"), "not-a-card");
}

Moves read_card_set(const Value& value, std::string_view place) {
    return at(place, [&] { return api::moves_of(read_cards(value)); });
}

}  // namespace heartless
