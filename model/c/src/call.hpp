#pragma once

#include <maeul.h>

#include <maeul/base/files.hpp>

#include <exception>

/// What every function of the C API does around its work.
namespace maeul::c {

/// Keeps the message for `maeul_last_error`, and gives the status back.
maeul_status fail(maeul_status status, std::string_view message) noexcept;
/// With the first errors, a line each.
maeul_status refuse(const Problems& problems);
maeul_status missing(std::string_view parameter);

/// MAEUL_OK if the text is there and is UTF-8.
maeul_status checkText(const char* text, std::string_view parameter);

/// A zero byte must follow the text.
inline maeul_string stringOf(std::string_view text) {
    return {text.empty() ? "" : text.data(), text.size()};
}

inline std::string_view viewOf(const char* text) {
    return text ? text : std::string_view();
}

/// Refuses what is past the limit before it is copied.
FileContent contentOf(const std::string& name, const void* bytes, std::size_t size);

inline void clear(maeul_string& text) {
    text = stringOf({});
}
inline void clear(maeul_portrait& portrait) {
    portrait = {stringOf({}), {}};
}
inline void clear(maeul_frame& frame) {
    frame.cues = frame.count = 0;
}
template <class Plain>
void clear(Plain& value) {
    value = {};
}

/// Empties the results and runs the work. No exception gets past it.
maeul_status guarded(const auto& work, auto*... results) noexcept {
    ((results ? clear(*results) : void()), ...);
    try {
        return (results && ...) ? work() : missing("a pointer for the result");
    } catch (const std::bad_alloc&) {
        return fail(MAEUL_EXHAUSTED, "there is not enough memory");
    } catch (const std::exception& fault) {
        return fail(MAEUL_INTERNAL, fault.what());
    } catch (...) {
        return fail(MAEUL_INTERNAL, "a callback threw an exception");
    }
}

} // namespace maeul::c
