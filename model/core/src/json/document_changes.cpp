#include <maeul/json/tree.hpp>

namespace maeul::json {

std::uint32_t Document::keep(std::string_view text) {
    mStrings.emplace_back(text);
    return std::uint32_t(mStrings.size());
}

std::shared_ptr<Document> Document::copyToView(std::shared_ptr<const Document> source) {
    auto view = std::make_shared<Document>(*source);
    view->mSource = std::move(source);
    return view;
}

Value Document::standIn(Value original, Value list, Value after) {
    const Value object = add(list, {}, Tree::object(), after);
    mNodes[object.mIndex].value.begin = mNodes[object.mIndex].value.end = mNodes[original.mIndex].value.begin;
    mStandIns[object.mIndex] = original.mIndex;
    return object;
}

Value Document::add(Value container, std::string_view key, const Tree& content, Value after) {
    // It has no text, so problems with it point at its container.
    const std::uint32_t place = mNodes[container.mIndex].value.begin;
    mNodes.push_back({.value = {place, place}, .key = {place, place}});
    const Value added(this, std::uint32_t(mNodes.size() - 1));
    attach(added, container, key, after);
    replace(added, content);
    return added;
}

void Document::replace(Value value, const Tree& content) {
    Node& node = mNodes[value.mIndex];
    node.type = content.type();
    node.first = 0;
    node.value.own = content.isContainer() ? 0 : keep(content.plain());
    Value last;
    for (const auto& [key, member] : content.members())
        last = add(value, key, member, last);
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

void Document::attach(Value detached, Value container, std::string_view key, Value after) {
    for (Value member = after ? Value() : container.firstChild(); member; member = member.nextSibling())
        after = member;
    const bool isFirst = !after || after == container;
    std::uint32_t& link = isFirst ? mNodes[container.mIndex].first : mNodes[after.mIndex].next;
    Node& node = mNodes[detached.mIndex];
    node.parent = container.mIndex;
    node.next = link;
    node.indexInParent = isFirst ? 0 : mNodes[after.mIndex].indexInParent + 1;
    link = detached.mIndex;
    rename(detached, key);
}

} // namespace maeul::json
