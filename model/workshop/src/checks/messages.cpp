#include "checker.hpp"

#include <maeul/economy/screens.hpp>

namespace maeul::workshop {

void checkMessages(Checker& checker) {
    const Texts& texts = checker.pack.texts;
    for (std::size_t i = 0; i < texts.languages.size() && checker.pack.economy; ++i) {
        const Origins::Language& origin = checker.origins.languages[i];
        const std::string& locale = texts.languages[i].locale();
        std::vector<std::string_view> absent;
        for (const MessageKind& kind : economyMessages())
            if (!origin[texts.find(kind.key)])
                absent.emplace_back(kind.key);
        const auto isSaidToBeUntranslated = [&](const Problem& problem) {
            return problem.code == codes::missingText.name && problem.location == origin.root.location();
        };
        if (absent.empty() || baseOf(texts, i) || std::ranges::any_of(checker.problems, isSaidToBeUntranslated))
            continue;
        if (2 * absent.size() > economyMessages().size()) {
            checker.problems.emplace_back(codes::missingText, origin.root.location(),
                                          concat(locale, " lacks ", absent.size(), " of the economy's texts, such as ",
                                                 inQuotes(absent.front()), "; add what is missing"));
            continue;
        }
        for (const std::string_view key : absent)
            checker.reportMissingText(i, key);
    }
}

} // namespace maeul::workshop
