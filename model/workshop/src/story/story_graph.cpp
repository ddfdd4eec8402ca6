#include <maeul/workshop/story_graph.hpp>

#include <set>

namespace maeul::workshop {
namespace {

using story::Act;
using Edges = std::set<std::pair<std::size_t, std::size_t>>;

Edges edgesOf(const story::Script& script) {
    const std::size_t firstFlag = script.events.size(), firstEnding = firstFlag + script.flags.size();
    Edges edges;
    for (std::size_t event = 0; event < script.events.size(); ++event) {
        const auto noteReads = [&](const story::Conditions& conditions) {
            for (const story::Condition& condition : conditions)
                for (const story::Test& test : condition.tests())
                    if (test.flag)
                        edges.emplace(firstFlag + test.flag.index, event);
        };
        noteReads(script.events[event].conditions);
        for (const story::Action& action : script.events[event].actions) {
            noteReads(action.conditions);
            if (action.act == Act::Set || action.act == Act::Add || action.act == Act::Show)
                edges.emplace(event, firstFlag + action.target.index);
            if (action.act == Act::Ending)
                edges.emplace(event, firstEnding + action.target.index);
            for (std::size_t other = 0; other < script.events.size(); ++other)
                if (const story::Trigger& when = script.events[other].when;
                    (action.act == Act::Fight && when.fight.index == action.target.index) ||
                    (action.act == Act::Move && when.on == story::On::Arrive &&
                     when.place.index == action.target.index))
                    edges.emplace(event, other);
        }
    }
    return edges;
}

} // namespace

StoryGraph::StoryGraph(const story::Script& script) {
    for (const story::StoryEvent& event : script.events)
        nodes.push_back({Kind::Event, &event.id});
    for (const story::Flag& flag : script.flags)
        nodes.push_back({Kind::Flag, &flag.id});
    for (const story::Ending& ending : script.endings)
        nodes.push_back({Kind::Ending, &ending.id});
    const Edges all = edgesOf(script);
    edges.assign(all.begin(), all.end());

    // Stories have loops, so the script's order says which way is forward: each goes right of what came before it.
    std::vector<bool> isPlaced(nodes.size());
    std::map<int, int> heights;
    const auto place = [&](std::size_t node) {
        for (const auto& [from, to] : edges)
            if (to == node && isPlaced[from])
                nodes[node].column = std::max(nodes[node].column, nodes[from].column + 1);
        nodes[node].row = heights[nodes[node].column]++;
        isPlaced[node] = true;
    };
    for (std::size_t event = 0; event < script.events.size(); ++event) {
        place(event);
        for (auto edge = all.lower_bound({event, script.events.size()}); edge != all.end() && edge->first == event;
             ++edge)
            if (!isPlaced[edge->second])
                place(edge->second);
    }
    for (std::size_t node = 0; node < nodes.size(); ++node)
        if (!isPlaced[node])
            place(node);
}

} // namespace maeul::workshop
