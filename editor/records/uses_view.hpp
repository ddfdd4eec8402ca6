#pragma once

#include <maeul/workshop/records.hpp>

class QTableView;
class QString;

namespace maeul::editor {

/// A row for each use, in their order: what it is, and its file and line.
QTableView* makeUsesView(const QString& objectName, std::vector<workshop::Use> uses);

} // namespace maeul::editor
