#pragma once

#include "workspace.hpp"

#include <QWidget>

namespace maeul::editor {

/// Buttons, each with a record's icon and name, that wrap like words and lead to their records.
class LinkList : public QWidget {
public:
    explicit LinkList(Workspace& workspace, std::span<const workshop::CatalogueEntry::Link> links = {});
    void setLinks(std::span<const workshop::CatalogueEntry::Link> links);

private:
    struct Button {
        workshop::RecordRef record;
        QString text;
        QString id;
        qint64 iconKey;

        bool operator==(const Button&) const = default;
    };

    void add(const Button& shown);

    Workspace& mWorkspace;
    std::vector<Button> mButtons;
    std::size_t mLeftOut = 0;
};

} // namespace maeul::editor
