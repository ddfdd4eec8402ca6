#include "sheet_folder.hpp"

#include "json_text.hpp"

#include <maeul/art/png.hpp>
#include <maeul/content/codecs.hpp>
#include <maeul/content/shapes.hpp>
#include <maeul/display/picture_paths.hpp>
#include <maeul/workshop/disk.hpp>

namespace maeul::workshop {
namespace {

std::string hashOf(std::string_view bytes) {
    return art::Hash().add(bytes).hex();
}

} // namespace

std::optional<Problem> SheetFolder::write(const std::string& name, std::string_view bytes) const {
    if (mSink) {
        mSink(pathOf(name), std::string(bytes));
        return std::nullopt;
    }
    const auto written = writeInside(mRoot, pathOf(name), bytes, Durability::Cached);
    if (written)
        return std::nullopt;
    return Problem(codes::cannotWrite, locationOf(name), "the file cannot be written: " + written.error());
}

bool SheetFolder::isAsStamped(const Stamp& stamp, const std::string& name) const {
    const std::string* hash = lookUp(stamp.pictures, name);
    return hash && *hash == hashOf(read(name).bytes);
}

Result<SheetFolder::Outcome> SheetFolder::update(const art::BakePlan& plan, Stamp stamp, bool force,
                                                 bool isNamed) const {
    const std::string metadataName = plan.sheet.id + ".json";
    const json::Document metadata(metadataName, read(metadataName));
    Sheet before;
    Problems ignored;
    readFile(metadata, before, ignored);
    const Stamp earlier = before.bakedByMaeul.value_or(Stamp());

    const bool isCurrent = earlier.definition == stamp.definition && earlier.layers == stamp.layers &&
                           earlier.packLayers == stamp.packLayers && ignored.empty() &&
                           before.portrait.row == plan.sheet.portrait.row;
    if (!force && isCurrent && std::ranges::all_of(plan.sheet.animations, [&](const auto& entry) {
            const Strip* strip = lookUp(before.animations, entry.first);
            return strip && *strip == entry.second &&
                   isAsStamped(earlier, stripFileName(plan.sheet.id, entry.first, entry.second));
        }))
        return Outcome{.gaps = earlier.gaps};

    const auto refusal = [&](const std::string& name) {
        return Outcome{.problem = Problem(codes::foreignSheet, locationOf(name),
                                          "this file is not as the baker left it, so it was kept; to replace it, run "
                                          "maeul bake --force " +
                                              plan.sheet.id)};
    };
    // Another program's sheets are replaced only one by one, on purpose.
    const bool mayReplace = force && (isNamed || !metadata.root());
    if (!mayReplace && !metadata.isMissing() && !before.bakedByMaeul)
        return refusal(metadataName);
    const auto pictures = art::bake(plan);
    if (!pictures)
        return Failure(pictures.error());

    Entries<std::string, std::string> files;
    for (const auto& [name, image] : *pictures) {
        const std::string& png = files.emplace_back(name, art::encodePng(image)).second;
        stamp.pictures.emplace_back(name, hashOf(png));
        // An interrupted bake leaves new pictures under an old stamp.
        if (const FileContent there = read(name);
            !force && !there.isMissing() && there.bytes != png && !isAsStamped(earlier, name))
            return refusal(name);
    }
    stamp.gaps = art::findGaps(plan);
    Sheet sheet = plan.sheet;
    sheet.bakedByMaeul = stamp;
    if (before.bakedByMaeul && !force) {
        // The window may have been moved by hand.
        sheet.portrait = before.portrait;
        sheet.portrait.row = plan.sheet.portrait.row;
    }
    files.emplace_back(metadataName, toJsonText(sheet));
    for (const auto& [name, bytes] : files)
        if (auto problem = write(name, bytes))
            return Outcome{.problem = std::move(problem)};

    for (const auto& [animation, strip] : before.animations) {
        const std::string name = stripFileName(sheet.id, animation, strip);
        if (std::error_code error; !lookUp(stamp.pictures, name) && isAsStamped(earlier, name))
            mSink ? mSink(pathOf(name), {}) : void(std::filesystem::remove(mRoot.pathOf(pathOf(name)), error));
    }
    return Outcome{.wasBaked = true, .gaps = stamp.gaps};
}

} // namespace maeul::workshop
