#pragma once

#include "field_edit.hpp"
#include "form_rows.hpp"
#include "problem_index.hpp"

#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

namespace maeul::editor {

/// The widgets of one FormRow. It outlives changes to the pack, and so does what is being typed in it.
class FormLine : public QWidget {
    Q_OBJECT

public:
    /// A wide one has its help beside it, and not only in a tool tip.
    FormLine(Workspace& workspace, const FormRow& row, bool isWide, QWidget* parent);

    /// Whether it has the widgets for that row.
    bool suits(const FormRow& row) const;
    void showRow(FormRow row, ProblemIndex::Found problems);
    void finishTyping();
    /// Gives up what was typed and not written, if there is any.
    std::optional<QString> takeDraft();
    void restoreDraft(const QString& draft);

Q_SIGNALS:
    void foldClicked();

private:
    QWidget* makeControl();
    QToolButton* makeRowButton(std::size_t index);
    void write(const QString& typed);
    void showMessage();

    Workspace& mWorkspace;
    FormRow mRow;
    ProblemIndex::Found mProblems;
    QString mRefusal;
    QLabel* mLabel = nullptr;
    QLabel* mMessage;
    FieldEdit* mEdit = nullptr;
    QCheckBox* mFlag = nullptr;
    QAbstractButton* mFold = nullptr;
    std::vector<QToolButton*> mButtons;
};

/// Colours a label as a warning or an error; anything less is muted.
void setTone(QLabel& label, Severity severity);

} // namespace maeul::editor
