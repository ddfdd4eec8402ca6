#include "csv.hpp"

#include <maeul/workshop/grid.hpp>

#include <csv.h>

#include <algorithm>
#include <utility>

namespace maeul::workshop {
namespace {

/// Apostrophes before such a mark get one more, so that taking one off always gives the text back.
bool needsGuard(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of('\'');
    if (first == std::string_view::npos)
        return false;
    const bool isNegativeNumber =
        cell.size() > 1 && cell[0] == '-' && cell.find_first_not_of("0123456789.", 1) == cell.npos;
    return std::string_view("=+-@\t\r\n").contains(cell[first]) && !isNegativeNumber;
}

struct Collector {
    Csv csv;
    CsvRow row{1, {}};
    int lastEnd = 0;

    static void onCell(void* bytes, std::size_t size, void* self) {
        static_cast<Collector*>(self)->row.cells.emplace_back(size == 0 ? "" : static_cast<const char*>(bytes), size);
    }

    static void onRowEnd(int end, void* data) {
        auto& [csv, row, lastEnd] = *static_cast<Collector*>(data);
        const bool isSecondHalf = end == '\n' && lastEnd == '\r' && row.cells.empty();
        lastEnd = end;
        if (isSecondHalf)
            return;
        int next = row.line + 1;
        for (std::string& cell : row.cells) {
            // Spreadsheets write a line break in a cell as their system does.
            for (std::size_t at = cell.find("\r\n"); at != std::string::npos; at = cell.find("\r\n", at))
                cell.erase(at, 1);
            next += int(std::ranges::count(cell, '\n'));
        }
        csv.rows.push_back(std::exchange(row, {next, {}}));
    }
};

} // namespace

Csv parseCsv(std::string_view text, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char) { return 0; });
    csv_set_blk_size(&parser, text.size() + 1);
    Collector collector;
    csv_parse(&parser, text.data(), text.size(), Collector::onCell, Collector::onRowEnd, &collector);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, Collector::onCell, Collector::onRowEnd, &collector) != 0) {
        collector.csv.rows.push_back(collector.row);
        collector.csv.isCutShort = true;
    }
    csv_free(&parser);
    return std::move(collector.csv);
}

std::string csvLine(const Cells& cells, char separator, std::string_view lineEnd) {
    std::string line;
    for (const std::string& cell : cells) {
        const std::string text = needsGuard(cell) ? '\'' + cell : cell;
        if (&cell != &cells.front())
            line += separator;
        // Another country's spreadsheet splits at semicolons, so those are quoted too.
        if (text.find_first_of(separator == '\t' ? "\"\t\r\n" : "\",;\t\r\n") == std::string::npos) {
            line += text;
            continue;
        }
        std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
        csv_write(quoted.data(), quoted.size(), text.data(), text.size());
        line += quoted;
    }
    return line.append(lineEnd);
}

std::string unguarded(std::string cell) {
    if (cell.starts_with('\'') && needsGuard(cell))
        cell.erase(0, 1);
    return cell;
}

std::string toClipboard(const std::vector<Cells>& rows) {
    std::string text;
    for (const Cells& row : rows)
        text += csvLine(row, '\t', rows.size() == 1 ? "" : "\n");
    return text;
}

std::vector<Cells> fromClipboard(std::string_view text) {
    Csv csv = parseCsv(text, '\t');
    if (csv.isCutShort)
        return {{std::string(text)}};
    std::vector<Cells> rows;
    for (CsvRow& row : csv.rows) {
        std::ranges::transform(row.cells, row.cells.begin(), unguarded);
        rows.push_back(row.cells.empty() ? Cells{""} : std::move(row.cells));
    }
    return rows;
}

} // namespace maeul::workshop
