#pragma once

#include "common/workspace.hpp"

#include <maeul/display/vignette.hpp>

#include <QAbstractListModel>

namespace maeul::editor {

/// Whose look a character is: a candidate's, a role's original, or with neither nobody's.
VignetteChoice wearerOf(const Pack& pack, const std::string& characterId);
/// The wearer's name, or else the id.
QString titleOf(const Display& display, const std::string& characterId);

/// The characters that match a search: each role's original and candidates, then the others.
class CharacterModel : public QAbstractListModel {
public:
    CharacterModel(const Workspace& workspace, QObject* parent) : QAbstractListModel(parent), mWorkspace(workspace) {}

    void find(const QString& words);
    const std::string& idAt(int row) const { return mIds[row]; }
    /// Invalid if it does not match.
    QModelIndex indexOf(const std::string& id) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(mIds.size()); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Workspace& mWorkspace;
    std::vector<std::string> mIds;
};

} // namespace maeul::editor
