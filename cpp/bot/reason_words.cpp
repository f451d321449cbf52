// Where the table of advice has a chance, a reason quotes that very figure. But a cause is counted
// deal by deal, and the chances over all deals may not bear it out. The words then have no figures.
#include "bot/reason_words.hpp"

#include <algorithm>
#include <cmath>

#include "game/text.hpp"
#include "game/titles.hpp"
#include "game/words.hpp"

namespace heartless::bot {
namespace {

struct Names {
    std::string_view code;
    std::string_view habit = "small things";
    std::string_view habit_with_capots = habit;
};

// In the order of the causes.
constexpr auto names = std::to_array<Names>({
    {"slam", "giving up the moon", "misjudging a capot"},
    {"slam_against", "letting another seat shoot", "letting a capot through"},
    {"exit", "losing the last exit"},
    {"points", "taking small points"},
    {"first_trick", "taking the first trick"},
    {"last_trick", "taking the last trick"},
    {"all_three", "misjudging all three"},
    {"no_trick", "missing the bonus for no tricks"},
    {"partner", "hurting the partner"},
    {"wrong_player", "hurting the wrong player"},
    {"beaten"},
    {"other"},
    {"takes"},
});
static_assert(names.size() == index_of(Cause::first_card) + 1);

// One seat is named for the slams against if it does this much of the harm.
constexpr double share_of_one_shooter = 0.67;
constexpr double least_points_shown = 0.05;

std::string in_a_sentence(Move card) {
    return card == joker_move ? move_name(card) : card_face(card);
}

bool is_higher(double chance, double than) { return in_hundred(chance) > in_hundred(than); }

std::string how_often(double chance) {
    constexpr double rounding = 1e-9;
    if (chance < rounding || chance > 1 - rounding) return chance < rounding ? "never" : "always";
    if (in_hundred(chance) == 0) return "under 1%";
    return in_hundred(chance) == 100 ? "over 99%" : whole_percent(chance);
}

std::string with_chance(std::string_view deed, double chance) {
    const std::string often = how_often(chance);
    return often.ends_with('%') ? words(deed, " ", often, " of the time") : words(often, " ", deed);
}

// "takes Q♠ 50% of the time, against never".
std::string contrasted(std::string_view deed, double chance, double best) {
    return words(with_chance(deed, chance), ", against ", how_often(best));
}

std::string given_up(std::string_view prize, double chance, double best) {
    return words("gives up ", prize, ": ", whole_percent(best), " to ", whole_percent(chance));
}

std::string where_at_stake(double loss, std::string_view stake) {
    return words("does ", loss > 0 ? "worse" : "better", " in the deals where ", stake,
                 " is at stake");
}

std::string more_or_fewer(double points) {
    const int decimals = std::abs(points) < least_points_shown ? 2 : 1;
    return words(with_decimals(std::abs(points), decimals),
                 points > 0 ? " points more" : " points fewer");
}

std::string titled(const View& view, std::ptrdiff_t seat) {
    return capitalized(seat_name(static_cast<Seat>(seat), view.rules().players));
}

std::string of_own_slam(const Contrast& contrast, double loss) {
    const bool is_capot = contrast.view->rules().has_capot;
    const std::string_view feat = is_capot ? "capot" : "the moon";
    const double own = contrast.own->slam;
    const double best = contrast.best->slam;
    if (loss > 0 && is_higher(best, own)) return given_up(feat, own, best);
    if (loss > 0 && contrast.view->phase() == Phase::bidding)
        return with_chance("fails in its capot", 1 - own);
    if (loss > 0 || !is_higher(own, best)) return where_at_stake(loss, feat);
    return contrasted(is_capot ? "makes its capot" : "shoots the moon", own, best);
}

std::string of_slam_against(const Contrast& contrast, double loss) {
    const bool is_capot = contrast.view->rules().has_capot;
    const std::string_view theirs = is_capot ? "their capot" : "their moon";
    const double own = contrast.own->slam_against;
    const double best = contrast.best->slam_against;
    if (!(loss > 0 ? is_higher(own, best) : is_higher(best, own)))
        return where_at_stake(loss, theirs);
    const std::string figures = words(whole_percent(own), ", against ", whole_percent(best));
    if (loss < 0) return words("makes ", theirs, " rarer: ", figures);
    const auto worst = std::ranges::max_element(contrast.slams_by);
    const std::string who = *worst >= share_of_one_shooter * loss
                                ? titled(*contrast.view, worst - contrast.slams_by.begin())
                                : "another seat";
    return words("lets ", who, is_capot ? " make capot: " : " shoot: ", theirs, " ", figures);
}

std::string of_card(const Contrast& contrast, std::size_t key) {
    const auto [card, own] = contrast.own->takes[key];
    const double best = contrast.best->takes[key].second;
    const Rules& rules = contrast.view->rules();
    const bool is_reward = contains(rules.rewards, rules.to_card(card));
    const bool is_taken_more =
        (contrast.points[index_of(Cause::first_card) + key] > 0) != is_reward;
    if (!(is_taken_more ? is_higher(own, best) : is_higher(best, own))) {
        return words("takes ", in_a_sentence(card), is_taken_more ? " more" : " less",
                     " often in the deals where it counts");
    }
    if (is_reward && !is_taken_more) return given_up(in_a_sentence(card), own, best);
    return contrasted(words("takes ", in_a_sentence(card)), own, best);
}

std::string of_other_cards(const Contrast& contrast) {
    const Rules& rules = contrast.view->rules();
    Cards others =
        (rules.penalties | rules.rewards) &
        (contrast.view->unseen() | contrast.view->hand() | contrast.view->position().on_table);
    for (const auto& [card, chance] : contrast.own->takes) others &= ~bit(rules.to_card(card));
    return words("takes ", more_or_fewer(contrast.points[index_of(Cause::points)]), " in ",
                 (others & ~all_of(hearts)) == 0 ? "hearts" : "other cards");
}

std::string of_wrong_player(const Contrast& contrast, double loss) {
    const auto [spared, hurt] = std::ranges::minmax_element(contrast.shifts);
    if (std::min(*hurt, -*spared) < least_points_shown) return "changes what the others score";
    return words("hurts the ", loss > 0 ? "wrong" : "right",
                 " player: ", titled(*contrast.view, hurt - contrast.shifts.begin()), " takes ",
                 more_or_fewer(*hurt), ", and ",
                 titled(*contrast.view, spared - contrast.shifts.begin()), " ",
                 more_or_fewer(*spared));
}

std::string text_of(Cause cause, const Contrast& contrast) {
    const double loss = contrast.loss[index_of(cause)];
    const auto how_likely = [&](std::string_view deed) {
        return contrasted(deed, contrast.own_chance[index_of(cause)],
                          contrast.best_chance[index_of(cause)]);
    };
    switch (cause) {
        case Cause::slam: return of_own_slam(contrast, loss);
        case Cause::slam_against: return of_slam_against(contrast, loss);
        case Cause::exit:
            return words(loss > 0 ? "loses the last exit" : "differs in keeping an exit",
                         ", and takes ", more_or_fewer(contrast.points[index_of(cause)]),
                         " on its own leads");
        case Cause::points: return of_other_cards(contrast);
        case Cause::first_trick: return how_likely("takes the first trick");
        case Cause::last_trick: return how_likely("takes the last trick");
        case Cause::all_three: return how_likely("takes all three");
        case Cause::no_trick: return how_likely("earns the bonus for no tricks");
        case Cause::partner:
            return words("gives the partner ", more_or_fewer(contrast.points[index_of(cause)]));
        case Cause::wrong_player: return of_wrong_player(contrast, loss);
        default: return reason_in_words(cause, loss).text;
    }
}

}  // namespace

api::Reason reason_in_words(std::size_t cause, const Contrast& contrast) {
    const double loss = contrast.loss[cause];
    if (cause < index_of(Cause::first_card))
        return {word(names[cause].code), loss, text_of(static_cast<Cause>(cause), contrast)};
    const std::size_t key = cause - index_of(Cause::first_card);
    return {word(names.back().code), loss, of_card(contrast, key), contrast.own->takes[key].first};
}

api::Reason reason_in_words(Cause cause, double points) {
    return {word(names[index_of(cause)].code), points,
            cause == Cause::beaten ? "does no better than another card in any deal tried"
                                   : "differs in small ways"};
}

std::string habit_in_words(const Rules& rules, const api::Reason& reason) {
    if (reason.card) {
        const bool is_reward = contains(rules.rewards, rules.to_card(*reason.card));
        return words(is_reward ? "missing " : "taking ", in_a_sentence(*reason.card));
    }
    const Names& found = *std::ranges::find(names, reason.code, &Names::code);
    return word(rules.has_capot ? found.habit_with_capots : found.habit);
}

}  // namespace heartless::bot
