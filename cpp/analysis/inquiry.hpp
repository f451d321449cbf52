// The questions that make up a summary, and putting them to one solver.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "analysis/agenda.hpp"

namespace heartless::api::analysis {

// Its agenda holds what is still open, and asking those questions improves its summary.
class Inquiry {
public:
    using Progress = decltype(SummaryOptions::progress);

    Inquiry(Summary blank, Solver& solver, std::function<bool()> interrupted, Progress progress);

    // Adds the questions about the side at that place in the summary.
    void take_on(std::size_t place);

    // The summary is complete if the sides that it has taken on are.
    Summary work(double seconds);

private:
    using Ask = bool (Inquiry::*)(SideSummary& side, double seconds);

    const State& state() const { return found_.state; }
    std::string name(const SideSummary& side) const;
    SideSummary& player();
    void add(const std::string& label, Ask ask, SideSummary& side);
    bool announce(const std::string& doing);
    Summary summary();
    bool ask_score(SideSummary& side, double seconds);
    void note_any_slam(SideSummary& side, std::optional<Seat> maker);
    bool ask_without_slams(SideSummary& side, double seconds);
    bool ask_slam(SideSummary& side, double seconds);
    bool ask_duck(SideSummary& side, double seconds);
    bool ask_cards(SideSummary& side, double seconds);

    Solver* solver_;
    Interruption interruption_;
    Progress progress_;
    Summary found_;
    Agenda open_;
};

}  // namespace heartless::api::analysis
