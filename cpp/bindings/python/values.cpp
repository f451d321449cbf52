#include "bindings/python/values.hpp"

#include <algorithm>

namespace heartless::bindings {
namespace {

// No record is nested so deeply. Whatever is, or holds itself, is kept whole as a Foreign.
constexpr std::size_t most_depth = 32;

py::object deep_copy(py::handle object) {
    try {
        return py::module_::import("copy").attr("deepcopy")(object);
    } catch (const py::error_already_set& error) {
        if (error.matches(PyExc_RecursionError)) throw InvalidDeal("meta is nested too deeply");
        throw;
    }
}

bool is_plain_text(py::handle object) {
    if (!PyUnicode_CheckExact(object.ptr())) return false;
    const bool has_utf8 = PyUnicode_AsUTF8(object.ptr()) != nullptr;
    PyErr_Clear();
    return has_utf8;
}

// Whether it has the very type in which `from_value` would give it back.
bool is_json(py::handle object) {
    PyObject* const raw = object.ptr();
    if (PyDict_CheckExact(raw)) {
        const auto members = py::reinterpret_borrow<py::dict>(object);
        // NOLINTNEXTLINE(modernize-use-ranges): a pybind11 dict is no range.
        return std::all_of(members.begin(), members.end(),
                           [](const auto& member) { return is_plain_text(member.first); });
    }
    return PyList_CheckExact(raw) || PyLong_CheckExact(raw) || PyFloat_CheckExact(raw) ||
           is_plain_text(object);
}

std::optional<std::int64_t> whole_number(py::handle object) {
    const long long number = PyLong_AsLongLong(object.ptr());
    if (number != -1 || PyErr_Occurred() == nullptr) return number;
    if (PyErr_ExceptionMatches(PyExc_TypeError) == 0 &&
        PyErr_ExceptionMatches(PyExc_OverflowError) == 0) {
        throw py::error_already_set();
    }
    PyErr_Clear();
    return std::nullopt;
}

class Converter {
public:
    Value convert(py::handle object, bool is_kept) {
        PyObject* const raw = object.ptr();
        if (object.is_none()) return {};
        if (PyBool_Check(raw)) return raw == Py_True;
        if (is_kept && !is_json(object)) return foreign(object, is_kept);
        if (PyUnicode_Check(raw)) return as_utf8(object);
        if (PyFloat_Check(raw)) return PyFloat_AS_DOUBLE(raw);
        if (const auto number = PyIndex_Check(raw) != 0 ? whole_number(object) : std::nullopt) {
            return *number;
        }
        const bool is_list = PyList_Check(raw) || PyTuple_Check(raw);
        const bool is_inside = path_.size() == most_depth || std::ranges::count(path_, raw) != 0;
        if (is_inside || !(is_list || is_mapping(object))) return foreign(object, is_kept);
        path_.push_back(raw);
        Value converted = is_list ? Value(items(object, is_kept)) : members(object, is_kept);
        path_.pop_back();
        return converted;
    }

private:
    static bool is_mapping(py::handle object) {
        return PyDict_Check(object.ptr()) ||
               py::isinstance(object, py::module_::import("collections.abc").attr("Mapping"));
    }

    static Value::Foreign foreign(py::handle object, bool is_kept) {
        py::object held = is_kept ? deep_copy(object) : py::reinterpret_borrow<py::object>(object);
        std::string description = description_of(object);
        // The last copy may go in a call that has released the GIL.
        const auto release = [](PyObject* last) {
            const py::gil_scoped_acquire gil;
            Py_DECREF(last);
        };
        return {std::shared_ptr<PyObject>(held.release().ptr(), release), std::move(description)};
    }

    Value::List items(py::handle list, bool is_kept) {
        Value::List converted;
        for (const py::handle item : py::tuple(py::reinterpret_borrow<py::object>(list))) {
            converted.push_back(convert(item, is_kept));
        }
        return converted;
    }

    Value::Object members(py::handle mapping, bool is_kept) {
        Value::Object converted;
        for (const auto& [key, value] : py::cast<std::vector<std::pair<py::object, py::object>>>(
                 py::list(mapping.attr("items")()))) {
            std::string name = PyUnicode_Check(key.ptr()) ? as_utf8(key) : description_of(key);
            Value member = convert(value, is_kept || name == "meta");
            converted.push_back({std::move(name), std::move(member)});
        }
        return converted;
    }

    std::vector<PyObject*> path_;  // The lists and mappings around the object at hand.
};

}  // namespace

std::string as_utf8(py::handle text) {
    const auto bytes = py::reinterpret_steal<py::bytes>(
        PyUnicode_AsEncodedString(text.ptr(), "utf-8", "backslashreplace"));
    if (!bytes) throw py::error_already_set();
    return bytes;
}

std::string description_of(py::handle object) {
    return as_utf8(py::module_::import("heartless._game.checks").attr("shown")(object));
}

Value to_value(py::handle object) { return Converter().convert(object, false); }

py::object from_value(const Value& value) {
    if (const auto* text = value.as<std::string>()) return py::str(*text);
    if (const auto* number = value.as<std::int64_t>()) return py::int_(*number);
    if (const auto* number = value.as<double>()) return py::float_(*number);
    if (const auto* flag = value.as<bool>()) return py::bool_(*flag);
    if (const auto* items = value.as<Value::List>()) {
        py::list list;
        for (const Value& item : *items) list.append(from_value(item));
        return list;
    }
    if (const auto* members = value.as<Value::Object>()) {
        py::dict dict;
        for (const auto& [key, member] : *members) dict[py::str(key)] = from_value(member);
        return dict;
    }
    const auto* foreign = value.as<Value::Foreign>();
    return foreign == nullptr ? py::none()
                              : deep_copy(static_cast<PyObject*>(foreign->object.get()));
}

}  // namespace heartless::bindings
