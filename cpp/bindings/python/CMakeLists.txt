if(CMAKE_CROSSCOMPILING AND PYBIND11_USE_CROSSCOMPILING)
    find_package(Python 3.11 REQUIRED COMPONENTS Development.Module)
else()
    find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
endif()
find_package(pybind11 3 CONFIG REQUIRED)
find_package(Threads REQUIRED)

# NO_EXTRAS leaves out link-time optimisation, which slows the build and gains these files nothing.
# It leaves out /bigobj too, which cmake/compilers.cmake gives.
pybind11_add_module(_core NO_EXTRAS
    analysis.cpp
    answers.cpp
    arena.cpp
    batch.cpp
    bot.cpp
    bot_on_batch.cpp
    calls.cpp
    cards.cpp
    claims.cpp
    coach.cpp
    drawing.cpp
    findings.cpp
    information_state.cpp
    kernels.cpp
    match.cpp
    module.cpp
    playouts.cpp
    puzzles.cpp
    reading.cpp
    rules.cpp
    simulation.cpp
    solo.cpp
    solver.cpp
    state.cpp
    study.cpp
    values.cpp
    view.cpp
    words.cpp
)
target_link_libraries(_core PRIVATE heartless::analysis heartless::arena heartless::calls Threads::Threads)

set(HEARTLESS_BINDINGS_FLAGS "" CACHE STRING "For these files alone: -O0 builds them sooner")
target_compile_options(_core PRIVATE ${HEARTLESS_BINDINGS_FLAGS})

# One translation unit reads pybind11 once, which halves the time to build.
set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

install(TARGETS _core LIBRARY DESTINATION heartless COMPONENT python)
