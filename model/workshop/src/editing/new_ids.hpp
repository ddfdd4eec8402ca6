#pragma once

#include <maeul/workshop/editing.hpp>

/// What every way of making or renaming a record shares.
namespace maeul::workshop {

/// Refuses what is no id, is taken in any case, or was retired. `formerId` is the record's own, if it is being renamed.
void requireFreeId(const Pack& pack, TableKind table, const std::string& id, std::string_view formerId = {});

/// Adds a record to its table's list, after `after` or last, or as a file of its own.
json::Value addRecordJson(Editing& editing, TableKind table, const std::string& id, const json::Tree& record,
                          json::Value after = {});

/// Settles, and writes a definition for each of these candidates: from the wardrobe if there is one, else a copy of
/// their role's original. Those who have one keep it, unless a seed is given.
void drawLooks(Editing& editing, const std::vector<std::string>& ids, std::optional<std::int64_t> seed = {});

/// A definition under another id, with its file's comments and layout.
void copyDefinition(Editing& editing, std::string_view from, const std::string& to);

} // namespace maeul::workshop
