#pragma once

#include <maeul/content/load.hpp>

namespace maeul {

inline constexpr std::string_view bundleFile = "maeul-bundle.json";
inline constexpr int bundleFormat = 1;

/// What a game ships: its pack's JSON files in one, and the checksums of the pictures that go with them.
struct Bundle {
    /// Each must be JSON.
    MemoryFiles files;
    /// By path.
    std::map<std::string, std::string, std::less<>> pictures;

    /// Says why, unless these are the bytes that the bundle was made with.
    std::optional<Problem> checkPicture(const std::string& path, const FileContent& content) const;
    Problems checkPictures(const Files& folder) const;
};

/// Equal bundles give equal bytes.
std::string writeBundle(const Bundle& bundle);
/// Empty, with an error, if it is damaged or of a newer format.
std::optional<Bundle> readBundle(const std::string& path, FileContent content, Problems& problems);

/// `loadPack` of only what a game needs, from a bundle's files or a pack's own. All languages if none is named.
LoadedPack loadForGame(const Files& files, std::vector<std::string> locales = {}, std::vector<PartLoader> parts = {});

} // namespace maeul
