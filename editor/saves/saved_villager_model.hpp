#pragma once

#include "shown_save.hpp"

#include "common/workspace.hpp"

#include <QAbstractListModel>

namespace maeul::editor {

/// A save's villagers in the workspace's language. Those who are set aside come first.
class SavedVillagerModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Source {
        QString words{};
        /// The pack lacks something, and the player sees a stand-in.
        bool isFallback = false;
    };

    struct Card {
        QString name;
        QString subtitle;
        QIcon portrait{};
        Id<Persona> persona{};
        QString personaName{};
        QString greeting{};
        Source nameSource{};
        Source faceSource{};
        /// Why they are set aside, if they are. Then nothing after the subtitle is filled in.
        std::optional<QString> damage{};
    };

    SavedVillagerModel(const Workspace& workspace, QObject* parent);

    void setSave(ShownSavePtr shown);
    Card cardAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Card setAsideCard(std::size_t index) const;

    const Workspace& mWorkspace;
    ShownSavePtr mShown;
};

} // namespace maeul::editor
