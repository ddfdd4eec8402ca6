#pragma once

#include <maeul/content/load.hpp>
#include <maeul/workshop/disk.hpp>

namespace maeul::workshop {

struct LooksRequest {
    /// Those to draw again. If empty, everyone when `seed` or `force` is given, and otherwise those without a look.
    std::vector<Id<Candidate>> candidates{};
    std::optional<std::int64_t> seed{};
    /// Also replaces definitions that were edited since they were generated.
    bool force = false;
    bool dryRun = false;
    Sink sink{};
};

struct LooksReport {
    std::vector<std::string> written;
    Problems problems;
};

/// Writes candidates' character definitions, from their role's original and the wardrobe. An existing definition
/// keeps its name, description and body type; a new one takes the body type that keeps the cast's proportions.
LooksReport generateLooks(const LoadedPack& loaded, const DiskFiles& files, const LooksRequest& request);

struct ImportRequest {
    std::string id;
    std::filesystem::path exportFile;
    /// The generator's own folder, unless the pack's library is the same.
    std::optional<std::filesystem::path> layers{};
    bool force = false;
};

/// Writes a definition from a JSON export of the LPC generator. Someone with a role gets its animation and tool.
LooksReport importLook(const LoadedPack& loaded, const DiskFiles& files, const ImportRequest& request);

} // namespace maeul::workshop
