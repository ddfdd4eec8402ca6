#include "problem_index.hpp"

#include <algorithm>

namespace maeul::editor {

ProblemIndex::ProblemIndex(const Problems& problems) {
    for (const Problem& problem : problems)
        mByPlace.emplace(problem.location.file + problem.location.pointerInOurShape() + '/', problem);
}

ProblemIndex::Found ProblemIndex::find(json::Value value, bool looksInside) const {
    constexpr std::size_t longestMessages = 600;
    Found found;
    if (!value || mByPlace.empty())
        return found;
    const std::string place = value.document().path() + value.pointer() + '/';
    for (auto entry = mByPlace.lower_bound(place);
         entry != mByPlace.end() && (looksInside ? entry->first.starts_with(place) : entry->first == place); ++entry) {
        found.worst = std::max(found.worst, entry->second.severity);
        if (found.messages.size() < longestMessages)
            found.messages += (found.messages.empty() ? "" : "\n") + entry->second.message;
    }
    return found;
}

} // namespace maeul::editor
