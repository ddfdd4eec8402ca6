#include <maeul/base/disk_files.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/limits.hpp>
#include <maeul/base/links.hpp>
#include <maeul/base/words.hpp>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace maeul {

namespace fs = std::filesystem;

fs::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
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
    return {.problem = Problem(codes::unreadableFile, {path},
                               "a link leads out of the folder, so it is not read; put the file itself there")};
}

/// Resolving every file's whole path would double the time of loading. Files come folder by folder, and few are links.
static bool staysAmongFolders(const DiskFiles& files, std::string_view path) {
    thread_local std::pair<fs::path::string_type, std::string> lastPlain;
    const std::string_view folder = path.substr(0, path.rfind('/') + 1);
    if (!staysInside(path))
        return false;
    const bool isSameRoot = lastPlain.first == files.root().native();
    if (isSameRoot && lastPlain.second == folder)
        return true;
    std::error_code error;
    for (std::size_t slash = folder.find('/'); slash != std::string_view::npos; slash = folder.find('/', slash + 1))
        if (!(isSameRoot && lastPlain.second.starts_with(folder.substr(0, slash + 1))) &&
            fs::is_symlink(files.pathOf(folder.substr(0, slash)), error))
            return false;
    lastPlain = {files.root().native(), std::string(folder)};
    return true;
}

FileContent DiskFiles::read(const std::string& path) const {
    const auto unreadable = [&](std::string_view reason) {
        return FileContent{.problem =
                               Problem(codes::unreadableFile, {path}, concat("the file cannot be read: ", reason))};
    };
    const fs::path file = pathOf(path);
    std::error_code error;
    fs::file_status status = fs::symlink_status(file, error);
    if (fs::is_symlink(status) || (!mRoot.empty() && !staysAmongFolders(*this, path))) {
        status = fs::status(file, error);
        if (!error && !mRoot.empty() && !leadsInside(mRoot, file))
            return leadsOutside(path);
    }
    if (status.type() == fs::file_type::not_found)
        return FileContent::missing(path);
    // A pipe or a device would block.
    if (error || !fs::is_regular_file(status))
        return unreadable(error                      ? error.message()
                          : fs::is_directory(status) ? "it is a folder"
                                                     : "it is not an ordinary file");

    std::filebuf buffer;
    buffer.pubsetbuf(nullptr, 0);
    if (!buffer.open(file, std::ios::in | std::ios::binary))
        return unreadable(std::generic_category().message(errno));
    const auto size = std::uintmax_t(std::max<std::streamoff>(0, buffer.pubseekoff(0, std::ios::end)));
    if (size > limits::fileBytes)
        return FileContent::tooLarge(path);
    std::string bytes(std::size_t(size), '\0');
    std::istream stream(&buffer);
    if (stream.seekg(0).read(bytes.data(), std::streamsize(size)).bad())
        return unreadable(std::make_error_code(std::errc::io_error).message());
    bytes.resize(std::size_t(stream.gcount()));
    return {std::move(bytes)};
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

std::optional<std::vector<std::string>> DiskFiles::list(const std::string& folder) const {
    return namesIn(pathOf(folder), false);
}

std::vector<std::string> DiskFiles::folders(const std::string& folder) const {
    return namesIn(pathOf(folder), true).value_or(std::vector<std::string>());
}

} // namespace maeul
