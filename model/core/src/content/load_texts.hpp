#pragma once

#include <maeul/content/load.hpp>

namespace maeul {

/// Reads each language's file, flat or nested.
void readLanguages(std::span<const json::Document* const> documents, Texts& texts, LoadedPack& loaded);

/// Gives every record the keys of its texts, by the patterns of the settings.
void linkTexts(Pack& pack, Origins& origins);

/// Whether some language names a record of this id, or the table has no names to go by.
bool mayBeNamed(const Pack& pack, TableKind table, std::string_view id);

} // namespace maeul
