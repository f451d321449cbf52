add_library(heartless_solver STATIC
    perft.cpp
    questions.cpp
    selfish.cpp
    solver.cpp
)
add_library(heartless::solver ALIAS heartless_solver)
target_link_libraries(heartless_solver PUBLIC heartless::game)
