#pragma once

#include "persona_model.hpp"
#include "pins.hpp"

#include "common/lazy_page.hpp"

class QBoxLayout;

namespace maeul::editor {

class PersonaGrid;

class PersonasPage : public LazyPage {
    Q_OBJECT

public:
    explicit PersonasPage(Workspace& workspace);
    /// A role, persona or candidate.
    void reveal(workshop::RecordRef record) override;
    void takeOver(Page& replaced) override;

private:
    void refresh() override;
    void forget() override;
    void showVerdicts();

    Workspace& mWorkspace;
    PersonaModel* mModel;
    Pins mPins;
    PersonaGrid* mGrid;
    QBoxLayout* mVerdicts;
};

} // namespace maeul::editor
