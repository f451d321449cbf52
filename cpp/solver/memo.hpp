// A memory for the searches that follow every seat's score, and so cannot use the solver's table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>

#include "game/scoring.hpp"

namespace heartless {

// Remembers, under whole keys, the final scores that follow from the starts of tricks in one deal.
// A clash of slots only forgets the older entry.
class Memo {
public:
    // A short ending gets few slots. Keeps a reference to `rules`.
    Memo(const Rules& rules, std::size_t memory_mb, int cards);

    std::optional<Scores> find(const Position& position) const;
    void keep(const Position& position, const Scores& scores);

private:
    // What the rest of the play depends on. Points already taken are not part of it: they add a
    // constant to each seat's score, which changes no seat's choice.
    struct Key {
        Cards in_hands = 0;  // Fixes every hand, the widow and whether hearts are broken.
        std::uint64_t rest = 0;

        bool operator==(const Key&) const = default;
    };

    struct Entry {
        Key key;
        PerSeat<std::int16_t> to_come{};
    };

    struct Free {
        void operator()(Entry* slots) const { std::free(slots); }
    };

    Key key_of(const Position& position) const;
    Scores banked(const Position& position) const;
    Entry& slot_for(const Key& key) const;

    const Rules* rules_;
    int bits_;
    std::unique_ptr<Entry, Free> slots_;
};

}  // namespace heartless
