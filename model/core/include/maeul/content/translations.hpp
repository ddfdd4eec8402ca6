#pragma once

#include <maeul/content/records.hpp>

namespace maeul {

/// Turns one check off for one text.
struct Waiver {
    std::string key;
    std::string code;
    /// Empty for every language.
    std::string locale{};
    std::string reason{};
};

/// `data/translations.json`, and the record beside it: how a team keeps its languages in step.
struct Translations {
    std::string source{};
    std::vector<std::string> ownPrefixes{};
    std::vector<Waiver> waivers{};
    /// By language, sorted: the hash of a translation, a space, and that of the source which it was made from.
    Entries<std::string, std::vector<std::string>> recorded{};
};

} // namespace maeul
