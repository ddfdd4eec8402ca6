#pragma once

#include <maeul/workshop/grid.hpp>

#include <QString>

namespace maeul::editor {

/// Something that the Tables page edits: a table, or a file that gets a form.
struct Source {
    enum class State { Ready, Absent, Unreadable };

    /// A Grid's name, if it has one.
    std::string name;
    QString title;
    /// A file, or a folder.
    std::string path;
    bool isForm = false;
    State state = State::Ready;
    std::optional<TableKind> table{};
    /// Of its file; null for a folder.
    const Shape* shape = nullptr;
    /// Those of the shape that a form shows.
    std::span<const Field> fields{};
};

/// The tables, then the forms. Every pack has the same ones, in the same order.
std::vector<Source> sourcesOf(const workshop::WorkingCopy& working);

/// Where the Tables page shows a value.
struct Place {
    std::string source;
    /// Empty in a form, and where nothing more exact is known.
    std::string id{};
    std::string column{};
    /// Below the record, or the form's file.
    json::Path path{};
};

std::optional<Place> placeOf(const workshop::WorkingCopy& working, const Location& location);

} // namespace maeul::editor
