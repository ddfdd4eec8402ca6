#include "call.hpp"

#include <maeul/base/limits.hpp>
#include <maeul/base/utf8.hpp>
#include <maeul/base/words.hpp>

namespace maeul::c {
namespace {

/// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 2048> lastError{};

} // namespace

maeul_status fail(maeul_status status, std::string_view message) noexcept {
    std::size_t size = 0;
    // Whole letters only, since a host may trust it to be UTF-8.
    while (!message.empty() && size + 5 < lastError.size()) {
        const std::size_t length = firstLetterOf(message).size;
        size += (length > 0 ? message.substr(0, length) : "?").copy(&lastError[size], 4);
        message.remove_prefix(std::max<std::size_t>(1, length));
    }
    lastError[size] = '\0';
    return status;
}

maeul_status refuse(const Problems& problems) {
    constexpr std::size_t mostShown = 5;
    std::string lines;
    std::size_t errors = 0;
    for (const Problem& problem : problems)
        if (problem.severity == Severity::Error && ++errors <= mostShown)
            lines += concat(lines.empty() ? "" : "\n", toString(problem));
    return fail(MAEUL_BAD_DATA, errors > mostShown ? concat(lines, "\nand ", errors - mostShown, " more") : lines);
}

maeul_status missing(std::string_view parameter) {
    return fail(MAEUL_BAD_ARGUMENT, concat(parameter, " is null"));
}

maeul_status checkText(const char* text, std::string_view parameter) {
    if (!text)
        return missing(parameter);
    return isUtf8(text) ? MAEUL_OK : fail(MAEUL_BAD_UTF8, concat(parameter, " is not UTF-8"));
}

FileContent contentOf(const std::string& name, const void* bytes, std::size_t size) {
    if (size > limits::fileBytes)
        return FileContent::tooLarge(name);
    return {bytes ? std::string(static_cast<const char*>(bytes), size) : std::string()};
}

} // namespace maeul::c

const char* maeul_version() {
    return MAEUL_VERSION;
}

const char* maeul_last_error() {
    return maeul::c::lastError.data();
}
