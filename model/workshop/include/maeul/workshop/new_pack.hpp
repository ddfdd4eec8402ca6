#pragma once

#include <maeul/workshop/working_copy.hpp>

namespace maeul::workshop {

/// The files of a pack to start from: a copy of `model`, with schemas that VS Code finds by itself. The working copy is
/// that of the new folder, and none of the files may be there yet.
Result<Edit> newPack(const WorkingCopy& working, const WorkingCopy& model);

} // namespace maeul::workshop
