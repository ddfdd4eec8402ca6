#include <maeul/workshop/disk.hpp>

#include "flush.hpp"
#include "this_program.hpp"

#include <maeul/art/hash.hpp>
#include <maeul/base/links.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/settings.hpp>

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace maeul::workshop {

namespace fs = std::filesystem;

namespace {

bool looksLikePack(const fs::path& folder) {
    std::error_code error;
    const Paths paths;
    return fs::exists(folder / settingsFile, error) || fs::exists(folder / paths.roster, error) ||
           fs::exists(folder / paths.roles, error);
}

constexpr auto leadsOut = "a link leads out of the pack";

/// `share/maeul` beside the running program's `bin`; on macOS, the resources of its application.
fs::path installedPack() {
    const fs::path above = thisProgram().parent_path().parent_path();
    return above.filename() == "Contents" ? above / "Resources" : above / "share" / "maeul";
}

} // namespace

Result<PackFolder> findPack(const std::optional<fs::path>& named) {
    std::error_code error;
    if (named && !fs::is_directory(*named, error))
        return Failure(concat(toUtf8(*named), " is not a folder; a pack is the folder that holds data/ and i18n/"));
    if (named)
        return PackFolder{*named, fs::equivalent(*named, installedPack(), error)};
    if (looksLikePack("."))
        return PackFolder{"."};
    // In a build folder, data/ is a link into the checkout.
    if (looksLikePack(installedPack()))
        return PackFolder{fs::weakly_canonical(installedPack() / "data", error).parent_path(), true};
    return Failure("the current folder is not a pack; name one with --pack");
}

Result<void> writeFile(const fs::path& path, std::string_view bytes, Durability durability) {
    std::error_code error;
    if (fs::exists(path, error) && !fs::is_regular_file(path, error))
        return Failure("it is not an ordinary file");
    error = Draft(path, bytes, durability).commit();
    return error ? Failure(error.message()) : Result<void>();
}

Result<void> writeInside(const DiskFiles& folder, const std::string& path, std::string_view bytes,
                         Durability durability) {
    if (!leadsInside(folder.root(), folder.pathOf(path).parent_path()))
        return Failure(leadsOut);
    return writeFile(folder.pathOf(path), bytes, durability);
}

void removeInside(const DiskFiles& folder, const std::string& path) {
    if (std::error_code ignored; leadsInside(folder.root(), folder.pathOf(path).parent_path()))
        fs::remove(folder.pathOf(path), ignored);
}

Result<void> replaceTogether(const DiskFiles& folder, std::span<const Replacement> replacements) {
    const auto failure = [](const Replacement& replacement, std::string_view reason) {
        return Failure(concat(replacement.path, " cannot be written: ", reason, "; nothing was saved"));
    };
    // A flush also waits for what other programs wrote, so a few files are quicker synced one by one.
    constexpr std::size_t mostSyncedApart = 32;
    const bool flushes = canFlushAtOnce && replacements.size() > mostSyncedApart;
    const Durability durability = flushes ? Durability::Cached : Durability::Synced;
    std::vector<fs::path> files;
    std::vector<std::unique_ptr<Draft>> drafts;
    for (const Replacement& replacement : replacements) {
        std::error_code error;
        const fs::path named = folder.pathOf(replacement.path);
        // A link stays a link.
        const fs::path& file = files.emplace_back(
            replacement.after && fs::is_symlink(named, error) ? fs::weakly_canonical(named, error) : named);
        if (!leadsInside(folder.root(), file.parent_path()))
            return failure(replacement, leadsOut);
        if (replacement.before && (fs::status(file, error).permissions() & fs::perms::owner_write) == fs::perms::none)
            return failure(replacement, "it is read-only");
        drafts.push_back(replacement.after ? std::make_unique<Draft>(file, *replacement.after, durability) : nullptr);
        if (drafts.back() && drafts.back()->error())
            return failure(replacement, drafts.back()->error().message());
    }
    if (const std::error_code error = flushes ? flush(folder.root()) : std::error_code())
        return failure(replacements.front(), error.message());
    for (std::size_t done = 0; done < files.size(); ++done) {
        std::error_code error, ignored;
        if (drafts[done])
            error = drafts[done]->commit();
        else
            fs::remove(files[done], error);
        if (!error)
            continue;
        drafts.clear();
        for (std::size_t i = 0; i < done; ++i)
            replacements[i].before ? void(Draft(files[i], *replacements[i].before).commit())
                                   : void(fs::remove(files[i], ignored));
        return failure(replacements[done], error.message());
    }
    // This only makes the renames last; each file is whole either way.
    if (flushes)
        std::ignore = flush(folder.root());
    return {};
}

bool isPartOfPack(const DiskFiles& pack, const Paths& paths, const fs::path& file) {
    return std::ranges::any_of(paths.all(),
                               [&](const std::string& path) { return leadsInside(pack.pathOf(path), file); });
}

fs::path cacheFileFor(const fs::path& pack) {
    std::error_code error;
    const std::string name = art::Hash().add(toUtf8(fs::weakly_canonical(pack, error))).hex();
    for (const auto& [variable, below] : {std::pair("XDG_CACHE_HOME", ""), {"LOCALAPPDATA", ""}, {"HOME", ".cache"}})
        if (const char* folder = std::getenv(variable); folder && fs::path(folder).is_absolute())
            return fs::path(folder) / below / "maeul" / name;
    return {};
}

} // namespace maeul::workshop
