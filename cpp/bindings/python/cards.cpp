// Card and Cards are Python classes. What a game loop does with them on every move is written
// here against the C API, which costs a fraction of a pybind11 call.
#include <algorithm>
#include <array>
#include <functional>

#include "bindings/python/bindings.hpp"

namespace heartless::bindings {
namespace {

// Set once, when the package is imported, and never released.
struct CardTypes {
    std::array<PyObject*, move_count> cards{};
    PyTypeObject* card_set = nullptr;
    PyObject* spellings = nullptr;  // A dict from text to number.
    PyObject* reader = nullptr;     // Reads anything else as a number, or raises.
};

CardTypes types;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

struct CardSet {
    PyObject head;
    Moves moves;
};

Moves& moves_of(PyObject* self) { return reinterpret_cast<CardSet*>(self)->moves; }

PyObject* allocate(PyTypeObject* type, Moves moves) {
    PyObject* self = type->tp_alloc(type, 0);
    if (self != nullptr) moves_of(self) = moves & (bit(move_count) - 1);
    return self;
}

PyObject* construct(PyTypeObject* type, PyObject* args, PyObject* /*keywords*/) {
    unsigned long long moves = 0;
    return PyArg_ParseTuple(args, "K", &moves) != 0 ? allocate(type, moves) : nullptr;
}

PyObject* as_int(PyObject* self) { return PyLong_FromUnsignedLongLong(moves_of(self)); }

Py_ssize_t length(PyObject* self) { return count(moves_of(self)); }

PyObject* as_tuple(PyObject* self) {
    PyObject* tuple = PyTuple_New(length(self));
    if (tuple == nullptr) return nullptr;
    Py_ssize_t place = 0;
    for (const Move move : Each(moves_of(self))) PyTuple_SET_ITEM(tuple, place++, new_card(move));
    return tuple;
}

PyObject* iterate(PyObject* self) {
    const auto tuple = py::reinterpret_steal<py::object>(as_tuple(self));
    return tuple ? PyObject_GetIter(tuple.ptr()) : nullptr;
}

PyObject* item(PyObject* self, PyObject* key) {
    if (PySlice_Check(key)) {
        const auto tuple = py::reinterpret_steal<py::object>(as_tuple(self));
        return tuple ? PyObject_GetItem(tuple.ptr(), key) : nullptr;
    }
    Py_ssize_t place = PyNumber_AsSsize_t(key, PyExc_IndexError);
    if (place == -1 && PyErr_Occurred() != nullptr) return nullptr;
    if (place < 0) place += length(self);
    for (const Move move : Each(moves_of(self))) {
        if (place == 0) return new_card(move);
        if (--place < 0) break;
    }
    PyErr_SetString(PyExc_IndexError, "Cards index out of range");
    return nullptr;
}

// Either operand may be anything that `Cards` takes.
template <typename Operation>
PyObject* combine(PyObject* left, PyObject* right) {
    const auto as_cards = [](PyObject* cards) {
        auto* type = reinterpret_cast<PyObject*>(types.card_set);
        return py::reinterpret_steal<py::object>(Py_IS_TYPE(cards, types.card_set)
                                                     ? Py_NewRef(cards)
                                                     : PyObject_CallOneArg(type, cards));
    };
    const py::object first = as_cards(left);
    const py::object second = first ? as_cards(right) : py::object();
    return second ? new_cards(Operation()(moves_of(first.ptr()), moves_of(second.ptr()))) : nullptr;
}

struct Without {
    Moves operator()(Moves cards, Moves others) const { return cards & ~others; }
};

py::object make_card_set_type() {
    std::array<PyType_Slot, 11> slots{{
        {Py_tp_new, reinterpret_cast<void*>(construct)},
        {Py_nb_int, reinterpret_cast<void*>(as_int)},
        {Py_nb_and, reinterpret_cast<void*>(&combine<std::bit_and<>>)},
        {Py_nb_or, reinterpret_cast<void*>(&combine<std::bit_or<>>)},
        {Py_nb_xor, reinterpret_cast<void*>(&combine<std::bit_xor<>>)},
        {Py_nb_subtract, reinterpret_cast<void*>(&combine<Without>)},
        {Py_mp_length, reinterpret_cast<void*>(length)},
        {Py_sq_length, reinterpret_cast<void*>(length)},
        {Py_mp_subscript, reinterpret_cast<void*>(item)},
        {Py_tp_iter, reinterpret_cast<void*>(iterate)},
        {0, nullptr},
    }};
    PyType_Spec spec{"heartless._core.CardSet", sizeof(CardSet), 0,
                     Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots.data()};
    PyObject* type = PyType_FromSpec(&spec);
    if (type == nullptr) throw py::error_already_set();
    return py::reinterpret_steal<py::object>(type);
}

void adopt(const py::list& cards, py::type card_set, py::dict spellings, py::function reader) {
    const py::object base = py::module_::import("heartless._core").attr("CardSet");
    if (cards.size() != move_count || PyObject_IsSubclass(card_set.ptr(), base.ptr()) != 1) {
        throw py::type_error("needs every Card, and a subclass of CardSet");
    }
    for (int move = 0; move < move_count; ++move) types.cards[move] = Py_NewRef(cards[move].ptr());
    types.card_set = reinterpret_cast<PyTypeObject*>(card_set.release().ptr());
    types.spellings = spellings.release().ptr();
    types.reader = reader.release().ptr();
}

}  // namespace

PyObject* new_card(Move move) { return Py_NewRef(types.cards[move]); }

PyObject* new_cards(Moves moves) { return allocate(types.card_set, moves); }

Move read_move(PyObject* move) {
    PyObject* number = PyUnicode_CheckExact(move) ? PyDict_GetItem(types.spellings, move) : move;
    if (number != nullptr && PyLong_CheckExact(number)) {
        int overflow = 0;
        const long value = PyLong_AsLongAndOverflow(number, &overflow);
        if (value >= 0 && value < move_count) return static_cast<Move>(value);
    }
    const auto place = std::ranges::find(types.cards, move) - types.cards.begin();
    if (place < move_count) return static_cast<Move>(place);
    return py::handle(types.reader)(py::handle(move)).cast<Move>();
}

void bind_cards(py::module_& module) {
    module.attr("CardSet") = make_card_set_type();
    module.def("adopt_card_types", adopt, py::arg("cards"), py::arg("card_set"),
               py::arg("spellings"), py::arg("reader"));
}

}  // namespace heartless::bindings
