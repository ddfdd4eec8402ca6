#include "form_line.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QStyle>

namespace maeul::editor {
namespace {

constexpr int indent = 10;
constexpr int iconSize = 18;
constexpr int narrowLabel = 96;
constexpr int wideLabel = 170;
constexpr int wideControl = 330;

class FoldButton : public QAbstractButton {
public:
    FoldButton() {
        setCheckable(true);
        setFixedHeight(fontMetrics().height() + 6);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? theme().accent : Qt::transparent);
        painter.setBrush(theme().window);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(theme().text);
        painter.drawText(rect().adjusted(20, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width() - 24));
        painter.translate(10, height() / 2.0);
        painter.rotate(isChecked() ? 90 : 0);
        painter.setPen(QPen(theme().muted, 1.3));
        painter.drawPolyline(QPolygonF({{-2, -3.5}, {1.5, 0}, {-2, 3.5}}));
    }
};

} // namespace

void setTone(QLabel& label, Severity severity) {
    const QString tone = severity > Severity::Note ? qt(nameOf(severity)) : QString();
    if (label.property("tone") == tone)
        return;
    label.setProperty("tone", tone);
    label.setProperty("muted", tone.isEmpty());
    label.style()->unpolish(&label);
    label.style()->polish(&label);
}

FormLine::FormLine(Workspace& workspace, const FormRow& row, bool isWide, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mRow(row), mMessage(makeParagraph({})) {
    const bool isHeading = row.kind == FormRow::Kind::Heading;
    const int labelWidth = std::max(40, (isWide ? wideLabel : narrowLabel) - row.depth * indent);
    const int lineHeight = fontMetrics().height() + 8;
    auto* main = new QWidget;
    auto* line = new QHBoxLayout(main);
    line->setContentsMargins({});
    line->setSpacing(3);
    if (!row.icon.isNull())
        line->addWidget(new Painted({iconSize, lineHeight},
                                    [this](QPainter& painter) { mRow.icon.paint(&painter, 0, 3, iconSize, iconSize); }),
                        0, Qt::AlignTop);
    if (isHeading) {
        line->addWidget(mLabel = makeHeading(row.label), 1);
    } else {
        if (row.kind != FormRow::Kind::Fold) {
            const int width = labelWidth - (row.icon.isNull() ? 0 : iconSize + line->spacing());
            mLabel = makeLabel(fontMetrics().elidedText(row.label, Qt::ElideRight, width));
            mLabel->setFixedSize(width, lineHeight);
            line->addWidget(mLabel, 0, Qt::AlignTop);
        }
        QWidget* control = makeControl();
        control->setObjectName(row.key);
        control->setAccessibleName(row.key);
        line->addWidget(control, 1);
        setFocusProxy(control);
    }
    for (std::size_t button = 0; button < row.buttons.size(); ++button)
        line->addWidget(mButtons.emplace_back(makeRowButton(button)), 0, Qt::AlignTop);
    mMessage->setObjectName(row.key + ":message");

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(row.depth * indent, isHeading ? 4 : 0, 0, 0);
    layout->setHorizontalSpacing(isWide ? 14 : 0);
    layout->setVerticalSpacing(2);
    layout->addWidget(main, 0, 0, Qt::AlignTop);
    layout->addWidget(mMessage, 1, 0);
    if (isWide) {
        main->setFixedWidth(wideLabel + wideControl - row.depth * indent);
        QLabel* help = makeParagraph(row.help.toStdString());
        help->setProperty("muted", true);
        layout->addWidget(help, 0, 1);
        layout->setColumnStretch(1, 1);
    }
}

QWidget* FormLine::makeControl() {
    if (mRow.kind == FormRow::Kind::Fold) {
        mFold = new FoldButton;
        connect(mFold, &QAbstractButton::clicked, this, &FormLine::foldClicked);
        return mFold;
    }
    if (mRow.kind == FormRow::Kind::Flag) {
        mFlag = new QCheckBox;
        connect(mFlag, &QCheckBox::clicked, this, [this](bool isSet) { write(flagText(isSet, mRow.placeholder)); });
        return mFlag;
    }
    mEdit = new FieldEdit(mWorkspace, this);
    connect(mEdit, &FieldEdit::accepted, this, &FormLine::finishTyping);
    connect(mEdit, &FieldEdit::left, this, &FormLine::finishTyping);
    connect(mEdit, &FieldEdit::cancelled, this, &FormLine::takeDraft);
    return mEdit;
}

QToolButton* FormLine::makeRowButton(std::size_t index) {
    const int kind = mRow.buttons[index].kind;
    const QString title = QStringList{tr("Add an entry"), tr("Move up"), tr("Move down"), tr("Remove")}[kind];
    QToolButton* button = makeButton(QStringList{"+", "↑", "↓", "×"}[kind],
                                     mRow.key + QStringList{":add", ":up", ":down", ":remove"}[kind], title);
    button->setAccessibleName(title);
    button->setStyleSheet("QToolButton { padding: 0 }");
    button->setFixedSize(24, fontMetrics().height() + 6);
    connect(button, &QToolButton::clicked, this, [this, index] {
        mWorkspace.finishTyping();
        if (const auto edit = mRow.buttons[index].edit)
            mWorkspace.edit(edit());
    });
    return button;
}

bool FormLine::suits(const FormRow& row) const {
    return row.kind == mRow.kind && row.label == mRow.label && row.depth == mRow.depth &&
           row.icon.isNull() == mRow.icon.isNull() &&
           std::ranges::equal(row.buttons, mRow.buttons, {}, &FormRow::Button::kind, &FormRow::Button::kind);
}

void FormLine::showRow(FormRow row, ProblemIndex::Found problems) {
    mRow = std::move(row);
    mProblems = std::move(problems);
    setToolTip(toolTipOf(mRow.help.isEmpty() ? mRow.label : mRow.label + ": " + mRow.help));
    if (mEdit) {
        mEdit->setField(mRow.field);
        mEdit->setPlaceholderText(mRow.placeholder);
        mEdit->setAccessibleDescription(mRow.help);
        if (!mEdit->isTyped() && mEdit->text() != mRow.text)
            mEdit->showValue(mRow.text);
    }
    if (mFlag)
        mFlag->setChecked((mRow.text.isEmpty() ? mRow.placeholder : mRow.text) == "true");
    if (mFold) {
        mFold->setText(mRow.label + "   " + mRow.text);
        mFold->setShortcut({}); // An ampersand in the text would make one.
        mFold->setChecked(mRow.isOpen);
    }
    for (std::size_t button = 0; button < mButtons.size(); ++button)
        mButtons[button]->setEnabled(bool(mRow.buttons[button].edit));
    showMessage();
    update();
}

void FormLine::showMessage() {
    const Severity severity = mRefusal.isEmpty() ? mProblems.worst : Severity::Error;
    mMessage->setText(mRefusal.isEmpty() ? qt(mProblems.messages) : mRefusal);
    mMessage->setVisible(severity != Severity::Off);
    if (severity != Severity::Off)
        setTone(*mMessage, severity);
    if (mEdit)
        mEdit->setSeverity(severity);
}

void FormLine::finishTyping() {
    if (!mEdit)
        return;
    mEdit->finishComposing();
    mEdit->isTyped() ? write(mEdit->text()) : void(takeDraft());
}

void FormLine::write(const QString& typed) {
    const Result<workshop::Edit> edit = mRow.write(typed.toStdString());
    if (edit) {
        takeDraft();
        mWorkspace.edit(edit);
    } else {
        mRefusal = qt(edit.error());
        showMessage();
    }
}

std::optional<QString> FormLine::takeDraft() {
    std::optional<QString> draft;
    if (mEdit) {
        mEdit->finishComposing();
        if (mEdit->isTyped())
            draft = mEdit->text();
        mEdit->showValue(mRow.text);
    }
    mRefusal.clear();
    showMessage();
    return draft;
}

void FormLine::restoreDraft(const QString& draft) {
    if (!mEdit)
        return;
    mEdit->setTyped(draft);
    const Result<workshop::Edit> edit = mRow.write(draft.toStdString());
    mRefusal = edit ? tr("This is not written yet. Enter writes it.") : qt(edit.error());
    showMessage();
}

} // namespace maeul::editor
