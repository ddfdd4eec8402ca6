#include <maeul/workshop/check.hpp>

#include "checker.hpp"

#include <maeul/workshop/translations.hpp>

namespace maeul::workshop {
namespace {

void checkEveryText(Checker& checker, const LoadedPack& loaded) {
    checkTexts(checker);
    checkMessages(checker);
    checkPatterns(checker);
    checkTranslations(checker, loaded);
    std::erase_if(checker.problems, [&](const Problem& problem) {
        const TextSettings& settings = checker.pack.settings.texts;
        const auto place = settings.prefixes.empty() ? std::nullopt : textPlaceOf(loaded, problem);
        return place && !place->key.empty() && !settings.isChecked(place->key);
    });
    applyWaivers(checker, loaded, true);
}

Checker withRulesChecked(const LoadedPack& loaded) {
    Checker checker(loaded);
    checker.problems = loaded.problems;
    checkPersonaRules(checker);
    checkRoster(checker);
    checkCharacters(checker);
    checkEconomy(checker);
    checkEveryText(checker, loaded);
    return checker;
}

Problems conclude(Checker checker) {
    explainChangedIds(checker);
    checker.pack.settings.apply(checker.problems);
    return std::move(checker.problems);
}

} // namespace

std::vector<std::vector<std::string_view>> castByRole(const Pack& pack) {
    std::vector<std::vector<std::string_view>> cast;
    for (const Role& role : pack.roles)
        cast.push_back({role.characterId()});
    for (const Candidate& candidate : pack.candidates)
        if (candidate.role)
            cast[candidate.role.index].emplace_back(candidate.id);
    return cast;
}

json::Value elementAt(json::Value list, std::size_t index) {
    for (const json::Value element : list)
        if (index-- == 0)
            return element;
    return list;
}

Problems checkRules(const LoadedPack& loaded) {
    return conclude(withRulesChecked(loaded));
}

Problems checkPersonas(const LoadedPack& loaded) {
    Checker checker(loaded);
    const Paths& paths = loaded.pack->settings.paths;
    for (const Problem& problem : loaded.problems)
        if (const std::string& file = problem.location.file;
            file == settingsFile || file == paths.roles || file == paths.roster || file == paths.personas)
            checker.problems.push_back(problem);
    checkPersonaRules(checker);
    return conclude(std::move(checker));
}

Problems checkLanguages(const LoadedPack& loaded) {
    Checker checker(loaded);
    const Paths& paths = loaded.pack->settings.paths;
    // The tables say which texts are needed, so their errors count too.
    for (const Problem& problem : loaded.problems)
        if (const std::string& file = problem.location.file;
            !file.starts_with(paths.characters + '/') &&
            (problem.severity == Severity::Error || file == paths.translations))
            checker.problems.push_back(problem);
    checkEveryText(checker, loaded);
    return conclude(std::move(checker));
}

Problems checkEverything(const LoadedPack& loaded, const DiskFiles& files, const std::filesystem::path& cacheFile) {
    Checker checker = withRulesChecked(loaded);
    append(checker.problems, checkPictures(loaded, files, cacheFile));
    return conclude(std::move(checker));
}

std::string summaryOf(const Problems& problems) {
    std::string summary;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
        if (const std::size_t count = countOf(problems, severity))
            summary += concat(summary.empty() ? "" : ", ", counted(count, nameOf(severity)));
    return summary.empty() ? "no problems" : summary;
}

} // namespace maeul::workshop
