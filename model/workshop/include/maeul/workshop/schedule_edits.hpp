#pragma once

#include <maeul/workshop/catalogue.hpp>
#include <maeul/workshop/editing.hpp>

namespace maeul::workshop {

/// Moves an entry of a role's or a candidate's schedule to another minute, in the file or overlay that holds it. One
/// who had no schedule of their own gets a copy of the one that they followed.
Result<Edit> moveStop(const WorkingCopy& working, RecordRef owner, std::size_t stop, int minute);

} // namespace maeul::workshop
