#pragma once

#include "choice_list.hpp"

#include <QPointer>
#include <QTextEdit>

namespace maeul::editor {

/// Where a value is typed, in a cell or a form. It grows with its text, and offers what its field can be.
class FieldEdit : public QTextEdit {
    Q_OBJECT

public:
    FieldEdit(const Workspace& workspace, QWidget* parent);

    /// Without one, it takes any text.
    void setField(std::optional<Field> field) { mField = std::move(field); }
    /// What the pack holds, in place of any typing.
    void showValue(const QString& value);
    /// As if it was typed over the value.
    void setTyped(const QString& text);
    void setSeverity(Severity severity);

    QString text() const;
    bool isTyped() const { return text() != mValue || isComposing(); }
    bool isComposing() const { return !mComposing.isEmpty(); }
    /// Takes the syllable that is being composed into the text, whether or not the platform would.
    void finishComposing();
    void offerChoices();

Q_SIGNALS:
    /// By Enter, or by picking a choice.
    void accepted();
    void cancelled();
    /// For another widget. Going to a menu or another program is not leaving.
    void left();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void insertFromMimeData(const QMimeData* source) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool hasChoices() const;
    bool isChecklist() const { return !mField->type.containers.empty(); }
    bool isOffering() const { return mChoices && mChoices->isVisible(); }
    bool isChoice(const QString& word) const;
    QStringList entries() const;
    /// False if none is highlighted.
    bool takeChoice();
    void hideChoices();

    const Workspace& mWorkspace;
    std::optional<Field> mField;
    QString mValue;
    QString mComposing;
    Severity mSeverity = Severity::Off;
    QPointer<ChoiceList> mChoices;
};

bool isFlag(const Field* field);
/// What to write for a flag: nothing, if that means the same.
QString flagText(bool isSet, const QString& placeholder);

} // namespace maeul::editor
