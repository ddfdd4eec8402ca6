#pragma once

#include "common/workspace.hpp"

namespace maeul::editor {

/// Gives the new key; nothing if the user cancels. `like` is a key to start from.
std::optional<std::string> askToAddKey(QWidget* parent, Workspace& workspace, const std::string& like);
void askToAddLanguage(QWidget* parent, Workspace& workspace);

} // namespace maeul::editor
