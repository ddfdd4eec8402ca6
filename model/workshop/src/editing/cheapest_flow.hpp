#pragma once

#include <cstdint>
#include <vector>

namespace maeul::workshop {

/// The largest flow through a small network at the least cost, by successive shortest paths. Costs may be negative.
class CheapestFlow {
public:
    std::size_t addNode() { return mNodes++; }
    std::size_t addArc(std::size_t from, std::size_t to, std::int64_t capacity, std::int64_t cost);

    void solve(std::size_t source, std::size_t sink);
    std::int64_t flowOn(std::size_t arc) const { return mArcs[arc ^ 1].room; }

private:
    /// Each is followed by its reverse.
    struct Arc {
        std::size_t from;
        std::size_t to;
        std::int64_t room;
        std::int64_t cost;
    };

    std::size_t mNodes = 0;
    std::vector<Arc> mArcs;
};

} // namespace maeul::workshop
