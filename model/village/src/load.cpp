#include <maeul/village/load.hpp>

#include "checks.hpp"

#include <maeul/content/codecs.hpp>

namespace maeul::village {

std::optional<Overlaid> readOverlaid(const Files& files, const Paths& paths, Problems& problems,
                                     std::vector<json::DocumentPtr>& documents) {
    std::vector<json::DocumentPtr> all{json::readDocument(files, paths.village)};
    if (all.front()->isMissing() && paths.village == Paths().village)
        return std::nullopt;
    const Listing listing = files.list(paths.overlays);
    if (!listing && isThere(listing)) {
        problems.push_back(listing.error());
        documents.push_back(all.front());
        return std::nullopt;
    }
    std::vector<std::string> names = listing.value_or(std::vector<std::string>());
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(".json") || name.starts_with('.'); });
    if (names.size() > limits::overlays) {
        problems.emplace_back(codes::limit, Location{paths.overlays},
                              concat("there are more overlays than the limit of ", limits::overlays));
        names.clear();
    }
    for (const std::string& name : names)
        all.push_back(json::readDocument(files, concat(paths.overlays, '/', name)));
    for (const json::DocumentPtr& document : all) {
        append(problems, document->problems());
        documents.push_back(document);
    }
    if (!std::ranges::all_of(all, [](const json::DocumentPtr& document) { return bool(document->root()); }))
        return std::nullopt;
    return Overlaid(all.front(), std::span(all).subspan(1), problems);
}

/// In the files as they are written, since an overlay may hide what a rename must still reach.
static void noteReferences(json::Value root, Origins& origins) {
    const Shape& shape = shapeOf(std::type_identity<Rules>());
    std::ranges::copy(referencesIn(root, shape), std::back_inserter(origins.partReferences));
    const Shape& ofLine = *std::ranges::find(shape.fields, "lines", &Field::key)->type.shape;
    for (const json::Value line : root["lines+"])
        std::ranges::copy(referencesIn(line, ofLine), std::back_inserter(origins.partReferences));
    static constexpr std::array items{TableKind::Items};
    forEachRoutine(root, [&](json::Value routine) {
        for (const json::Value item : routine["likes+"])
            origins.partReferences.push_back({item, false, items});
    });
}

void load(const Files& files, Pack& pack, LoadedPack& loaded) {
    if (pack.settings.leavesOut("village"))
        return;
    std::vector<json::DocumentPtr> documents;
    auto overlaid = readOverlaid(files, pack.settings.paths, loaded.problems, documents);
    if (!documents.empty())
        pack.partsWritten.push_back(partKey);
    for (json::DocumentPtr& document : documents) {
        noteReferences(document->root(), loaded.origins);
        loaded.origins.documents.push_back(std::move(document));
    }
    if (!overlaid)
        return;

    Problems problems;
    Reader reader(problems, &pack);
    Rules rules;
    Codec<Rules>::read(reader, overlaid->root(), {}, rules);
    reader.reportDangling();
    if (reader.failures() == 0)
        checkStructure(rules, overlaid->root(), problems);
    const bool isWhole = reader.failures() == 0 && countOf(problems, Severity::Error) == 0;
    overlaid->relocate(problems);
    append(loaded.problems, std::move(problems));
    if (!isWhole)
        return;

    const auto village = std::make_shared<const Village>(std::move(rules), pack);
    pack.parts.push_back(village);
    loaded.origins.partChecks.emplace_back([village, owner = loaded.pack, file = std::move(*overlaid)](Problems& all) {
        Problems found;
        checkSchedules(*village, file.root(), *owner, found);
        checkLines(*village, file.root(), *owner, found);
        file.relocate(found);
        append(all, std::move(found));
    });
}

} // namespace maeul::village
