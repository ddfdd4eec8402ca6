#pragma once

#include "row_list.hpp"
#include "sandbox.hpp"

namespace maeul::editor {

/// A villager's places or repertoire, each with what stands in its way. A forager's are the herbs in their net.
std::vector<Row> optionRows(const Sandbox& sandbox, std::size_t villager);
/// A crafter's queue, with a row for each recipe in it.
std::vector<Row> orderRows(const Sandbox& sandbox, std::size_t villager);

} // namespace maeul::editor
