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
    /// A pattern that is no part of a pack, as while it is typed. Empty if it is invalid, or the arguments do not fit.
    std::optional<std::string> format(std::string_view locale, std::string_view pattern,
                                      std::span<const Message::Argument> arguments, const TextSettings& settings = {});
    /// The two largest units, as in "2 hr, 5 min".
    std::string duration(const Display& display, Duration duration);
    std::string number(const Display& display, std::int64_t number);
    /// Rounded down, so that a purse never looks fuller than it is: "1.2M", "123만".
    std::string compact(const Display& display, std::int64_t number);
    /// "wheat, potatoes, and rice"; "밀, 감자 및 쌀".
    std::string list(const Display& display, std::span<const std::string> items);

private:
    struct Cache;
    std::unique_ptr<Cache> mCache;
};

} // namespace maeul::text
