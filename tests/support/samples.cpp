#include "catch.hpp"
#include "scratch.hpp"

namespace maeul::test {

std::optional<std::filesystem::path> samples(const std::string& name) {
    std::filesystem::path folder = shippedPack().parent_path() / "shared" / "samples" / name;
    if (std::filesystem::exists(folder))
        return folder;
    WARN("Skipped: there are no samples at " << toUtf8(folder));
    return std::nullopt;
}

} // namespace maeul::test
