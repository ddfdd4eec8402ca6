#include <maeul/workshop/edit.hpp>

#include <algorithm>

namespace maeul::workshop {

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

} // namespace maeul::workshop
