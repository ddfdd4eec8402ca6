#pragma once

#include <maeul/base/disk_files.hpp>
#include <maeul/display/geometry.hpp>

#include <cstdint>

namespace maeul::workshop {

/// What must hold of one picture.
struct PictureNeed {
    /// Cells side by side, each of which must show something.
    struct Row {
        Rect first;
        int cells = 1;
        std::string name;
    };

    std::string path;
    std::optional<Point> size{};
    /// The whole picture, if there are none.
    std::vector<Row> rows{};
};

struct PictureVerdict {
    /// At the picture's own file.
    std::optional<Problem> problem;
    /// A hash of the pixels of the first cell.
    std::uint64_t firstCell = 0;
};

/// Decodes, on every core, the pictures that the cache does not already know to be sound.
std::vector<PictureVerdict> auditPictures(std::span<const PictureNeed> needs, const DiskFiles& files,
                                          const std::filesystem::path& cacheFile);

} // namespace maeul::workshop
