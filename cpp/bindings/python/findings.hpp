// How the structs of heartless/analysis.hpp cross to and from the classes of `heartless.analysis`.
//
// They go both ways, since a Python program may pickle a review, or change it, before it is shown.
#pragma once

#include <pybind11/typing.h>

#include "bindings/python/values.hpp"
#include "heartless/analysis.hpp"

namespace heartless::bindings {

py::object python_summary(const api::Summary& summary);
py::object python_decision(const api::Decision& decision);
py::object python_forecast(const api::Forecast& forecast);
py::typing::Tuple<Value, py::ellipsis> python_reasons(const std::vector<api::Reason>& reasons);

// Converts one review again and again as it goes on, and of its decisions only those that have
// changed.
class ReviewConverter {
public:
    py::object operator()(const api::Review& review);
    py::object operator()(const api::Review* review) {
        return review != nullptr ? (*this)(*review) : py::none();
    }

private:
    std::vector<api::Decision> last_;
    std::vector<py::object> converted_;
};

api::Summary read_summary(py::handle summary);
api::Decision read_decision(py::handle decision);
api::Review read_review(py::handle review);
std::vector<api::Review> read_reviews(py::handle reviews);

// A State keeps what JSON has no form for in its `meta` unread, such as a tuple of names. This has
// it in the nearest form that JSON does have.
api::State with_readable_meta(const api::State& state);

}  // namespace heartless::bindings
