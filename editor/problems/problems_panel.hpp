#pragma once

#include "common/widgets.hpp"

#include <maeul/workshop/pack_files.hpp>

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace maeul::editor {

class ProblemModel;

/// Problems, beside the text of the file at the chosen one.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    /// The problems of one file fill a page and need not name it; the pack's lie in a strip.
    enum class Scope { Pack, OneFile };

    explicit ProblemsPanel(Scope scope);

    /// `files` holds the files that they name. The current problem stays current if it is still there.
    void setProblems(Problems problems, workshop::PackFiles files);
    /// Null if there is none.
    const Problem* current() const;
    void addBelowMessage(QWidget* widget) { mCause->insertWidget(1, widget); }

Q_SIGNALS:
    void problemChosen(const maeul::Problem& problem);
    /// Another problem is current, or the files have changed under it.
    void causeShown();

private:
    void showCause();
    void showSource(const Location& location);

    workshop::PackFiles mFiles{{}};
    ProblemModel* mModel;
    QTableView* mList = makeTable("problems", tr("Problems"));
    QLabel* mMessage = makeParagraph({});
    QToolButton* mOpen = makeButton(tr("Open file"), "openFile", tr("Open the file in its usual program"));
    QPlainTextEdit* mSource = new QPlainTextEdit;
    QVBoxLayout* mCause = new QVBoxLayout;
    QString mFile;
    bool mIsRefilling = false;
};

} // namespace maeul::editor
