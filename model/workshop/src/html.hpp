#pragma once

#include <string>
#include <string_view>

namespace maeul::workshop {

/// Users' text for an HTML page, inside an element or a quoted attribute.
std::string escapedForHtml(std::string_view text);
std::string dataUrlOf(std::string_view mediaType, std::string_view bytes);

} // namespace maeul::workshop
