#pragma once

#include <maeul/workshop/editing.hpp>

namespace maeul::workshop {

struct Fix {
    /// As on a button: `Change to "wheat"`.
    std::string title;
    std::function<Result<Edit>(const WorkingCopy&)> make;
};

/// The obvious ways to mend a problem of the working copy as it is now, the likeliest first. Most problems have none.
std::vector<Fix> fixesFor(const WorkingCopy& working, const Problem& problem);

} // namespace maeul::workshop
