#pragma once

#include <maeul/content/load.hpp>
#include <maeul/village/overlaid.hpp>

namespace maeul::village {

/// For `LoadOptions::parts`.
void load(const Files& files, Pack& pack, LoadedPack& loaded);

/// The village's file with its overlays. Empty if there is none, or if one of them cannot be parsed.
std::optional<Overlaid> readOverlaid(const Files& files, const Paths& paths, Problems& problems,
                                     std::vector<json::DocumentPtr>& documents);

} // namespace maeul::village
