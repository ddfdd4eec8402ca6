#pragma once

#include <maeul/workshop/grid.hpp>

namespace maeul::workshop {

/// With a byte order mark, without which Excel would not read it as UTF-8. `separator` is a comma or a tab.
std::string exportGrid(const Grid& grid, char separator = ',');

struct Import {
    struct Change {
        std::string id;
        std::string column;
        std::string before;
        std::string after;
        bool isNewRow = false;
    };

    /// Empty if there are errors: an import applies whole or not at all.
    std::optional<Edit> edit{};
    std::vector<Change> changes{};
    /// In the spreadsheet, where a column counts cells. After `not-utf8`, ask the user for its encoding.
    Problems problems{};
    /// Those that the pack would gain. They do not stop the import.
    Problems consequences{};
};

/// Rows and columns that the file lacks are left alone, and a row with a new id is added.
Import importGrid(const WorkingCopy& working, std::string_view grid, const std::string& fileName,
                  std::string_view bytes, std::string_view encoding = "UTF-8");

} // namespace maeul::workshop
