#pragma once

#include <maeul/content/field.hpp>
#include <maeul/content/settings.hpp>

namespace maeul::workshop {

/// A file of the pack, or a folder of like files, that has a field table.
struct DescribedFile {
    std::string_view name;
    std::string path;
    const Shape* shape;
    bool isFolder = false;
    std::optional<TableKind> table{};
};

/// The tables, then the economy, migrations, village, stories, wardrobe, substitutes and settings.
std::vector<DescribedFile> describedFiles(const Settings& settings);

/// What a field table says of one place in a file.
struct FieldPlace {
    /// The record that it is in, and its field; null if the record has no such key.
    const Shape* owner = nullptr;
    const Field* field = nullptr;
};

/// Both are null for a file that has no field table.
FieldPlace fieldAt(const Settings& settings, std::string_view file, std::span<const std::string> path);

} // namespace maeul::workshop
