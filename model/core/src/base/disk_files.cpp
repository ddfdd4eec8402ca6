#include <maeul/base/disk_files.hpp>

#include "read_whole.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/links.hpp>
#include <maeul/base/words.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <set>

namespace maeul {

namespace fs = std::filesystem;

fs::path pathFromUtf8(std::string_view text) {
    return std::u8string_view(reinterpret_cast<const char8_t*>(text.data()), text.size());
}

std::string toUtf8(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

fs::path DiskFiles::pathOf(std::string_view relative) const {
    return mRoot / pathFromUtf8(relative);
}

bool leadsInside(const fs::path& folder, const fs::path& path) {
    std::error_code ofFolder, ofPath;
    const fs::path root = fs::weakly_canonical(fs::absolute(folder, ofFolder), ofFolder);
    const fs::path way = fs::weakly_canonical(fs::absolute(path, ofPath), ofPath).lexically_relative(root);
    return !ofFolder && !ofPath && !way.empty() && *way.begin() != "..";
}

FileContent leadsOutside(const std::string& path) {
    return {.problem =
                Problem(codes::unreadableFile, {path},
                        "a link leads out of the folder, so it is not read; put what it points at there instead")};
}

static std::atomic<unsigned> listingsSoFar;

/// Resolving every file's whole path would double the time of loading, and few folders are links. Those that are none
/// are remembered for a moment, and never past a listing, which every load starts with.
static bool hasNoLinkedFolder(const std::string& whole, std::size_t rootSize) {
    using Clock = std::chrono::steady_clock;
    thread_local std::set<std::string, std::less<>> plain;
    thread_local Clock::time_point forgetAt;
    thread_local unsigned listings = 0;
    if (const Clock::time_point now = Clock::now(); now > forgetAt || listings != listingsSoFar) {
        plain.clear();
        listings = listingsSoFar;
        forgetAt = now + std::chrono::milliseconds(200);
    }
    for (std::size_t slash = whole.find('/', rootSize); slash != std::string::npos;
         slash = whole.find('/', slash + 1)) {
        const std::string_view folder(whole.data(), slash);
        if (plain.contains(folder))
            continue;
        if (std::error_code error; !fs::is_directory(fs::symlink_status(pathFromUtf8(folder), error)))
            return false;
        plain.emplace(folder);
    }
    return true;
}

FileContent DiskFiles::read(const std::string& path) const {
    if (const std::string whole = mRoot.empty() ? "" : concat(toUtf8(mRoot), '/', path);
        !whole.empty() && staysInside(path) && hasNoLinkedFolder(whole, whole.size() - path.size()))
        if (auto content = readWhole(whole, path, Link::Refused))
            return std::move(*content);
    if (std::error_code error; !mRoot.empty() && fs::exists(pathOf(path), error) && !leadsInside(mRoot, pathOf(path)))
        return leadsOutside(path);
    return readWhole(toUtf8(pathOf(path)), path, Link::Followed).value_or(FileContent::missing(path));
}

static std::optional<std::vector<std::string>> namesIn(const fs::path& folder, bool wantsFolders) {
    std::error_code error;
    fs::directory_iterator entry(folder, error);
    if (error)
        return std::nullopt;
    std::vector<std::string> names;
    for (; entry != fs::directory_iterator(); entry.increment(error))
        if (entry->is_directory(error) == wantsFolders)
            names.push_back(toUtf8(entry->path().filename()));
    std::ranges::sort(names);
    return names;
}

static bool isFolderOutside(const fs::path& root, const fs::path& folder) {
    std::error_code error;
    return !root.empty() && fs::is_directory(folder, error) && !leadsInside(root, folder);
}

Listing DiskFiles::list(const std::string& folder) const {
    ++listingsSoFar;
    if (isFolderOutside(mRoot, pathOf(folder)))
        return std::unexpected(*leadsOutside(folder + '/').problem);
    auto names = namesIn(pathOf(folder), false);
    return names ? Listing(std::move(*names)) : noSuchFolder(folder);
}

std::vector<std::string> DiskFiles::folders(const std::string& folder) const {
    if (isFolderOutside(mRoot, pathOf(folder)))
        return {};
    return namesIn(pathOf(folder), true).value_or(std::vector<std::string>());
}

} // namespace maeul
