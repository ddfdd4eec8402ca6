#pragma once

#include <maeul/display/display.hpp>
#include <maeul/display/message.hpp>

#include <memory>

namespace maeul::text {

/// Puts messages into words. It keeps what it compiles, so hold on to one: it serves any pack and language, on one
/// thread at a time.
class Formatter {
public:
    Formatter();
    Formatter(Formatter&&) noexcept;
    Formatter& operator=(Formatter&&) noexcept;
    ~Formatter();

    /// By the rules of the language that the text comes from, Korean particles included. A missing text gives its
    /// key, and an invalid one is shown as it was written.
    std::string format(const Display& display, const Message& message);
    /// The two largest units, as in "2 hr, 5 min". Rounded up to a second, so that a running timer never reads zero.
    std::string duration(const Display& display, Duration duration);
    std::string number(const Display& display, std::int64_t number);

private:
    struct Cache;
    std::unique_ptr<Cache> mCache;
};

} // namespace maeul::text
