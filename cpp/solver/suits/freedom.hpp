// Which cards may beat which, as bits, so that two relaxed positions are quick to compare.
#pragma once

#include <cstdint>

namespace heartless {

// One bit of each word for a pair of cards in different hands. An order of the real cards fits a
// holding's ranges exactly when it has each pair in a way that these bits allow. So between
// holdings with the same groups, the one with all the other's bits stands for all its real suits.
struct Freedom {
    std::uint64_t may_be_under = 0;
    std::uint64_t may_be_over = 0;

    static constexpr int too_many_pairs = 63;

    constexpr bool includes(Freedom other) const {
        return ((other.may_be_under & ~may_be_under) | (other.may_be_over & ~may_be_over)) == 0;
    }

    // Adds `pairs` more, at most `too_many_pairs`. The oldest fall out if there are too many.
    constexpr void append(Freedom more, int pairs) {
        may_be_under = may_be_under << pairs | more.may_be_under;
        may_be_over = may_be_over << pairs | more.may_be_over;
    }
};

}  // namespace heartless
