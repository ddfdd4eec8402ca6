#include "flush.hpp"

#ifdef __linux__
#include <fcntl.h>
#include <unistd.h>
#endif

namespace maeul::workshop {

std::error_code flush([[maybe_unused]] const std::filesystem::path& folder) {
#ifdef __linux__
    const int handle = open(folder.empty() ? "." : folder.c_str(), O_RDONLY);
    const std::error_code error(handle >= 0 && syncfs(handle) == 0 ? 0 : errno, std::generic_category());
    close(handle);
    return error;
#else
    return {};
#endif
}

} // namespace maeul::workshop
