#pragma once

#include "common/workspace.hpp"

/// The dialogs for edits that reach across files. Each makes its edit in the workspace, and gives the record's new
/// id; nothing if the user cancels.
namespace maeul::editor {

/// `like` is the record to start from, and may be empty.
std::optional<std::string> askToAdd(QWidget* parent, Workspace& workspace, TableKind table, const std::string& like);
std::optional<std::string> askToDuplicate(QWidget* parent, Workspace& workspace, workshop::RecordRef record);
std::optional<std::string> askToRename(QWidget* parent, Workspace& workspace, workshop::RecordRef record);
/// Shows what depends on them first.
bool askToDelete(QWidget* parent, Workspace& workspace, std::span<const workshop::RecordRef> records);
void showReferences(QWidget* parent, Workspace& workspace, workshop::RecordRef record);

} // namespace maeul::editor
