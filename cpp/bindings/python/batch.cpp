// Actions and row numbers come as plain buffers, which the Python layer has made of the right type.
// A Batch's calls are short and keep the GIL, so Python threads cannot meet inside one.
#include <pybind11/typing.h>

#include <array>

#include "batch/dealing.hpp"
#include "batch/observation.hpp"
#include "batch/streams.hpp"
#include "bindings/python/arrays.hpp"
#include "bindings/python/buffer.hpp"
#include "bindings/python/kernels.hpp"
#include "bindings/python/shared_batch.hpp"
#include "bindings/python/values.hpp"
#include "game/fields.hpp"
#include "game/sampler.hpp"
#include "game/totals.hpp"
#include "game/words.hpp"
#include "heartless/errors.hpp"
#include "heartless/view.hpp"

namespace heartless::bindings {
namespace {

using CounterArray = std::array<std::uint64_t, 4>;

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

std::size_t seats_of(const Batch& batch) { return static_cast<std::size_t>(batch.rules().players); }

// A new array, of which `fill(batch, row, items)` writes each row. It is read-only, since writing
// to it would seem to change the batch, and change nothing.
template <typename T, typename Fill>
Array<T> tabulated(const SharedBatch& shared, bool has_seats, Fill fill) {
    const Batch& batch = shared.read();
    std::vector<std::size_t> shape{batch.size()};
    if (has_seats) shape.push_back(seats_of(batch));
    Array<T> table(shape);
    T* items = table.mutable_data();
    for (std::size_t row = 0; row < batch.size(); ++row) {
        fill(batch, row, items);
        items += has_seats ? seats_of(batch) : 1;
    }
    table.attr("flags").attr("writeable") = false;
    return table;
}

Array<std::int64_t> turns_in(const SharedBatch& shared) {
    return tabulated<std::int64_t>(shared, false, [](const Batch& batch, auto row, auto* turn) {
        const Row& deal = batch.rows()[row];
        *turn = deal.phase == Phase::over ? no_seat : deal.position.turn;
    });
}

Array<std::int8_t> phases_in(const SharedBatch& shared) {
    return tabulated<std::int8_t>(shared, false, [](const Batch& batch, auto row, auto* phase) {
        *phase = static_cast<std::int8_t>(batch.rows()[row].phase);
    });
}

Array<bool> finished_in(const SharedBatch& shared) {
    return tabulated<bool>(shared, false, [](const Batch& batch, auto row, auto* is_over) {
        *is_over = batch.legal()[row] == 0;
    });
}

Array<Moves> hands_in(const SharedBatch& shared) {
    return tabulated<Moves>(shared, true, [](const Batch& batch, auto row, auto* hands) {
        for (Seat seat = 0; seat < batch.rules().players; ++seat) {
            hands[seat] = batch.rules().to_moves(batch.rows()[row].position.hands[seat]);
        }
    });
}

Array<std::int32_t> scores_in(const SharedBatch& shared) {
    return tabulated<std::int32_t>(shared, true, [](const Batch& batch, auto row, auto* items) {
        const Row& deal = batch.rows()[row];
        const Scores scores = deal.phase == Phase::over
                                  ? final_scores(batch.rules(), deal.position)
                                  : points_taken(batch.rules(), deal.position);
        std::copy_n(scores.begin(), seats_of(batch), items);
    });
}

Array<std::int32_t> totals_in(const SharedBatch& shared) {
    return tabulated<std::int32_t>(shared, true, [](const Batch& batch, auto row, auto* items) {
        std::copy_n(batch.totals(row).begin(), seats_of(batch), items);
    });
}

std::uint8_t* as_bytes(Array<bool>& flags) {
    return reinterpret_cast<std::uint8_t*>(flags.mutable_data());
}

Array<Moves> legal_bits(const SharedBatch& shared, py::handle out) {
    auto bits = output<Moves>(out, {shared.read().size()});
    std::ranges::copy(shared.read().legal(), bits.mutable_data());
    return bits;
}

Array<bool> legal_mask(const SharedBatch& shared, py::handle out) {
    auto mask = output<bool>(out, {shared.read().size(), move_count});
    shared.read().legal_mask(as_bytes(mask));
    return mask;
}

Array<Action> random_actions(SharedBatch& shared, py::handle out) {
    auto actions = output<Action>(out, {shared.read().size()});
    shared.draw().random_actions(actions.mutable_data());
    return actions;
}

std::size_t observation_width(const SharedBatch& shared) {
    return observation_size(shared.read().rules().players, shared.read().has_matches());
}

Array<std::uint8_t> observations(const SharedBatch& shared, const Value& seat, py::handle out) {
    const Batch& batch = shared.read();
    const Seat observer =
        seat.is_null() ? no_seat : read_seat<Error>(seat, batch.rules().players, "seat");
    auto flags = output<std::uint8_t>(out, {batch.size(), observation_width(shared)});
    batch.observe(observer, flags.mutable_data());
    return flags;
}

py::typing::Dict<py::str, py::slice> observation_layout(const SharedBatch& shared) {
    const Batch& batch = shared.read();
    py::dict layout;
    std::size_t start = 0;
    for (const auto& [name, size] : observation_parts(batch.rules().players, batch.has_matches())) {
        layout[py::str(name)] = py::slice(py::int_(start), py::int_(start + size), py::none());
        start += size;
    }
    return layout;
}

std::pair<Array<float>, Array<bool>> step(SharedBatch& shared, py::handle actions, py::handle where,
                                          py::handle rewards_out, py::handle done_out) {
    const std::size_t size = shared.read().size();
    auto rewards = output<float>(rewards_out, {size, seats_of(shared.read())}, "out[0]");
    auto done = output<bool>(done_out, {size}, "out[1]");
    shared.change().step(Buffer<const Action>(actions, size).data(), RowMask(where, size).data(),
                         rewards.mutable_data(), done.mutable_data());
    return {rewards, done};
}

void reset(SharedBatch& shared, py::handle rows) {
    shared.change().reset(RowNumbers(rows, shared.read()).items());
}

void seed_row(SharedBatch& shared, std::size_t row, std::uint64_t seed) {
    check_row(shared.read(), row);
    shared.change().seed_row(row, seed);
}

SharedBatch gather(SharedBatch& shared, py::handle rows) {
    return SharedBatch(shared.draw().gather(RowNumbers(rows, shared.read()).items()));
}

// A copy in which each row is a sample of the view of its seat to move. A sample depends on `seed`
// and that view alone, so it is the same wherever the row stands.
SharedBatch sampled(const SharedBatch& shared, std::uint64_t seed) {
    Batch batch = shared.read();
    for (std::size_t row = 0; row < batch.size(); ++row) {
        const Seat mover = batch.rows()[row].position.turn;
        const View view(knowledge_of(batch.state(row), mover));
        Random random(seed, view.hand(), hidden_stream);
        batch.put(row, Sampler(view).state(random));
    }
    return SharedBatch(std::move(batch));
}

void assign(SharedBatch& shared, py::handle rows, const SharedBatch& from) {
    const Batch& source = from.read();
    const RowNumbers numbers(rows, shared.read());
    check_rules(shared.read().rules(), source.rules());
    if (source.size() != 1 && source.size() != numbers.items().size()) {
        throw Error(words(std::to_string(source.size()), " deals cannot be put in ",
                          std::to_string(numbers.items().size()), " rows"));
    }
    if (&from == &shared) return shared.change().assign(numbers.items(), Batch(source));
    shared.change().assign(numbers.items(), source);
}

api::State state_in(const SharedBatch& shared, std::size_t row, const api::Rules& rules) {
    check_row(shared.read(), row);
    check_rules(shared.read().rules(), rules.core());
    return {rules, shared.read().state(row)};
}

// That of the seat to move.
api::View view_in(const SharedBatch& shared, std::size_t row, const api::Rules& rules) {
    const api::State state = state_in(shared, row, rules);
    const ScoreSheet* sheet = shared.read().sheet_before(row);
    if (sheet == nullptr) return api::View(state);
    return api::View(state, {}, per_seat(sheet->totals, rules.players()))
        .in_match({}, deals_left(rules.core(), *sheet));
}

SharedBatch make_batch(const Rules& rules, Dealing dealing, std::uint64_t seed, std::size_t size,
                       const CounterArray& counters) {
    const auto [deals, draws, gathers, first_pass] = counters;
    dealing.seed = seed;
    dealing.kernels = &kernels_in_use();
    return SharedBatch({rules, dealing, size, {deals, draws, gathers, first_pass}});
}

void load_rows(SharedBatch& shared, const py::bytes& rows, std::size_t size) {
    if (shared.read().size() != 0) throw Error("the batch has rows already");
    shared.change().load_rows(rows, size);
}

void begin_with(SharedBatch& shared, py::handle hands) {
    if (shared.read().size() != 0) throw Error("the batch has rows already");
    shared.change().begin_with(Buffer<const Moves>(hands).items());
}

void append(SharedBatch& shared, const State& state) {
    check_rules(shared.read().rules(), state.rules());
    shared.change().append(state);
}

CounterArray counters_of(const SharedBatch& shared) {
    const auto [deals, draws, gathers, first_pass] = shared.read().counters();
    return {deals, draws, gathers, first_pass};
}

}  // namespace

void bind_batch(py::module_& module) {
    using py::arg;
    bind_class<Dealing>(module, "Dealing")
        .def(py::init(&read_dealing), arg("rules"), arg("dealer"), arg("passing"), arg("bidding"),
             arg("auto_reset") = false, arg("rotate_dealer") = false, arg("match") = false,
             arg("given") = py::none())
        .def("options", write_dealing)
        .def_readonly("match", &Dealing::match);
    bind_class<SharedBatch>(module, "Batch")
        .def(py::init(&make_batch), arg("rules"), arg("dealing"), arg("seed"), arg("size") = 0,
             arg("counters") = CounterArray())
        .def("begin_with", begin_with, arg("hands"))
        .def("load_rows", load_rows, arg("rows"), arg("size"))
        .def(
            "reserve", [](SharedBatch& b, std::size_t size) { b.change().reserve(size); },
            arg("size"))
        .def("append", append, arg("state"))
        .def("copy", [](const SharedBatch& b) { return SharedBatch(b.read()); })
        .def("size", [](const SharedBatch& b) { return b.read().size(); })
        .def("seed", [](const SharedBatch& b) { return b.read().seed(); })
        .def("saved_rows", [](const SharedBatch& b) { return py::bytes(b.read().saved_rows()); })
        .def("counters", counters_of)
        .def("state", state_in, arg("row"), arg("rules"))
        .def("view", view_in, arg("row"), arg("rules"))
        .def("turns", turns_in)
        .def("phases", phases_in)
        .def("finished", finished_in)
        .def("hands", hands_in)
        .def("scores", scores_in)
        .def("totals", totals_in)
        .def("legal_bits", legal_bits, arg("out"))
        .def("legal_mask", legal_mask, arg("out"))
        .def("random_actions", random_actions, arg("out"))
        .def("observation_width", observation_width)
        .def("observation_layout", observation_layout)
        .def("observe", observations, arg("seat"), arg("out"))
        .def("step", step, arg("actions"), arg("where"), arg("rewards"), arg("done"))
        .def("reset", reset, arg("rows"))
        .def("seed_row", seed_row, arg("row"), arg("seed"))
        .def("gather", gather, arg("rows"))
        .def("sampled", sampled, arg("seed"))
        .def("assign", assign, arg("rows"), arg("source"));
    module.attr("BYTES_PER_ROW") = Batch::bytes_per_row;
}

}  // namespace heartless::bindings
