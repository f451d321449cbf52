// Arrays cross over as plain buffers, whose type, shape and order the Python layer has checked.
// A Batch's calls are short and keep the GIL, so Python threads cannot meet inside one.
#include <array>

#include "batch/observation.hpp"
#include "batch/streams.hpp"
#include "bindings/python/bindings.hpp"
#include "bindings/python/buffer.hpp"
#include "bindings/python/kernels.hpp"
#include "bindings/python/shared_batch.hpp"
#include "game/sampler.hpp"
#include "game/words.hpp"
#include "heartless/errors.hpp"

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

void write_totals(const Batch& batch, py::handle out) {
    const auto players = static_cast<std::size_t>(batch.rules().players);
    const Buffer<std::int32_t> table(out, batch.size() * players);
    for (std::size_t row = 0; row < batch.size(); ++row) {
        std::copy_n(batch.totals(row).begin(), players, table.data() + row * players);
    }
}

void write_legal_bits(const Batch& batch, py::handle out) {
    std::ranges::copy(batch.legal(), Buffer<Moves>(out, batch.size()).data());
}

void write_legal_mask(const Batch& batch, py::handle out) {
    batch.legal_mask(Buffer<std::uint8_t>(out, batch.size() * move_count).data());
}

void write_random_actions(SharedBatch& shared, py::handle out) {
    shared.draw().random_actions(Buffer<Action>(out, shared.read().size()).data());
}

void write_observations(const SharedBatch& shared, std::optional<Seat> seat, py::handle out) {
    const Batch& batch = shared.read();
    if (seat) check_seat(*seat, batch.rules().players, "observer");
    const std::size_t width = observation_size(batch.rules().players, batch.has_matches());
    batch.observe(seat.value_or(no_seat), Buffer<std::uint8_t>(out, batch.size() * width).data());
}

void step(SharedBatch& shared, py::handle actions, py::handle where, py::handle rewards,
          py::handle done) {
    Batch& batch = shared.change();
    batch.step(Buffer<const Action>(actions, batch.size()).data(),
               RowMask(where, batch.size()).data(),
               Buffer<float>(rewards, batch.size() * batch.rules().players).data(),
               Buffer<bool>(done, batch.size()).data());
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
        throw Error("there must be one deal for all the rows, or one for each");
    }
    shared.change().assign(numbers.items(), source);
}

api::State state_in(const SharedBatch& shared, std::size_t row, const api::Rules& rules) {
    check_row(shared.read(), row);
    check_rules(shared.read().rules(), rules.core());
    return {rules, shared.read().state(row)};
}

Dealing make_dealing(std::uint64_t seed, Seat dealer, const std::vector<std::string>& names,
                     bool bidding, bool auto_reset, bool rotate_dealer, bool match) {
    std::vector<Pass> passing(names.size());
    std::ranges::transform(names, passing.begin(), api::pass_named);
    return {seed,          dealer, std::move(passing), bidding, auto_reset,
            rotate_dealer, match,  &kernels_in_use()};
}

SharedBatch make_batch(const Rules& rules, const Dealing& dealing, std::size_t size,
                       const CounterArray& counters) {
    const auto [deals, draws, gathers, first_pass] = counters;
    return SharedBatch({rules, dealing, size, {deals, draws, gathers, first_pass}});
}

SharedBatch load_batch(const Rules& rules, const Dealing& dealing, std::size_t size,
                       const CounterArray& counters, const py::bytes& rows) {
    SharedBatch shared = make_batch(rules, dealing, 0, counters);
    shared.change().load_rows(rows, size);
    return shared;
}

void append(SharedBatch& shared, const State& state) {
    check_rules(shared.read().rules(), state.rules());
    shared.change().append(state);
}

CounterArray counters_of(const SharedBatch& shared) {
    const auto [deals, draws, gathers, first_pass] = shared.read().counters();
    return {deals, draws, gathers, first_pass};
}

std::vector<std::pair<std::string_view, std::size_t>> named_parts(int players, bool match) {
    std::vector<std::pair<std::string_view, std::size_t>> parts;
    for (const auto& [name, size] : observation_parts(players, match))
        parts.emplace_back(name, size);
    return parts;
}

template <void (*Write)(const Batch&, py::handle)>
void column(const SharedBatch& shared, py::handle out) {
    Write(shared.read(), out);
}

}  // namespace

void bind_batch(py::module_& module) {
    using py::arg;
    bind_class<Dealing>(module, "Dealing")
        .def(py::init(&make_dealing), arg("seed"), arg("dealer"), arg("passing"), arg("bidding"),
             arg("auto_reset"), arg("rotate_dealer"), arg("match"));
    bind_class<SharedBatch>(module, "Batch")
        .def(py::init(&make_batch), arg("rules"), arg("dealing"), arg("size"), arg("counters"))
        .def(
            "reserve", [](SharedBatch& b, std::size_t size) { b.change().reserve(size); },
            arg("size"))
        .def("append", append, arg("state"))
        .def("copy", [](const SharedBatch& b) { return SharedBatch(b.read()); })
        .def("size", [](const SharedBatch& b) { return b.read().size(); })
        .def("seed", [](const SharedBatch& b) { return b.read().seed(); })
        .def("saved_rows", [](const SharedBatch& b) { return py::bytes(b.read().saved_rows()); })
        .def("counters", counters_of)
        .def("state", state_in, arg("row"), py::arg("rules"))
        .def("turns", column<write_turns>, arg("out"))
        .def("phases", column<write_phases>, arg("out"))
        .def("hands", column<write_hands>, arg("out"))
        .def("scores", column<write_scores>, arg("out"))
        .def("totals", column<write_totals>, arg("out"))
        .def("legal_bits", column<write_legal_bits>, arg("out"))
        .def("legal_mask", column<write_legal_mask>, arg("out"))
        .def("random_actions", write_random_actions, arg("out"))
        .def("observe", write_observations, arg("seat"), arg("out"))
        .def("step", step, arg("actions"), arg("where"), arg("rewards"), arg("done"))
        .def("reset", reset, arg("rows"))
        .def("seed_row", seed_row, arg("row"), arg("seed"))
        .def("gather", gather, arg("rows"))
        .def("sampled", sampled, arg("seed"))
        .def("assign", assign, arg("rows"), arg("source"));
    module.def("load_batch", load_batch, arg("rules"), arg("dealing"), arg("size"), arg("counters"),
               arg("rows"));
    module.attr("BYTES_PER_ROW") = Batch::bytes_per_row;
    module.def("observation_parts", named_parts, arg("players"), arg("match"));
}

}  // namespace heartless::bindings
