#pragma once

#include "story_model.hpp"

#include "common/page.hpp"

class QComboBox;

namespace maeul::editor {

class ScriptEditor;

class StoriesPage : public Page {
    Q_OBJECT

public:
    explicit StoriesPage(Workspace& workspace);

    /// No record leads here.
    void reveal(workshop::RecordRef) override {}
    /// A place in one of the stories' files.
    void reveal(const Location& place);
    void takeOver(Page& old) override;

protected:
    void hideEvent(QHideEvent*) override;

private:
    void listStories();
    void choose(const std::string& id);
    void askToAdd();

    StoryModel* mModel;
    QComboBox* mStories;
    ScriptEditor* mEditor;
};

} // namespace maeul::editor
