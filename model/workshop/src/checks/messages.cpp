#include "checker.hpp"

#include <maeul/economy/screens.hpp>

namespace maeul::workshop {

static void requireTexts(Checker& checker, std::span<const MessageKind> kinds, std::string_view owner) {
    const Texts& texts = checker.pack.texts;
    for (std::size_t i = 0; i < texts.languages.size(); ++i) {
        const Origins::Language& origin = checker.origins.languages[i];
        const std::string& locale = texts.languages[i].locale();
        std::vector<std::string_view> absent;
        for (const MessageKind& kind : kinds)
            if (!origin[texts.find(kind.key)])
                absent.emplace_back(kind.key);
        const auto isSaidToBeUntranslated = [&](const Problem& problem) {
            return problem.code == codes::missingText.name && problem.location == origin.root.location();
        };
        if (absent.empty() || baseOf(texts, i) || std::ranges::any_of(checker.problems, isSaidToBeUntranslated))
            continue;
        if (2 * absent.size() > kinds.size()) {
            checker.problems.emplace_back(codes::missingText, origin.root.location(),
                                          concat(locale, " lacks ", absent.size(), " of the texts of ", owner,
                                                 ", such as ", inQuotes(absent.front()), "; add what is missing"));
            continue;
        }
        for (const std::string_view key : absent)
            checker.reportMissingText(i, key);
    }
}

void checkMessages(Checker& checker) {
    if (checker.pack.economy)
        requireTexts(checker, economyMessages(), "the economy");
    for (const auto& part : checker.pack.parts)
        requireTexts(checker, part->messages, part->key());
}

} // namespace maeul::workshop
