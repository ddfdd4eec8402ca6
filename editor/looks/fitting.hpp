#pragma once

#include "common/workspace.hpp"

#include <maeul/workshop/dressing.hpp>

namespace maeul::editor {

/// What the parts of the Looks page share: the chosen character as it is now, and the library to dress it from.
struct Fitting {
    Workspace& workspace;
    Character character{};
    Result<workshop::Closet> closet = Failure("");

    void change(const Character& look, const QString& title) const {
        workspace.edit(workshop::setLook(workspace.working(), look, title.toStdString()));
    }
};

} // namespace maeul::editor
