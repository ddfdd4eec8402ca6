#include "text_table.hpp"

#include <maeul/text/layout.hpp>

#include <algorithm>

namespace maeul::cli {

std::string shortened(const std::string& cell) {
    std::size_t size = 40;
    while (size < cell.size() && (cell[size] & 0xC0) == 0x80)
        ++size;
    return size < cell.size() ? cell.substr(0, size) + "…" : cell;
}

std::string aligned(std::vector<Row> rows) {
    // A longer cell sticks out, so that it does not widen every row.
    constexpr int widest = 120;
    std::vector<int> widths;
    for (Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] = text::printable(row[i]);
            if (const int width = text::terminalWidth(row[i]); width <= widest)
                widths[i] = std::max(widths[i], width);
        }
    }
    std::string lines;
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i)
            line += row[i] + std::string(std::max(0, widths[i] - text::terminalWidth(row[i])) + 2, ' ');
        lines += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return lines;
}

} // namespace maeul::cli
