#pragma once

#include <maeul/json/pointer.hpp>
#include <maeul/json/tree.hpp>

namespace maeul::village {

/// A file with overlays laid over it, which still knows where each value was written. An overlay is an RFC 7386 merge
/// patch in which a key that ends in `+` appends to a list.
class Overlaid {
public:
    /// Every document must have parsed.
    Overlaid(json::DocumentPtr base, std::span<const json::DocumentPtr> overlays, Problems& problems);

    json::Value root() const { return mMerged->root(); }
    /// Where a value of the merged file was written. For an object that several files add to, the first of them.
    json::Value sourceOf(json::Value merged) const { return mSources.empty() ? merged : mSources[merged.number()]; }
    /// Takes problems of the merged file to those places.
    void relocate(std::span<Problem> problems) const;

private:
    json::DocumentPtr mMerged;
    std::vector<json::DocumentPtr> mFiles;
    /// By the number of each merged value; empty without overlays.
    std::vector<json::Value> mSources;
};

} // namespace maeul::village
