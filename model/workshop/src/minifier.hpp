#pragma once

#include <maeul/content/settings.hpp>

namespace maeul::workshop {

/// A file of the pack as a game gets it: without white space, and without what designers wrote for each other.
std::string minified(const json::Document& file, const Settings& settings);

} // namespace maeul::workshop
