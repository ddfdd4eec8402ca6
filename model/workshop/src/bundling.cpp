#include <maeul/workshop/bundling.hpp>

#include "minifier.hpp"

#include <maeul/base/checksum.hpp>
#include <maeul/base/words.hpp>

#include <maeul/display/animations.hpp>
#include <maeul/display/display.hpp>
#include <maeul/display/picture_paths.hpp>

#include <maeul/workshop/baking.hpp>
#include <maeul/workshop/disk.hpp>
#include <maeul/workshop/parallel.hpp>
#include <maeul/workshop/parts.hpp>

#include <set>

namespace maeul::workshop {
namespace {

/// Notes what a game's loader reads, which is then all that the bundle holds.
class WatchedFiles : public Files {
public:
    explicit WatchedFiles(const Files& files) : mFiles(files) {}

    FileContent read(const std::string& path) const override { return mFiles.read(path); }
    Listing list(const std::string& folder) const override { return mFiles.list(folder); }
    std::vector<std::string> folders(const std::string& folder) const override { return mFiles.folders(folder); }
    json::DocumentPtr parse(const std::string& path) const override { return parsed[path] = mFiles.parse(path); }

    mutable std::map<std::string, json::DocumentPtr> parsed;

private:
    const Files& mFiles;
};

std::set<std::string> picturesOf(const Pack& pack) {
    std::set<std::string> paths{iconPath(pack, Currency::Gold), iconPath(pack, Currency::Seals)};
    for (const Sheet& sheet : pack.sheets) {
        paths.insert(sheetPath(pack, sheet.id));
        for (const Animation& animation : allAnimations())
            if (const auto strip = stripOf(pack, sheet, animation.name))
                paths.insert(stripPath(pack, sheet.id, animation.name, *strip));
    }
    for (const Role& role : pack.roles)
        paths.insert({iconPath(pack, role), backgroundPath(pack, role.vignette.value_or(Vignette()).background)});
    for (const Mine& mine : pack.mines)
        paths.insert(backgroundPath(pack, mine.background));
    for (const Dungeon& dungeon : pack.dungeons)
        paths.insert({backgroundPath(pack, dungeon.background), creaturePath(pack, dungeon.creature),
                      creaturePath(pack, dungeon.boss.creature)});
    for (const Item& item : pack.items)
        paths.insert(iconPath(pack, item));
    for (const Project& project : pack.projects)
        paths.insert(iconPath(pack, project));
    return paths;
}

Result<void> requireEveryText(const Pack& whole, const LoadedPack& shipped) {
    const Display display(shipped.pack);
    for (const Origins::TextUse& use : shipped.origins.textUses) {
        const std::string_view key = shipped.pack->texts.keys[use.key.index];
        for (const Language& language : whole.texts.languages)
            if (!display.languageOf(use.key) && !language.find(whole.texts.find(key)).empty())
                return Failure(concat("only ", language.locale(), " has the text ", inQuotes(key),
                                      "; translate it, or add ", language.locale(), " to --languages"));
    }
    return {};
}

} // namespace

Result<Shipment> makeShipment(const Files& files, const Pack& whole, const std::vector<std::string>& languages) {
    for (const std::string& tag : languages)
        if (!whole.texts.closestTo(tag))
            return Failure(concat("the pack has no language ", inQuotes(tag)));
    const WatchedFiles watched(files);
    const PackPtr loaded = loadForGame(watched, languages, everyPart()).pack;
    const Paths& paths = loaded->settings.paths;

    Bundle bundle;
    for (const auto& [path, document] : watched.parsed) {
        if (!document->root() || path == paths.translations || path == recordPathOf(paths))
            continue;
        bundle.files.contents[path] = minified(*document, loaded->settings);
    }
    const LoadedPack shipped = loadForGame(bundle.files, {}, everyPart());
    for (const Problem& problem : shipped.problems)
        if (problem.severity == Severity::Error)
            return Failure(concat("a game could not load it: ", toString(problem)));
    if (const auto isWhole = requireEveryText(whole, shipped); !isWhole)
        return Failure(isWhole.error());

    Shipment shipment;
    for (const Language& language : shipped.pack->texts.languages)
        shipment.languages.push_back(language.locale());
    std::set<std::string> wanted = picturesOf(*shipped.pack);
    const std::string credits = concat(paths.sheets, '/', creditsFile);
    wanted.insert(credits);
    for (const std::string& path : wanted) {
        FileContent content = files.read(path);
        // The checks have said which of these a pack may lack.
        if (content.isMissing())
            continue;
        if (content.problem)
            return Failure(toString(*content.problem));
        if (path != credits)
            bundle.pictures[path] = checksumOf(content.bytes);
        shipment.files[path] = std::move(content.bytes);
    }
    shipment.bundle = writeBundle(bundle);
    Problems problems;
    if (shipment.bundle.size() > limits::fileBytes || !readBundle({}, {shipment.bundle}, problems))
        return Failure("the bundle would be past the limits of one file; leave out some languages");
    return shipment;
}

Result<void> writeShipment(const Shipment& shipment, const DiskFiles& folder) {
    const std::string name(bundleFile);
    Problems ignored;
    const Bundle old = readBundle(name, folder.read(name), ignored).value_or(Bundle());
    const auto isOldPicture = [&](const std::string& path) { return !old.checkPicture(path, folder.read(path)); };
    // First, since where case makes no difference an old name may be a new one.
    for (const auto& [path, checksum] : old.pictures)
        if (!shipment.files.contains(path) && isOldPicture(path))
            removeInside(folder, path);
    for (const auto& [path, bytes] : shipment.files) {
        const bool isOurs = old.pictures.contains(path) || (path.ends_with(creditsFile) && !old.files.contents.empty());
        if (const FileContent there = isOurs ? FileContent::missing(path) : folder.read(path);
            !there.problem && there.bytes != bytes)
            return Failure(
                concat(path, " is there already and no bundle put it there; move it, or name another folder"));
    }
    const auto write = [&](const std::string& path, const std::string& bytes) -> Result<void> {
        // An unchanged file keeps its time, so that a game's build does not import it again.
        const auto written =
            folder.read(path).bytes == bytes ? Result<void>() : writeInside(folder, path, bytes, Durability::Cached);
        return written.transform_error(
            [&](const std::string& cause) { return concat("cannot write ", path, ": ", cause); });
    };
    std::vector<const std::pair<const std::string, std::string>*> files;
    files.reserve(shipment.files.size());
    for (const auto& file : shipment.files)
        files.push_back(&file);
    std::vector<Result<void>> results(files.size());
    forEachInParallel(files.size(), [&](std::size_t i) { results[i] = write(files[i]->first, files[i]->second); });
    for (const Result<void>& result : results)
        if (!result)
            return result;
    if (auto written = write(name, shipment.bundle); !written)
        return written;
    return {};
}

Problems verifyShipment(const Files& folder) {
    const std::string name(bundleFile);
    Problems problems;
    const auto bundle = readBundle(name, folder.read(name), problems);
    if (!bundle)
        return problems;
    problems = loadForGame(bundle->files, {}, everyPart()).problems;
    std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
    append(problems, bundle->checkPictures(folder));
    return problems;
}

} // namespace maeul::workshop
