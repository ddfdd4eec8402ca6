#pragma once

#include <maeul/json/document.hpp>

#include <map>

namespace maeul::editor {

/// Finds problems by the value that they point at.
class ProblemIndex {
public:
    struct Found {
        Severity worst = Severity::Off;
        /// One to a line.
        std::string messages{};
    };

    ProblemIndex() = default;
    explicit ProblemIndex(const Problems& problems);

    Found at(json::Value value) const { return find(value, false); }
    /// Those at the value or inside it.
    Found within(json::Value value) const { return find(value, true); }

private:
    Found find(json::Value value, bool looksInside) const;

    std::multimap<std::string, Problem> mByPlace;
};

} // namespace maeul::editor
