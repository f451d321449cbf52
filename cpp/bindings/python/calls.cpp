#include "bindings/python/long_call.hpp"
#include "bindings/python/values.hpp"
#include "heartless/engine.hpp"

namespace heartless::bindings {
namespace {

// A `meta` that JSON cannot hold as it is goes in as the nearest thing that can be shown, and a
// record in the reply gets it back as it was.
Value call_engine(api::Engine& engine, Value request, const py::object& progress) {
    const Value meta = request["record"]["meta"];
    if (!meta.is_null()) {
        request.set("record", Value(request["record"]).set("meta", to_value(from_value(meta))));
    }
    const bool is_followed = !progress.is_none();
    Value reply = without_gil([&](WithoutGil& released) {
        api::Listener listener{[&] { return released.must_stop(); }};
        if (is_followed) {
            listener.progress = [&](const Value& so_far) { released.call(progress, so_far); };
        }
        return engine.call(request, listener);
    });
    if (!meta.is_null() && reply.has("record")) {
        reply.set("record", Value(reply["record"]).set("meta", meta));
    }
    return reply;
}

}  // namespace

void bind_calls(py::module_& module) {
    using py::arg;
    module.attr("MOST_CALL_SECONDS") = api::most_call_seconds;
    module.attr("MOST_CALL_SAMPLES") = api::most_call_samples;
    module.attr("MOST_DEALS_READ") = api::most_deals_read;
    bind_class<api::Engine>(module, "Engine")
        .def(py::init([](int threads) {
                 return std::make_unique<api::Engine>(api::EngineOptions{threads});
             }),
             arg("threads"))
        .def("call", call_engine, arg("request"), arg("progress"))
        .def("drop_tables", &api::Engine::drop_tables);
}

}  // namespace heartless::bindings
