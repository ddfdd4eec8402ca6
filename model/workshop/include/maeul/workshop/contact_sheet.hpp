#pragma once

#include <maeul/art/image.hpp>
#include <maeul/art/result.hpp>
#include <maeul/base/files.hpp>
#include <maeul/content/pack.hpp>

namespace maeul::workshop {

/// Every baked portrait at `size` pixels: a column for each role, from its original down, and one for anyone else.
Result<art::Image> drawContactSheet(const Pack& pack, const Files& files, int size);

} // namespace maeul::workshop
