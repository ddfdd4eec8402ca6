#pragma once

#include <maeul/content/settings.hpp>
#include <maeul/workshop/json_editor.hpp>

namespace maeul::workshop {

/// Makes the changes of a view in the studio's own file, in its own shape. Refuses those that the shape cannot hold.
void writeBack(json::Value changedView, const Settings& settings, JsonEditor& written);

} // namespace maeul::workshop
