#pragma once

#include "form_line.hpp"

#include <QScrollArea>

class QVBoxLayout;

namespace maeul::editor {

/// Shows FormRows, and keeps the focus and the typing in those that stay.
class Form : public QScrollArea {
    Q_OBJECT

public:
    struct Subject {
        /// The table or file, and the id in it.
        QString source{};
        QString title{};
        QString id{};
        QIcon icon{};
        /// The record, for the problems that are about no one field.
        json::Value value{};
    };

    explicit Form(Workspace& workspace);

    void showRows(const Subject& subject, std::vector<FormRow> rows, const ProblemIndex& problems);
    /// A wide form has the page to itself. It holds for the rows shown next.
    void setWide(bool isWide) { mIsWide = isWide; }
    const QSet<QString>& opened() const { return mOpened; }
    /// Unfolds the way to a value, and brings it into view.
    void reveal(std::span<const std::string> path);
    /// What was refused in rows that are no longer on show, and where.
    QStringList waitingDrafts() const;
    void dropWaitingDrafts() { mDrafts.clear(); }

Q_SIGNALS:
    /// The rows must be made again.
    void foldsChanged();

private:
    void keepDrafts();
    FormLine* makeLine(const FormRow& row);
    void arrange(const std::vector<FormLine*>& lines);

    Workspace& mWorkspace;
    Subject mSubject;
    bool mIsWide = false;
    QSet<QString> mOpened;
    std::map<QString, FormLine*> mLines;
    std::vector<FormLine*> mOrder;
    /// What was typed and refused in rows that are no longer on show, by source, id and key.
    std::map<std::array<QString, 3>, QString> mDrafts;

    QWidget* mIcon;
    QLabel* mTitle;
    QLabel* mId;
    QLabel* mMessage;
    QVBoxLayout* mRows;
};

} // namespace maeul::editor
