#include "checker.hpp"

#include <maeul/economy/screens.hpp>
#include <maeul/text/message_check.hpp>
#include <maeul/workshop/translations.hpp>

namespace maeul::workshop {
namespace {

using text::PatternFacts;
using text::Placeholder;

Code codeOf(text::Flaw::Kind kind) {
    constexpr std::array byKind{codes::textSyntax, codes::foreignPlaceholder, codes::hiddenPlaceholder,
                                codes::fixedParticle, codes::pluralForms};
    return byKind[std::size_t(kind)];
}

/// Such as `%s` and `%1$d`.
std::string_view printfPlaceholderIn(std::string_view text) {
    for (std::size_t at = text.find('%'); at != text.npos; at = text.find('%', at + 1)) {
        const std::size_t letter = text.substr(at + 1).find('$') == 1 ? at + 3 : at + 1;
        const bool isPercentage =
            at > 0 && (std::isdigit(static_cast<unsigned char>(text[at - 1])) || text[at - 1] == '}');
        if (!isPercentage && text.find_first_of("sd@", letter) == letter &&
            (letter + 1 == text.size() || !std::isalpha(static_cast<unsigned char>(text[letter + 1]))))
            return text.substr(at, letter + 1 - at);
    }
    return {};
}

/// Each text's own syntax, and its placeholders against what the game passes or else against the source's.
class PatternRules {
public:
    explicit PatternRules(Checker& checker)
        : mChecker(checker), mTexts(checker.pack.texts), mSource(sourceIndexOf(checker.pack)) {
        for (const Language& language : mTexts.languages)
            mExaminers.emplace_back(language.locale());
        for (const MessageKind* kind : messagesOf(checker.pack))
            mKinds[mTexts.find(kind->key).index] = kind;
    }

    void check(Id<Text> key) {
        const auto hasSyntax = [&](const Origins::Language& language) {
            const std::string_view text = language[key].string();
            return text.contains('{') || text.contains('<') || text.contains('%');
        };
        if (std::ranges::none_of(mChecker.origins.languages, hasSyntax))
            return;
        const json::Value original = mChecker.origins.languages[mSource][key];
        const PatternFacts source = mExaminers[mSource].examine(original.string());
        for (std::size_t language = 0; language < mExaminers.size(); ++language) {
            const json::Value place = mChecker.origins.languages[language][key];
            if (!place.is(json::Type::String) || isBlank(place))
                continue;
            const auto report = [&](Code code, const std::string& message) {
                mChecker.reportText(code, key, place.location(), message);
            };
            const PatternFacts facts = language == mSource ? source : mExaminers[language].examine(place.string());
            for (const text::Flaw& flaw : facts.flaws)
                report(codeOf(flaw.kind),
                       concat(flaw.kind == text::Flaw::Kind::Syntax ? "this is not ICU MessageFormat: " : "",
                              flaw.message));
            const std::string_view foreign = printfPlaceholderIn(place.string());
            if (!foreign.empty() &&
                (mChecker.useOf(key) || mKinds.contains(key.index) || printfPlaceholderIn(original.string()).empty()))
                report(codes::foreignPlaceholder,
                       concat(foreign, " is another library's style; write the placeholder's name in braces"));
            else if (const std::string fault = facts.isReadable ? faultOfArguments(key, facts) : ""; !fault.empty())
                report(codes::textArguments, fault);
            else if (facts.isReadable && source.isReadable && !isBlank(original) && original && language != mSource &&
                     !mChecker.useOf(key))
                compare(facts, source, language, mKinds.contains(key.index), report);
        }
    }

private:
    std::string faultOfArguments(Id<Text> key, const PatternFacts& facts) const {
        if (mChecker.useOf(key) && !facts.placeholders.empty())
            return "it is shown without arguments; delete the placeholder, or write a brace as '{'";
        const auto kind = mKinds.find(key.index);
        for (const Placeholder& placeholder :
             kind == mKinds.end() ? std::span<const Placeholder>() : facts.placeholders) {
            const std::vector<std::string_view>& known = kind->second->arguments;
            NearestName nearest(placeholder.name);
            for (const std::string_view name : known)
                nearest.consider(name);
            if (nearest.name() != placeholder.name)
                return concat("it is given no ", inQuotes(placeholder.name),
                              nearest.advice(known.empty() ? "it has no arguments" : "it has " + listed(known)));
            if (placeholder.needsNumber && !isNumberArgument(placeholder.name))
                return concat('{', placeholder.name,
                              "} is a text, and cannot be a number or choose a plural; write it alone in its braces");
        }
        return {};
    }

    void compare(const PatternFacts& facts, const PatternFacts& source, std::size_t language, bool mayUseMore,
                 const auto& report) {
        std::vector<std::string> lacked, added;
        for (const Placeholder& wanted : source.placeholders) {
            const Placeholder* found = facts.find(wanted.name);
            if (wanted.isPrinted && !(found && found->isPrinted))
                lacked.push_back(concat('{', wanted.name, '}'));
            else if (wanted.choosesPlural && found && found->countsAWord && !found->choosesPlural &&
                     mExaminers[language].hasPlurals())
                report(codes::pluralForms,
                       concat("the source has a plural of {", wanted.name, "}, and this language needs one too"));
            else if (found && !wanted.cases.empty() && found->needsNumber)
                report(codes::textArguments,
                       concat('{', wanted.name, "} is a text in the source, and cannot be a number here"));
        }
        for (const Placeholder& placeholder : facts.placeholders)
            if (!mayUseMore && !source.find(placeholder.name))
                added.push_back(concat('{', placeholder.name, '}'));
        for (const auto& [from, other, list] : {std::tuple(&source, &facts, &lacked), {&facts, &source, &added}})
            for (const std::string& tag : from->tags)
                if (!std::ranges::contains(other->tags, tag))
                    list->push_back(concat('<', tag, '>'));
        if (!lacked.empty() || !added.empty())
            report(codes::textArguments,
                   concat("it ", lacked.empty() ? "" : "lacks the source's " + listed(lacked),
                          lacked.empty() || added.empty() ? "" : ", and ",
                          added.empty() ? "" : concat("has ", listed(added), ", which the source does not")));
    }

    Checker& mChecker;
    const Texts& mTexts;
    std::size_t mSource;
    std::vector<text::PatternExaminer> mExaminers;
    std::map<std::uint32_t, const MessageKind*> mKinds;
};

} // namespace

void checkPatterns(Checker& checker) {
    PatternRules rules(checker);
    for (std::uint32_t key = 0; key < checker.pack.texts.keys.size(); ++key)
        rules.check({key});
}

} // namespace maeul::workshop
