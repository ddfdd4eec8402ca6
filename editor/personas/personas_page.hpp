#pragma once

#include "persona_model.hpp"
#include "pins.hpp"

#include "common/page.hpp"
#include "common/while_shown.hpp"

class QBoxLayout;

namespace maeul::editor {

class PersonaGrid;

class PersonasPage : public Page {
    Q_OBJECT

public:
    explicit PersonasPage(Workspace& workspace);
    /// A role, persona or candidate.
    void reveal(workshop::RecordRef record) override;
    void takeOver(Page& replaced) override;

private:
    void refresh();
    void forget();
    void showVerdicts();

    WhileShown* mWhileShown;
    Workspace& mWorkspace;
    PersonaModel* mModel;
    Pins mPins;
    PersonaGrid* mGrid;
    QBoxLayout* mVerdicts;
};

} // namespace maeul::editor
