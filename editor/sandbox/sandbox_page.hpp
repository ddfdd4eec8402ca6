#pragma once

#include "common/page.hpp"
#include "common/workspace.hpp"

#include <maeul/save/save.hpp>

namespace maeul::editor {

class RecordingBar;
class Sandbox;

/// Plays the real model, and records all that is done.
class SandboxPage : public Page {
    Q_OBJECT

public:
    explicit SandboxPage(Workspace& workspace);

    const Sandbox& sandbox() const { return *mSandbox; }
    void openReplay(const QString& file);
    /// False if the user keeps their unsaved steps instead.
    bool startFrom(const Save& save);

    /// No record leads here.
    void reveal(workshop::RecordRef) override {}
    bool mayClose() override;
    void takeOver(Page& replaced) override;

private:
    QWidget* makeToolbar();
    QLayout* makeVillage();

    Sandbox* mSandbox;
    RecordingBar* mRecordingBar;
};

} // namespace maeul::editor
