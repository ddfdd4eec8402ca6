#pragma once

#include "common/workspace.hpp"

namespace maeul::editor {

/// `locale` is the language that is offered first.
void askToExportLanguage(QWidget* parent, const Workspace& workspace, const QString& locale);
/// `locale` serves a file that does not name its own.
void askToImportLanguage(QWidget* parent, Workspace& workspace, const std::string& locale);

/// Empty if the user cancels, or names one of the pack's own files. The suggestion's suffix is the default.
QString askWhereToExport(QWidget* parent, const Workspace& workspace, const QString& suggested, const QString& filter);

} // namespace maeul::editor
