#pragma once

#include <maeul/workshop/edit.hpp>

#include <unordered_set>

namespace maeul::workshop {

/// A Document, and a copy of it that was changed without reordering what it had.
struct Revised {
    const json::Document& original;
    const json::Document& changed;
    const std::unordered_set<std::uint32_t>& replaced;
    const std::unordered_set<std::uint32_t>& touched;
};

/// The splices that make the original's text say what the copy does.
std::vector<Splice> reprint(const Revised& revised);

} // namespace maeul::workshop
