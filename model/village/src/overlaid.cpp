#include <maeul/village/overlaid.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>

namespace maeul::village {
namespace {

using json::Type;
using json::Value;

struct Node {
    std::string_view key;
    /// Absent once an overlay has deleted it.
    Value source;
    std::vector<Node> children{};

    static Node copyOf(Value value) {
        Node node{value.key(), value};
        for (const Value child : value)
            node.children.push_back(copyOf(child));
        return node;
    }

    void patch(Value overlay, Problems& problems) {
        if (!overlay.is(Type::Object)) {
            source = overlay;
            children = copyOf(overlay).children;
            return;
        }
        if (!source.is(Type::Object))
            *this = {key, overlay};
        std::map<std::string_view, std::size_t> positions;
        for (const Node& child : children)
            positions.emplace(child.key, positions.size());
        for (const Value member : overlay) {
            const bool appends = member.key().ends_with('+');
            const std::string_view name = member.key().substr(0, member.key().size() - (appends ? 1 : 0));
            const auto [position, isNew] = positions.emplace(name, children.size());
            Node& child = isNew ? children.emplace_back(Node{name, {}}) : children[position->second];
            if (appends)
                child.append(member, problems);
            else if (member.is(Type::Null))
                child.source = {};
            else
                child.patch(member, problems);
        }
        std::erase_if(children, [](const Node& child) { return !child.source; });
    }

    void append(Value list, Problems& problems) {
        if (!list.is(Type::Array) || (source && !source.is(Type::Array))) {
            problems.emplace_back(codes::badOverlay, list.location(),
                                  concat(inQuotes(list.key()), " adds a list to a list, but ",
                                         list.is(Type::Array) ? inQuotes(key) : "this", " is none; ",
                                         list.is(Type::Array) ? "delete the +" : "put it in square brackets"));
            return;
        }
        if (!source)
            *this = {key, list};
        for (const Value entry : list)
            children.push_back(copyOf(entry));
    }

    json::Tree tree() const {
        if (!source.isContainer())
            return json::Tree(source);
        json::Tree container = source.is(Type::Array) ? json::Tree::array() : json::Tree::object();
        for (const Node& child : children)
            container.add(child.key, child.tree());
        return container;
    }

    void noteSources(Value merged, std::vector<Value>& sources) const {
        sources[merged.number()] = source;
        for (auto child = children.begin(); const Value member : merged)
            child++->noteSources(member, sources);
    }
};

} // namespace

Overlaid::Overlaid(json::DocumentPtr base, std::span<const json::DocumentPtr> overlays, Problems& problems)
    : mMerged(std::move(base)) {
    if (overlays.empty())
        return;
    mFiles = {mMerged};
    Node merged = Node::copyOf(mMerged->root());
    for (const json::DocumentPtr& overlay : overlays) {
        mFiles.push_back(overlay);
        if (Reader(problems).expect(overlay->root(), Type::Object, "an object in braces"))
            merged.patch(overlay->root(), problems);
    }
    auto document = std::make_shared<const json::Document>(mMerged->path(), FileContent{merged.tree().text()});
    append(problems, document->problems());
    if (!document->root())
        return;
    mMerged = std::move(document);
    mSources.resize(mMerged->size());
    merged.noteSources(root(), mSources);
}

void Overlaid::relocate(std::span<Problem> problems) const {
    if (mSources.empty() || problems.empty())
        return;
    std::map<std::string, Value, std::less<>> byPointer;
    for (std::uint32_t number = 0; number < mMerged->size(); ++number)
        byPointer.emplace(mMerged->at(number).pointer(), mMerged->at(number));
    for (Problem& problem : problems)
        if (const auto found = byPointer.find(problem.location.pointer); found != byPointer.end()) {
            const Value merged = found->second;
            const bool isAtKey = problem.location != merged.location();
            problem.location = isAtKey ? sourceOf(merged).keyLocation() : sourceOf(merged).location();
        }
}

} // namespace maeul::village
