#pragma once

#include "csv.hpp"

#include <maeul/base/problem.hpp>

#include <functional>
#include <optional>

namespace maeul::workshop {

/// A spreadsheet's rows from its header on.
struct SheetRows {
    char separator;
    std::vector<CsvRow> rows;
    bool endsItsLastLine;
};

struct SheetFile {
    const std::string& name;
    std::string_view bytes;
    std::string_view encoding;
};

/// The header is the row, under any separator, for which `countColumns` is greatest; titles and a `sep=` line above
/// it are passed over. Empty, with an error, if the file cannot be read or no row counts; `advice` says what it lacks.
std::optional<SheetRows> readSheet(const SheetFile& file, const std::function<std::size_t(const CsvRow&)>& countColumns,
                                   const std::string& advice, Problems& problems);

} // namespace maeul::workshop
