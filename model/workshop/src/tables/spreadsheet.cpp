#include <maeul/workshop/spreadsheet.hpp>

#include "cell_damage.hpp"
#include "cell_writer.hpp"
#include "headers.hpp"
#include "sheet_text.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/json/equality.hpp>
#include <maeul/text/encoding.hpp>

#include <set>

namespace maeul::workshop {
namespace {

constexpr std::size_t mostProblems = 200;

bool isTotal(std::string_view id) {
    constexpr auto labels =
        std::to_array<std::string_view>({"total", "totals", "grandtotal", "sum", "합계", "총계", "총합"});
    return std::ranges::contains(labels, text::skeletonOf(id));
}

class Importer {
public:
    Importer(const Grid& grid, const std::string& file, Import& result)
        : mGrid(grid), mFile(file), mResult(result), mHeaders(grid) {}

    void run(Editing& editing, const SheetFile& file) {
        const auto sheet = readSheet(
            file, [&](const CsvRow& row) { return mHeaders.countIn(row); },
            concat("no row has the header ", inQuotes(mGrid.columns().front().name),
                   "; start from an export of the table ", mGrid.name()),
            mResult.problems);
        if (!sheet)
            return;
        const std::span<const CsvRow> rows = sheet->rows;
        mTyping.hasDecimalCommas = sheet->separator == ';';
        readHeader(rows.front());
        if (countOf(mResult.problems, Severity::Error) > 0)
            return;
        if (!sheet->endsItsLastLine && looksCutOff(rows))
            return report(codes::syntax, rows.back().line, rows.back().cells.size() - 1,
                          "the file seems to be cut short here; save it again, or end this line if it is whole");
        CellWriter writer(editing, mGrid);
        for (const CsvRow& row : rows.subspan(1))
            if (mResult.problems.size() < mostProblems && row.cells != rows.front().cells)
                readRow(writer, row);
        reportLostLetters();
        if (countOf(mResult.problems, Severity::Error) == 0)
            writer.finish();
    }

    int lineOf(const std::string& id) const { return mRows.contains(id) ? mRows.at(id).line : 1; }

private:
    void report(Code code, int line, std::size_t cell, std::string message) {
        mResult.problems.emplace_back(code, Location{mFile, line, int(cell) + 1}, std::move(message));
    }

    void readHeader(const CsvRow& header) {
        mWidth = header.cells.size();
        std::set<const Column*> named;
        for (const std::string& name : header.cells)
            named.insert(mHeaders.find(name));
        for (std::size_t cell = 0; cell < header.cells.size(); ++cell) {
            const std::string name = text::trimmed(header.cells[cell]);
            const Column* column = mHeaders.find(name);
            NearestName nearest(name);
            for (const Column& known : mGrid.columns())
                if (!column && !named.contains(&known))
                    nearest.consider(known.name);
            if (column && !mCells.emplace(column, cell).second)
                report(codes::duplicateKey, header.line, cell,
                       concat("the column ", inQuotes(column->name), " is there twice; delete one"));
            else if (!column && !name.empty())
                // A misspelt header would silently leave its column out.
                report({codes::unknownKey.name, nearest.name().empty() ? Severity::Warning : Severity::Error},
                       header.line, cell,
                       concat("the table ", mGrid.name(), " has no column ", inQuotes(name),
                              nearest.advice("it is left out")));
        }
    }

    /// A text's key may have blanks around it.
    std::string idOf(const CsvRow& row) const {
        const std::size_t cell = mCells.begin()->second;
        const std::string id = cell < row.cells.size() ? unguarded(row.cells[cell]) : "";
        return mGrid.find(id) ? id : text::trimmed(id);
    }

    /// For a last line that has no end: it alone lacks cells, or its last cell is the start of what the pack has.
    bool looksCutOff(std::span<const CsvRow> rows) const {
        const CsvRow& last = rows.back();
        const auto isShort = [&](const CsvRow& row) { return !row.cells.empty() && row.cells.size() < mWidth; };
        if (rows.size() == 1 || last.cells.empty() || (idOf(last).starts_with('#') && !mGrid.find(idOf(last))))
            return false;
        if (isShort(last) && std::ranges::count_if(rows, isShort) == 1)
            return true;
        const auto row = mGrid.find(idOf(last));
        return row && std::ranges::any_of(mCells, [&](const auto& entry) {
                   const std::string before = mGrid.cell(*row, *entry.first), after = unguarded(last.cells.back());
                   return entry.second + 1 == last.cells.size() && before.starts_with(after) &&
                          !meansTheSame(row, *entry.first, before, after);
               });
    }

