#pragma once

#include <maeul/art/result.hpp>

#include <vector>

namespace maeul::workshop {

using Cells = std::vector<std::string>;

struct CsvRow {
    /// Where it starts, from 1.
    int line;
    Cells cells;
};

struct Csv {
    std::vector<CsvRow> rows;
    /// The last row has a quote that is never closed.
    bool isCutShort = false;
};

/// Empty lines are rows too, without cells.
Csv parseCsv(std::string_view text, char separator);

/// One line, quoted where it must be. No cell can be taken for a formula: those that might get an apostrophe.
std::string csvLine(const Cells& cells, char separator, std::string_view lineEnd);
/// Takes that apostrophe off again.
std::string unguarded(std::string cell);

} // namespace maeul::workshop
