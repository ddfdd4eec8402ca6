#include <maeul/text/pseudo.hpp>

#include "pattern_walk.hpp"
#include "unicode.hpp"

#include <maeul/base/words.hpp>
#include <maeul/text/encoding.hpp>
#include <maeul/text/message_check.hpp>

#include <unicode/uchar.h>

namespace maeul::text {
namespace {

char16_t accented(char16_t c) {
    constexpr std::u16string_view capitals = u"ÅḂÇĎÉḞĜĤÎĴĶĻṀÑÖṔǪŔŠŢÛṼŴẊÝŽ", small = u"åḃçďéḟĝĥîĵķļṁñöṕǫŕšţûṽŵẋýž";
    return c >= u'A' && c <= u'Z' ? capitals[c - u'A'] : c >= u'a' && c <= u'z' ? small[c - u'a'] : c;
}

/// Short texts grow most in translation.
icu::UnicodeString paddingFor(int letters) {
    constexpr int longestWord = 6;
    icu::UnicodeString padding;
    for (int i = 0; i < std::max(2, letters / 3); ++i)
        padding += i % longestWord == 0 ? u' ' : u'ŵ';
    return padding;
}

std::string withKeyAndArguments(std::string_view key, std::string_view pattern) {
    std::string text = asPattern(key);
    for (const Placeholder& placeholder : PatternExaminer("en").examine(pattern).placeholders)
        text += concat(" {", placeholder.name, '}');
    return text;
}

} // namespace

std::optional<Pseudo> pseudoNamed(std::string_view tag) {
    constexpr auto names = std::to_array<std::pair<std::string_view, Pseudo>>({{"pseudo", Pseudo::Long},
                                                                               {"enxa", Pseudo::Long},
                                                                               {"pseudortl", Pseudo::RightToLeft},
                                                                               {"arxb", Pseudo::RightToLeft},
                                                                               {"pseudokeys", Pseudo::Keys}});
    // Most tags are short, and need no closer look.
    const std::string skeleton = tag.size() < 5 ? "" : skeletonOf(tag);
    for (const auto& [name, kind] : names)
        if (name == skeleton)
            return kind;
    return std::nullopt;
}

std::string pseudoPattern(Pseudo kind, std::string_view key, std::string_view pattern) {
    if (kind == Pseudo::Keys)
        return withKeyAndArguments(key, pattern);
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(pattern);
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessagePattern parsed(text, nullptr, status);
    if (U_FAILURE(status))
        return std::string(pattern);

    icu::UnicodeString changed;
    int copied = 0, letters = 0;
    forEachLiteral(parsed, [&](int begin, int end) {
        changed.append(text, copied, begin - copied);
        for (copied = begin; copied < end;) {
            int next = copied + tagLengthAt(text, copied);
            while (next < end && text[copied] != u'<' && u_isalpha(text[next]))
                ++next;
            next = std::max(next, copied + 1);
            icu::UnicodeString piece(text, copied, next - copied);
            const bool isWord = u_isalpha(text[copied]);
            for (int i = 0; isWord && kind == Pseudo::Long && i < piece.length(); ++i)
                piece.setCharAt(i, accented(piece[i]));
            // A mark of its direction on either side of an override, so that the words' order turns round too.
            changed += isWord && kind == Pseudo::RightToLeft ? u"\u200F\u202E" + piece + u"\u202C\u200F" : piece;
            letters += piece.length();
            copied = next;
        }
    });
    changed.append(text, copied, text.length() - copied);
    return toUtf8(kind == Pseudo::Long ? u'[' + changed + paddingFor(letters) + u']' : u'\u200F' + changed);
}

Entries<std::string, std::string> pseudoCatalogue(Pseudo kind, const Texts& texts, const Language& source) {
    Entries<std::string, std::string> catalogue;
    for (std::uint32_t key = 0; key < texts.keys.size(); ++key)
        if (const std::string_view text = source.find({key}); !text.empty())
            catalogue.emplace_back(texts.keys[key], pseudoPattern(kind, texts.keys[key],
                                                                  source.hasArguments({key}) ? text : asPattern(text)));
    return catalogue;
}

PackPtr withPseudoLocale(const PackPtr& pack, std::string_view tag) {
    const auto kind = pseudoNamed(tag);
    const Language* source = pack->sourceLanguage();
    if (!kind || !source || pack->texts.exactly(tag))
        return pack;
    const auto copy = std::make_shared<Pack>(*pack);
    Language& language = copy->texts.languages.emplace_back(std::string(tag), true);
    for (const auto& [key, pattern] : pseudoCatalogue(*kind, pack->texts, *source))
        language.set(pack->texts.find(key), pattern);
    return copy;
}

} // namespace maeul::text
