#include <maeul/text/message_check.hpp>

#include <unicode/messagepattern.h>
#include <unicode/msgfmt.h>

#include <set>

namespace maeul::text {
namespace {

std::string describe(UErrorCode status, const UParseError& where) {
    if (status == U_UNMATCHED_BRACES)
        return "a brace is not closed";
    if (status == U_DEFAULT_KEYWORD_MISSING)
        return "a plural or select has no \"other\" case";
    std::string near;
    icu::UnicodeString(where.postContext).toUTF8String(near);
    return near.empty() ? "an argument is malformed" : "an argument is malformed at \"" + near + '"';
}

} // namespace

PatternFacts examinePattern(std::string_view pattern) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(pattern);
    UErrorCode status = U_ZERO_ERROR;
    UParseError where{};
    const icu::MessagePattern parsed(text, &where, status);
    if (U_FAILURE(status))
        return {describe(status, where), {}};

    std::set<std::string> names;
    bool hasTypes = false;
    for (int i = 0; i < parsed.countParts(); ++i) {
        const icu::MessagePattern::Part& part = parsed.getPart(i);
        hasTypes |= part.getType() == UMSGPAT_PART_TYPE_ARG_TYPE;
        if (part.getType() == UMSGPAT_PART_TYPE_ARG_NAME || part.getType() == UMSGPAT_PART_TYPE_ARG_NUMBER) {
            std::string name;
            names.insert(parsed.getSubstring(part).toUTF8String(name));
        }
    }
    // The grammar allows any word as a type, as in `{n, numbr}`. Only compiling tells.
    if (hasTypes) {
        const icu::MessageFormat compiled(text, icu::Locale::getEnglish(), status);
        if (U_FAILURE(status))
            return {"an argument has an unknown type or style", {}};
    }
    return {std::nullopt, {names.begin(), names.end()}};
}

} // namespace maeul::text
