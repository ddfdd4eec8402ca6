#pragma once

#include <maeul/base/disk_files.hpp>

namespace maeul::workshop {

/// Where a replay is. A stranger's may name a save there or in the pack, and nowhere else.
class ReplayFolder : public DiskFiles {
public:
    ReplayFolder(const std::filesystem::path& replay, std::filesystem::path pack);

    std::shared_ptr<const json::Document> replay() const { return parse(mName); }
    FileContent read(const std::string& path) const override;

private:
    std::string mName;
    DiskFiles mPack;
};

} // namespace maeul::workshop
