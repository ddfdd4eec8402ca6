#pragma once

#include <maeul/content/settings.hpp>
#include <maeul/json/pointer.hpp>

/// A studio's own file, seen in our shape. The view is a changed copy of its Document, so every value in it keeps its
/// line and its number, and all that reads a pack needs to know only one shape.
namespace maeul {

/// What a view puts before each key that is the studio's own business. Loading takes it for a comment.
inline constexpr std::string_view theirKey = "$their.";

/// The document itself if `maeul.json` gives no layout for it.
json::DocumentPtr viewOf(const json::DocumentPtr& document, const Settings& settings, Problems& problems);

/// The tables in a file that has a view, with the layout of each; the usual one where none is given.
std::vector<std::pair<TableKind, TableLayout>> layoutsIn(std::string_view path, const Settings& settings);
TableLayout assignmentsLayout(const Settings& settings);

/// One record as the studio wrote it: an object, or only an id in a list.
struct Entry {
    json::Value place;
    /// Its key, or the text that holds its id; a missing id has neither.
    std::string_view id;
    json::Value idValue;
};

/// The list or object that the layout points at; absent if there is none.
json::Value containerOf(json::Value root, const TableLayout& layout);
std::vector<Entry> entriesOf(json::Value container, const TableLayout& layout);

/// The parts of a field's or a text's dotted key.
json::Path splitAtDots(std::string_view text);

/// One of a layout's `fields`, split at its dots.
struct FieldAlias {
    json::Path ours;
    /// Empty if their key of our name means something else.
    json::Path theirs;
    /// Their field that names the last key of `ours`, as `currency` does in `price.{currency}`.
    json::Path chooser{};
};

/// Without `id`, `persona` and `members`, which are not in a record's view.
std::vector<FieldAlias> aliasesOf(const TableLayout& layout);
/// Where their record keeps one of our keys; the key itself unless the layout says otherwise.
json::Path theirPathOf(const TableLayout& layout, std::string_view ours);

/// Detaches a member, and the objects up to `record` that it leaves empty.
void takeOut(json::Document& document, json::Value member, json::Value record);
/// Attaches it below `record`, making the objects on the way and replacing what is there.
void putIn(json::Document& document, json::Value detached, json::Value record, std::span<const std::string> path);
void putValue(json::Document& document, const json::Path& path, const json::Tree& content);

} // namespace maeul
