#pragma once

#include <maeul/story/script.hpp>

namespace maeul::story {

/// Gives every Name of a well-shaped script its index, and checks the rules that span its parts.
void link(Script& script, const json::Document& document, const Texts& texts, Problems& problems);

/// The first alternative that the world has, or failing that one that is a name and no id. Null if there is neither.
const Words* itemOf(const Present& present, const World& world);

} // namespace maeul::story
