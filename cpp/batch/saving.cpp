// A batch's rows as bytes. Pickles hold them, so a change here needs a new version in the pickle.
//
// Numbers are little-endian, a set of cards takes 8 bytes in the public numbering, and a seat, a
// move, a flag or a small count takes one. First comes a flag for whether rows have seeds of their
// own. Then each row has:
//
//   - the number of its procedure (4 bytes), followed by the procedure itself where it is new;
//   - each hand as dealt, and the widow;
//   - the count of its moves, and the moves;
//   - in a match, each total and the count of deals (4 bytes each), and if the target was reached;
//   - with seeds, the seed and the count of its deals (8 bytes each).
//
// Loading makes every move again, so damaged bytes cannot give a position that the rules forbid.
#include <algorithm>
#include <bit>
#include <cstring>
#include <unordered_map>
#include <utility>

#include "batch/batch.hpp"
#include "heartless/errors.hpp"

namespace heartless {
namespace {

static_assert(std::endian::native == std::endian::little);

[[noreturn]] void refuse_rows() { throw InvalidDeal("the saved rows of the batch are damaged"); }

class Output {
public:
    explicit Output(const Rules& rules) : rules_(&rules) {}

    template <typename Number>
    void number(Number value) {
        bytes.append(std::bit_cast<std::array<char, sizeof value>>(value).data(), sizeof value);
    }
    void small(int value) { bytes.push_back(static_cast<char>(value)); }
    void flag(bool value) { small(value ? 1 : 0); }
    void cards(Cards cards) { number(rules_->to_moves(cards)); }
    void hands(const PerSeat<Cards>& hands) {
        for (Seat seat = 0; seat < rules_->players; ++seat) cards(hands[seat]);
    }

    void procedure(const Procedure& procedure) {
        small(procedure.dealer);
        small(static_cast<int>(procedure.planned_passes.size()));
        for (const auto& [from, to, size] : procedure.planned_passes) {
            for (const int each : {from, to, size}) small(each);
        }
        flag(procedure.bidding);
        flag(procedure.capot.has_value());
        if (procedure.capot) small(*procedure.capot);
        flag(procedure.ending.has_value());
        if (!procedure.ending) return;
        small(procedure.ending->leader);
        flag(procedure.ending->broken);
        hands(procedure.ending->taken);
    }

    std::string bytes;

private:
    const Rules* rules_;
};

class Input {
public:
    Input(const Rules& rules, std::string_view bytes) : rules_(&rules), rest_(bytes) {}

    bool is_at_end() const { return rest_.empty(); }

    void copy_to(void* target, std::size_t size) {
        if (size > rest_.size()) refuse_rows();
        std::memcpy(target, rest_.data(), size);
        rest_.remove_prefix(size);
    }
    template <typename Number>
    Number number() {
        Number value{};
        copy_to(&value, sizeof value);
        return value;
    }
    int small() { return number<std::uint8_t>(); }
    bool flag() { return small() != 0; }
    Cards cards() { return rules_->to_cards(number<Moves>()); }
    PerSeat<Cards> hands() {
        PerSeat<Cards> hands{};
        for (Seat seat = 0; seat < rules_->players; ++seat) hands[seat] = cards();
        return hands;
    }

    Procedure procedure() {
        Procedure procedure;
        procedure.dealer = small();
        procedure.planned_passes.resize(small());
        for (PlannedPass& planned : procedure.planned_passes) planned = {small(), small(), small()};
        procedure.bidding = flag();
        if (flag()) procedure.capot = small();
        if (flag()) procedure.ending = Ending{small(), flag(), hands()};
        check_procedure(*rules_, procedure);
        return procedure;
    }

