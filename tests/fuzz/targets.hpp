#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace maeul::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
    std::string_view name;
    /// Gives whether the input was accepted. Throws if a promise is broken.
    bool (*run)(std::string_view input);
    /// Inputs that it accepts.
    Seeds (*seeds)();
};

std::span<const Target> modelTargets();
std::span<const Target> fileTargets();
std::span<const Target> hostTargets();
std::span<const Target> partTargets();

inline std::vector<Target> allTargets() {
    std::vector<Target> all;
    for (const auto some : {modelTargets(), fileTargets(), hostTargets(), partTargets()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

inline void require(bool holds, const char* promise) {
    if (!holds)
        throw std::logic_error(promise);
}

} // namespace maeul::fuzz
