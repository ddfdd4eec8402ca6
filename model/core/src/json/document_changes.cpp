#include <maeul/json/tree.hpp>

namespace maeul::json {

std::uint32_t Document::keep(std::string_view text) {
    mStrings.emplace_back(text);
    return std::uint32_t(mStrings.size());
}

Value Document::add(Value container, std::string_view key, const Tree& content) {
    // It has no text, so problems with it point at its container.
    const std::uint32_t place = mNodes[container.mIndex].value.begin;
    mNodes.push_back({.value = {place, place}, .key = {place, place}});
    const Value added(this, std::uint32_t(mNodes.size() - 1));
    attach(added, container, key);
    replace(added, content);
    return added;
}

void Document::replace(Value value, const Tree& content) {
    Node& node = mNodes[value.mIndex];
    node.type = content.type();
    node.first = 0;
    node.value.own = content.isContainer() ? 0 : keep(content.plain());
    for (const auto& [key, member] : content.members())
        add(value, key, member);
}

void Document::rename(Value member, std::string_view key) {
    mNodes[member.mIndex].key.own = keep(key);
}

void Document::detach(Value member, Value earlier) {
    std::uint32_t* link = earlier ? &mNodes[earlier.mIndex].next : &mNodes[mNodes[member.mIndex].parent].first;
    while (*link != member.mIndex)
        link = &mNodes[*link].next;
    *link = mNodes[member.mIndex].next;
    if (member.parent().is(Type::Array))
        for (std::uint32_t later = *link; later != 0; later = mNodes[later].next)
            --mNodes[later].indexInParent;
}

void Document::attach(Value detached, Value object, std::string_view key) {
    std::uint32_t position = 0;
    std::uint32_t* link = &mNodes[object.mIndex].first;
    for (; *link != 0; ++position)
        link = &mNodes[*link].next;
    *link = detached.mIndex;
    Node& node = mNodes[detached.mIndex];
    node.parent = object.mIndex;
    node.next = 0;
    node.indexInParent = position;
    rename(detached, key);
}

} // namespace maeul::json
