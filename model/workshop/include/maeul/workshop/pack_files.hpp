#pragma once

#include <maeul/base/disk_files.hpp>
#include <maeul/workshop/edit.hpp>

namespace maeul::workshop {

/// A pack's folder with unsaved files laid over it. It remembers what it has parsed and listed, so that loading the
/// pack again parses only what changed. A copy is cheap and shares that memory, so it is for the same thread.
class PackFiles : public DiskFiles {
public:
    explicit PackFiles(std::filesystem::path root);

    FileContent read(const std::string& path) const override;
    Listing list(const std::string& folder) const override;
    json::DocumentPtr parse(const std::string& path) const override;

    void lay(const std::string& path, Content content);
    /// Shares nothing with this one and has forgotten the disk. Any thread may call it on a copy, and use the result.
    PackFiles fresh() const;

    /// Takes what a fresh copy has since read of the disk. A file that no longer parses may be half written, so its
    /// last good content stays; this gives the problems of those.
    Problems takeDiskFrom(const PackFiles& scanned);

private:
    struct Memory;

    std::map<std::string, json::DocumentPtr> mLaid;
    std::shared_ptr<Memory> mMemory;
};

json::DocumentPtr documentOf(const std::string& path, Content content);

} // namespace maeul::workshop
