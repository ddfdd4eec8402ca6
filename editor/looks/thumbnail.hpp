#pragma once

#include <maeul/art/image.hpp>

#include <QIcon>

namespace maeul::editor {

/// A sketch in the middle of a tile, without its empty margins, and doubled if it then fits.
QIcon thumbnailOf(const art::Image& sketch, int size);

} // namespace maeul::editor
