#pragma once

#include <maeul/json/document.hpp>

namespace maeul::workshop {

struct Splice {
    /// In the text before any of its file's splices.
    std::size_t offset = 0;
    std::string removed{};
    std::string inserted{};
};

/// A file's bytes; empty if there is no such file.
using Content = std::optional<std::string>;

Content contentOf(const json::Document& document);

struct FileEdit {
    std::string path;
    bool existed = true;
    bool exists = true;
    /// In order, and apart from each other.
    std::vector<Splice> splices{};

    /// One splice, from the first byte that differs to the last.
    static FileEdit between(std::string path, const Content& before, const Content& after);
    FileEdit inverse() const;
    Content appliedTo(const Content& before) const;
};

/// One change to a pack, and one step to undo. Forms, tables, renaming, importing and the command line all make these.
struct Edit {
    /// As it reads after "Undo": "Rename farmer-3 to dallae".
    std::string title;
    std::vector<FileEdit> files{};
};

/// The changed lines as a unified diff without context, given the files as they were before.
std::string diffOf(const Edit& edit, const Files& before);

} // namespace maeul::workshop
