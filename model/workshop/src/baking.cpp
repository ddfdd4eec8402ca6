#include <maeul/workshop/baking.hpp>

#include "definitions.hpp"
#include "layers.hpp"
#include "sheet_folder.hpp"

#include <maeul/art/credits.hpp>
#include <maeul/workshop/parallel.hpp>

#include <utility>

namespace maeul::workshop {
namespace {

struct Job {
    const Character* character;
    std::vector<art::Finding> findings{};
    /// Empty if the character has errors.
    std::optional<Result<SheetFolder::Outcome>> outcome{};
};

/// The characters to bake, less those whose definitions have errors, which become the report's problems.
std::vector<Job> jobsFor(Checker& checker, const LoadedPack& loaded, const BakeRequest& request) {
    const Pack& pack = checker.pack;
    std::set<std::string> chosen;
    for (const Id<Character> id : request.characters)
        chosen.insert(definitionPath(pack, pack.characters[id].id));

    Checker rules(loaded);
    rules.problems = loaded.problems;
    checkCharacters(rules);
    std::set<std::string> faulty;
    for (const Problem& problem : loaded.problems)
        if (problem.severity == Severity::Error)
            faulty.insert(problem.location.file);
    for (const Problem& problem : rules.problems) {
        const std::string& file = problem.location.file;
        const bool isChosen = chosen.empty() ? file.starts_with(pack.settings.paths.characters) : chosen.contains(file);
        if (isChosen || file == settingsFile)
            checker.problems.push_back(problem);
        // One who lacks their role's tool or animation can still be drawn.
        if (isChosen && problem.severity == Severity::Error && problem.location.pointer.starts_with("/animations/"))
            faulty.insert(file);
    }
    std::vector<Job> jobs;
    for (const Character& character : pack.characters)
        if ((chosen.empty() || std::ranges::contains(request.characters, pack.characters.idOf(character))) &&
            !faulty.contains(definitionPath(pack, character.id)))
            jobs.push_back({&character});
    return jobs;
}

/// Rows are taken out only if this bake speaks for every sheet in the folder. Otherwise the file only grows.
void writeCredits(const art::Credits& credits, const SheetFolder& folder, bool hadSheets, BakeReport& report) {
    std::set<std::string_view> ours(report.baked.begin(), report.baked.end());
    ours.insert(report.unchanged.begin(), report.unchanged.end());
    const bool coversAll = std::ranges::all_of(folder.list(), [&](std::string_view name) {
        return !name.ends_with(".png") || ours.contains(name.substr(0, name.find('.')));
    });
    const std::string earlier = folder.read(creditsFile).bytes;
    if (const std::string csv = credits.csv(coversAll && hadSheets ? art::withoutBakedRows(earlier) : earlier);
        csv != earlier)
        if (auto problem = folder.write(creditsFile, csv))
            report.problems.push_back(std::move(*problem));

    for (const std::string& item : credits.uncredited())
        report.problems.emplace_back(
            codes::uncredited, folder.locationOf(creditsFile),
            concat("the library gives no author or licence for ", item, "; find out its terms before you ship it"));
    if (const auto files = credits.withoutDrm(); !files.empty())
        report.problems.emplace_back(codes::noDrmLicence, folder.locationOf(creditsFile),
                                     concat("the licences of ", listed(files),
                                            " forbid DRM or demand the GPL, which matters in app stores; "
                                            "ask their authors, or use other layers"));
}

} // namespace

BakeReport bakeCharacters(const LoadedPack& loaded, const DiskFiles& files, const BakeRequest& request) {
    Checker checker(loaded);
    const auto layers = openLayers(checker.pack, files, request.layers, checker.problems);
    if (!layers)
        return {{}, {}, std::move(checker.problems)};
    const DiskFiles elsewhere(request.out.value_or(""));
    const std::string& sheets = checker.pack.settings.paths.sheets;
    const SheetFolder folder = request.out
                                   ? SheetFolder(elsewhere, ".", toUtf8(std::filesystem::absolute(*request.out)), {})
                                   : SheetFolder(files, sheets, sheets, request.sink);
    const bool hadSheets = std::ranges::any_of(folder.list(), [](const auto& name) { return name.ends_with(".png"); });
    std::error_code error;
    const bool packLayers =
        !request.layers ||
        std::filesystem::equivalent(*request.layers, files.pathOf(checker.pack.settings.paths.layers), error);

    std::vector<Job> jobs = jobsFor(checker, loaded, request);
    art::Credits credits;
    std::mutex mutex;
    std::size_t done = 0;
    forEachInParallel(jobs.size(), [&](std::size_t i) {
        Job& job = jobs[i];
        const art::BakePlan plan = layers->plan(*job.character);
        const Stamp stamp{art::definitionHash(*job.character).hex(), plan.layersHash().hex(), {}, packLayers, {}};
        job.findings = plan.outfit.findings;
        if (!plan.outfit.hasErrors())
            job.outcome = folder.update(plan, stamp, request.force, !request.characters.empty());
        const std::lock_guard lock(mutex);
        if (job.outcome && job.outcome->has_value() && !(*job.outcome)->problem)
            credits.add(plan);
        if (request.progress)
            request.progress(++done, jobs.size());
    });

    BakeReport report;
    FindingReporter reporter(checker);
    bool isUnwritable = false;
    for (const auto& [character, findings, outcome] : jobs) {
        reporter.add(*character, findings);
        if (!outcome)
            continue;
        if (!outcome->has_value()) {
            reporter.add(*character,
                         std::array{art::Finding{codes::badPicture, character->layers.size(), "", outcome->error()}});
        } else if (const auto& problem = (*outcome)->problem) {
            // A full disk or a read-only folder is one problem.
            if (problem->code != codes::cannotWrite.name || !std::exchange(isUnwritable, true))
                checker.problems.push_back(*problem);
        } else {
            reporter.addGaps(*character, (*outcome)->gaps);
            ((*outcome)->wasBaked ? report.baked : report.unchanged).push_back(character->id);
        }
    }
    reporter.finish();
    report.problems = std::move(checker.problems);
    if (!report.baked.empty() || !report.unchanged.empty())
        writeCredits(credits, folder, hadSheets, report);
    checker.pack.settings.apply(report.problems);
    return report;
}

} // namespace maeul::workshop
