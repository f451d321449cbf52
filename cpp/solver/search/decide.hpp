// The null-window alpha-beta steps that the real and the relaxed search share. Part of kernel.hpp.
#pragma once

namespace heartless::HEARTLESS_KERNEL {

using Observer = HEARTLESS_OBSERVER;

// Marks a move as being searched, for as long as it lives.
class Claim {
public:
    Claim(Team& team, std::uint32_t choice, int move)
        : mark_((choice + static_cast<std::uint32_t>(move)) * 0x9E3779B1U),
          slot_(&team.busy[(mark_ >> 16) % team.busy.size()]),
          won_(slot_->exchange(mark_, std::memory_order_relaxed) != mark_) {}
    ~Claim() {
        if (won_) slot_->store(0, std::memory_order_relaxed);
    }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    Claim(Claim&&) = delete;
    Claim& operator=(Claim&&) = delete;

    bool won() const { return won_; }

private:
    std::uint32_t mark_;
    std::atomic<std::uint32_t>* slot_;
    bool won_;
};

// Moves by their promise, each packed with its number in the low byte.
template <int Capacity>
class Queue {
public:
    static_assert(Capacity <= 256);

    HEARTLESS_INLINE Queue() { moves_[0] = std::numeric_limits<int>::min(); }

    // In the order of their numbers. The best usually settles the choice, so only it finds its
    // place at once.
    HEARTLESS_INLINE void add(int move, int promise) {
        const int packed = (promise & ~0xFF) | move;
        const int best = moves_[0];
        moves_[move] = std::min(packed, best);
        moves_[0] = std::max(packed, best);
        size_ = move + 1;
    }

    HEARTLESS_INLINE void sort_as_far_as(int wanted) {
        if (wanted == 0 || std::exchange(is_sorted_, true)) return;
        for (int next = 2; next < size_; ++next) {
            int packed = moves_[next];
            for (int place = 1; place < next; ++place) {
                const int other = moves_[place];
                moves_[place] = std::max(packed, other);
                packed = std::min(packed, other);
            }
            moves_[next] = packed;
        }
    }

    int operator[](int place) const { return moves_[place] & 0xFF; }
    int size() const { return size_; }

    void put_last(int place) {
        sort_as_far_as(size_);
        std::rotate(moves_.begin() + place, moves_.begin() + place + 1, moves_.begin() + size_);
    }

private:
    std::array<int, Capacity> moves_;
    int size_ = 1;
    bool is_sorted_ = false;
};

// Tries moves 0 .. size - 1, the most promising first, until one gets the player its way: at most
// `budget` if the choice is ours, more if it is theirs. `search(move)` gives a bound on the move's
// side of the budget, and so does the result. A move's promise comes from `describe(move)`, its
// terms for the network, and `recall(move)`, its cues for the history and the habit.
//
// Threads split a choice that has a `name` (ABDADA). All search the first move if it is likely to
// settle the matter; of the others, each puts off those that another thread has claimed.
template <int Capacity, typename Describe, typename Recall, typename Search>
HEARTLESS_INLINE int decide(History& history, Habit habit, Worker& worker, Decision decision,
                            int size, int budget, const Describe& describe, const Recall& recall,
                            const Search& search, std::uint32_t name = 0) {
    const bool ours = is_ours(decision);
    Queue<Capacity> queue;  // NOLINT(*-member-init)
    if (size > 1) {
        Observer::see_choice(worker, decision, ours, size, budget, describe, search);
        for (int move = 0; move < size; ++move) {
            const Cues cues = recall(move);
            queue.add(move, describe(move).promise(decision) + history.promise(cues.in_suit) +
                                habit.promise(cues.gist));
        }
    }

    const std::uint64_t nodes_before = worker.nodes();
    const Player player = ours ? Player::side : Player::opponents;
    const Player last_to_fail = worker.last_to_fail;
    int best = ours ? std::numeric_limits<int>::max() : std::numeric_limits<int>::min();
    for (int place = 0, put_off = 0; place < size;) {
        queue.sort_as_far_as(place);
        std::optional<Claim> claim;
        if (name != 0 && (place > 0 || last_to_fail == player) && place < size - put_off &&
            !claim.emplace(*worker.team(), name, queue[place]).won()) {
            queue.put_last(place);
            ++put_off;
            continue;
        }
        if (place > 0) worker.last_to_fail = player;
        const std::uint64_t wasted = worker.nodes() - nodes_before;
        const int bound = search(queue[place++]);
        worker.last_to_fail = last_to_fail;
        if ((bound <= budget) == ours) {
            for (int tried = 0; size > 1 && tried < place; ++tried) {
                const Cues cues = recall(queue[tried]);
                habit.learn(cues.gist, tried == place - 1);
                if (place > 1) history.learn(cues.in_suit, tried == place - 1, wasted);
            }
            return bound;
        }
        best = ours ? std::min(best, bound) : std::max(best, bound);
    }
    return best;
}

// Splitting smaller trees costs more than it saves.
inline constexpr int fewest_tricks_to_share = 7;

HEARTLESS_INLINE std::uint32_t name_for_sharing(const Worker& worker, const TrickNode& node,
                                                const Key& key) {
    if (worker.team() == nullptr || node.tricks < fewest_tricks_to_share) return 0;
    const std::uint64_t state = std::uint64_t{key.state} << 8 | node.leaders;
    return static_cast<std::uint32_t>(hash_of(ids_of(node.suits), state) >> 32) | 1U;
}

// The name of a choice within a trick that has one, from a hash of the play so far.
HEARTLESS_INLINE std::uint32_t name_within(std::uint32_t trick, std::uint64_t play) {
    return trick == 0 ? 0 : static_cast<std::uint32_t>(hash_of(play, trick) >> 32) | 1U;
}

}  // namespace heartless::HEARTLESS_KERNEL
