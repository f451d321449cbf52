// The parts of heartless._core, one an area.
//
// Cards cross over in the public numbering. Every rule is checked here or below, and so is every
// size and index that reaches memory: a subclass can mislead the Python layer.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "bindings/python/classes.hpp"
#include "game/moves.hpp"

namespace heartless::bindings {

void bind_cards(py::module_& module);
void bind_rules(py::module_& module);
void bind_reading(py::module_& module);
void bind_conditions(py::module_& module);
void bind_state(py::module_& module);
void bind_view(py::module_& module);
void bind_match(py::module_& module);
void bind_drawing(py::module_& module);
void bind_claims(py::module_& module);
void bind_solo(py::module_& module);
void bind_kernels(py::module_& module);
void bind_batch(py::module_& module);
void bind_playouts(py::module_& module);
void bind_solver(py::module_& module);
void bind_bot(py::module_& module);
void bind_bot_on_batch(py::module_& module);
void bind_calls(py::module_& module);
void bind_words(py::module_& module);
void bind_analysis(py::module_& module);
void bind_answers(py::module_& module);
void bind_arena(py::module_& module);
void bind_coach(py::module_& module);
void bind_puzzles(py::module_& module);
void bind_simulation(py::module_& module);
void bind_study(py::module_& module);
void bind_information_states(py::module_& module);

// Finishes the deal by a claim, with the GIL released.
void play_out_claim(api::State& state, api::Seat seat);

// To be called before a bot searches with the GIL released.
void unpack_weights();

// For the calls that are made once a move. The first two return new references.
PyObject* new_card(Move move);
PyObject* new_cards(Moves moves);
Move read_move(PyObject* move);

}  // namespace heartless::bindings
