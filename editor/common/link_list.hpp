#pragma once

#include "workspace.hpp"

#include <QWidget>

namespace maeul::editor {

/// Buttons, each with a record's icon and name, that wrap like words and lead to their records.
QWidget* makeLinkList(Workspace& workspace, std::span<const workshop::CatalogueEntry::Link> links);

} // namespace maeul::editor
