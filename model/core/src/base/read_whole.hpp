#pragma once

#include <maeul/base/files.hpp>

namespace maeul {

enum class Link { Refused, Followed };

/// `file` is UTF-8, and problems call it `name`. Empty if it is a link that is refused.
std::optional<FileContent> readWhole(const std::string& file, const std::string& name, Link link);

} // namespace maeul
