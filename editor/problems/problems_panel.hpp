#pragma once

#include "common/widgets.hpp"
#include "common/workspace.hpp"

#include <QPlainTextEdit>

namespace maeul::editor {

class ProblemModel;

/// The pack's problems, beside the text of the file at the chosen one.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(const Workspace& workspace);

Q_SIGNALS:
    void problemChosen(const maeul::Problem& problem);

private:
    void refresh();
    void showCause(int row);
    void showSource(const Location& location);

    const Workspace& mWorkspace;
    ProblemModel* mModel;
    QTableView* mList = makeTable("problems", tr("Problems"));
    QLabel* mMessage = makeParagraph({});
    QToolButton* mOpen = makeButton(tr("Open file"), "openFile", tr("Open the file in its usual program"));
    QPlainTextEdit* mSource = new QPlainTextEdit;
    QString mFile;
};

} // namespace maeul::editor