    // No match comes near this, and no sum of such numbers overflows.
    int match_number() {
        constexpr int most = 1 << 29;
        const int value = number<std::int32_t>();
        if (value < -most || value > most) refuse_rows();
        return value;
    }

private:
    const Rules* rules_;
    std::string_view rest_;
};

// The steps of a replay each make some of the story's first `total` moves, as far as those go.

// All the passes at once, if they are complete. Each card is then in its giver's passes just once.
void replay_whole_pass(const Rules& rules, const Story& story, Row& row, int total) {
    const Procedure& procedure = *story.procedure;
    int size = 0;
    for (const PlannedPass& planned : procedure.planned_passes) size += planned.size;
    if (size == 0 || size > total) return;
    std::array<Cards, most_moves> given;  // NOLINT(*-member-init): each pass has a move in it
    std::size_t planned_passes = 0;
    Cards all = 0;
    const auto passes = std::span(story.moves).first(size);
    for_each_pass(rules, procedure, story.deal, passes,
                  [&](const PlannedPass& planned, Cards cards) {
                      row.position.hands[planned.from] ^= cards;
                      all |= given[planned_passes++] = cards;
                  });
    if (count(passable(rules, all)) != size) refuse_rows();
    row.moves_made = static_cast<std::uint8_t>(size);
    row.phase =
        finish_passing(rules, procedure, std::span(given).first(planned_passes), row.position);
}

// Bids, or the cards of a pass that is not complete, which may be out of turn.
void replay_to_first_lead(const Rules& rules, const Story& story, Row& row, int total) {
    PerSeat<int> owed{};
    for (const PlannedPass& planned : story.procedure->planned_passes)
        owed[planned.from] += planned.size;
    while (row.moves_made < total && row.phase != Phase::play) {
        const Move move = story.moves[row.moves_made];
        if (is_bid(move) != (row.phase == Phase::bidding)) refuse_rows();
        if (row.phase == Phase::passing) {
            const auto& hands = row.position.hands;
            const Cards card = passable(rules, rules.to_cards(bit(move)));
            const auto holds = [card](Cards held) { return (held & card) != 0; };
            const auto holder = std::ranges::find_if(hands, holds) - hands.begin();
            if (holder == max_players || owed[holder]-- == 0) refuse_rows();
        }
        pass_or_bid(rules, story, row);
    }
}

// The row is a copy, so that the compiler may keep it in registers.
Row replayed_cards(const Rules& rules, const std::array<Card, move_count>& card_of_move,
                   std::span<const Move> moves, Row row) {
    for (const Move move : moves) {
        const Card card = card_of_move[move];
        if (!contains(legal_cards(rules, row.position), card)) refuse_rows();
        play_card(rules, row, card);
    }
    return row;
}

}  // namespace

std::string Batch::saved_rows() const {
    Output out(rules_);
    std::unordered_map<std::string, std::uint32_t> numbers;
    out.flag(!streams_.empty());
    for (std::size_t row = 0; row < size(); ++row) {
        const Story& story = stories_[row];
        Output procedure(rules_);
        procedure.procedure(*story.procedure);
        const auto [known, is_new] = numbers.try_emplace(procedure.bytes, numbers.size());
        out.number(known->second);
        if (is_new) out.bytes += procedure.bytes;
        out.hands(story.deal.hands);
        out.cards(story.deal.widow);
        out.small(rows_[row].moves_made);
        out.bytes.append(story.moves.begin(), story.moves.begin() + rows_[row].moves_made);
        if (match_) {
            const ScoreSheet& sheet = sheets_[row];
            for (Seat seat = 0; seat < rules_.players; ++seat) out.number(sheet.totals[seat]);
            out.number(sheet.deals);
            out.flag(sheet.target_reached);
        }
        if (!streams_.empty()) {
            out.number(streams_[row].seed);
            out.number(streams_[row].deals);
        }
    }
    return std::move(out.bytes);
}

void Batch::load_rows(std::string_view bytes, std::size_t size) {
    if (size > bytes.size()) refuse_rows();
    Input in(rules_, bytes);
    std::vector<std::shared_ptr<const Procedure>> procedures;
    const bool has_streams = in.flag();
    reserve(size);
    for (std::size_t loaded = 0; loaded < size; ++loaded) {
        const auto number = in.number<std::uint32_t>();
        if (number > procedures.size()) refuse_rows();
        if (number == procedures.size()) {
            procedures.push_back(std::make_shared<const Procedure>(in.procedure()));
        }
        Story story{procedures[number], {in.hands(), in.cards()}};
        check_deal(rules_, story.procedure->ending, story.deal);
        const int total = in.small();
        if (std::cmp_greater(total, most_moves)) refuse_rows();
        in.copy_to(story.moves.data(), total);
        if (std::ranges::max(story.moves) >= move_count) refuse_rows();

        Row row;
        begin(rules_, story, row);
        replay_whole_pass(rules_, story, row, total);
        replay_to_first_lead(rules_, story, row, total);
        const auto plays = std::span(story.moves).first(total).subspan(row.moves_made);
        row = replayed_cards(rules_, card_of_move_, plays, row);

        if (match_) {
            ScoreSheet sheet;
            for (Seat seat = 0; seat < rules_.players; ++seat)
                sheet.totals[seat] = in.match_number();
            sheet.deals = in.match_number();
            sheet.target_reached = in.flag();
            sheets_.push_back(sheet);
        }
        if (has_streams)
            streams_.push_back({in.number<std::uint64_t>(), in.number<std::uint64_t>()});
        legal_.push_back(legal_moves(rules_, row));
        stories_.push_back(std::move(story));
        rows_.push_back(row);
    }
    if (!in.is_at_end()) refuse_rows();
}

}  // namespace heartless
