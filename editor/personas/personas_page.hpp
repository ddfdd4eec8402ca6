#pragma once

#include "persona_model.hpp"

#include "common/page.hpp"
#include "common/widgets.hpp"

class QBoxLayout;

namespace maeul::editor {

class PersonasPage : public Page {
    Q_OBJECT

public:
    explicit PersonasPage(Workspace& workspace);
    /// A role, persona or candidate.
    void reveal(workshop::RecordRef record) override;

private:
    void refresh();
    void showVerdicts();

    Workspace& mWorkspace;
    PersonaModel* mModel;
    QTableView* mGrid = makeTable("grid", tr("Roles by personas"));
    QBoxLayout* mVerdicts;
};

} // namespace maeul::editor
