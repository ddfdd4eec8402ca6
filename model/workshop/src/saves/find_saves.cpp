#include <maeul/workshop/save_review.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/links.hpp>

#include <set>

namespace maeul::workshop {

namespace fs = std::filesystem;

namespace {

std::string extensionOf(const fs::path& file) {
    std::string extension = toUtf8(file.extension());
    for (char& c : extension)
        c = c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
    return extension;
}

void search(const fs::path& named, const fs::path& relative, FoundSaves& found) {
    const fs::path folder = relative.empty() ? named : named / relative;
    std::error_code error;
    std::set<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        entries.insert(*entry);
    if (error)
        found.problems.emplace_back(codes::unreadableFile, Location{toUtf8(folder)},
                                    "the folder cannot be read: " + error.message());
    for (const fs::directory_entry& entry : entries) {
        const fs::path name = entry.path().filename();
        const std::string extension = extensionOf(name);
        if (toUtf8(name).starts_with('.') || extension == ".bak")
            continue;
        // A link to a folder could lead round in a circle.
        if (entry.is_directory(error) && !entry.is_symlink(error))
            search(named, relative / name, found);
        else if (extension != ".json" && extension != ".sav" && extension != ".save")
            ++found.passedOver;
        else if (entry.is_symlink(error) && !leadsInside(named, entry.path()))
            found.problems.push_back(*leadsOutside(toUtf8(entry.path())).problem);
        else
            found.files.push_back({entry.path(), relative / name});
    }
}

} // namespace

FoundSaves findSaves(std::span<const fs::path> paths) {
    FoundSaves found;
    for (const fs::path& path : paths)
        if (std::error_code error; fs::is_directory(path, error))
            search(path, {}, found);
        else
            found.files.push_back({path, path.filename()});
    // One file that is named twice must not be migrated by two threads.
    std::set<fs::path> seen;
    std::erase_if(found.files, [&](const FoundSaves::File& file) {
        std::error_code error;
        const fs::path real = fs::canonical(file.path, error);
        return !error && !seen.insert(real).second;
    });
    return found;
}

} // namespace maeul::workshop
