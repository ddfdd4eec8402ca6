#include "checker.hpp"

namespace maeul::workshop {
namespace {

/// Pairing new ids with old ones takes the product of their numbers.
constexpr std::size_t maxStrangers = 200;

json::Value assignmentsOf(const Checker& checker) {
    return checker.origins.of(TableKind::Personas).root["assignments"];
}

/// Candidates whom no other file knows: they have no name, no persona and no look.
std::vector<const Candidate*> findStrangers(const Checker& checker) {
    const Pack& pack = checker.pack;
    std::vector<const Candidate*> strangers;
    for (const Candidate& candidate : pack.candidates) {
        const auto namesThem = [&](const Language& language) { return !language.find(candidate.name).empty(); };
        if (strangers.size() < maxStrangers && std::ranges::none_of(pack.texts.languages, namesThem) &&
            checker.origins.assignments[pack.candidates.idOf(candidate).index].key() != candidate.id &&
            !pack.characters.find(candidate.id))
            strangers.push_back(&candidate);
    }
    return strangers;
}

/// Ids that the roster lacks, but that have a name and a persona; or a name and a look, in a pack without personas.
std::vector<std::string_view> findFormerIds(const Checker& checker) {
    const Pack& pack = checker.pack;
    std::vector<std::string_view> ids;
    for (const json::Value entry : assignmentsOf(checker))
        ids.push_back(entry.key());
    if (!pack.personas.isLoaded())
        for (const Character& character : pack.characters)
            ids.emplace_back(character.id);
    std::erase_if(
        ids, [&](std::string_view id) { return pack.candidates.find(id) || !mayBeNamed(pack, TableKind::Roster, id); });
    return ids;
}

void explain(Checker& checker, const Candidate& candidate, std::string_view formerId) {
    const json::Value formerEntry = assignmentsOf(checker)[formerId];
    std::erase_if(checker.problems, [&](const Problem& problem) {
        const auto is = [&](Code code) { return problem.code == code.name; };
        if (is(codes::unusedText))
            return std::ranges::any_of(
                textKindsOf(checker.pack.settings, TableKind::Roster),
                [&](const TextKind& kind) { return problem.message.starts_with(inQuotes(kind.keyOf(formerId))); });
        if (problem.subject.table != nameOf(TableKind::Roster))
            return false;
        if (problem.subject.id == formerId)
            return is(codes::unknownReference) && formerEntry && problem.location == formerEntry.keyLocation();
        return problem.subject.id == candidate.id && (is(codes::personaMissing) || is(codes::missingText) ||
                                                      is(codes::missingCharacter) || is(codes::awaitingSheet));
    });
    const Pack& pack = checker.pack;
    std::vector<std::string> places{"the texts in " + pack.settings.paths.i18n};
    if (formerEntry)
        places.push_back("the entry in " + pack.settings.paths.personas);
    if (pack.characters.find(formerId))
        places.push_back("the definition in " + pack.settings.paths.characters);
    checker.report(codes::unknownReference, candidate, checker.originOf(pack.candidates, candidate).value["id"],
                   concat("only the roster knows ", inQuotes(candidate.id), ", and it lacks ", inQuotes(formerId),
                          "; change the id back, or also rename ", listed(places)));
}

} // namespace

void explainChangedIds(Checker& checker) {
    const std::vector<const Candidate*> strangers = findStrangers(checker);
    // A former id may belong to a record that could not be read.
    if (strangers.empty() || checker.origins.of(TableKind::Roster).lost > 0)
        return;
    std::vector<std::string_view> formerIds = findFormerIds(checker);
    const bool isOnlyPair = strangers.size() == 1 && formerIds.size() == 1;
    for (const Candidate* stranger : strangers) {
        NearestName nearest(stranger->id);
        for (const std::string_view id : formerIds)
            nearest.consider(id);
        if (const std::string_view formerId = isOnlyPair ? formerIds.front() : nearest.name(); !formerId.empty()) {
            explain(checker, *stranger, formerId);
            std::erase(formerIds, formerId);
        }
    }
}

} // namespace maeul::workshop
