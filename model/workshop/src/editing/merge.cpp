#include <maeul/workshop/merge.hpp>

#include <maeul/json/equality.hpp>
#include <maeul/json/writer.hpp>
#include <maeul/workshop/json_editor.hpp>

#include <algorithm>

namespace maeul::workshop {
namespace {

using json::Type;
using json::Value;

bool isSame(Value a, Value b) {
    return a.raw() == b.raw() || json::equal(a, b);
}

/// The members of an object, or the records of a list, by key or id.
struct Members {
    explicit Members(Value container) {
        for (const Value member : container) {
            const std::string_view name = container.is(Type::Object) ? member.key() : member["id"].string();
            areNamed &= (container.is(Type::Object) || !name.empty()) && byName.emplace(name, member).second;
            names.push_back(name);
        }
    }

    Value operator[](std::string_view name) const {
        const auto found = byName.find(name);
        return found == byName.end() ? Value() : found->second;
    }

    std::vector<std::string_view> alsoIn(const Members& other) const {
        std::vector<std::string_view> shared = names;
        std::erase_if(shared, [&](std::string_view name) { return !other[name]; });
        return shared;
    }

    std::vector<std::string_view> names;
    std::unordered_map<std::string_view, Value> byName;
    bool areNamed = true;
};

struct Merger {
    JsonEditor& editor;
    const std::string& file;
    std::span<const Collision> keepMine;
    std::vector<Collision> collisions{};

    bool takesMine(const std::string& place, Value base, Value mine, Value theirs) {
        if (isSame(base, theirs))
            return true;
        const auto textOf = [](Value value) { return value ? json::onOneLine(value) : ""; };
        collisions.push_back({file, place, textOf(mine), textOf(theirs)});
        return std::ranges::contains(keepMine, collisions.back());
    }

    void merge(const std::string& place, Value base, Value mine, Value theirs) {
        if (isSame(base, mine) || isSame(mine, theirs))
            return;
        // Two new records that share an id are two things, and a blend of them would be neither.
        if (mine.isContainer() && theirs.is(mine.type()) &&
            (base ? base.is(mine.type()) : !mine.parent().is(Type::Array))) {
            const Members old(base), own(mine), other(theirs);
            const bool isReordered = mine.is(Type::Array) && old.alsoIn(own) != own.alsoIn(old);
            if (old.areNamed && own.areNamed && other.areNamed && !isReordered)
                return mergeMembers(place, old, own, other, theirs);
        }
        if (takesMine(place, base, mine, theirs))
            mine ? editor.assign(theirs, json::Tree(mine)) : editor.remove(theirs);
    }

    void mergeMembers(const std::string& place, const Members& base, const Members& mine, const Members& theirs,
                      Value owner) {
        const auto placeOf = [&](std::string_view name) {
            std::string pointer = place;
            json::appendToPointer(pointer, name);
            return pointer;
        };
        Value previous = owner;
        for (const std::string_view name : mine.names) {
            if (theirs[name])
                merge(placeOf(name), base[name], mine[name], previous = theirs[name]);
            else if (!isSame(base[name], mine[name]) && takesMine(placeOf(name), base[name], mine[name], {}))
                previous = editor.add(owner, mine[name].key(), json::Tree(mine[name]), previous);
        }
        for (const std::string_view name : base.names)
            if (!mine[name])
                merge(placeOf(name), base[name], {}, theirs[name]);
    }
};

std::string describeWhole(const json::Document& document) {
    if (document.isMissing())
        return {};
    const bool isBroken = !document.root() && document.path().ends_with(".json");
    return isBroken ? "a file that cannot be read: " + document.problems().front().message : "a changed file";
}

} // namespace

Merged merge(const json::DocumentPtr& base, const json::DocumentPtr& mine, const json::DocumentPtr& theirs,
             std::span<const Collision> keepMine) {
    const auto isSameFile = [](const json::DocumentPtr& a, const json::DocumentPtr& b) {
        return a->isMissing() == b->isMissing() && a->text() == b->text();
    };
    if (isSameFile(base, mine) || isSameFile(mine, theirs))
        return {contentOf(*theirs)};
    if (isSameFile(base, theirs))
        return {contentOf(*mine)};
    if (!mine->root() || !theirs->root() || (!base->root() && !base->isMissing())) {
        const Collision whole{mine->path(), {}, describeWhole(*mine), describeWhole(*theirs)};
        return {contentOf(std::ranges::contains(keepMine, whole) ? *mine : *theirs), {whole}};
    }
    JsonEditor editor(theirs);
    Merger merger{editor, mine->path(), keepMine};
    merger.merge({}, base->root(), mine->root(), theirs->root());
    return {editor.text(), std::move(merger.collisions)};
}

} // namespace maeul::workshop
