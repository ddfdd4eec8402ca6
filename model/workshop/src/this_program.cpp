#include "this_program.hpp"

#ifdef _WIN32
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace maeul::workshop {

std::filesystem::path thisProgram() {
    std::error_code error;
#ifdef _WIN32
    std::wstring path(32'768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), DWORD(path.size())));
#elif defined(__APPLE__)
    char path[4096] = "";
    std::uint32_t size = sizeof path;
    _NSGetExecutablePath(path, &size);
#else
    const char* path = "/proc/self/exe";
#endif
    return std::filesystem::canonical(path, error);
}

} // namespace maeul::workshop
