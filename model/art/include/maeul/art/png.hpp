#pragma once

#include <maeul/art/image.hpp>
#include <maeul/art/indexed_image.hpp>
#include <maeul/art/result.hpp>

#include <string>
#include <string_view>
#include <variant>

namespace maeul::art {

/// The longest side that is decoded; a full LPC sheet with every oversize block is about half of it.
inline constexpr int maxPictureSide = 8192;

Result<Image> decodePng(std::string_view bytes);

/// Keeps an indexed file indexed, for callers that can work on a palette.
Result<std::variant<Image, IndexedImage>> decodePngAsStored(std::string_view bytes);

/// Writes an indexed file whenever the colours fit one.
std::string encodePng(const Image& image);

} // namespace maeul::art
