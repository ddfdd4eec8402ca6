#include <maeul/art/credits.hpp>

#include <fmt/ranges.h>

namespace maeul::art {
namespace {

std::string cell(std::string_view text) {
    // A spreadsheet would run a cell that starts like a formula.
    std::string quoted = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
    for (const char c : text)
        quoted += c == '"' ? "\"\"" : std::string(1, c == '\n' || c == '\r' ? ' ' : c);
    return quoted + '"';
}

std::string cell(const std::vector<std::string>& list) {
    return cell(fmt::format("{}", fmt::join(list, ",")));
}

/// Five cells, each in quotes, with only a comma between them.
bool isBakedRow(std::string_view row) {
    std::string outsideQuotes;
    bool isQuoted = false;
    for (const char c : row) {
        if (c == '"')
            isQuoted = !isQuoted;
        // Two quotes in a row stand for one inside a cell.
        if (!isQuoted && !(c == '"' && outsideQuotes.ends_with('"')))
            outsideQuotes += c;
    }
    return outsideQuotes == R"(",",",",")";
}

} // namespace

void Credits::add(const BakePlan& plan) {
    for (const BakePlan::Block& block : plan.blocks)
        for (const BakePlan::Stroke& stroke : block.strokes) {
            if (!mSeen.insert(stroke.file).second)
                continue;
            const LayerItem& item = *plan.outfit.pieces[stroke.piece].item;
            bool isCredited = false;
            for (const Credit& credit : item.credits)
                if (credit.covers(stroke.file->path())) {
                    mCredits.insert(credit);
                    isCredited = isCredited || (!credit.authors.empty() && !credit.licenses.empty());
                }
            if (!isCredited)
                mUncredited.insert(item.id);
        }
}

std::string Credits::csv(std::string earlier) const {
    std::string text = earlier.empty() ? "filename,notes,authors,licenses,urls\n" : std::move(earlier);
    for (const Credit& credit : mCredits) {
        const std::string row = fmt::format("{},{},{},{},{}", cell(credit.file), cell(credit.notes),
                                            cell(credit.authors), cell(credit.licenses), cell(credit.urls));
        if (!text.contains(row))
            text += (text.ends_with('\n') ? "" : "\n") + row + '\n';
    }
    return text;
}

std::vector<std::string> Credits::withoutDrm() const {
    std::vector<std::string> files;
    for (const Credit& credit : mCredits)
        if (!credit.licenses.empty() && !credit.allowsDrm() && (files.empty() || files.back() != credit.file))
            files.push_back(credit.file);
    return files;
}

std::string withoutBakedRows(std::string_view csv) {
    std::string kept;
    while (!csv.empty()) {
        const std::string_view line = csv.substr(0, std::min(csv.find('\n'), csv.size() - 1) + 1);
        if (!isBakedRow(line.substr(0, line.find_first_of("\r\n"))))
            kept += line;
        csv.remove_prefix(line.size());
    }
    return kept;
}

} // namespace maeul::art
