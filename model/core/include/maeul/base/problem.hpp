#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace maeul {

enum class Severity { Off, Note, Warning, Error };

constexpr auto namesOf(Severity) {
    return std::to_array<std::string_view>({"off", "note", "warning", "error"});
}

/// The word that files use for a value of an enumeration that has `namesOf`.
template <class Choice>
constexpr std::string_view nameOf(Choice choice) {
    return namesOf(choice)[std::size_t(choice)];
}

/// A kind of problem. Its name is stable: scripts and `maeul.json` refer to it.
struct Code {
    std::string_view name;
    Severity severity;
};

struct Location {
    /// Relative to the pack, with forward slashes.
    std::string file;
    /// From 1. A column counts characters, not bytes.
    int line = 1;
    int column = 1;
    /// RFC 6901; empty for the whole file.
    std::string pointer{};
    /// For a studio's file that is read through a view, the place in that view.
    std::optional<std::string> pointerInView{};

    const std::string& pointerInOurShape() const { return pointerInView ? *pointerInView : pointer; }

    bool operator==(const Location&) const = default;
};

/// The record that a problem is about, by its table's name and its id. Either may be empty.
struct Subject {
    std::string table;
    std::string id;

    bool operator==(const Subject&) const = default;
};

struct Problem {
    Problem(Code kind, Location where, std::string what, Subject about = {})
        : severity(kind.severity),
          code(kind.name),
          location(std::move(where)),
          message(std::move(what)),
          subject(std::move(about)) {}

    Severity severity;
    std::string_view code;
    Location location;
    /// What is wrong, then how to mend it.
    std::string message;
    Subject subject;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

void append(Problems& problems, Problems more);
std::size_t countOf(const Problems& problems, Severity severity);

/// `file:line:column: severity: message [code]`
std::string toString(const Problem& problem);

} // namespace maeul
