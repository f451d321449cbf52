// Writing the list of blocks that heartless/reports.hpp describes.
#pragma once

#include <string_view>
#include <vector>

#include "game/text.hpp"
#include "game/titles.hpp"

namespace heartless::api::analysis {

class Report {
public:
    Report& lines(std::string_view text, std::string_view style = "") {
        return add({{"kind", "lines"}, {"text", text}, {"style", style}});
    }

    Report& paragraph(std::string_view text, std::string_view style = "") {
        return add({{"kind", "paragraph"}, {"text", text}, {"style", style}});
    }

    // The first of `rows` is the header. `styles` are those of the others.
    Report& grid(const std::vector<Texts>& rows, const Texts& styles = {}) {
        return add({{"kind", "grid"},
                    {"header", rows.front()},
                    {"rows", Value::List(rows.begin() + 1, rows.end())},
                    {"styles", styles}});
    }

    Report& blank() { return lines(""); }

    Report& append(const Report& more) {
        blocks_.insert(blocks_.end(), more.blocks_.begin(), more.blocks_.end());
        return *this;
    }

    // The title of the game, and a blank line.
    Report& heading(const Rules& rules, std::string_view place) {
        return lines(title(rules, place) + "\n", "bold");
    }

    Value blocks() const { return blocks_; }

private:
    Report& add(Value::Object block) {
        blocks_.emplace_back(std::move(block));
        return *this;
    }

    Value::List blocks_;
};

}  // namespace heartless::api::analysis
