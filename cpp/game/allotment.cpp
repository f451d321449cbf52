#include "game/allotment.hpp"

#include <algorithm>
#include <cstdint>

namespace heartless {
namespace {

constexpr double not_counted = -1;

constexpr auto factorials = [] {
    std::array<double, 64> table{1};
    for (int n = 1; n < 64; ++n) table[n] = table[n - 1] * n;
    return table;
}();

}  // namespace

Allotment::Allotment(Cards cards, const PerPlace<Cards>& allowed, const PerPlace<int>& sizes)
    : room_(sizes) {
    Cards open = 0;
    for (int place = 0; place < place_count; ++place) {
        if (sizes[place] > 0) open |= bit(place);
    }
    PerPlace<int> suitors{};
    for (const Card card : Each(cards)) {
        unsigned places = 0;
        for (const int place : Each(open)) places |= contains(allowed[place], card) << place;
        if (places == 0) return;
        if (count(places) == 1) {
            pinned_[lowest(places)] |= bit(card);
            if (--room_[lowest(places)] < 0) return;
        } else if (places == open) {
            free_ |= bit(card);
        } else {
            choosy_.push_back({card, places});
            for (const int place : Each(places)) ++suitors[place];
        }
    }
    std::size_t size = 1;
    for (int place = 0; place < place_count; ++place) {
        stride_[place] = size;
        size *= std::min(room_[place], suitors[place]) + 1;
    }
    ways_.assign(size, not_counted);
    PerPlace<int> room = room_;
    count_ways(0, 0, room);
}

double Allotment::count_ways(std::size_t placed, std::size_t index, PerPlace<int>& room) {
    if (ways_[index] != not_counted) return ways_[index];
    double ways = 0;
    if (placed == choosy_.size()) {
        ways = factorials[count(free_)];
        for (const int left : room) ways /= factorials[left];
    } else {
        for (const int place : Each(choosy_[placed].places)) {
            if (room[place] == 0) continue;
            --room[place];
            ways += count_ways(placed + 1, index + stride_[place], room);
            ++room[place];
        }
    }
    return ways_[index] = ways;
}

PerPlace<Cards> Allotment::draw(Random& random) const {
    PerPlace<Cards> shares = pinned_;
    PerPlace<int> room = room_;
    std::size_t index = 0;
    for (const auto& [card, places] : choosy_) {
        double point = fraction(random) * ways_[index];
        int chosen = 0;
        for (const int place : Each(places)) {
            const double ways = room[place] > 0 ? ways_[index + stride_[place]] : 0;
            if (ways > 0 && point >= 0) chosen = place;
            point -= ways;
        }
        shares[chosen] |= bit(card);
        --room[chosen];
        index += stride_[chosen];
    }

    std::array<std::uint8_t, 64> vacancies{};
    int left = 0;
    for (int place = 0; place < place_count; ++place) {
        for (int i = 0; i < room[place]; ++i) vacancies[left++] = static_cast<std::uint8_t>(place);
    }
    for (const Card card : Each(free_)) {
        std::uint8_t& vacancy = vacancies[random.below(left)];
        shares[vacancy] |= bit(card);
        vacancy = vacancies[--left];
    }
    return shares;
}

}  // namespace heartless
