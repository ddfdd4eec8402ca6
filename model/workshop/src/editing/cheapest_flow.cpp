#include "cheapest_flow.hpp"

#include <algorithm>
#include <limits>

namespace maeul::workshop {

std::size_t CheapestFlow::addArc(std::size_t from, std::size_t to, std::int64_t capacity, std::int64_t cost) {
    mArcs.insert(mArcs.end(), {{from, to, capacity, cost}, {to, from, 0, -cost}});
    return mArcs.size() - 2;
}

void CheapestFlow::solve(std::size_t source, std::size_t sink) {
    constexpr std::int64_t unreached = std::numeric_limits<std::int64_t>::max();
    while (true) {
        std::vector<std::int64_t> cost(mNodes, unreached);
        std::vector<std::size_t> reachedBy(mNodes);
        cost[source] = 0;
        for (bool hasImproved = true; hasImproved;) {
            hasImproved = false;
            for (std::size_t i = 0; i < mArcs.size(); ++i)
                if (const Arc& arc = mArcs[i];
                    arc.room > 0 && cost[arc.from] != unreached && cost[arc.from] + arc.cost < cost[arc.to]) {
                    cost[arc.to] = cost[arc.from] + arc.cost;
                    reachedBy[arc.to] = i;
                    hasImproved = true;
                }
        }
        if (cost[sink] == unreached)
            return;
        std::int64_t amount = unreached;
        for (std::size_t node = sink; node != source; node = mArcs[reachedBy[node]].from)
            amount = std::min(amount, mArcs[reachedBy[node]].room);
        for (std::size_t node = sink; node != source; node = mArcs[reachedBy[node]].from) {
            mArcs[reachedBy[node]].room -= amount;
            mArcs[reachedBy[node] ^ 1].room += amount;
        }
    }
}

} // namespace maeul::workshop
