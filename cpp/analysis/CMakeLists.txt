add_library(heartless_analysis STATIC
    advice_page.cpp
    agenda.cpp
    findings.cpp
    grades.cpp
    jobs.cpp
    judge.cpp
    notes.cpp
    review.cpp
    review_page.cpp
    review_report.cpp
    sentences.cpp
    summarize.cpp
    summary_report.cpp
    table.cpp
    turns.cpp
)
set_target_properties(heartless_analysis PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_library(heartless::analysis ALIAS heartless_analysis)
target_link_libraries(heartless_analysis PUBLIC heartless::game heartless::solver heartless::bot)
