#pragma once

#include <maeul/base/problem.hpp>

#include <expected>
#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace maeul {

namespace json {
class Document;
}

/// A file's bytes, or why there are none.
struct FileContent {
    std::string bytes{};
    std::optional<Problem> problem{};

    static FileContent missing(const std::string& path);
    static FileContent tooLarge(const std::string& path);
    bool isMissing() const;
};

/// The sorted names of the files directly inside a folder, or why there are none.
using Listing = std::expected<std::vector<std::string>, Problem>;

Listing noSuchFolder(const std::string& folder);
/// Whether the folder is there, even if it may not be listed.
bool isThere(const Listing& listing);

/// Where a pack's bytes come from. Paths are relative and use forward slashes.
/// Its calls must be safe from several threads if the host loads on several.
class Files {
public:
    virtual ~Files() = default;

    virtual FileContent read(const std::string& path) const = 0;
    virtual Listing list(const std::string& folder) const = 0;
    /// The names of the folders directly inside one, for a game that has one for each language.
    virtual std::vector<std::string> folders(const std::string& folder) const = 0;
    /// An editor overrides this to remember what it has parsed.
    virtual std::shared_ptr<const json::Document> parse(const std::string& path) const;
};

/// For hosts whose assets are not files.
class MemoryFiles : public Files {
public:
    std::map<std::string, std::string> contents;

    FileContent read(const std::string& path) const override;
    Listing list(const std::string& folder) const override;
    std::vector<std::string> folders(const std::string& folder) const override;
};

/// Whether a path from a file stays inside the folder that it is relative to, on every system.
bool staysInside(std::string_view path);

/// Runs `job(0)` to `job(count - 1)`. The core has no threads, so a host that wants them passes its own.
using ForEach = std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)>;
void forEachInTurn(std::size_t count, const std::function<void(std::size_t)>& job);

} // namespace maeul
