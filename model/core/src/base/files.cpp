#include <maeul/base/files.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/limits.hpp>
#include <maeul/base/words.hpp>
#include <maeul/json/document.hpp>

#include <algorithm>

namespace maeul {

FileContent FileContent::missing(const std::string& path) {
    return {.problem = Problem(codes::missingFile, {path},
                               "the file is missing; restore it, or say where it is under \"paths\" in maeul.json")};
}

FileContent FileContent::tooLarge(const std::string& path) {
    return {.problem = Problem(codes::limit, {path},
                               concat("the file is larger than the limit of ", limits::fileBytes >> 20, " MiB"))};
}

bool FileContent::isMissing() const {
    return problem && problem->code == codes::missingFile.name;
}

Listing noSuchFolder(const std::string& folder) {
    return std::unexpected(*FileContent::missing(folder).problem);
}

bool isThere(const Listing& listing) {
    return listing || listing.error().code != codes::missingFile.name;
}

json::DocumentPtr Files::parse(const std::string& path) const {
    return std::make_shared<const json::Document>(path, read(path));
}

std::vector<std::string> MemoryFiles::folders(const std::string& folder) const {
    const std::string prefix = folder == "." ? "" : folder + '/';
    std::vector<std::string> names;
    for (auto entry = contents.lower_bound(prefix); entry != contents.end() && entry->first.starts_with(prefix);
         ++entry)
        if (const std::size_t slash = entry->first.find('/', prefix.size()); slash != std::string::npos)
            names.push_back(entry->first.substr(prefix.size(), slash - prefix.size()));
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

FileContent MemoryFiles::read(const std::string& path) const {
    const auto found = contents.find(path);
    if (found == contents.end())
        return FileContent::missing(path);
    return found->second.size() > limits::fileBytes ? FileContent::tooLarge(path) : FileContent{found->second};
}

Listing MemoryFiles::list(const std::string& folder) const {
    const std::string prefix = folder + '/';
    Listing names = noSuchFolder(folder);
    for (auto file = contents.lower_bound(prefix); file != contents.end() && file->first.starts_with(prefix); ++file) {
        if (!names)
            names.emplace();
        if (file->first.find('/', prefix.size()) == std::string::npos)
            names->push_back(file->first.substr(prefix.size()));
    }
    return names;
}

bool staysInside(std::string_view path) {
    const auto isForbidden = [](char c) { return c == '\\' || c == ':' || static_cast<unsigned char>(c) < ' '; };
    return !path.empty() && path.front() != '/' && std::ranges::none_of(path, isForbidden) &&
           !concat('/', path, '/').contains("/../");
}

void forEachInTurn(std::size_t count, const std::function<void(std::size_t)>& job) {
    for (std::size_t i = 0; i < count; ++i)
        job(i);
}

} // namespace maeul
