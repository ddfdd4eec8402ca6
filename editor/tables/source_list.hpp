#pragma once

#include "sources.hpp"

#include <QListWidget>

namespace maeul::editor {

/// The tables and forms, under a heading each.
class SourceList : public QListWidget {
    Q_OBJECT

public:
    SourceList();

    /// With each table's size, and the worst problem in each one's files.
    void showSources(const std::vector<Source>& sources, const Pack& pack, const Problems& problems);
    /// Does not emit `chosen`.
    void select(const std::string& name);

Q_SIGNALS:
    void chosen(const std::string& name);

private:
    std::map<std::string, QListWidgetItem*> mItems;
};

} // namespace maeul::editor
