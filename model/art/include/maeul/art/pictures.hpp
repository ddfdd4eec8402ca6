#pragma once

#include <maeul/art/image.hpp>
#include <maeul/art/result.hpp>
#include <maeul/base/files.hpp>
#include <maeul/content/pack.hpp>

namespace maeul::art {

/// A failure's sentence names the file.
Result<Image> readPicture(const Files& files, const std::string& path);

/// A character's bust, `size` pixels wide.
Result<Image> drawPortrait(const Pack& pack, const Files& files, std::string_view characterId, int size);

} // namespace maeul::art
