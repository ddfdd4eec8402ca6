#include <maeul/art/layer_library.hpp>

#include <maeul/base/links.hpp>
#include <maeul/base/words.hpp>

#include <algorithm>

namespace maeul::art {

namespace fs = std::filesystem;

LayerFile::LayerFile(std::string path, FileContent content, bool isCustom)
    : mPath(std::move(path)), mContent(std::move(content)), mHash(Hash().add(mContent.bytes)), mIsCustom(isCustom) {}

const Result<LayerPicture>& LayerFile::picture() const {
    std::call_once(mDecoded, [this] {
        mPicture =
            mContent.problem ? Failure(mContent.problem->message) : LayerPicture::decode(mContent.bytes, mIsCustom);
    });
    return mPicture;
}

Result<std::unique_ptr<const LayerLibrary>> LayerLibrary::open(const fs::path& folder, const ForEach& forEach) {
    auto library = std::make_unique<LayerLibrary>(folder);
    for (const std::string needed : {"sheet_definitions", "spritesheets"})
        if (const Listing listing = library->mFiles.list(needed); !listing)
            return Failure(
                isThere(listing)
                    ? needed + ": " + listing.error().message
                    : "this is not a layer library, which has the folders sheet_definitions and spritesheets");
    library->forEachJson("sheet_definitions", forEach, [&](const fs::path& file, json::Value root) {
        const std::string id = toUtf8(file.stem());
        if (!id.starts_with("meta_") && root["ignore"].raw() != "true")
            library->mItems.emplace(id, LayerItem::from(id, root));
    });
    library->forEachJson("palette_definitions", forEach,
                         [&](const fs::path& file, json::Value root) { library->readPalette(file, root); });
    for (auto& [id, item] : library->mItems)
        for (LayerItem::Channel& channel : item.channels)
            channel.prefixes = library->prefixesOf(channel);
    return library;
}

void LayerLibrary::forEachJson(const std::string& folder, const ForEach& forEach,
                               const std::function<void(const fs::path&, json::Value)>& use) {
    const fs::path start = mFiles.pathOf(folder);
    std::error_code error;
    if (fs::exists(start, error) && !leadsInside(mFiles.root(), start))
        return mFaults.push_back(*leadsOutside(folder).problem);
    std::vector<std::string> paths;
    const std::size_t startLength = toUtf8(start).size();
    for (fs::recursive_directory_iterator entry(start, error), end; entry != end; entry.increment(error))
        if (entry->path().extension() == ".json" && !toUtf8(entry->path().filename()).starts_with('.'))
            paths.push_back(folder + toUtf8(entry->path()).substr(startLength));
    std::ranges::sort(paths);
    std::vector<json::DocumentPtr> documents(paths.size());
    forEach(paths.size(), [&](std::size_t i) { documents[i] = json::readDocument(mFiles, paths[i]); });
    for (const json::DocumentPtr& document : documents) {
        if (document->root())
            use(pathFromUtf8(document->path()), document->root());
        else
            append(mFaults, document->problems());
    }
}

void LayerLibrary::readPalette(const fs::path& file, json::Value root) {
    const std::string material = toUtf8(file.parent_path().filename());
    const std::string stem = toUtf8(file.stem());
    if (stem == "meta_" + material)
        mMaterials[material] = {std::string(root["default"].string()), std::string(root["base"].string())};
    else if (stem.starts_with(material + '_'))
        for (const json::Value colors : root)
            mRamps[concat(material, '.', stem.substr(material.size() + 1), '.', colors.key())] = colorsIn(colors);
}

const LayerItem* LayerLibrary::item(std::string_view id) const {
    const auto found = mItems.find(id);
    return found == mItems.end() ? nullptr : &found->second;
}

std::vector<std::string> LayerLibrary::prefixesOf(const LayerItem::Channel& channel) const {
    std::vector<std::string> prefixes;
    if (const auto material = mMaterials.find(channel.material); material != mMaterials.end())
        prefixes.push_back(concat(channel.material, '.', material->second.defaultVersion, '.'));
    for (const std::string& set : channel.palettes)
        prefixes.push_back(!set.contains('.') ? concat(channel.material, '.', set, '.') : set + '.');
    return prefixes;
}

const LayerLibrary::Ramp* LayerLibrary::ramp(const LayerItem::Channel& channel, std::string_view color) const {
    const auto named = [&](const std::string& name) {
        const auto found = mRamps.find(name);
        return found == mRamps.end() ? nullptr : &found->second;
    };
    for (const std::string& prefix : channel.prefixes)
        if (const Ramp* found = named(concat(prefix, color)))
            return found;
    const Ramp* ofVersion = named(concat(channel.material, '.', color));
    return ofVersion ? ofVersion : named(std::string(color));
}

const LayerLibrary::Ramp* LayerLibrary::sourceRamp(const LayerItem::Channel& channel) const {
    if (!channel.source.empty())
        return &channel.source;
    if (!channel.base.empty())
        return ramp(channel, channel.base);
    const auto material = mMaterials.find(channel.material);
    return material == mMaterials.end() ? nullptr : ramp(channel, material->second.base);
}

std::vector<std::string_view> LayerLibrary::colorNames(const LayerItem::Channel& channel) const {
    std::vector<std::string_view> names;
    for (const std::string& prefix : channel.prefixes) {
        const auto earlier = std::ssize(names);
        for (const auto& [name, colors] : mRamps)
            if (name.starts_with(prefix))
                names.push_back(std::string_view(name).substr(prefix.size()));
        std::sort(names.begin() + earlier, names.end());
    }
    return names;
}

bool LayerLibrary::anyMaterialHas(std::string_view colorName) const {
    const std::string suffix = concat('.', colorName);
    return std::ranges::any_of(mRamps, [&](const auto& entry) { return entry.first.ends_with(suffix); });
}

const LayerFile* LayerLibrary::file(const std::string& path, bool isCustom) const {
    std::unique_lock lock(mSlotsMutex);
    Slot& slot = mSlots[isCustom ? 1 : 0][path];
    lock.unlock();
    std::call_once(slot.read, [&] {
        FileContent content = staysInside(path) ? mFiles.read("spritesheets/" + path) : FileContent::missing(path);
        if (!content.isMissing())
            slot.file.emplace(path, std::move(content), isCustom);
    });
    return slot.file ? &*slot.file : nullptr;
}

} // namespace maeul::art
