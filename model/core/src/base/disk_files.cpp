#include <maeul/base/disk_files.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/limits.hpp>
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

FileContent DiskFiles::read(const std::string& path) const {
    const auto unreadable = [&](std::error_code reason) {
        return FileContent{
            .problem = Problem(codes::unreadableFile, {path}, concat("the file cannot be read: ", reason.message()))};
    };
    const fs::path file = pathOf(path);
    std::error_code error;
    // Asking for the size first also refuses pipes and devices, which would block.
    const std::uintmax_t size = fs::file_size(file, error);
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory)
        return FileContent::missing(path);
    if (error)
        return unreadable(error);
    if (size > limits::fileBytes)
        return FileContent::tooLarge(path);

    std::filebuf buffer;
    buffer.pubsetbuf(nullptr, 0);
    if (!buffer.open(file, std::ios::in | std::ios::binary))
        return unreadable({errno, std::generic_category()});
    std::string bytes(std::size_t(size), '\0');
    std::istream stream(&buffer);
    if (stream.read(bytes.data(), std::streamsize(size)).bad())
        return unreadable(std::make_error_code(std::errc::io_error));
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
