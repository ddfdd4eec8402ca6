#pragma once

#include "pack_documents.hpp"

namespace maeul {

/// Reads each language's file, flat or nested.
Problems readLanguages(const LanguageDocuments& documents, Texts& texts, Origins& origins);

/// Gives every record the keys of its texts, by the patterns of the settings.
void linkTexts(Pack& pack, Origins& origins);

void readTranslations(const Files& files, const std::string& chosenSource, Pack& pack, LoadedPack& loaded);

} // namespace maeul
