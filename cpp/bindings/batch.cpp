// Arrays cross over as plain buffers, whose type, shape and order the Python layer has checked.
// A Batch's calls are short and keep the GIL, so Python threads cannot meet inside one.
#include "batch/batch.hpp"

#include <tuple>

#include "batch/observation.hpp"
#include "bindings/bindings.hpp"
#include "bindings/buffer.hpp"
#include "bindings/kernels.hpp"
#include "game/errors.hpp"
#include "game/words.hpp"

namespace heartless::bindings {
namespace {

using CounterTuple = std::tuple<std::uint64_t, std::uint64_t, std::uint64_t>;

void check_row(const Batch& batch, std::size_t row) {
    if (row >= batch.size()) throw Error("the batch has no such row");
}

void check_rules(const Rules& rules, const Rules& others) {
    if (rules != others) throw InvalidDeal("a batch has one set of rules");
}

class RowNumbers : public Buffer<const std::size_t> {
public:
    RowNumbers(py::handle rows, const Batch& batch) : Buffer(rows) {
        for (const std::size_t row : items()) check_row(batch, row);
    }
};

// Fills `out` with `width` items for each row.
template <typename T, typename Fill>
void tabulate(const Batch& batch, py::handle out, std::size_t width, Fill fill) {
    const Buffer<T> table(out, batch.size() * width);
    T* items = table.data();
    for (const Row& row : batch.rows()) {
        fill(row, items);
        items += width;
    }
}

void write_turns(const Batch& batch, py::handle out) {
    tabulate<std::int64_t>(batch, out, 1, [](const Row& row, std::int64_t* turn) {
        *turn = row.phase == Phase::over ? no_seat : row.position.turn;
    });
}

void write_phases(const Batch& batch, py::handle out) {
    tabulate<Phase>(batch, out, 1, [](const Row& row, Phase* phase) { *phase = row.phase; });
}

void write_hands(const Batch& batch, py::handle out) {
    const Rules& rules = batch.rules();
    tabulate<Moves>(batch, out, rules.players, [&](const Row& row, Moves* hands) {
        for (Seat seat = 0; seat < rules.players; ++seat) {
            hands[seat] = rules.to_moves(row.position.hands[seat]);
        }
    });
}

void write_scores(const Batch& batch, py::handle out) {
    const Rules& rules = batch.rules();
    tabulate<std::int32_t>(batch, out, rules.players, [&](const Row& row, std::int32_t* items) {
        const Scores scores = row.phase == Phase::over ? final_scores(rules, row.position)
                                                       : points_taken(rules, row.position);
        std::copy_n(scores.begin(), rules.players, items);
    });
}

void write_legal_bits(const Batch& batch, py::handle out) {
    std::ranges::copy(batch.legal(), Buffer<Moves>(out, batch.size()).data());
}

void write_legal_mask(const Batch& batch, py::handle out) {
    batch.legal_mask(Buffer<std::uint8_t>(out, batch.size() * move_count).data());
}

void write_random_actions(Batch& batch, py::handle out) {
    batch.random_actions(Buffer<Action>(out, batch.size()).data());
}

void write_observations(const Batch& batch, std::optional<Seat> seat, py::handle out) {
    if (seat) check_seat(*seat, batch.rules().players, "observer");
    const std::size_t items = batch.size() * observation_size(batch.rules().players);
    batch.observe(seat.value_or(no_seat), Buffer<std::uint8_t>(out, items).data());
}

void step(Batch& batch, py::handle actions, py::handle rewards, py::handle done) {
    batch.step(Buffer<const Action>(actions, batch.size()).data(),
               Buffer<float>(rewards, batch.size() * batch.rules().players).data(),
               Buffer<bool>(done, batch.size()).data());
}

void reset(Batch& batch, py::handle rows) { batch.reset(RowNumbers(rows, batch).items()); }

Batch gather(Batch& batch, py::handle rows) {
    return batch.gather(RowNumbers(rows, batch).items());
}

void assign(Batch& batch, py::handle rows, const Batch& source) {
    const RowNumbers numbers(rows, batch);
    check_rules(batch.rules(), source.rules());
    if (source.size() != 1 && source.size() != numbers.items().size()) {
        throw Error("there must be one deal for all the rows, or one for each");
    }
    batch.assign(numbers.items(), source);
}

State state_in(const Batch& batch, std::size_t row) {
    check_row(batch, row);
    return batch.state(row);
}

Dealing make_dealing(std::uint64_t seed, Seat dealer, std::vector<Pass> passing, bool bidding,
                     bool auto_reset) {
    return {seed, dealer, std::move(passing), bidding, auto_reset, &kernels_in_use()};
}

Batch make_batch(const Rules& rules, const Dealing& dealing, std::size_t size,
                 const CounterTuple& counters) {
    const auto [deals, draws, gathers] = counters;
    return {rules, dealing, size, {deals, draws, gathers}};
}

void append(Batch& batch, const State& state) {
    check_rules(batch.rules(), state.rules());
    batch.append(state);
}

CounterTuple counters_of(const Batch& batch) {
    const auto [deals, draws, gathers] = batch.counters();
    return {deals, draws, gathers};
}

std::vector<std::pair<std::string_view, std::size_t>> named_parts(int players) {
    std::vector<std::pair<std::string_view, std::size_t>> parts;
    for (const auto& [name, size] : observation_parts(players)) parts.emplace_back(name, size);
    return parts;
}

}  // namespace

void bind_batch(py::module_& module) {
    using py::arg;
    bind_class<Dealing>(module, "Dealing")
        .def(py::init(&make_dealing), arg("seed"), arg("dealer"), arg("passing"), arg("bidding"),
             arg("auto_reset"));
    bind_class<Batch>(module, "Batch")
        .def(py::init(&make_batch), arg("rules"), arg("dealing"), arg("size"), arg("counters"))
        .def("reserve", &Batch::reserve, arg("size"))
        .def("append", append, arg("state"))
        .def("copy", [](const Batch& batch) { return batch; })
        .def("size", &Batch::size)
        .def("seed", &Batch::seed)
        .def("counters", counters_of)
        .def("state", state_in, arg("row"))
        .def("turns", write_turns, arg("out"))
        .def("phases", write_phases, arg("out"))
        .def("hands", write_hands, arg("out"))
        .def("scores", write_scores, arg("out"))
        .def("legal_bits", write_legal_bits, arg("out"))
        .def("legal_mask", write_legal_mask, arg("out"))
        .def("random_actions", write_random_actions, arg("out"))
        .def("observe", write_observations, arg("seat"), arg("out"))
        .def("step", step, arg("actions"), arg("rewards"), arg("done"))
        .def("reset", reset, arg("rows"))
        .def("gather", gather, arg("rows"))
        .def("assign", assign, arg("rows"), arg("source"));
    module.attr("BYTES_PER_ROW") = Batch::bytes_per_row;
    module.def("observation_parts", named_parts, arg("players"));
}

}  // namespace heartless::bindings