    void readRow(CellWriter& writer, const CsvRow& row) {
        const auto isBlank = [](const std::string& cell) { return text::trimmed(cell).empty(); };
        const std::size_t idCell = mCells.begin()->second;
        const std::string id = idOf(row);
        const auto existing = mGrid.find(id);
        const auto isFilled = [&](const auto& entry) {
            return entry.second < row.cells.size() && !isBlank(row.cells[entry.second]);
        };
        if (std::ranges::none_of(mCells, isFilled) || (id.starts_with('#') && !existing && !isFormulaError(id)))
            return;
        if (!existing && isTotal(id))
            return report({codes::badCell.name, Severity::Warning}, row.line, idCell,
                          "this looks like a row of totals, so it is left out; a record needs another id");
        if (id.empty() && !existing)
            return report(codes::missingKey, row.line, idCell, "this row has no id; give it one, or delete the row");
        if (const auto [first, isNew] = mRows.emplace(id, row); !isNew) {
            if (first->second.cells != row.cells)
                report(codes::duplicateId, row.line, idCell,
                       concat(inQuotes(id), " is also on line ", first->second.line, "; keep one row"));
            return;
        }
        if (!std::ranges::all_of(std::span(row.cells).subspan(std::min(mWidth, row.cells.size())), isBlank))
            return report(codes::syntax, row.line, mWidth,
                          "this row has more cells than the header; put a value with a separator in quotes");

        for (const auto& [column, cell] : mCells) {
            if (cell >= row.cells.size())
                continue;
            const std::string before = existing ? mGrid.cell(*existing, *column) : "";
            std::string after = column->kind == Column::Kind::Id ? id : unguarded(row.cells[cell]);
            if (after == before)
                continue;
            // Padding is a spreadsheet's, unless the text had some of its own.
            if (isBlank(after) || text::trimmed(before) == before)
                after = text::trimmed(after);
            if (meansTheSame(existing, *column, before, after))
                continue;
            if (hasLostLetters(before, after)) {
                mLost.push_back({mFile, row.line, int(cell) + 1});
                continue;
            }
            if (std::ranges::count(after, '?') > std::ranges::count(before, '?'))
                mPerhapsLost.push_back({mFile, row.line, int(cell) + 1});
            const auto written = isFormulaError(after)
                                     ? Failure(concat(after, " is a formula's error; mend the formula"))
                                     : writer.write(id, *column, after, mTyping);
            if (written)
                mResult.changes.push_back({id, column->name, before, after, !existing});
            else
                report(codes::badCell, row.line, cell,
                       concat(column->name, " of ", inQuotes(id), ": ", written.error()));
            if (!written && column->kind == Column::Kind::Id)
                return;
        }
    }

    /// A spreadsheet respells numbers and flags, and some pad or decompose texts.
    bool meansTheSame(std::optional<std::size_t> row, const Column& column, const std::string& before,
                      const std::string& after) const {
        if (isRespelt(before, after))
            return true;
        if (!row || !column.field)
            return false;
        const json::Value value = mGrid.valueOf(*row, column);
        const auto parsed = parseCell(*column.field, after, mGrid.pack(), mTyping);
        return parsed ? *parsed && json::equal(json::Document({}, {(*parsed)->text()}).root(), value)
                      : value.is(json::Type::Number) && isRegrouped(before, after);
    }

    /// Once the file is known to have lost letters, a new "?" in an edited cell cannot be trusted.
    void reportLostLetters() {
        if (mLost.empty())
            return;
        mResult.problems.emplace_back(Code{codes::badCell.name, Severity::Warning}, mLost.front(),
                                      concat("the file has \"?\" for letters that its encoding lacks, so ",
                                             counted(mLost.size(), "cell"),
                                             " like this stayed unchanged; save it as CSV UTF-8"));
        for (const Location& place : std::span(mPerhapsLost).first(std::min(mPerhapsLost.size(), mostProblems)))
            mResult.problems.emplace_back(codes::badCell, place,
                                          "a \"?\" here may stand for a lost letter; save the file as CSV UTF-8");
    }

    const Grid& mGrid;
    const std::string& mFile;
    Import& mResult;
    Headers mHeaders;
    Typing mTyping;
    /// In the grid's order, so the id is first.
    std::map<const Column*, std::size_t> mCells;
    std::size_t mWidth = 0;
    std::map<std::string, CsvRow> mRows;
    std::vector<Location> mLost;
    std::vector<Location> mPerhapsLost;
};

} // namespace

std::string exportGrid(const Grid& grid, char separator) {
    Cells cells;
    std::ranges::transform(grid.columns(), std::back_inserter(cells), &Column::name);
    std::string text = "\xEF\xBB\xBF" + csvLine(cells, separator, "\r\n");
    for (std::size_t row = 0; row < grid.size(); ++row) {
        std::ranges::transform(grid.columns(), cells.begin(),
                               [&](const Column& column) { return grid.cell(row, column); });
        text += csvLine(cells, separator, "\r\n");
    }
    return text;
}

Import importGrid(const WorkingCopy& working, std::string_view name, const std::string& fileName,
                  std::string_view bytes, std::string_view encoding) {
    Import result;
    const auto refuse = [&](Code code, int line, std::string message) {
        result.problems.emplace_back(code, Location{fileName, line}, std::move(message));
        return std::move(result);
    };
    const auto grid = Grid::open(working.loaded(), name);

    if (!grid)
        return refuse(codes::unknownReference, 1, grid.error());

    Importer importer(*grid, fileName, result);
    auto edit = makeEdit(working, concat("Import ", fileName.substr(fileName.rfind('/') + 1)),
                         [&](Editing& editing) { importer.run(editing, {fileName, bytes, encoding}); });
    if (!edit)
        return refuse(codes::badCell, 1, edit.error());
    if (countOf(result.problems, Severity::Error) > 0 || edit->files.empty()) {
        result.edit = countOf(result.problems, Severity::Error) > 0 ? std::nullopt : std::optional(std::move(*edit));
        return result;
    }
    auto [ofLoading, ofRules] = consequencesOf(*edit, working);
    for (Problem& problem : ofLoading) {
        if (problem.severity == Severity::Error)
            result.problems.emplace_back(Code{problem.code, problem.severity},
                                         Location{fileName, importer.lineOf(problem.subject.id)},
                                         concat(problem.subject.id, ": ", problem.message));
        else
            result.consequences.push_back(std::move(problem));
    }
    append(result.consequences, std::move(ofRules));
    if (countOf(result.problems, Severity::Error) == 0)
        result.edit = std::move(*edit);
    return result;
}

} // namespace maeul::workshop
