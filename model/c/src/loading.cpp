#include "open_pack.hpp"
#include "parts.hpp"

#include <maeul/display/picture_paths.hpp>

namespace maeul::c {
namespace {

class HostFiles : public Files {
public:
    explicit HostFiles(const maeul_assets& assets) : mAssets(assets) {}

    FileContent read(const std::string& path) const override { return ask(mAssets.read, path); }
    Listing list(const std::string& folder) const override {
        auto names = namesIn(folder, false);
        return names ? Listing(std::move(*names)) : noSuchFolder(folder);
    }
    std::vector<std::string> folders(const std::string& folder) const override {
        return namesIn(folder, true).value_or(std::vector<std::string>());
    }

private:
    FileContent ask(decltype(maeul_assets::read) callback, const std::string& path) const {
        const void* bytes = nullptr;
        std::size_t size = 0;
        return callback(mAssets.user, path.c_str(), &bytes, &size) ? contentOf(path, bytes, size)
                                                                   : FileContent::missing(path);
    }

    std::optional<std::vector<std::string>> namesIn(const std::string& folder, bool wantsFolders) const {
        const FileContent lines = ask(mAssets.list, folder);
        if (lines.problem)
            return std::nullopt;
        std::vector<std::string> names = split(lines.bytes, "\r\n");
        std::erase_if(names, [&](const std::string& name) { return name.ends_with('/') != wantsFolders; });
        for (std::string& name : names)
            name.resize(name.size() - (wantsFolders ? 1 : 0));
        std::ranges::sort(names);
        return names;
    }

    const maeul_assets& mAssets;
};

/// From the bundle if there is one, else from `files`.
maeul_status open(std::optional<Bundle> bundle, const Files* files, const char* languages, maeul_pack** handle) {
    if (const maeul_status status = languages ? checkText(languages, "languages") : MAEUL_OK)
        return status;
    LoadedPack loaded = loadForGame(bundle ? bundle->files : *files, split(viewOf(languages), ", "), linkedParts());
    if (loaded.pack->isDamaged)
        return refuse(loaded.problems);
    if (loaded.pack->texts.languages.empty())
        return fail(MAEUL_NOT_FOUND, concat("the pack has none of the languages ", inQuotes(viewOf(languages))));
    return packs.open(
        std::make_unique<OpenPack>(OpenPack{std::make_shared<SharedPack>(std::move(loaded), std::move(bundle))}),
        handle);
}

} // namespace

SharedPack::SharedPack(LoadedPack loaded, std::optional<Bundle> from)
    : pack(loaded.pack), display(pack), bundle(std::move(from)), problems(std::move(loaded.problems)) {
    if (bundle)
        bundle->files = {};
    std::erase_if(problems, [](const Problem& problem) { return problem.severity < Severity::Warning; });
    for (const Sheet& sheet : pack->sheets)
        sheetPaths.push_back(sheetPath(*pack, sheet.id));
    for (const Item& item : pack->items)
        itemIcons.push_back(iconPath(*pack, item));
}

} // namespace maeul::c

using namespace maeul;
using namespace maeul::c;

maeul_status maeul_pack_from_bundle(const void* bytes, size_t size, const char* languages, maeul_pack** pack) {
    const auto load = [&] {
        if (!bytes)
            return missing("bytes");
        const std::string name(bundleFile);
        Problems problems;
        auto bundle = readBundle(name, contentOf(name, bytes, size), problems);
        return bundle ? open(std::move(bundle), nullptr, languages, pack) : refuse(problems);
    };
    return guarded(load, pack);
}

maeul_status maeul_pack_open(const maeul_assets* assets, const char* languages, maeul_pack** pack) {
    const auto load = [&] {
        if (!assets || !assets->read)
            return missing(assets ? "assets->read" : "assets");
        const HostFiles files(*assets);
        const std::string name(bundleFile);
        FileContent content = files.read(name);
        if (content.isMissing() && assets->list)
            return open(std::nullopt, &files, languages, pack);
        Problems problems;
        auto bundle = readBundle(name, std::move(content), problems);
        if (bundle)
            problems = bundle->checkPictures(files);
        return problems.empty() ? open(std::move(bundle), nullptr, languages, pack) : refuse(problems);
    };
    return guarded(load, pack);
}

maeul_status maeul_pack_close(maeul_pack* pack) {
    return packs.close(pack);
}

maeul_status maeul_pack_check_picture(maeul_pack* pack, const char* path, const void* bytes, size_t size) {
    return packs.with(pack, [&](const OpenPack& open) -> maeul_status {
        if (const maeul_status status = bytes ? checkText(path, "path") : missing("bytes"))
            return status;
        const std::optional<Bundle>& bundle = open.shared->bundle;
        const auto problem = bundle ? bundle->checkPicture(path, contentOf(path, bytes, size)) : std::nullopt;
        return problem ? refuse({*problem}) : MAEUL_OK;
    });
}
