#include "changed_lines.hpp"

#include "common/theme.hpp"

#include <QFontDatabase>

#include <span>

namespace maeul::editor {
namespace {

using Lines = std::span<const QString>;

constexpr std::size_t longestRun = 400;
constexpr int mostLinesShown = 1000;
constexpr qsizetype mostLettersShown = 400;

/// The fewest lines to skip on each side for two in a row to agree again; one alone is too often a mere bracket.
std::pair<std::size_t, std::size_t> differingRun(Lines before, Lines after) {
    const auto twoOf = [](Lines lines) { return lines.first(std::min<std::size_t>(2, lines.size())); };
    for (std::size_t both = 1; both <= longestRun; ++both)
        for (std::size_t old = 0; old <= std::min(both, before.size()); ++old)
            if (const std::size_t fresh = both - old;
                fresh <= after.size() && std::ranges::equal(twoOf(before.subspan(old)), twoOf(after.subspan(fresh))))
                return {old, fresh};
    return {before.size(), after.size()};
}

} // namespace

ChangedLines::ChangedLines() {
    setReadOnly(true);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
}

void ChangedLines::compare(const QString& before, const QString& after) {
    clear();
    QTextCursor cursor(document());
    const auto linesOf = [](const QString& text) { return text.isEmpty() ? QStringList() : text.split('\n'); };
    const QStringList allOld = linesOf(before), allNew = linesOf(after);
    Lines old(allOld.constData(), allOld.size()), fresh(allNew.constData(), allNew.size());
    const auto take = [&](Lines& rest, std::size_t count, const QStringList& all, QChar sign, const QColor& color) {
        QTextCharFormat format;
        format.setForeground(color);
        for (const QString& line : rest.first(count))
            if (document()->blockCount() <= mostLinesShown)
                cursor.insertText(QString("%1 %2 %3\n")
                                      .arg(QString::number(&line - all.constData() + 1).rightJustified(4), sign,
                                           line.left(mostLettersShown).trimmed()),
                                  format);
        rest = rest.subspan(count);
    };
    while (!old.empty() || !fresh.empty()) {
        const std::size_t same = std::ranges::mismatch(old, fresh).in1 - old.begin();
        old = old.subspan(same);
        fresh = fresh.subspan(same);
        const auto [removed, added] = differingRun(old, fresh);
        take(old, removed, allOld, '-', theme().error);
        take(fresh, added, allNew, '+', theme().good);
    }
    if (document()->blockCount() > mostLinesShown)
        cursor.insertText("…");
    moveCursor(QTextCursor::Start);
}

} // namespace maeul::editor
