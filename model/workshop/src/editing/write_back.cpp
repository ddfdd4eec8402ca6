#include "write_back.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/layouts.hpp>
#include <maeul/content/shapes.hpp>
#include <maeul/json/equality.hpp>
#include <maeul/workshop/editing.hpp>

#include <algorithm>

namespace maeul::workshop {
namespace {

using json::Path;
using json::Tree;
using json::Type;
using json::Value;

/// Without the values that `maeul.json` supplied, unless they have been changed.
Tree withoutSupplied(Value value, std::span<const Tree* const> supplies) {
    if (!value.is(Type::Object))
        return Tree(value);
    Tree own = Tree::object();
    for (const Value member : value) {
        std::vector<const Tree*> inner;
        for (const Tree* supply : supplies)
            for (const auto& [key, supplied] : supply ? supply->members() : std::span<const Tree::Member>())
                if (key == member.key())
                    inner.push_back(&supplied);
        Tree rest = inner.empty() ? Tree(member) : withoutSupplied(member, inner);
        const bool isAsSupplied =
            !inner.empty() && (member.is(Type::Object) ? rest.members().empty() : rest == *inner.front());
        if (!isAsSupplied || member.inSource() != member)
            own.add(member.key(), std::move(rest));
    }
    return own;
}

void reveal(json::Document& document, Value value) {
    for (const Value member : value) {
        if (member.key().starts_with(theirKey))
            document.rename(member, member.key().substr(theirKey.size()));
        else
            reveal(document, member);
    }
}

class TableWriter {
public:
    TableWriter(Value view, TableKind table, const TableLayout& layout, JsonEditor& written)
        : mView(view),
          mTable(table),
          mLayout(layout),
          mWritten(written),
          mContainer(containerOf(view.document().source()->root(), layout)),
          mEntries(listKeyOf(table).empty() ? std::vector<Entry>() : entriesOf(mContainer, layout)) {}

    void writeOneRecord() {
        const Value written = mView.inSource();
        const std::string& path = mView.document().path();
        const Entry entry{written,
                          std::string_view(path).substr(path.rfind('/') + 1, path.rfind('.') - path.rfind('/') - 1),
                          written["id"]};
        mWritten.assign(written, theirsOf(mView, &entry, bool(entry.idValue)));
    }

    void writeRecords() {
        std::unordered_map<std::uint32_t, const Entry*> unwanted;
        for (const Entry& entry : mEntries)
            unwanted.emplace(entry.place.number(), &entry);
        Value previous;
        for (const Value record : mView[listKeyOf(mTable)]) {
            const std::string_view id = record["id"].string();
            const Value owner = ownerFor(record);
            const auto found = unwanted.find(record.inSource().number());
            const Entry* entry = record.inSource() != record && found != unwanted.end() ? found->second : nullptr;
            const Entry* model = entry ? entry : mEntries.empty() ? nullptr : &mEntries.front();
            const Tree content = contentOf(record, entry, model, owner);
            if (entry && mWritten.now(entry->place.parent()) == owner) {
                unwanted.erase(found);
                mWritten.assign(previous = mWritten.now(entry->place), content);
                if (owner.is(Type::Object) && id != entry->id)
                    mWritten.renameKey(previous, id);
            } else {
                previous = mWritten.add(owner, id, content, previous.parent() == owner ? previous : Value());
            }
        }
        for (const auto& [number, entry] : unwanted)
            mWritten.remove(entry->place);
    }

    bool holdsAssignments() const {
        return mTable == TableKind::Roster
                   ? lookUp(mLayout.fields, "persona") && mView["assignments"]
                   : mTable == TableKind::Personas && (lookUp(mLayout.fields, "members") ||
                                                       (!mEntries.empty() && mEntries.front().place.is(Type::Array)));
    }

private:
    Value ownerFor(Value record) {
        const Value container = mWritten.now(mContainer);
        if (mLayout.groupedBy.empty())
            return container;
        const std::string_view group = record[mLayout.groupedBy].string();
        const bool isKeyed = !mEntries.empty() && mEntries.front().place.parent().is(Type::Object);
        return container[group] ? container[group]
                                : mWritten.add(container, group, isKeyed ? Tree::object() : Tree::array());
    }

