#pragma once

#include "scratch.hpp"

namespace maeul::test {

inline const std::string studioRoster = "src/data/villagers.json";
inline const std::string studioPersonas = "src/data/temperaments.json";
inline const std::string studioSave = "test/fixtures/slot1.json";

/// Writes a game's repository that shares no shape with a pack: 7 roles and 42 candidates keyed by id, other field
/// names, i18next texts in a folder for each language, sheets without our stamp, and a save in an envelope.
void writeStudio(const Scratch& folder);

} // namespace maeul::test
