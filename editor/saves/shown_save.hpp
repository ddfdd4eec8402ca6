#pragma once

#include <maeul/workshop/save_review.hpp>

namespace maeul::editor {

/// An opened save, with the pack that it points into.
struct ShownSave : workshop::OpenedSave {
    PackPtr pack;
};

using ShownSavePtr = std::shared_ptr<const ShownSave>;

} // namespace maeul::editor
