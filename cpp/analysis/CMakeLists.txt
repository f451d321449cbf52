add_library(heartless_analysis STATIC
    advice_page.cpp
    advice_report.cpp
    agenda.cpp
    answer_reports.cpp
    answers.cpp
    breakdowns.cpp
    explanations.cpp
    findings.cpp
    following.cpp
    forecast.cpp
    games_report.cpp
    grades.cpp
    inquiry.cpp
    jobs.cpp
    judge.cpp
    notes.cpp
    one_hand.cpp
    position_report.cpp
    progress.cpp
    progress_report.cpp
    puzzle_words.cpp
    puzzles.cpp
    referee.cpp
    review.cpp
    review_page.cpp
    review_report.cpp
    sample_figures.cpp
    sample_reports.cpp
    screen.cpp
    sentences.cpp
    simulation_report.cpp
    summarize.cpp
    summary_report.cpp
    table.cpp
    turns.cpp
    weighing.cpp
)
set_target_properties(heartless_analysis PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_library(heartless::analysis ALIAS heartless_analysis)
target_link_libraries(heartless_analysis
    PUBLIC heartless::game heartless::platform heartless::solver heartless::bot
)
