#include <maeul/content/settings.hpp>

#include <algorithm>
#include <tuple>

namespace maeul {

const std::string& Paths::of(TableKind table) const {
    const std::array<const std::string*, tableCount> byTable{
        &roles, &roster, &personas, &characters, &items, &worksites, &mines, &recipes, &projects, &dungeons, &sheets};
    return *byTable[std::size_t(table)];
}

std::vector<std::string> Paths::all() const {
    return {roles,
            roster,
            personas,
            characters,
            items,
            worksites,
            mines,
            recipes,
            projects,
            dungeons,
            economy,
            migrations,
            translations,
            recordPathOf(*this),
            screens,
            wardrobe,
            village,
            overlays,
            stories,
            i18n,
            sheets,
            backgrounds,
            creatures,
            icons,
            layers,
            substitutes,
            std::string(settingsFile)};
}

void Settings::apply(Problems& problems) const {
    for (Problem& problem : problems)
        for (const auto& [code, chosen] : severity)
            if (code == problem.code)
                problem.severity = chosen;
    std::erase_if(problems, [](const Problem& problem) { return problem.severity == Severity::Off; });
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
        return std::tie(problem.location.file, problem.location.line, problem.location.column);
    });
}

} // namespace maeul
