#pragma once

#include "records/edit_dialog.hpp"

#include <maeul/workshop/rebalance.hpp>

namespace maeul::editor {

/// Shows the fewest changes that satisfy the persona rules, or what stands in their way.
class RebalanceDialog : public EditDialog {
    Q_OBJECT

public:
    RebalanceDialog(QWidget* parent, Workspace& workspace, std::span<const Id<Candidate>> pinned);

private:
    Result<workshop::Edit> makeEdit() const override;
    void addTargets();
    void addMoves();
    QString personaName(const std::string& id) const;

    /// The pack that the proposal is for.
    Display mDisplay;
    workshop::Rebalance mProposal;
};

} // namespace maeul::editor
