#pragma once

#include <maeul/art/image.hpp>

#include <functional>
#include <string>

namespace maeul::art {

/// An endless loop of opaque frames of one size. Frame `i` is asked for once, and lasts `hundredths[i]`.
std::string encodeGif(std::span<const int> hundredths, const std::function<Image(std::size_t)>& frameAt);

} // namespace maeul::art
