#include <maeul/workshop/adoption.hpp>

#include "survey.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/display/animations.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/editing.hpp>

namespace maeul::workshop {
namespace {

using json::Type;
using json::Value;
using Json = nlohmann::ordered_json;

void proposeArt(const Survey& survey, Proposal& proposal) {
    if (const auto* characters = fullestOf(survey.characters))
        proposal.settings["tables"]["characters"] = {{"file", characters->first},
                                                     {"supply", {{"*", {{"name", ""}, {"description", ""}}}}}};
    const auto* sheets = fullestOf(survey.sheets);
    if (!sheets)
        return;
    Json& layout = proposal.settings["tables"]["sheets"] = {{"file", sheets->first}};
    const Value portrait = sheets->second.front()["portrait"];
    for (const auto& [ours, theirs] :
         {std::pair("column", "col"), {"column", "frame"}, {"width", "w"}, {"height", "h"}})
        if (portrait[theirs] && !portrait[ours])
            layout["fields"][concat("portrait.", ours)] = concat("portrait.", theirs);
    if (!portrait["row"] || parseWhole(portrait["y"].raw()) >= standardCell)
        proposal.settings["sheets"]["portraitFrom"] = "sheet";
}

/// The nearest to the top.
Value versionIn(Value save) {
    std::vector queue{save};
    for (std::size_t next = 0; next < queue.size(); ++next)
        for (const Value member : queue[next]) {
            if (member.is(Type::Number) && (member.key() == "v" || mentionsAny(member.key(), {"version", "schema"})))
                return member;
            if (member.is(Type::Object))
                queue.push_back(member);
        }
    return {};
}

void proposeSaves(const Survey& survey, Proposal& proposal) {
    if (const auto* saves = fullestOf(survey.saves)) {
        const Value villagers = saves->second.front();
        proposal.settings["paths"]["saves"] = saves->first;
        if (const Value version = versionIn(villagers.document().root()))
            proposal.settings["save"]["version"] = version.pointer();
        if (villagers.parent())
            proposal.settings["save"]["villagers"] = villagers.pointer();
    }
    proposal.settings["save"]["ownMigrations"] = true;
}

std::string textOf(const Proposal& proposal) {
    return json::Tree::parse(proposal.settings.dump(-1, ' ', false, Json::error_handler_t::replace)).text();
}

LoadedPackPtr loadWith(const Proposal& proposal, const WorkingCopy& repository) {
    PackFiles files = repository.files();
    files.lay(std::string(settingsFile), textOf(proposal));
    return repository.load(files);
}

/// A key that has one of our names, but that we cannot read in most records, means something else to the game.
void hideMisreadFields(const LoadedPack& loaded, Proposal& proposal) {
    std::map<std::pair<std::string, std::string>, Ids> recordsByField;
    for (const Problem& problem : loaded.problems) {
        const json::Path path = json::parsePointer(problem.location.pointerInOurShape()).value_or(json::Path());
        if (problem.severity == Severity::Error && problem.location.pointerInView && path.size() > 2 &&
            path[2] != "id" && path[2] != "role" && path[2] != "kind")
            recordsByField[{problem.subject.table, path[2]}].insert(problem.subject.id);
    }
    for (const TableKind table : {TableKind::Roles, TableKind::Roster, TableKind::Personas})
        for (const auto& [field, records] : recordsByField)
            if (field.first == nameOf(table) && 2 * records.size() > loaded.pack->table(table).size()) {
                Json& fields = proposal.settings["tables"][field.first]["fields"];
                proposal.guesses.push_back(concat("/tables/", field.first, "/fields/", field.second));
                const Json before = std::exchange(fields, {{field.second, ""}});
                for (const auto& entry : before.items())
                    if (!entry.key().starts_with(field.second))
                        fields[entry.key()] = entry.value();
            }
}

/// So does a file that only happens to be where one of ours would be.
void leaveOutMisreadFiles(const LoadedPack& loaded, Proposal& proposal) {
    const Paths& paths = loaded.pack->settings.paths;
    std::vector<std::pair<std::string_view, std::string>> parts{{"economy", paths.economy},
                                                                {"migrations", paths.migrations}};
    for (const TableKind table : {TableKind::Characters, TableKind::Items, TableKind::Worksites, TableKind::Mines,
                                  TableKind::Recipes, TableKind::Projects, TableKind::Dungeons})
        parts.emplace_back(nameOf(table), paths.of(table));
    for (const auto& [part, path] : parts) {
        Ids misread;
        for (const Problem& problem : loaded.problems)
            if (problem.severity == Severity::Error && problem.location.file.starts_with(path))
                misread.insert(problem.location.file);
        if (2 * misread.size() > (path == paths.characters ? loaded.pack->characters.size() : 0))
            proposal.settings["without"].push_back(part);
    }
}

std::vector<Adoption::Finding> findingsOf(const Pack& pack, const Survey& survey) {
    const Settings& settings = pack.settings;
    std::vector<Adoption::Finding> findings;
    for (std::size_t i = 0; i < tableCount; ++i) {
        const auto& layout = settings.tables.byKind[i];
        const std::size_t count = pack.table(TableKind(i)).size();
        const std::string pointer = layout ? layout->pointer.value_or("") : "";
        const std::string place = layout && layout->onlySupplied
                                      ? std::string(settingsFile)
                                      : concat(settings.paths.of(TableKind(i)), pointer.empty() ? "" : " ", pointer);
        findings.push_back({std::string(nameOf(TableKind(i))), count == 0 ? "" : place, count});
    }
    findings.push_back({"texts", pack.texts.languages.empty() ? "" : settings.paths.i18n, pack.texts.languages.size()});
    const auto* saves = fullestOf(survey.saves);
    findings.push_back({"saves", saves ? saves->first : "", saves ? saves->second.size() : 0});
    std::ranges::stable_partition(findings, [](const Adoption::Finding& finding) { return finding.count > 0; });
    return findings;
}

Adoption adopt(const WorkingCopy& repository) {
    if (!repository.files().read(std::string(settingsFile)).isMissing())
        throw Refusal("there is a maeul.json already; edit it, or move it away to start again");
    const Survey survey(DiskFiles(repository.files().root()));
    Proposal proposal;
    // A repository in our own shape needs no settings.
    if (repository.pack().isDamaged) {
        if (!proposeTables(survey, proposal))
            throw Refusal(concat("no JSON file here has a table of candidates with their roles; ",
                                 survey.unreadable.empty()
                                     ? "export the roster as JSON, or write maeul.json by hand"
                                     : "it may be in one that cannot be read: " + toString(survey.unreadable.front())));
        proposeTexts(survey, proposal);
        proposeArt(survey, proposal);
        proposeSaves(survey, proposal);
        const LoadedPackPtr trial = loadWith(proposal, repository);
        hideMisreadFields(*trial, proposal);
        leaveOutMisreadFiles(*trial, proposal);
    }
    const LoadedPackPtr loaded = loadWith(proposal, repository);
    const std::string text = textOf(proposal);
    return {text,
            findingsOf(*loaded->pack, survey),
            proposal.guesses,
            checkRules(*loaded),
            survey.unreadable,
            {"Adopt", {FileEdit::between(std::string(settingsFile), {}, text)}}};
}

} // namespace

Result<Adoption> proposeAdoption(const WorkingCopy& repository) {
    try {
        return adopt(repository);
    } catch (const Refusal& refusal) {
        return Failure(refusal.what());
    }
}

} // namespace maeul::workshop
