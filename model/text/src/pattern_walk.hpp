#pragma once

#include <unicode/messagepattern.h>

namespace maeul::text {

/// Calls `visit(begin, end)` for each stretch of a parsed pattern that is text for the reader, in order.
void forEachLiteral(const icu::MessagePattern& parsed, const auto& visit) {
    for (int i = 0; i + 1 < parsed.countParts(); ++i) {
        const icu::MessagePattern::Part& part = parsed.getPart(i);
        const UMessagePatternPartType type = part.getType();
        if (type == UMSGPAT_PART_TYPE_MSG_START || type == UMSGPAT_PART_TYPE_SKIP_SYNTAX ||
            type == UMSGPAT_PART_TYPE_INSERT_CHAR || type == UMSGPAT_PART_TYPE_REPLACE_NUMBER ||
            type == UMSGPAT_PART_TYPE_ARG_LIMIT)
            visit(part.getLimit(), parsed.getPatternIndex(i + 1));
    }
}

/// The length of a `<name>`, `</name>` or `<name/>` at this place; zero if there is none.
inline int tagLengthAt(const icu::UnicodeString& text, int at) {
    if (text[at] != u'<')
        return 0;
    const int name = at + (text[at + 1] == u'/' ? 2 : 1);
    int end = name;
    while (text[end] < 0x80 && (std::isalnum(text[end]) || text[end] == u'_'))
        ++end;
    const int close = end + (text[end] == u'/' ? 1 : 0);
    return end > name && text[close] == u'>' ? close + 1 - at : 0;
}

} // namespace maeul::text
