#pragma once

#include "grid_view.hpp"

#include "forms/field_edit.hpp"

namespace maeul::editor {

/// A GridView that is typed in as a spreadsheet is. Its editor knows its cells by name, where Qt's own would be closed
/// by a change on disk, and stays open on what is refused.
class EditableGrid : public GridView {
    Q_OBJECT

public:
    EditableGrid(Workspace& workspace, GridModel& model);

    bool isTyping() const { return !mTargets.empty(); }
    const FieldEdit& editor() const { return *mEditor; }
    /// False if what was typed is refused.
    bool finishTyping();
    void startTyping();
    void stopTyping();
    void copy(bool withHeaders = false) const;
    void paste();
    void clearCells();

Q_SIGNALS:
    /// Why the last change was refused; empty once that no longer matters.
    void refusalChanged(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;

private:
    std::vector<workshop::CellChange> selectedCells(const std::string& text) const;
    bool openEditor();
    void placeEditor();

    bool writeTyped();
    bool apply(const Result<workshop::Edit>& edit);
    void toggleFlags();
    void moveOn(CursorAction direction);

    Workspace& mWorkspace;
    FieldEdit* mEditor;
    /// The cell under the editor, and those that it will set.
    GridModel::Cell mEdited;
    std::vector<workshop::CellChange> mTargets;
    /// Something was typed, even if it is what the cell had: the other selected cells may not.
    bool mIsTouched = false;
};

} // namespace maeul::editor
