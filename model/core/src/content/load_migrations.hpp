#pragma once

#include <maeul/content/load.hpp>

namespace maeul {

/// The tables must be loaded, since aliases are checked against their ids.
void readMigrations(const Files& files, Pack& pack, LoadedPack& loaded);

} // namespace maeul
