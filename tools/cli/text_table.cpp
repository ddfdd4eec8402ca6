#include "text_table.hpp"

#include <maeul/text/layout.hpp>

#include <algorithm>

namespace maeul::cli {

std::string aligned(std::vector<Row> rows) {
    std::vector<int> widths;
    for (Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            std::ranges::replace_if(row[i], [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
            widths[i] = std::max(widths[i], text::terminalWidth(row[i]));
        }
    }
    std::string lines;
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i)
            line += row[i] + std::string(i + 1 < row.size() ? widths[i] - text::terminalWidth(row[i]) + 2 : 0, ' ');
        lines += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return lines;
}

} // namespace maeul::cli
