// heartless/rules.hpp and heartless/state.hpp.
#include "game/api.hpp"

#include <algorithm>
#include <utility>

#include "game/games.hpp"
#include "game/words.hpp"

namespace heartless::api {
namespace {

PerSeat<heartless::Cards> piles_of(const heartless::Rules& rules, const std::vector<Cards>& piles) {
    if (std::cmp_not_equal(piles.size(), rules.players)) {
        throw InvalidDeal(words("give cards for each of the ", rules.players, " seats"));
    }
    PerSeat<heartless::Cards> bits{};
    std::ranges::transform(piles, bits.begin(),
                           [&](const Cards& pile) { return rules.to_cards(moves_of(pile)); });
    return bits;
}

heartless::State started(const heartless::Rules& rules, const Deal& deal, const Start& start) {
    Setup setup{{}, rules, deal};
    setup.dealer = start.dealer.value_or(rules.players - 1);
    check_seat(setup.dealer, rules.players, "dealer");
    setup.planned_passes = plan_passes(rules, checked_pass(rules, start.passing), setup.dealer);
    setup.bidding = start.bidding;
    return heartless::State(std::move(setup));
}

}  // namespace

Moves moves_of(const Cards& cards) {
    Moves moves = 0;
    for (const Move card : cards) {
        if (is_bid(card)) throw InvalidDeal(words("there is no card number ", card), "not-a-card");
        if (contains(moves, card)) throw InvalidDeal(words(move_name(card), " is listed twice"));
        moves |= bit(card);
    }
    return moves;
}

Cards listed(Moves moves) {
    Cards cards;
    for (const Move move : Each(moves)) cards.push_back(move);
    return cards;
}

std::string name_of(Move move) {
    if (move >= move_count) throw Error(words("there is no move number ", move), "not-a-card");
    if (is_bid(move)) return move == no_bid ? "no-bid" : "capot";
    if (move == joker_move) return "XH";
    return {"23456789TJQKA"[move % suit_size], "CDHS"[move / suit_size]};
}

Move move_named(std::string_view name) {
    for (Move move = 0; move < move_count; ++move) {
        if (name_of(move) == name) return move;
    }
    throw Error(words("'", name, "' is not a card: write a rank and a suit, as in QS or TH"),
                "not-a-card");
}

Cards cards_named(std::string_view names) {
    Cards cards;
    while (!names.empty()) {
        const std::string_view name = names.substr(0, names.find(' '));
        if (!name.empty()) cards.push_back(move_named(name));
        names.remove_prefix(std::max<std::size_t>(name.size(), 1));
    }
    return cards;
}

std::vector<std::string_view> game_names() { return heartless::game_names(); }

Rules::Rules(std::string_view game, const Options& options)
    : core_(std::make_shared<const heartless::Rules>(make_rules(game, options))) {}

int Rules::players() const { return core_->players; }
int Rules::hand_size() const { return core_->hand_size; }
Cards Rules::pack() const { return listed(core_->to_moves(core_->pack)); }
std::vector<Pass> Rules::passing() const { return core_->passing; }

int Rules::value_of(Move card) const {
    return points_of(*core_, core_->to_cards(moves_of({card})) & core_->pack);
}

State::State(const Rules& rules, heartless::State core)
    : rules_(rules), core_(std::make_unique<heartless::State>(std::move(core))) {}

State::State(const State& other) : State(other.rules_, *other.core_) {}

State& State::operator=(const State& other) {
    if (this == &other) return *this;
    rules_ = other.rules_;
    *core_ = *other.core_;
    return *this;
}

State::~State() = default;

State State::random(const Rules& rules, std::uint64_t seed, std::uint64_t index,
                    const Start& start) {
    return {rules, started(rules.core(), random_deal(rules.core(), seed, index), start)};
}

State State::dealt(const Rules& rules, const std::vector<Cards>& hands, const Start& start) {
    Deal deal{piles_of(rules.core(), hands), rules.core().pack};
    for (const heartless::Cards hand : deal.hands) deal.widow &= ~hand;
    return {rules, started(rules.core(), deal, start)};
}

State State::ending(const Rules& rules, const std::vector<Cards>& hands, const Ending& ending) {
    const heartless::Rules& core = rules.core();
    Setup setup{{}, core, {piles_of(core, hands), core.to_cards(moves_of(ending.widow))}};
    setup.dealer = core.players - 1;
    setup.ending = heartless::Ending{ending.leader, ending.broken, {}};
    if (!ending.taken.empty()) setup.ending->taken = piles_of(core, ending.taken);
    return {rules, heartless::State(std::move(setup))};
}

Phase State::phase() const { return static_cast<Phase>(core_->phase()); }

std::optional<Seat> State::turn() const {
    return is_over() ? std::nullopt : std::optional(core_->turn());
}

std::optional<Seat> State::leader() const {
    return phase() == Phase::play ? std::optional(core_->position().leader) : std::nullopt;
}

std::vector<Move> State::legal_moves() const { return listed(core_->legal_moves()); }
void State::push(Move move) { core_->push(move); }
Move State::pop() { return core_->pop(); }

void State::pass_cards(Seat seat, const Cards& cards) {
    if (seat < 0 || seat >= rules_.players()) {
        throw IllegalMove(words("there is no seat ", seat, " at this table"), "not-a-seat");
    }
    core_->pass_all(seat, cards);
}

Cards State::hand(Seat seat) const {
    check_seat(seat, rules_.players(), "holder");
    return listed(rules_.core().to_moves(core_->position().hands[seat]));
}

Cards State::taken(Seat seat) const {
    check_seat(seat, rules_.players(), "taker");
    return listed(rules_.core().to_moves(core_->position().taken[seat]));
}

Cards State::trick() const {
    const auto cards = core_->plays().last(core_->position().trick_size);
    return {cards.begin(), cards.end()};
}

Cards State::plays() const {
    const auto cards = core_->plays();
    return {cards.begin(), cards.end()};
}

std::vector<int> State::scores() const {
    const Scores all = core_->scores();
    return {all.begin(), all.begin() + rules_.players()};
}

}  // namespace heartless::api
