#pragma once

#include <maeul/workshop/catalogue.hpp>
#include <maeul/workshop/grid.hpp>

/// Edits that reach across files: adding, renaming and deleting records with all that belongs to them.
namespace maeul::workshop {

struct Use {
    Location location;
    /// Such as "ingredients of bread", "text" or "file".
    std::string what;
    /// It belongs to the record, and goes with it: its texts, persona, look and our sheets. The others depend on it.
    bool isOwn = false;
    /// The record that names it, if it is one.
    std::optional<RecordRef> by{};
};

/// Everywhere that the pack names a record, apart from its own entry.
std::vector<Use> usesOf(const WorkingCopy& working, RecordRef record);

/// Changes the id in every table that has it, or in one: in data, texts and file names. An alias keeps saves working.
Result<Edit> renameId(const WorkingCopy& working, const std::string& from, const std::string& to,
                      std::optional<TableKind> table = {});

/// What depends on them stays as it is, and becomes problems. Icons and other programs' sheets stay on disk.
Result<Edit> deleteRecords(const WorkingCopy& working, std::span<const RecordRef> records);

struct NewRecord {
    TableKind table;
    std::string id;
    /// The record whose values and icon it starts with, and after which it goes. A role also gets copies of that
    /// role's original, candidates, worksites, recipes and projects.
    std::string like{};
    /// A duplicate has the same texts, persona and look. Otherwise its texts are left to be written, and a candidate
    /// gets the persona that the rules most want and a generated look.
    bool isDuplicate = false;
    /// Cells of its Grid to set, by column.
    Entries<std::string, std::string> cells{};
};

Result<Edit> addRecord(const WorkingCopy& working, const NewRecord& record);

/// An unused id in the same series: `farmer-7` after `farmer-3`, and `bread_2` after `bread`.
std::string nextIdAfter(const Pack& pack, TableKind table, std::string_view id);

/// Swaps a record with another of its list, which for roles and candidates changes the display order.
Result<Edit> swapRecords(const WorkingCopy& working, RecordRef a, RecordRef b);

/// Draws a candidate's look again from the wardrobe.
Result<Edit> redrawLook(const WorkingCopy& working, const std::string& candidate, std::int64_t seed);

/// A new language, with no texts yet.
Result<Edit> addLanguage(const WorkingCopy& working, const std::string& tag);

} // namespace maeul::workshop
