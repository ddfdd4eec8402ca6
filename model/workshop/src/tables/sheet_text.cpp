#include "sheet_text.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/text/encoding.hpp>

#include <algorithm>

namespace maeul::workshop {

std::optional<SheetRows> readSheet(const SheetFile& file, const std::function<std::size_t(const CsvRow&)>& countColumns,
                                   const std::string& advice, Problems& problems) {
    constexpr std::size_t mostTitleBytes = 65'536;
    const auto refuse = [&](Code code, int line, std::string message, std::size_t cell = 0) {
        problems.emplace_back(code, Location{file.name, line, int(cell) + 1}, std::move(message));
        return std::nullopt;
    };
    const auto decoded = text::decode(file.bytes, file.encoding);
    if (!decoded)
        return refuse(codes::badChoice, 1,
                      concat("there is no encoding ", inQuotes(file.encoding), "; Korean Excel's is windows-949"));
    if (file.bytes.starts_with("PK\x03\x04") || file.bytes.starts_with("\xD0\xCF\x11\xE0"))
        return refuse(codes::syntax, 1, "this is a workbook; save the sheet as CSV");
    const std::string_view text = decoded->text;
    if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos)
        return refuse(codes::notUtf8, 1 + int(std::ranges::count(text.substr(0, nul), '\n')),
                      "this line has a NUL character; delete it, or if the file is UTF-16, say --encoding UTF-16LE");
    if (!decoded->isWhole)
        return refuse(codes::notUtf8, 1 + int(std::ranges::count(text, '\n')),
                      concat("the file is not ", file.encoding,
                             "; save it as CSV UTF-8, or name its encoding, as with "
                             "--encoding windows-949 for Korean Excel"));

    char separator = 0;
    std::size_t header = 0, mostColumns = 0;
    for (const char tried : concat(text.starts_with("sep=") ? text.substr(4, 1) : "", ",;\t|")) {
        const Csv start = parseCsv(text.substr(0, mostTitleBytes), tried);
        for (std::size_t row = 0; row < start.rows.size(); ++row)
            if (const std::size_t columns = countColumns(start.rows[row]); columns > mostColumns)
                std::tie(separator, header, mostColumns) = std::tuple(tried, row, columns);
    }
    if (mostColumns == 0)
        return refuse(codes::missingKey, 1, advice);
    Csv csv = parseCsv(text, separator);
    if (csv.isCutShort)
        return refuse(codes::syntax, csv.rows.back().line, "a quote here is never closed; the file may be cut short",
                      csv.rows.back().cells.size());
    csv.rows.erase(csv.rows.begin(), csv.rows.begin() + std::ptrdiff_t(header));
    return SheetRows{separator, std::move(csv.rows), text.ends_with('\n') || text.ends_with('\r')};
}

} // namespace maeul::workshop
