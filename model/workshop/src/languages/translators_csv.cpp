#include "units.hpp"

#include <maeul/base/words.hpp>
#include <maeul/text/encoding.hpp>

#include <algorithm>

namespace maeul::workshop {
namespace {

/// The cell whose header is one of these words, whatever follows it in parentheses.
std::optional<std::size_t> columnOf(const CsvRow& header, std::initializer_list<std::string_view> words) {
    const auto found = std::ranges::find_if(header.cells, [&](const std::string& cell) {
        const std::string title = text::withoutWidth(cell);
        return std::ranges::count(words, text::skeletonOf(title.substr(0, title.find('(')))) > 0;
    });
    return found == header.cells.end() ? std::nullopt : std::optional(found - header.cells.begin());
}

} // namespace

std::string toCsv(const Units& units) {
    constexpr std::array states{"new", "source changed", "translated"};
    std::string text = "\xEF\xBB\xBF" + csvLine({"key", concat("source (", units.sourceLocale, ')'),
                                                 concat("target (", units.locale, ')'), "state", "note"},
                                                ',', "\r\n");
    for (const auto& [key, source, target, state, note, line] : units.units)
        text += csvLine({key, *source, target, states[std::size_t(state)], note}, ',', "\r\n");
    return text;
}

std::optional<Units> fromCsv(const SheetFile& file, Problems& problems) {
    const auto targetOf = [](const CsvRow& row) { return columnOf(row, {"target", "translation"}); };
    const auto sheet = readSheet(
        file, [&](const CsvRow& row) { return columnOf(row, {"key"}) && targetOf(row) ? 2 : 0; },
        "no row has the headers \"key\" and \"target\"; start from an export of the language", problems);
    if (!sheet)
        return std::nullopt;
    const CsvRow& header = sheet->rows.front();
    const std::size_t key = *columnOf(header, {"key"}), target = *targetOf(header);
    const auto source = columnOf(header, {"source"});
    Units units;
    if (const std::string title = text::withoutWidth(header.cells[target]);
        title.find('(') < title.find(')') && title.contains(')'))
        units.locale = text::trimmed(title.substr(title.find('(') + 1, title.find(')') - title.find('(') - 1));
    for (const CsvRow& row : std::span(sheet->rows).subspan(1)) {
        const auto cell = [&](std::size_t at) { return at < row.cells.size() ? unguarded(row.cells[at]) : ""; };
        if (row.cells != header.cells)
            units.units.push_back({text::trimmed(cell(key)),
                                   source && !cell(*source).empty() ? std::optional(cell(*source)) : std::nullopt,
                                   cell(target),
                                   {},
                                   {},
                                   row.line});
    }
    return units;
}

} // namespace maeul::workshop
