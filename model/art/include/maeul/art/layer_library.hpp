#pragma once

#include <maeul/art/hash.hpp>
#include <maeul/art/layer_item.hpp>
#include <maeul/art/layer_picture.hpp>
#include <maeul/base/disk_files.hpp>

#include <mutex>
#include <unordered_map>

namespace maeul::art {

/// A library's PNG: read once, and decoded once if anyone needs its pixels.
class LayerFile {
public:
    LayerFile(std::string path, FileContent content, bool isCustom);

    /// Under `spritesheets/`.
    const std::string& path() const { return mPath; }
    const Hash& hash() const { return mHash; }
    const Result<LayerPicture>& picture() const;

private:
    std::string mPath;
    FileContent mContent;
    Hash mHash;
    bool mIsCustom;
    mutable std::once_flag mDecoded;
    mutable Result<LayerPicture> mPicture;
};

/// Layers in the layout of the Universal LPC Spritesheet Character Generator. Safe to use from several threads.
class LayerLibrary {
public:
    using Ramp = std::vector<Color>;

    static Result<std::unique_ptr<const LayerLibrary>> open(const std::filesystem::path& folder,
                                                            const ForEach& forEach = forEachInTurn);
    explicit LayerLibrary(std::filesystem::path folder) : mFiles(std::move(folder)) {}

    const std::map<std::string, LayerItem, std::less<>>& items() const { return mItems; }
    const LayerItem* item(std::string_view id) const;
    /// Definitions and palettes that could not be read, with paths inside the library.
    const Problems& faults() const { return mFaults; }

    /// For a colour written as `name`, `version.name` or `material.version.name`; null if there is none.
    const Ramp* ramp(const LayerItem::Channel& channel, std::string_view color) const;
    /// The colours that the channel's pictures are drawn in.
    const Ramp* sourceRamp(const LayerItem::Channel& channel) const;
    std::vector<std::string_view> colorNames(const LayerItem::Channel& channel) const;
    bool anyMaterialHas(std::string_view colorName) const;

    /// Null if there is no such file.
    const LayerFile* file(const std::string& path, bool isCustom) const;

private:
    struct Material {
        std::string defaultVersion;
        std::string base;
    };
    struct Slot {
        std::once_flag read;
        std::optional<LayerFile> file;
    };

    void forEachJson(const std::string& folder, const ForEach& forEach,
                     const std::function<void(const std::filesystem::path&, json::Value)>& use);
    void readPalette(const std::filesystem::path& file, json::Value root);
    std::vector<std::string> prefixesOf(const LayerItem::Channel& channel) const;

    DiskFiles mFiles;
    std::map<std::string, LayerItem, std::less<>> mItems;
    std::map<std::string, Material> mMaterials;
    /// By `material.version.name`.
    std::unordered_map<std::string, Ramp> mRamps;
    Problems mFaults;
    mutable std::mutex mSlotsMutex;
    /// By path: those of standard animations, then those of custom ones.
    mutable std::array<std::unordered_map<std::string, Slot>, 2> mSlots;
};

} // namespace maeul::art
