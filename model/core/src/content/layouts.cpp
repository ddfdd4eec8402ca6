#include <maeul/content/layouts.hpp>

#include <maeul/content/reader.hpp>
#include <maeul/content/shapes.hpp>

#include <algorithm>
#include <ranges>

namespace maeul {

using json::Path;
using json::Type;
using json::Value;

Path splitAtDots(std::string_view text) {
    Path path;
    for (const auto part : std::views::split(text, '.'))
        path.emplace_back(part.begin(), part.end());
    return path;
}

std::vector<std::pair<TableKind, TableLayout>> layoutsIn(std::string_view path, const Settings& settings) {
    std::vector<std::pair<TableKind, TableLayout>> layouts;
    bool isGiven = path == settings.paths.personas && settings.tables.assignments;
    for (std::size_t i = 0; i < tableCount; ++i) {
        const auto table = TableKind(i);
        const bool isFolder = listKeyOf(table).empty();
        if (settings.paths.of(table) != (isFolder ? path.substr(0, path.rfind('/')) : path))
            continue;
        const std::optional<TableLayout>& given = settings.tables.byKind[i];
        isGiven |= given.has_value();
        layouts.emplace_back(table, given.value_or(TableLayout()));
        if (!isFolder && !layouts.back().second.pointer)
            layouts.back().second.usualKey = listKeyOf(table);
    }
    if (!isGiven)
        layouts.clear();
    return layouts;
}

TableLayout assignmentsLayout(const Settings& settings) {
    TableLayout layout = settings.tables.assignments.value_or(TableLayout());
    if (!layout.pointer)
        layout.usualKey = "assignments";
    layout.holdsTexts = true;
    return layout;
}

Value containerOf(Value root, const TableLayout& layout) {
    const Value usual = layout.usualKey.empty() ? Value() : root[layout.usualKey];
    const auto path = json::parsePointer(layout.pointer.value_or(""));
    const Value found = usual ? usual : path ? json::valueAt(root, *path) : Value();
    return found.isContainer() && !layout.onlySupplied ? found : Value();
}

std::vector<Entry> entriesOf(Value container, const TableLayout& layout) {
    std::vector<Entry> entries;
    const Path idPath = theirPathOf(layout, "id");
    const auto addFrom = [&](Value list) {
        for (const Value place : list) {
            const Value id = place.is(Type::String) && list.is(Type::Array) ? place : json::valueAt(place, idPath);
            if (list.is(Type::Array))
                entries.push_back({place, id.string(), id});
            else if (!isComment(place.key()))
                entries.push_back({place, place.key(), id.string() == place.key() ? id : Value()});
        }
    };
    if (layout.groupedBy.empty())
        addFrom(container);
    else
        for (const Value group : container)
            addFrom(isComment(group.key()) ? Value() : group);
    // A keyed table may have a version or a note beside its records.
    std::erase_if(entries, [&](const Entry& entry) {
        return entry.place.parent().is(Type::Object) && !entry.place.isContainer() &&
               !(layout.holdsTexts && entry.place.is(Type::String));
    });
    return entries;
}

Path theirPathOf(const TableLayout& layout, std::string_view ours) {
    const std::string* theirs = lookUp(layout.fields, ours);
    return splitAtDots(theirs ? *theirs : ours);
}

std::vector<FieldAlias> aliasesOf(const TableLayout& layout) {
    std::vector<FieldAlias> aliases;
    for (const auto& [ours, theirs] : layout.fields) {
        const std::size_t brace = ours.find(".{");
        if (brace != std::string::npos && ours.ends_with('}'))
            aliases.push_back({splitAtDots(ours.substr(0, brace)), splitAtDots(theirs),
                               splitAtDots(ours.substr(brace + 2, ours.size() - brace - 3))});
        else if (!ours.empty() && ours != "id" && ours != "persona" && ours != "members")
            aliases.push_back({splitAtDots(ours), splitAtDots(theirs)});
    }
    return aliases;
}

void takeOut(json::Document& document, Value member, Value record) {
    for (bool isLast = true; isLast && member != record; member = member.parent()) {
        document.detach(member);
        isLast = !member.parent().firstChild();
    }
}

void putIn(json::Document& document, Value detached, Value record, std::span<const std::string> path) {
    for (const std::string& key : path.first(path.size() - 1)) {
        if (record[key] && !record[key].is(Type::Object))
            document.replace(record[key], json::Tree::object());
        record = record[key] ? record[key] : document.add(record, key, json::Tree::object());
    }
    if (const Value old = record[path.back()])
        document.detach(old);
    document.attach(detached, record, path.back());
}

void putValue(json::Document& document, const Path& path, const json::Tree& content) {
    const Value added = document.add(document.root(), {}, content);
    document.detach(added);
    putIn(document, added, document.root(), path);
}

} // namespace maeul
