#include "checker.hpp"

#include <maeul/economy/screens.hpp>
#include <maeul/text/message_check.hpp>

namespace maeul::workshop {
namespace {

void checkPattern(Checker& checker, const MessageKind& kind, json::Value place) {
    const text::PatternFacts facts = text::examinePattern(place.string());
    if (facts.syntaxError)
        checker.problems.emplace_back(codes::textSyntax, place.location(),
                                      concat(inQuotes(kind.key), " is not ICU MessageFormat: ", *facts.syntaxError));
    for (const std::string_view known : kind.arguments)
        if (!facts.syntaxError && place.string().find(concat("'{", known)) != std::string_view::npos &&
            std::ranges::count(facts.arguments, known) == 0)
            checker.problems.emplace_back(codes::textSyntax, place.location(),
                                          concat("an apostrophe hides the placeholder {", known, "} of ",
                                                 inQuotes(kind.key), "; write ’ or two apostrophes"));
    for (const std::string& argument : facts.arguments) {
        NearestName nearest(argument);
        for (const std::string_view known : kind.arguments)
            nearest.consider(known);
        if (nearest.name() != argument)
            checker.problems.emplace_back(
                codes::textArguments, place.location(),
                concat(inQuotes(kind.key), " is given no ", inQuotes(argument),
                       nearest.advice(kind.arguments.empty() ? "it has no arguments"
                                                             : "it has " + listed(kind.arguments))));
    }
}

} // namespace

void checkMessages(Checker& checker) {
    if (!checker.pack.economy)
        return;
    const Texts& texts = checker.pack.texts;
    for (std::size_t i = 0; i < texts.languages.size(); ++i) {
        const Language& language = texts.languages[i];
        const Origins::Language& origin = checker.origins.languages[i];
        std::vector<std::string> absent;
        for (const MessageKind& kind : economyMessages()) {
            const Id<Text> key = texts.find(kind.key);
            const json::Value place = key.index < origin.texts.size() ? origin.texts[key.index] : json::Value();
            if (!place || (place.is(json::Type::String) && place.string().empty()))
                absent.push_back(inQuotes(kind.key));
            else if (place.string().find('{') != std::string_view::npos)
                checkPattern(checker, kind, place);
        }
        const auto isSaidToBeUntranslated = [&](const Problem& problem) {
            return problem.location.file == origin.root.location().file && problem.code == codes::missingText.name &&
                   problem.subject.id.empty();
        };
        if (absent.empty() || isRegional(texts, language) ||
            std::ranges::any_of(checker.problems, isSaidToBeUntranslated))
            continue;
        constexpr std::size_t mostNamed = 5;
        if (const std::size_t count = absent.size(); count > mostNamed) {
            absent.resize(mostNamed - 1);
            absent.push_back(concat(count - absent.size(), " more of the economy's"));
        }
        checker.problems.emplace_back(
            codes::missingText, origin.root.location(),
            concat(language.locale(), " has no text ", listed(absent, "or"), "; add what is missing"));
    }
}

} // namespace maeul::workshop
