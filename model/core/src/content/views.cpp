#include <maeul/content/layouts.hpp>

#include "pack_documents.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/content/shapes.hpp>
#include <maeul/display/animations.hpp>

#include <algorithm>

namespace maeul {
namespace {

using json::Path;
using json::Tree;
using json::Type;
using json::Value;

class ViewMaker {
public:
    ViewMaker(const json::DocumentPtr& source, const Settings& settings, Problems& problems)
        : mSource(source), mView(json::Document::copyToView(source)), mSettings(settings), mProblems(problems) {}

    json::DocumentPtr run(const std::vector<std::pair<TableKind, TableLayout>>& layouts) {
        if (const auto& [table, layout] = layouts.front(); listKeyOf(table).empty()) {
            viewOneRecord(table, layout);
            return mView;
        }
        // Everything is found in the source, since the view's own root is about to be emptied.
        mView->replace(mView->root(), Tree::object());
        for (const auto& [table, layout] : layouts) {
            for (const Field& field : std::span(fileShapeOf(table).fields).subspan(1))
                if (const Value beside = mSource->root()[field.key]; beside && field.read)
                    mView->attach(inView(beside), mView->root(), field.key);
            viewTable(table, layout);
        }
        if (mSource->path() == mSettings.paths.personas)
            viewAssignments();
        return mView;
    }

private:
    Value inView(Value ofSource) const { return mView->at(ofSource.number()); }

    static bool holds(Value outer, Value inner) { return inner && (inner == outer || holds(outer, inner.parent())); }

    Value containerOrReport(const TableLayout& layout, std::string_view name) {
        if (layout.onlySupplied)
            return {};
        const Value container = containerOf(mSource->root(), layout);
        const bool overlaps = std::ranges::any_of(
            mContainers, [&](Value other) { return holds(other, container) || holds(container, other); });
        if (container && !overlaps)
            return mContainers.emplace_back(container);
        mProblems.emplace_back(codes::missingKey, mSource->root().location(),
                               concat(overlaps ? "another table already overlaps " : "there is no list or object at ",
                                      inQuotes(layout.pointer.value_or("")), "; correct the \"pointer\" of ", name,
                                      " under \"tables\" in maeul.json"));
        return {};
    }

    void viewOneRecord(TableKind table, const TableLayout& layout) {
        const Value record = mView->root();
        if (!record.is(Type::Object))
            return;
        const std::string id(stemOf(mSource->path()));
        reshape(record, table, layout);
        if (table == TableKind::Characters && !record["id"])
            mView->add(record, "id", id);
        supply(record, layout, id);
        // A window that is measured on the sheet needs no row.
        if (table == TableKind::Sheets && mSettings.sheets.portraitFrom == PortraitOrigin::Sheet &&
            record["portrait"].is(Type::Object) && !record["portrait"]["row"])
            mView->add(record["portrait"], "row", 0);
        if (table == TableKind::Sheets && record["animations"].isContainer())
            viewAnimations(record["animations"]);
    }

    /// Other bakers list animations, give only their rows, or leave out what the LPC format fixes.
    void viewAnimations(Value animations) {
        std::vector<Value> members;
        std::ranges::copy(animations, std::back_inserter(members));
        std::vector<std::string> names;
        names.reserve(members.size());
        for (const Value member : members)
            names.emplace_back(member.string());
        const auto packed = packedStrips(names);
        const bool isList = animations.is(Type::Array);
        mView->replace(animations, Tree::object());
        for (const auto& [name, strip] : isList ? packed : decltype(packed)())
            mView->add(
                animations, name,
                Tree::parse(concat("{\"row\":", strip.row, ",\"rows\":", strip.rows, ",\"frames\":", strip.frames,
                                   ",\"cell\":", strip.cell, ",\"ownFile\":", strip.ownFile ? "true" : "false", '}')));
        for (Value member : members) {
            const std::string name(isList ? member[member["name"] ? "name" : "id"].string() : member.key());
            const Animation* known = findAnimation(name);
            const Value row = member.is(Type::Number) ? member : Value();
            if (!known || (!row && !member["row"]))
                continue;
            if (row) {
                member = mView->add(animations, name, Tree::object());
                mView->attach(row, member, "row");
            } else {
                mView->attach(member, animations, name);
            }
            for (const auto& [key, usual] :
                 {std::pair("frames", known->frames()), {"rows", known->rows}, {"cell", known->cell}})
                if (!member[key])
                    mView->add(member, key, usual);
        }
    }

    void viewTable(TableKind table, const TableLayout& layout) {
        const Value container = containerOrReport(layout, nameOf(table));
        if (!container && !layout.onlySupplied)
            return;
        const Value list = mView->add(mView->root(), listKeyOf(table), Tree::array());
        Value last;
        for (const Entry& entry : entriesOf(container, layout)) {
            Value record = inView(entry.place);
            if (record.is(Type::Object))
                mView->attach(record, list, {}, last);
            else
                record = mView->standIn(record, list, last);
            last = record;
            takeAssignments(entry, record, table, layout);
            if (entry.idValue && entry.idValue != entry.place)
                takeOut(*mView, inView(entry.idValue), record);
            reshape(record, table, layout);
            if (entry.idValue)
                mView->attach(inView(entry.idValue), record, "id", record);
            else if (!entry.id.empty())
                mView->add(record, "id", entry.id, record);
            if (!layout.groupedBy.empty() && !record[layout.groupedBy])
                mView->add(record, layout.groupedBy, entry.place.parent().key());
            supply(record, layout, entry.id);
        }
        for (const auto& [id, values] : layout.onlySupplied ? layout.supply : decltype(layout.supply)()) {
            if (id == anyMember)
                continue;
            last = mView->add(list, {}, Tree::object(), last);
            mView->add(last, "id", id);
            supply(last, layout, id);
        }
    }

