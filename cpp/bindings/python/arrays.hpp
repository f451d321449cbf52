// The numpy arrays that the core fills. numpy is imported only when the first is asked for.
#pragma once

#include <pybind11/numpy.h>

#include <algorithm>
#include <string>
#include <vector>

#include "bindings/python/bindings.hpp"
#include "heartless/errors.hpp"

namespace heartless::bindings {

template <typename T>
using Array = py::array_t<T, 0>;

// `out` if the core can write straight into it, or a new array if it is None. The checks read
// numpy's own description of the memory, which a subclass cannot misreport.
template <typename T>
Array<T> output(py::handle out, const std::vector<std::size_t>& shape, const char* what = "out") {
    if (out.is_none()) return Array<T>(shape);
    const auto refusal = [&](const char* form, const auto&... parts) {
        return Error(what + py::str(form).format(parts...).template cast<std::string>());
    };
    if (!py::isinstance<py::array>(out)) {
        throw refusal(" must be a numpy array, not {}",
                      py::module_::import("heartless._game.checks").attr("shown")(out));
    }
    const auto array = py::reinterpret_borrow<Array<T>>(out);
    const std::vector<std::size_t> own(array.shape(), array.shape() + array.ndim());
    if (own != shape || !py::isinstance<Array<T>>(out)) {
        throw refusal(" must have shape {} and dtype {}, not {} and {}", py::tuple(py::cast(shape)),
                      py::dtype::of<T>(), py::tuple(py::cast(own)), array.dtype());
    }
    using Numpy = py::detail::npy_api;
    constexpr int plain =
        Numpy::NPY_ARRAY_WRITEABLE_ | Numpy::NPY_ARRAY_ALIGNED_ | Numpy::NPY_ARRAY_C_CONTIGUOUS_;
    if ((array.flags() & plain) != plain) {
        throw refusal(" must be writable, aligned and C-contiguous");
    }
    return array;
}

}  // namespace heartless::bindings
