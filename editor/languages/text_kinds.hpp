#pragma once

#include <QString>

#include <string_view>

namespace maeul::editor {

/// The title of a proof's panel, or of a text of the switch test, by the model's word for it.
QString titleOfText(std::string_view kind);

} // namespace maeul::editor
