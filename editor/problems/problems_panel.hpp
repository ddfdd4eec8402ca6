#pragma once

#include "common/widgets.hpp"

#include <maeul/base/disk_files.hpp>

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

    /// `files` holds the files that they name.
    void setProblems(Problems problems, DiskFiles files);

Q_SIGNALS:
    void problemChosen(const maeul::Problem& problem);

private:
    void showCause(int row);
    void showSource(const Location& location);

    DiskFiles mFiles{{}};
    ProblemModel* mModel;
    QTableView* mList = makeTable("problems", tr("Problems"));
    QLabel* mMessage = makeParagraph({});
    QToolButton* mOpen = makeButton(tr("Open file"), "openFile", tr("Open the file in its usual program"));
    QPlainTextEdit* mSource = new QPlainTextEdit;
    QString mFile;
};

} // namespace maeul::editor
