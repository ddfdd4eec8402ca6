#include "layers.hpp"

#include <maeul/base/links.hpp>
#include <maeul/content/codecs.hpp>
#include <maeul/workshop/parallel.hpp>

namespace maeul::workshop {

std::optional<Layers> openLayers(const Pack& pack, const DiskFiles& files,
                                 const std::optional<std::filesystem::path>& folder, Problems& problems) {
    const std::string name = folder ? toUtf8(std::filesystem::absolute(*folder)) : pack.settings.paths.layers;
    if (!folder && !leadsInside(files.root(), files.pathOf(name))) {
        problems.emplace_back(
            codes::unreadableFile, Location{name},
            "a link leads out of the pack, so it is not read; delete the link, and bake with --layers");
        return std::nullopt;
    }
    auto library = art::LayerLibrary::open(folder.value_or(files.pathOf(name)), forEachInParallel);
    if (!library) {
        problems.emplace_back(codes::missingFile, Location{name}, library.error());
        return std::nullopt;
    }
    for (Problem fault : (*library)->faults()) {
        fault.location.file = concat(name, '/', fault.location.file);
        fault.code = codes::libraryFault.name;
        fault.severity = codes::libraryFault.severity;
        problems.push_back(std::move(fault));
    }
    Layers layers{std::move(*library), {}};
    if (const auto document = json::readDocument(files, pack.settings.paths.substitutes); !document->isMissing())
        readFile(*document, layers.substitutes, problems);
    return layers;
}

void FindingReporter::add(const Character& character, Code code, json::Value place, const std::string& message) {
    const auto [entry, isNew] = mSeen.try_emplace(message, mChecker.problems.size(), 0);
    if (isNew)
        mChecker.report(code, character, place, message);
    else
        ++entry->second.second;
}

void FindingReporter::add(const Character& character, std::span<const art::Finding> findings) {
    const json::Value layers = mChecker.originOf(mChecker.pack.characters, character).value["layers"];
    for (const art::Finding& finding : findings)
        add(character, finding.code, elementAt(layers, finding.layer).nearest(finding.key), finding.message);
}

void FindingReporter::addGaps(const Character& character, std::span<const std::string> gaps) {
    for (const std::string& gap : gaps)
        add(character, codes::layerGap, mChecker.originOf(mChecker.pack.characters, character).value["layers"], gap);
}

void FindingReporter::finish() {
    for (const auto& [message, seen] : mSeen)
        if (const auto [problem, others] = seen; others > 0)
            mChecker.problems[problem].message += concat(" (also for ", counted(others, "other character"), ')');
}

} // namespace maeul::workshop
