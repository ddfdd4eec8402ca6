#include <maeul/content/i18next.hpp>

#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/content/texts.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace maeul {
namespace {

using json::Type;
using json::Value;

constexpr auto npos = std::string_view::npos;

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// A key's texts, by the suffix of each; the plain one has none.
struct Forms {
    std::map<std::string, Value, std::less<>> bySuffix;
    bool isOrdinal = false;
};

class Translator {
public:
    void collect(Value object, const std::string& prefix) {
        constexpr auto suffixes =
            std::to_array<std::string_view>({"zero", "one", "two", "few", "many", "other", "plural"});
        for (const Value member : object) {
            std::string key = concat(prefix, member.key());
            if (member.is(Type::Object) && !isComment(member.key()))
                collect(member, key + '.');
            if (!member.is(Type::String) || isComment(member.key()))
                continue;
            const std::size_t mark = member.key().rfind('_');
            const std::string suffix(mark != npos && std::ranges::contains(suffixes, member.key().substr(mark + 1))
                                         ? member.key().substr(mark + 1)
                                         : "");
            key.resize(key.size() - suffix.size() - !suffix.empty());
            const bool isOrdinal = !suffix.empty() && key.ends_with("_ordinal");
            mTexts[key].bySuffix.emplace(suffix, member);
            mTexts[key].isOrdinal = isOrdinal;
        }
    }

    const std::map<std::string, Forms, std::less<>>& texts() const { return mTexts; }

    std::string patternOf(const Forms& forms, std::string_view count = "count", bool isInPlural = false) {
        const auto textOf = [&](std::string_view suffix) {
            return forms.bySuffix.contains(suffix) ? forms.bySuffix.find(suffix)->second : Value();
        };
        if (forms.bySuffix.size() == 1 && textOf(""))
            return translate(textOf("").string(), count, isInPlural);
        std::string pattern = concat('{', count, forms.isOrdinal ? ", selectordinal," : ", plural,");
        const auto addCase = [&](std::string_view selector, Value text) {
            if (text)
                pattern += concat(' ', selector, " {", translate(text.string(), count, true), '}');
        };
        // i18next takes _zero for 0 in every language. Before version 21, the plain key was the singular of _plural.
        addCase("=0", textOf("zero"));
        for (const std::string_view suffix : {"zero", "one", "two", "few", "many"})
            addCase(suffix, suffix == "one" && textOf("plural") ? textOf("") : textOf(suffix));
        Value other = forms.bySuffix.begin()->second;
        for (const std::string_view suffix : {"many", "", "plural", "other"})
            other = textOf(suffix) ? textOf(suffix) : other;
        addCase("other", other);
        return pattern + '}';
    }

    std::string translate(std::string_view text, std::string_view count, bool isInPlural) {
        std::string pattern, literal;
        const auto flush = [&] { pattern += quotedForIcu(std::exchange(literal, {}), isInPlural); };
        while (!text.empty()) {
            const bool isArgument = text.starts_with("{{");
            const std::size_t end = isArgument ? text.find("}}") : text.starts_with("$t(") ? text.find(')') : npos;
            const std::string part = end == npos  ? ""
                                     : isArgument ? argument(text.substr(2, end - 2), count, isInPlural)
                                                  : nested(text.substr(3, end - 3), count, isInPlural);
            if (part.empty()) {
                literal += text.front();
                text.remove_prefix(1);
                continue;
            }
            flush();
            pattern += part;
            text.remove_prefix(end + (isArgument ? 2 : 1));
        }
        flush();
        return pattern;
    }

private:
    static std::string argument(std::string_view inside, std::string_view count, bool isInPlural = false) {
        inside = trimmed(inside);
        inside.remove_prefix(inside.starts_with('-') ? 1 : 0);
        std::string name(trimmed(inside.substr(0, inside.find(','))));
        if (name.empty() || name.find_first_of("{}'") != npos)
            return {};
        // ICU allows no punctuation in a name, so user.name is user_name.
        std::ranges::replace_if(name, [](unsigned char c) { return c < 0x80 && !std::isalnum(c); }, '_');
        const bool isNumber =
            inside.contains(',') && trimmed(inside.substr(inside.find(',') + 1)).starts_with("number");
        // i18next prints a number bare unless it is asked to format it.
        const bool isBareCount = name == "count" && isInPlural;
        return concat('{', name == "count" ? count : name,
                      isNumber      ? ", number}"
                      : isBareCount ? ", number, ::group-off}"
                                    : "}");
    }

    std::string nested(std::string_view inside, std::string_view count, bool isInPlural) {
        // Texts that nest each other could otherwise grow without end.
        constexpr int deepest = 6, mostInOneText = 50;
        const std::string_view key = trimmed(inside.substr(0, inside.find(',')));
        auto found = mTexts.find(key);
        if (found == mTexts.end())
            found = mTexts.find(key.substr(key.find(':') + 1));
        mNested = mDepth == 0 ? 0 : mNested + 1;
        if (found == mTexts.end() || mDepth == deepest || mNested > mostInOneText)
            return quotedForIcu(key, isInPlural);
        const std::size_t given = inside.find("{{", inside.find("\"count\""));
        const std::string passed =
            given == npos ? "" : argument(inside.substr(given + 2, inside.find("}}", given) - given - 2), count);
        ++mDepth;
        std::string pattern = patternOf(
            found->second, passed.empty() ? count : passed.substr(1, passed.find_first_of(",}") - 1), isInPlural);
        --mDepth;
        return pattern;
    }

    std::map<std::string, Forms, std::less<>> mTexts;
    int mDepth = 0;
    int mNested = 0;
};

} // namespace

void viewAsIcu(std::span<Catalogue> language) {
    Translator translator;
    std::map<const json::Document*, std::shared_ptr<json::Document>> views;
    for (const Catalogue& catalogue : language) {
        translator.collect(catalogue.document->root(), catalogue.prefix);
        views[catalogue.document.get()] = json::Document::copyToView(catalogue.document);
    }
    for (const auto& [key, forms] : translator.texts()) {
        const auto& [firstSuffix, first] = *forms.bySuffix.begin();
        json::Document& view = *views[&first.document()];
        view.replace(view.at(first.number()), translator.patternOf(forms));
        if (!firstSuffix.empty())
            view.rename(view.at(first.number()), first.key().substr(0, first.key().rfind('_')));
        for (const auto& [suffix, text] : forms.bySuffix)
            if (json::Document& own = *views[&text.document()]; text != first)
                own.detach(own.at(text.number()));
    }
    for (Catalogue& catalogue : language)
        catalogue.document = views[catalogue.document.get()];
}

std::string icuOfI18next(std::string_view text) {
    return Translator().translate(text, "count", false);
}

bool isGatheredPlural(Value text) {
    const Value written = text.inSource();
    const auto hasForm = [&](std::string_view suffix) { return bool(written.parent()[concat(written.key(), suffix)]); };
    return written.key() != text.key() || (written != text && text.string().starts_with("{count, ") &&
                                           (hasForm("_one") || hasForm("_other") || hasForm("_plural")));
}

std::string_view writtenText(Value text) {
    return isGatheredPlural(text) ? text.string() : text.inSource().string();
}

} // namespace maeul
