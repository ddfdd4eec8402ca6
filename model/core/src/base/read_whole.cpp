#include "read_whole.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/disk_files.hpp>
#include <maeul/base/limits.hpp>
#include <maeul/base/words.hpp>

#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace maeul {
namespace {

/// The system's own calls can refuse a link and examine the very file that they opened, which streams cannot.
int openToRead(const std::string& file, Link link) {
#ifdef _WIN32
    std::error_code error;
    const std::filesystem::path path = pathFromUtf8(file);
    if (link == Link::Refused && is_symlink(path, error))
        return errno = ELOOP, -1;
    return _wopen(path.c_str(), O_RDONLY | O_BINARY);
#else
    // A pipe must not be waited for.
    return open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | (link == Link::Refused ? O_NOFOLLOW : 0));
#endif
}

struct Closer {
    int handle;
    ~Closer() { close(handle); }
};

} // namespace

std::optional<FileContent> readWhole(const std::string& file, const std::string& name, Link link) {
    const auto unreadable = [&](std::string_view reason) {
        return FileContent{.problem =
                               Problem(codes::unreadableFile, {name}, concat("the file cannot be read: ", reason))};
    };
    if (file.contains('\0'))
        return FileContent::missing(name);
    const int handle = openToRead(file, link);
    if (handle < 0 && errno == ELOOP && link == Link::Refused)
        return std::nullopt;
    if (handle < 0)
        return errno == ENOENT || errno == ENOTDIR ? FileContent::missing(name)
                                                   : unreadable(std::generic_category().message(errno));

    const Closer closer{handle};
    struct stat status{};
    if (fstat(handle, &status) != 0 || (status.st_mode & S_IFMT) != S_IFREG)
        return unreadable((status.st_mode & S_IFMT) == S_IFDIR ? "it is a folder" : "it is not an ordinary file");
    if (std::uintmax_t(status.st_size) > limits::fileBytes)
        return FileContent::tooLarge(name);
    std::string bytes(std::size_t(status.st_size), '\0');
    for (std::size_t done = 0; done < bytes.size();) {
        const auto got = read(handle, bytes.data() + done, unsigned(bytes.size() - done));
        if (got < 0 && errno != EINTR)
            return unreadable(std::generic_category().message(errno));
        done += got > 0 ? std::size_t(got) : 0;
        bytes.resize(got == 0 ? done : bytes.size());
    }
    return FileContent{std::move(bytes)};
}

} // namespace maeul
