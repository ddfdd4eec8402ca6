#pragma once

#include <maeul/base/files.hpp>

#include <filesystem>

namespace maeul {

/// The only part of the core that touches the file system.
class DiskFiles : public Files {
public:
    explicit DiskFiles(std::filesystem::path root) : mRoot(std::move(root)) {}

    const std::filesystem::path& root() const { return mRoot; }
    std::filesystem::path pathOf(std::string_view relative) const;

    FileContent read(const std::string& path) const override;
    Listing list(const std::string& folder) const override;
    std::vector<std::string> folders(const std::string& folder) const override;

private:
    std::filesystem::path mRoot;
};

std::filesystem::path pathFromUtf8(std::string_view text);
std::string toUtf8(const std::filesystem::path& path);

} // namespace maeul