    Tree contentOf(Value record, const Entry* entry, const Entry* model, Value owner) {
        if (model && model->place.is(Type::Array))
            return membersOf(record["id"].string(), entry ? entry->place : Value());
        const bool isBare = model && model->place.is(Type::String);
        const Tree theirs = theirsOf(record, entry, !isBare && (owner.is(Type::Array) || (model && model->idValue)));
        if (isBare && entry && !theirs.members().empty())
            throw Refusal(concat(mView.document().path(), " lists only the ids of the ", nameOf(mTable), "; give ",
                                 inQuotes(theirs.members().front().key), " under \"supply\" in maeul.json"));
        return isBare ? Tree(record["id"]) : theirs;
    }

    /// Those who stay keep their order.
    Tree membersOf(std::string_view persona, Value before) const {
        std::vector<Value> members;
        std::ranges::copy_if(mView["assignments"], std::back_inserter(members),
                             [&](Value one) { return one.string() == persona; });
        std::ranges::stable_partition(
            members, [&](Value one) { return one.inSource() != one && one.inSource().parent() == before; });
        Tree list = Tree::array();
        for (const Value member : members)
            list.add(member.key());
        return list;
    }

    Tree theirsOf(Value record, const Entry* entry, bool hasId) {
        const std::string id(record["id"].string());
        const std::array supplies{entry ? lookUp(mLayout.supply, entry->id) : nullptr,
                                  lookUp(mLayout.supply, anyMember)};
        json::Document holder({}, {"null"});
        const Value root = holder.root();
        holder.replace(root, withoutSupplied(record, supplies));

        std::vector<std::pair<Value, Path>> taken;
        std::vector<std::pair<Path, std::string>> choices;
        for (const auto& [ours, theirs, chooser] : aliasesOf(mLayout)) {
            Value value = json::valueAt(root, ours);
            if (!chooser.empty())
                value = *std::ranges::find_if(value, [](Value member) { return !member.key().starts_with(theirKey); });
            if (!value)
                continue;
            if (theirs.empty())
                throw Refusal(concat(mView.document().path(), " has no place for ", inQuotes(ours.back()),
                                     "; name one under \"fields\" in maeul.json"));
            if (!chooser.empty())
                choices.emplace_back(chooser, value.key());
            takeOut(holder, value, root);
            taken.emplace_back(value, theirs);
        }
        if (root["id"])
            holder.detach(root["id"]);
        const Value model = entry ? entry->place : mEntries.empty() ? Value() : mEntries.front().place;
        if (const Value group = mLayout.groupedBy.empty() ? Value() : root[mLayout.groupedBy];
            group && !model[mLayout.groupedBy])
            holder.detach(group);
        reveal(holder, root);
        for (const auto& [value, path] : taken)
            putIn(holder, value, root, path);
        for (const auto& [chooser, key] : choices)
            if (const Value word = json::valueAt(root, chooser);
                word.string().empty() ? key != "gold" : !key.starts_with(word.string()))
                putValue(holder, chooser, theirWordFor(key, chooser));
        if (hasId)
            putValue(holder, theirPathOf(mLayout, "id"), id);
        putAssignments(holder, id, entry);
        return inOrderOf(root, model);
    }

    std::string theirWordFor(const std::string& key, const Path& chooser) const {
        for (const Entry& entry : mEntries)
            if (const std::string_view word = json::valueAt(entry.place, chooser).string();
                !word.empty() && key.starts_with(word))
                return std::string(word);
        return key;
    }

    void putAssignments(json::Document& holder, const std::string& id, const Entry* entry) {
        if (!holdsAssignments())
            return;
        if (mTable == TableKind::Personas) {
            const Path path = theirPathOf(mLayout, "members");
            const Value before = entry ? json::valueAt(entry->place, path) : Value();
            if (const Tree members = membersOf(id, before); before || !members.members().empty())
                putValue(holder, path, members);
            return;
        }
        if (mPersonas.empty())
            for (const Value assignment : mView["assignments"])
                mPersonas.emplace(assignment.key(), assignment);
        if (const auto persona = mPersonas.find(id); persona != mPersonas.end())
            putValue(holder, theirPathOf(mLayout, "persona"), Tree(persona->second));
    }

