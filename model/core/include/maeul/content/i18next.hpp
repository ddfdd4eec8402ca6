#pragma once

#include <maeul/content/settings.hpp>
#include <maeul/json/document.hpp>

/// Reads i18next's catalogues by translating them into ICU MessageFormat, so that there is only one formatter.
namespace maeul {

/// One of a language's files, and what goes before each of its keys.
struct Catalogue {
    json::DocumentPtr document;
    std::string prefix{};
};

/// Replaces each with a view whose texts are ICU's: `{{name}}` is `{name}`, `$t(key)` is that text, and `key_one`
/// and `key_other` are one plural under `key`.
void viewAsIcu(std::span<Catalogue> language);

/// One text alone, as while it is typed. What it nests is shown as its key.
std::string icuOfI18next(std::string_view text);

/// Whether a text of such a view was gathered from several forms.
bool isGatheredPlural(json::Value text);
/// As it is in the file, whatever the catalogue's format.
std::string_view writtenText(json::Value text);

} // namespace maeul
