#include <maeul/workshop/check.hpp>

#include "checker.hpp"

namespace maeul::workshop {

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
    Checker checker(loaded);
    checker.problems = loaded.problems;
    checkPersonaRules(checker);
    checkRoster(checker);
    checkCharacters(checker);
    checkTexts(checker);
    checkEconomy(checker);
    checkMessages(checker);
    loaded.pack->settings.apply(checker.problems);
    return std::move(checker.problems);
}

Problems checkPersonas(const LoadedPack& loaded) {
    Checker checker(loaded);
    const Paths& paths = loaded.pack->settings.paths;
    for (const Problem& problem : loaded.problems)
        if (const std::string& file = problem.location.file;
            file == settingsFile || file == paths.roles || file == paths.roster || file == paths.personas)
            checker.problems.push_back(problem);
    checkPersonaRules(checker);
    loaded.pack->settings.apply(checker.problems);
    return std::move(checker.problems);
}

Problems checkEverything(const LoadedPack& loaded, const DiskFiles& files, const std::filesystem::path& cacheFile) {
    Problems problems = checkRules(loaded);
    append(problems, checkPictures(loaded, files, cacheFile));
    loaded.pack->settings.apply(problems);
    return problems;
}

std::string summaryOf(const Problems& problems) {
    std::string summary;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
        if (const std::size_t count = countOf(problems, severity))
            summary += concat(summary.empty() ? "" : ", ", counted(count, nameOf(severity)));
    return summary.empty() ? "no problems" : summary;
}

} // namespace maeul::workshop