    /// So that a new record reads like its neighbours, and a new key lands where they have it.
    static Tree inOrderOf(Value value, Value model) {
        if (!value.is(Type::Object))
            return Tree(value);
        Tree ordered = Tree::object();
        for (const Value like : model)
            if (const Value member = value[like.key()])
                ordered.add(member.key(), inOrderOf(member, like));
        for (const Value member : value)
            if (!model[member.key()])
                ordered.add(member.key(), Tree(member));
        return ordered;
    }

    Value mView;
    TableKind mTable;
    const TableLayout& mLayout;
    JsonEditor& mWritten;
    Value mContainer;
    std::vector<Entry> mEntries;
    std::unordered_map<std::string_view, Value> mPersonas;
};

void writeAssignments(Value view, const TableLayout& layout, JsonEditor& written) {
    const Value container = containerOf(view.document().source()->root(), layout);
    const std::vector<Entry> entries = entriesOf(container, layout);
    const Path personaPath = theirPathOf(layout, "persona");
    std::unordered_map<std::uint32_t, const Entry*> unwanted;
    for (const Entry& entry : entries)
        if (const Value persona = entry.place.isContainer() ? json::valueAt(entry.place, personaPath) : entry.place)
            unwanted.emplace(persona.number(), &entry);
    Value previous;
    for (const Value assignment : view["assignments"]) {
        const auto found = unwanted.extract(assignment.number());
        const Entry* model = found ? found.mapped() : entries.empty() ? nullptr : &entries.front();
        previous = found ? model->place : written.add(container, assignment.key(), Tree(), previous);
        if (container.is(Type::Object) && found && model->id != assignment.key())
            written.renameKey(previous, assignment.key());
        if (model ? bool(model->idValue) : container.is(Type::Array))
            written.put(previous, theirPathOf(layout, "id"), assignment.key());
        const bool isRecord = model ? model->place.isContainer() : container.is(Type::Array);
        written.put(previous, isRecord ? personaPath : Path(), Tree(assignment));
    }
    for (const auto& [number, entry] : unwanted)
        written.remove(entry->place);
}

} // namespace

void writeBack(Value view, const Settings& settings, JsonEditor& written) {
    Problems problems;
    const json::DocumentPtr before = viewOf(view.document().source(), settings, problems);
    if (const auto lost = std::ranges::find(problems, codes::missingKey.name, &Problem::code); lost != problems.end())
        throw Refusal(concat(lost->location.file, ": ", lost->message));
    bool areAssignmentsWritten = false;
    for (const auto& [table, layout] : layoutsIn(view.document().path(), settings)) {
        TableWriter writer(view, table, layout, written);
        if (listKeyOf(table).empty())
            return writer.writeOneRecord();
        for (const Field& field : std::span(fileShapeOf(table).fields).subspan(1)) {
            if (!field.read || (!view[field.key] && !before->root()[field.key]) ||
                json::equal(view[field.key], before->root()[field.key]))
                continue;
            if (!written.root().is(Type::Object))
                throw Refusal(concat(view.document().path(), " has no place for ", inQuotes(field.key)));
            view[field.key] ? written.put(written.root(), Path{std::string(field.key)}, Tree(view[field.key]))
                            : written.remove(written.root()[field.key]);
        }
        const bool isChanged = !json::equal(view[listKeyOf(table)], before->root()[listKeyOf(table)]);
        if (layout.onlySupplied && isChanged)
            throw Refusal(
                concat("the ", nameOf(table), " are given under \"supply\" in maeul.json; change them there"));
        areAssignmentsWritten |= writer.holdsAssignments();
        if (view[listKeyOf(table)] && !layout.onlySupplied && (isChanged || writer.holdsAssignments()))
            writer.writeRecords();
    }
    if (view["assignments"] && !areAssignmentsWritten &&
        !json::equal(view["assignments"], before->root()["assignments"]))
        writeAssignments(view, assignmentsLayout(settings), written);
}

} // namespace maeul::workshop
