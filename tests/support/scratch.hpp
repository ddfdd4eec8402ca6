#pragma once

#include <maeul/base/disk_files.hpp>

namespace maeul::test {

/// The repository's root.
std::filesystem::path shippedPack();

/// A folder of outside samples beside the repository. If it is absent, warns that the test is skipped.
std::optional<std::filesystem::path> samples(const std::string& name);

/// A folder that is deleted with this object. Its name has a space and Hangul in it, as users' folders do.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return mFiles.root(); }
    const DiskFiles& files() const { return mFiles; }

    /// Copies files or folders of the shipped pack to the same places here.
    void copyShipped(std::initializer_list<std::string_view> paths) const;

    std::string read(const std::string& file) const;
    /// Every file at any depth, by its path.
    std::map<std::string, std::string> contents() const;
    void write(const std::string& file, std::string_view bytes) const;
    /// Replaces the first occurrence, and throws if there is none.
    void replace(const std::string& file, std::string_view from, std::string_view to) const;
    void remove(const std::string& fileOrFolder) const;

private:
    DiskFiles mFiles;
};

} // namespace maeul::test
