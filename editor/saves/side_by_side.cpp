#include "side_by_side.hpp"

#include <maeul/json/pointer.hpp>

#include <algorithm>
#include <charconv>

namespace maeul::editor {
namespace {

std::vector<std::string_view> linesIn(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

/// A line that only gained or lost a neighbour is not changed.
std::string_view withoutComma(std::string_view line) {
    return line.substr(0, line.size() - (line.ends_with(',') ? 1 : 0));
}

json::Value memberOf(json::Value container, const std::string& key) {
    if (!container.is(json::Type::Array))
        return container[key];
    std::size_t index = 0;
    std::from_chars(key.data(), key.data() + key.size(), index);
    json::Value element = container.firstChild();
    for (; element && index > 0; --index)
        element = element.nextSibling();
    return element;
}

} // namespace

SideBySide::SideBySide(std::string before, std::string after)
    : mDocuments{json::Document("before", {std::move(before)}), json::Document("after", {std::move(after)})},
      mLines{linesIn(mDocuments[Before].text()), linesIn(mDocuments[After].text())} {
    if (mDocuments[Before].root() && mDocuments[After].root())
        pairValues(mDocuments[Before].root(), mDocuments[After].root());
    addRowsUpTo(int(mLines[Before].size()), int(mLines[After].size()));
}

int SideBySide::lineOf(Side side, const char* place) const {
    const auto startOf = [](std::string_view line) { return line.data(); };
    return int(std::ranges::upper_bound(mLines[side], place, {}, startOf) - mLines[side].begin()) - 1;
}

/// Keys and indices say which lines belong together. A diff of the text would have to search, and mixes villagers up.
void SideBySide::pairValues(json::Value before, json::Value after) {
    pairLines(lineOf(Before, &before.raw().front()), lineOf(After, &after.raw().front()));
    if (!before.isContainer() || before.type() != after.type())
        return;
    json::Value expected = after.firstChild();
    for (json::Value member = before.firstChild(); member; member = member.nextSibling())
        if (const json::Value match = expected.key() == member.key() ? expected : after[member.key()]) {
            pairValues(member, match);
            expected = match.nextSibling();
        }
    pairLines(lineOf(Before, &before.raw().back()), lineOf(After, &after.raw().back()));
}

/// Puts these two in one row, after rows for the lines that were passed on the way.
void SideBySide::pairLines(int before, int after) {
    if (before < mNext[Before] || after < mNext[After])
        return;
    addRowsUpTo(before, after);
    addRow(before, after);
}

void SideBySide::addRowsUpTo(int before, int after) {
    while (mNext[Before] < before || mNext[After] < after)
        addRow(mNext[Before] < before ? mNext[Before] : blank, mNext[After] < after ? mNext[After] : blank);
}

void SideBySide::addRow(int before, int after) {
    mRows.push_back({{before, after},
                     before == blank || after == blank ||
                         withoutComma(mLines[Before][before]) != withoutComma(mLines[After][after])});
    mNext = {std::max(mNext[Before], before + 1), std::max(mNext[After], after + 1)};
}

std::size_t SideBySide::rowOf(Side side, std::string_view pointer) const {
    json::Value value = mDocuments[side].root();
    for (const std::string& key : json::parsePointer(pointer).value_or(json::Path())) {
        const json::Value member = memberOf(value, key);
        if (!member)
            break;
        value = member;
    }
    const int line = value ? lineOf(side, &value.raw().front()) : 0;
    return std::size_t(std::ranges::find(mRows, line, [&](const Row& row) { return row.lines[side]; }) - mRows.begin());
}

} // namespace maeul::editor
