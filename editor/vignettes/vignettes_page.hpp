#pragma once

#include "common/page.hpp"
#include "common/workspace.hpp"

namespace maeul::editor {

class Gallery;
class Inspector;

class VignettesPage : public Page {
    Q_OBJECT

public:
    explicit VignettesPage(Workspace& workspace);
    /// A role or a candidate.
    void reveal(workshop::RecordRef record) override;
    void takeOver(Page& replaced) override;

private:
    void refresh();
    void showCurrentRole();

    const Workspace& mWorkspace;
    Gallery* mGallery;
    Inspector* mInspector;
};

} // namespace maeul::editor
