# tools/fit_ordering compiles these again, with networks that remember which features they have summed.
add_library(heartless_search_sources INTERFACE)
target_sources(heartless_search_sources INTERFACE
    known_values.cpp
    many.cpp
    objective.cpp
    ordering/suit_features.cpp
    ordering/weights.cpp
    prover.cpp
    search/transposition_table.cpp
    search/worker.cpp
    solver.cpp
    suits/graph.cpp
    suits/holding.cpp
    suits/layout.cpp
    suits/moves.cpp
    suits/one_suit.cpp
    suits/orders.cpp
    suits/suit_facts.cpp
    suits/suit_states.cpp
    suits/rounds.cpp
    valuation.cpp
)

add_library(heartless_solver STATIC
    api.cpp
    api_claims.cpp
    best_pass.cpp
    claims.cpp
    claims_from_view.cpp
    memo.cpp
    ordering/built_in.cpp
    perft.cpp
    questions.cpp
    search/kernel_avx2.cpp
    search/kernel_portable.cpp
    selfish/patterns.cpp
    selfish/selfish.cpp
)
# One unit builds in a third of the time, but each kernel needs its own.
set_target_properties(heartless_solver PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(search/kernel_avx2.cpp search/kernel_portable.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
)
embed_weights(heartless_solver
    ordering_graded ordering_partners ordering_rewards ordering_three_players ordering_usual
)
add_library(heartless::solver ALIAS heartless_solver)
target_link_libraries(heartless_solver
    PUBLIC heartless::game heartless::platform
    PRIVATE $<BUILD_INTERFACE:heartless_search_sources>
)
