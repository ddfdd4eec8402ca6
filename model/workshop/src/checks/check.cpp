#include <maeul/workshop/check.hpp>

#include "checker.hpp"

#include <maeul/workshop/parallel.hpp>
#include <maeul/workshop/translations.hpp>

namespace maeul::workshop {
namespace {

using Rules = std::function<void(Checker&)>;

/// Runs groups of rules on every core. A rule sees the problems from before, and those of its own group.
void runGroups(const std::vector<std::vector<Rules>>& groups, Checker& checker) {
    std::vector<Checker> checkers(groups.size(), checker);
    forEachInParallel(groups.size(), [&](std::size_t i) {
        for (const Rules& rules : groups[i])
            rules(checkers[i]);
    });
    const auto known = std::ssize(checker.problems);
    for (Checker& own : checkers)
        std::move(own.problems.begin() + known, own.problems.end(), std::back_inserter(checker.problems));
}

/// With the groups of rules that do not concern texts.
void checkEveryText(Checker& checker, const LoadedPack& loaded, std::vector<std::vector<Rules>> groups = {}) {
    groups.insert(groups.end(), {{checkTexts, checkMessages, [&](Checker& own) { checkTranslations(own, loaded); }},
                                 {checkPatterns},
                                 {checkSameTexts}});
    runGroups(groups, checker);
    std::erase_if(checker.problems, [&](const Problem& problem) {
        const TextSettings& settings = checker.pack.settings.texts;
        const auto place = settings.prefixes.empty() ? std::nullopt : textPlaceOf(loaded, problem);
        return place && !place->key.empty() && !settings.isChecked(place->key);
    });
    applyWaivers(checker, loaded, true);
}

void checkParts(Checker& checker) {
    for (const auto& check : checker.origins.partChecks)
        check(checker.problems);
}

Checker withRulesChecked(const LoadedPack& loaded, std::vector<std::vector<Rules>> groups = {}) {
    Checker checker(loaded);
    checker.problems = loaded.problems;
    groups.push_back({checkPersonaRules, checkRoster, checkCharacters, checkEconomy, checkParts});
    checkEveryText(checker, loaded, std::move(groups));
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
    const Rules pictures = [&](Checker& own) { append(own.problems, checkPictures(loaded, files, cacheFile)); };
    return conclude(withRulesChecked(loaded, {{pictures}}));
}

std::string summaryOf(const Problems& problems) {
    std::string summary;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
        if (const std::size_t count = countOf(problems, severity))
            summary += concat(summary.empty() ? "" : ", ", counted(count, nameOf(severity)));
    return summary.empty() ? "no problems" : summary;
}

} // namespace maeul::workshop
