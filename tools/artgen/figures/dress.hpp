#pragma once

#include "figure.hpp"
#include "item.hpp"

namespace maeul::artgen {

/// The body or a garment on a figure. Whatever part is in front of it leaves a hole,
/// so that one layer serves both the sleeve before the chest and the one behind the back.
Frame drawGarment(const Item& item, const Figure& figure, const Shades& shades, const Shades& zones);

/// A head, or something worn on it.
Frame drawHeadwear(const Item& item, const Figure& figure, const Sprites& sprites);

} // namespace maeul::artgen
