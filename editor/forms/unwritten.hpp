#pragma once

class QWidget;

namespace maeul::editor {

/// Text that a cell or a form refused is not in the pack, so a save would leave it out. If the window holds any, this
/// lists it and asks whether to drop it. False if the user would rather go back to it.
bool askToDropUnwritten(QWidget* window);

} // namespace maeul::editor
