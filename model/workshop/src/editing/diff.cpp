#include <maeul/workshop/edit.hpp>

#include <maeul/base/words.hpp>

#include <unordered_map>

namespace maeul::workshop {
namespace {

using Lines = std::span<const std::string_view>;

/// With their line ends.
std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (; !text.empty(); text.remove_prefix(lines.back().size()))
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    return lines;
}

/// How many lines of each come before the nearest one that they share.
std::pair<std::size_t, std::size_t> untilShared(Lines old, Lines next) {
    std::unordered_map<std::string_view, std::size_t> inOld, inNext;
    for (std::size_t i = 0; i < std::max(old.size(), next.size()); ++i) {
        if (i < old.size() && inNext.contains(old[i]))
            return {i, inNext[old[i]]};
        if (i < old.size())
            inOld.emplace(old[i], i);
        if (i < next.size() && inOld.contains(next[i]))
            return {inOld[next[i]], i};
        if (i < next.size())
            inNext.emplace(next[i], i);
    }
    return {old.size(), next.size()};
}

std::string marked(char mark, Lines lines) {
    std::string text;
    for (const std::string_view line : lines)
        text += concat(mark, line, line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
    return text;
}

std::string hunksBetween(Lines old, Lines next) {
    const auto range = [](std::size_t start, std::size_t size) { return concat(start + (size > 0), ',', size); };
    std::string hunks;
    for (std::size_t i = 0, j = 0;;) {
        for (; i < old.size() && j < next.size() && old[i] == next[j]; ++j)
            ++i;
        const auto [removed, added] = untilShared(old.subspan(i), next.subspan(j));
        if (removed + added == 0)
            return hunks;
        hunks += concat("@@ -", range(i, removed), " +", range(j, added), " @@\n", marked('-', old.subspan(i, removed)),
                        marked('+', next.subspan(j, added)));
        i += removed;
        j += added;
    }
}

} // namespace

std::string diffOf(const Edit& edit, const Files& before) {
    std::string diff;
    for (const FileEdit& file : edit.files) {
        const std::string from = file.existed ? "a/" + file.path : "/dev/null";
        const std::string to = file.exists ? "b/" + file.path : "/dev/null";
        if (file.path.ends_with(".png")) {
            diff += concat("Binary files ", from, " and ", to, " differ\n");
            continue;
        }
        // Without a tab, patch ends a name at its first space.
        const std::string_view end = !file.path.contains(' ') ? "\n" : "\t\n";
        const std::string old = before.read(file.path).bytes, next = file.appliedTo(old).value_or("");
        diff += concat("--- ", from, end, "+++ ", to, end, hunksBetween(linesOf(old), linesOf(next)));
    }
    return diff;
}

} // namespace maeul::workshop
