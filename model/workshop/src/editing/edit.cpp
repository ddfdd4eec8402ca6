#include <maeul/workshop/edit.hpp>

#include <maeul/base/words.hpp>

#include <algorithm>

namespace maeul::workshop {
namespace {

/// How many lines it wrote.
std::int64_t writeLines(std::string& out, char mark, std::string_view text) {
    std::int64_t count = 0;
    for (; !text.empty(); ++count) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        out += concat(mark, text.substr(0, end), text[end - 1] == '\n' ? "" : "\n\\ No newline at end of file\n");
        text.remove_prefix(end);
    }
    return count;
}

std::string hunksOf(const FileEdit& file, std::string_view text) {
    const auto startOfLine = [&](std::size_t at) { return at == 0 ? 0 : text.rfind('\n', at - 1) + 1; };
    const auto endOfLine = [&](std::size_t at) { return std::min(text.find('\n', at), text.size() - 1) + 1; };
    std::string hunks;
    std::int64_t line = 1, shift = 0;
    std::size_t counted = 0;
    for (auto splice = file.splices.begin(); splice != file.splices.end();) {
        const std::size_t begin = startOfLine(splice->offset);
        std::size_t copied = begin, end = begin;
        std::string lines;
        // Splices on one line share a hunk.
        do {
            lines += concat(text.substr(copied, splice->offset - copied), splice->inserted);
            copied = splice->offset + splice->removed.size();
            end = endOfLine(copied);
        } while (++splice != file.splices.end() && (splice->offset < end || end == text.size()));
        lines += text.substr(copied, end - copied);

        // A line that was only added after, or taken from before, is no change.
        std::string_view old = text.substr(begin, end - begin), next = lines;
        line += std::count(text.begin() + counted, text.begin() + begin, '\n');
        counted = begin;
        std::int64_t first = line;
        for (std::size_t size; (size = old.find('\n') + 1) > 0 && next.starts_with(old.substr(0, size)); ++first) {
            old.remove_prefix(size);
            next.remove_prefix(size);
        }
        std::string body;
        const std::int64_t removed = writeLines(body, '-', old), added = writeLines(body, '+', next);
        hunks += concat("@@ -", first - (removed == 0), ',', removed, " +", first + shift - (added == 0), ',', added,
                        " @@\n", body);
        shift += added - removed;
    }
    return hunks;
}

} // namespace

Content contentOf(const json::Document& document) {
    return document.isMissing() ? Content() : document.text();
}

FileEdit FileEdit::between(std::string path, const Content& before, const Content& after) {
    FileEdit edit{std::move(path), before.has_value(), after.has_value()};
    std::string_view old = before ? *before : std::string_view(), next = after ? *after : std::string_view();
    const auto offset = std::size_t(std::ranges::mismatch(old, next).in1 - old.begin());
    old.remove_prefix(offset);
    next.remove_prefix(offset);
    const auto tail =
        std::size_t(std::mismatch(old.rbegin(), old.rend(), next.rbegin(), next.rend()).first - old.rbegin());
    old.remove_suffix(tail);
    next.remove_suffix(tail);
    if (!old.empty() || !next.empty())
        edit.splices.push_back({offset, std::string(old), std::string(next)});
    return edit;
}

FileEdit FileEdit::inverse() const {
    FileEdit back{path, exists, existed};
    std::size_t removed = 0, inserted = 0;
    for (const Splice& splice : splices) {
        back.splices.push_back({splice.offset - removed + inserted, splice.inserted, splice.removed});
        removed += splice.removed.size();
        inserted += splice.inserted.size();
    }
    return back;
}

Content FileEdit::appliedTo(const Content& before) const {
    if (!exists)
        return {};
    const std::string_view text = before ? *before : std::string_view();
    std::string after;
    after.reserve(text.size());
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        after.append(text.substr(copied, splice.offset - copied)).append(splice.inserted);
        copied = splice.offset + splice.removed.size();
    }
    return std::move(after.append(text.substr(copied)));
}

std::string diffOf(const Edit& edit, const Files& before) {
    std::string diff;
    for (const FileEdit& file : edit.files) {
        const std::string old = file.existed ? "a/" + file.path : "/dev/null";
        const std::string next = file.exists ? "b/" + file.path : "/dev/null";
        diff += file.path.ends_with(".png")
                    ? concat("Binary files ", old, " and ", next, " differ\n")
                    : concat("--- ", old, "\n+++ ", next, '\n', hunksOf(file, before.read(file.path).bytes));
    }
    return diff;
}

} // namespace maeul::workshop
