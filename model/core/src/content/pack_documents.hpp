#pragma once

#include <maeul/content/i18next.hpp>
#include <maeul/content/load.hpp>

namespace maeul {

/// By language.
using LanguageDocuments = std::map<std::string, std::vector<Catalogue>>;

/// A pack's parsed files. The documents belong to the Origins that they were read into.
struct PackDocuments {
    struct Group {
        TableState state = TableState::Absent;
        std::vector<const json::Document*> documents;
    };

    std::array<Group, tableCount> tables;
    LanguageDocuments languages;
};

/// Empty if `maeul.json` is there but says nothing usable about where the files are.
std::optional<Settings> readSettings(const Files& files, LoadedPack& loaded);

/// Finds and parses the files, and reports those that are missing or are not JSON.
PackDocuments readDocuments(const Files& files, const Settings& settings, const LoadOptions& options,
                            LoadedPack& loaded, bool wantsTables = true);

/// A file's name without its folder and `.json`.
std::string_view stemOf(std::string_view path);

} // namespace maeul
