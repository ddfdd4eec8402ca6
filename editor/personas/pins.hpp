#pragma once

#include "common/workspace.hpp"

#include <set>

namespace maeul::editor {

/// The candidates whom rebalancing must leave alone. They are the user's own, and are remembered for each pack.
class Pins {
public:
    /// Again after every change of the pack.
    void load(const Workspace& workspace);
    bool has(Id<Candidate> person) const { return mPinned.contains(person); }
    std::vector<Id<Candidate>> all() const { return {mPinned.begin(), mPinned.end()}; }
    void toggle(const Workspace& workspace, Id<Candidate> person);

private:
    std::set<Id<Candidate>> mPinned;
};

} // namespace maeul::editor
