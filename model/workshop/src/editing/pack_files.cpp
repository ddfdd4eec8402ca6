#include <maeul/workshop/pack_files.hpp>

#include <algorithm>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>

namespace maeul::workshop {

/// Loading reads on several threads.
struct PackFiles::Memory {
    std::shared_mutex mutex;
    std::unordered_map<std::string, json::DocumentPtr> documents;
    std::map<std::string, Listing> listings;

    json::DocumentPtr find(const std::string& path) {
        const std::shared_lock lock(mutex);
        const auto found = documents.find(path);
        return found == documents.end() ? nullptr : found->second;
    }
};

json::DocumentPtr documentOf(const std::string& path, Content content) {
    return std::make_shared<const json::Document>(path, content ? FileContent{std::move(*content)}
                                                                : FileContent::missing(path));
}

PackFiles::PackFiles(std::filesystem::path root) : DiskFiles(std::move(root)), mMemory(std::make_shared<Memory>()) {}

FileContent PackFiles::read(const std::string& path) const {
    const auto laid = mLaid.find(path);
    if (laid != mLaid.end())
        return laid->second->isMissing() ? FileContent::missing(path) : FileContent{laid->second->text()};
    const json::DocumentPtr known = mMemory->find(path);
    return known && known->root() ? FileContent{known->text()} : DiskFiles::read(path);
}

json::DocumentPtr PackFiles::parse(const std::string& path) const {
    if (const auto laid = mLaid.find(path); laid != mLaid.end())
        return laid->second;
    if (json::DocumentPtr known = mMemory->find(path))
        return known;
    auto document = std::make_shared<const json::Document>(path, DiskFiles::read(path));
    const std::scoped_lock lock(mMemory->mutex);
    return mMemory->documents.try_emplace(path, std::move(document)).first->second;
}

Listing PackFiles::list(const std::string& folder) const {
    std::unique_lock lock(mMemory->mutex);
    if (!mMemory->listings.contains(folder))
        mMemory->listings[folder] = DiskFiles::list(folder);
    auto names = mMemory->listings[folder];
    lock.unlock();

    const std::string prefix = folder == "." ? "" : folder + '/';
    std::vector<std::string> added, removed;
    for (auto laid = mLaid.lower_bound(prefix); laid != mLaid.end() && laid->first.starts_with(prefix); ++laid)
        if (const std::string name = laid->first.substr(laid->first.rfind('/') + 1); laid->first == prefix + name)
            (laid->second->isMissing() ? removed : added).push_back(name);
    if ((added.empty() && removed.empty()) || (!names && isThere(names)))
        return names;
    std::vector<std::string> merged;
    std::ranges::set_union(names.value_or(merged), added, std::back_inserter(merged));
    std::erase_if(merged, [&](const std::string& name) { return std::ranges::binary_search(removed, name); });
    return merged.empty() && !names ? names : Listing(std::move(merged));
}

void PackFiles::lay(const std::string& path, Content content) {
    mLaid[path] = documentOf(path, std::move(content));
}

PackFiles PackFiles::fresh() const {
    PackFiles copy(root());
    for (const auto& [path, document] : mLaid)
        copy.lay(path, contentOf(*document));
    return copy;
}

Problems PackFiles::takeDiskFrom(const PackFiles& scanned) {
    const auto memory = std::make_shared<Memory>();
    memory->documents = scanned.mMemory->documents;
    memory->listings = scanned.mMemory->listings;
    Problems problems;
    for (auto& [path, document] : memory->documents) {
        const json::DocumentPtr old = document->root() || document->isMissing() ? nullptr : mMemory->find(path);
        if (old && old->root()) {
            append(problems, document->problems());
            document = old;
        }
    }
    mMemory = memory;
    return problems;
}

} // namespace maeul::workshop
