#include "main_window.hpp"

#include "common/strings.hpp"
#include "common/while_shown.hpp"
#include "problems/fix_buttons.hpp"
#include "problems/problems_panel.hpp"

#include <QAction>
#include <QDockWidget>
#include <QSettings>
#include <QUndoView>

namespace maeul::editor {
namespace {

constexpr int usualProblemsHeight = 190;
constexpr int usualHistoryWidth = 220;

QDockWidget* makeDock(const QString& title, QWidget* titleBar, QWidget* content) {
    auto* dock = new QDockWidget(title);
    dock->setTitleBarWidget(titleBar);
    dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock->setWidget(content);
    return dock;
}

} // namespace

void MainWindow::showProblemsPanel(bool shown) {
    if (!mProblems) {
        auto* panel = new ProblemsPanel(ProblemsPanel::Scope::Pack);
        panel->addBelowMessage(new FixButtons(mWorkspace, *panel));
        const auto refresh = [this, panel] { panel->setProblems(mWorkspace.problems(), mWorkspace.files()); };
        refresh();
        new WhileShown(panel, &mWorkspace, &Workspace::problemsChanged, refresh);
        connect(panel, &ProblemsPanel::problemChosen, this, &MainWindow::goToCause);
        mProblems = makeDock(tr("Problems"), new QWidget, panel);
        mProblems->setObjectName("problemsDock");
        addDockWidget(Qt::BottomDockWidgetArea, mProblems);
        resizeDocks({mProblems}, {QSettings().value("layout/problemsHeight", usualProblemsHeight).toInt()},
                    Qt::Vertical);
    }
    mProblems->setVisible(shown);
}

void MainWindow::showHistoryPanel(bool shown) {
    if (!mHistory) {
        auto* steps = new QUndoView(&mWorkspace.history());
        steps->setObjectName("history");
        steps->setAccessibleName(tr("History"));
        steps->setEmptyLabel(tr("As opened"));
        steps->setFrameShape(QFrame::NoFrame);
        steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QLabel* title = makeHeading(tr("History"));
        title->setContentsMargins(8, 10, 8, 8);
        mHistory = makeDock(tr("History"), title, steps);
        mHistory->setObjectName("historyDock");
        addDockWidget(Qt::RightDockWidgetArea, mHistory);
        resizeDocks({mHistory}, {QSettings().value("layout/historyWidth", usualHistoryWidth).toInt()}, Qt::Horizontal);
    }
    mHistory->setVisible(shown);
}

void MainWindow::restoreLayout() {
    mRemembersLayout = true;
    const QSettings settings;
    restoreGeometry(settings.value("layout/geometry").toByteArray());
    for (int tab = 0; tab < mTabs->count(); ++tab)
        if (settings.value("layout/page") == qt(nameOf(PageKind(tab))) && mTabs->isTabVisible(tab))
            showPage(PageKind(tab)).setFocus();
    if (settings.value("layout/problems").toBool())
        mStatus->setChecked(true);
    mShowsHistory->setChecked(settings.value("layout/history").toBool());
}

void MainWindow::saveLayout() const {
    QSettings settings;
    settings.setValue("layout/geometry", saveGeometry());
    settings.setValue("layout/page", qt(nameOf(PageKind(mTabs->currentIndex()))));
    settings.setValue("layout/problems", mStatus->isChecked());
    settings.setValue("layout/history", mShowsHistory->isChecked());
    if (mProblems)
        settings.setValue("layout/problemsHeight", mProblems->height());
    if (mHistory)
        settings.setValue("layout/historyWidth", mHistory->width());
}

} // namespace maeul::editor
