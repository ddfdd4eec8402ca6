#pragma once

#include "common/workspace.hpp"

#include <maeul/content/field.hpp>

namespace maeul::editor {

/// Whether it is picked from a list. This reads no file.
bool isPicked(const Field& field);
/// Its words or ids; for a string that names a picture, an animation or a layer item, those that the pack has.
QStringList choicesFor(const Field& field, const Workspace& workspace);

} // namespace maeul::editor