    /// A candidate may name their persona, or a persona list its members.
    void takeAssignments(const Entry& entry, Value record, TableKind table, const TableLayout& layout) {
        if (table == TableKind::Roster && lookUp(layout.fields, "persona") &&
            mSource->path() == mSettings.paths.personas) {
            mHasAssignmentsInRecords = true;
            if (const Value persona = json::valueAt(entry.place, theirPathOf(layout, "persona"));
                persona && !persona.is(Type::Null)) {
                takeOut(*mView, inView(persona), record);
                mAssignments.emplace_back(entry.id, inView(persona));
            }
        }
        if (table == TableKind::Personas && (entry.place.is(Type::Array) || lookUp(layout.fields, "members"))) {
            mHasAssignmentsInRecords = true;
            for (const Value member : entry.place.is(Type::Array)
                                          ? entry.place
                                          : json::valueAt(entry.place, theirPathOf(layout, "members"))) {
                mAssignments.emplace_back(member.string(), inView(member));
                mView->replace(inView(member), entry.id);
            }
            if (const Value members = json::valueAt(record, theirPathOf(layout, "members")))
                takeOut(*mView, members, record);
        }
    }

    void viewAssignments() {
        const TableLayout layout = assignmentsLayout(mSettings);
        const Value container = mHasAssignmentsInRecords ? Value() : containerOrReport(layout, "assignments");
        for (const Entry& entry : entriesOf(container, layout))
            if (const Value persona = entry.place.isContainer()
                                          ? json::valueAt(entry.place, theirPathOf(layout, "persona"))
                                          : entry.place)
                mAssignments.emplace_back(entry.id, inView(persona));
        const Value object = mView->add(mView->root(), "assignments", Tree::object());
        NameIndex seen;
        Value last;
        for (const auto& [id, persona] : mAssignments) {
            if (!seen.add(id).isNew) {
                mProblems.emplace_back(codes::duplicateKey, persona.location(),
                                       concat(inQuotes(id), " has a persona already; delete one of the two"));
                continue;
            }
            mView->attach(persona, object, id, last);
            last = persona;
        }
    }

    void reshape(Value record, TableKind table, const TableLayout& layout) {
        const Shape& shape = recordShapeOf(table);
        std::vector<std::pair<Value, Path>> taken;
        const std::vector<FieldAlias> aliases = aliasesOf(layout);
        for (const auto& [ours, theirs, chooser] : aliases) {
            const Value value = theirs.empty() ? Value() : json::valueAt(record, theirs);
            if (!value)
                continue;
            Path path = ours;
            if (!chooser.empty())
                path.push_back(keyNamed(json::valueAt(record, chooser).string(), shape, ours));
            takeOut(*mView, value, record);
            taken.emplace_back(value, std::move(path));
        }
        Path path;
        hideTheirs(record, shape, aliases, path);
        if (const Value id = record["id"]; id && table != TableKind::Characters)
            mView->rename(id, concat(theirKey, "id"));
        for (const auto& [value, destination] : taken)
            putIn(*mView, value, record, destination);
    }

    /// Their "seal" is our "seals". Without a word it is the first key, as a price is in gold.
    static std::string keyNamed(std::string_view word, const Shape& record, const Path& path) {
        const Shape* shape = &record;
        for (const std::string& key : path) {
            const auto field = std::ranges::find(shape->fields, key, &Field::key);
            if (field == shape->fields.end() || !field->type.shape)
                return std::string(word);
            shape = field->type.shape;
        }
        const auto meant =
            std::ranges::find_if(shape->fields, [&](const Field& field) { return field.key.starts_with(word); });
        return std::string(meant == shape->fields.end() ? word : meant->key);
    }

    void hideTheirs(Value object, const Shape& shape, const std::vector<FieldAlias>& aliases, Path& path) {
        for (const Value member : object) {
            const auto field = std::ranges::find(shape.fields, member.key(), &Field::key);
            path.emplace_back(member.key());
            const bool isMappedOver = std::ranges::any_of(aliases, [&](const FieldAlias& alias) {
                const bool isAtOrBelow = std::ranges::mismatch(path, alias.ours).in1 == path.end();
                return isAtOrBelow && (!member.is(Type::Object) || (alias.ours == path && alias.chooser.empty()));
            });
            if (field == shape.fields.end() || isMappedOver)
                mView->rename(member, concat(theirKey, member.key()));
            else if (field->type.shape && field->type.containers.empty() && member.is(Type::Object))
                hideTheirs(member, *field->type.shape, aliases, path);
            path.pop_back();
        }
    }

    void supply(Value record, const TableLayout& layout, std::string_view id) {
        for (const std::string_view key : {id, anyMember})
            if (const Tree* values = lookUp(layout.supply, key))
                fill(record, *values);
    }

    void fill(Value object, const Tree& values) {
        for (const auto& [key, value] : values.members())
            if (!object[key])
                mView->add(object, key, value);
            else if (object[key].is(Type::Object) && value.type() == Type::Object)
                fill(object[key], value);
    }

    const json::DocumentPtr& mSource;
    std::shared_ptr<json::Document> mView;
    const Settings& mSettings;
    Problems& mProblems;
    std::vector<std::pair<std::string_view, Value>> mAssignments;
    std::vector<Value> mContainers;
    bool mHasAssignmentsInRecords = false;
};

} // namespace

json::DocumentPtr viewOf(const json::DocumentPtr& document, const Settings& settings, Problems& problems) {
    if (!settings.tables.hasAny() || !document->root())
        return document;
    const auto layouts = layoutsIn(document->path(), settings);
    return layouts.empty() ? document : ViewMaker(document, settings, problems).run(layouts);
}

} // namespace maeul
