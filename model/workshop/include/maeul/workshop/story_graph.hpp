#pragma once

#include <maeul/story/script.hpp>

namespace maeul::workshop {

/// What leads to what in a story, laid out in columns from its start.
struct StoryGraph {
    enum class Kind { Event, Flag, Ending };

    struct Node {
        Kind kind;
        const story::Key* id;
        int column = 0;
        int row = 0;
    };

    /// The events in their order, then the flags, then the endings.
    std::vector<Node> nodes;
    /// From a flag to the events that read it; from an event to the flags that it changes, its endings, and the events
    /// that wait for its fight or its move.
    std::vector<std::pair<std::size_t, std::size_t>> edges;

    explicit StoryGraph(const story::Script& script);
};

} // namespace maeul::workshop
