#include "main_window.hpp"

#include "go_to_dialog.hpp"
#include "pack_actions.hpp"
#include "recent_packs.hpp"

#include "common/interface_language.hpp"
#include "common/strings.hpp"
#include "common/theme.hpp"
#include "forms/unwritten.hpp"

#include <QActionGroup>
#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QStackedWidget>
#include <QToolButton>

namespace maeul::editor {

void MainWindow::makeFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New Pack…"), mActions, &PackActions::askForNewPack);
    file->addAction(tr("&Open Pack…"), QKeySequence::Open, mActions, &PackActions::askToOpen);
    file->addAction(tr("&Adopt a Game…"), mActions, &PackActions::askToAdopt);
    QMenu* recent = file->addMenu(tr("Open R&ecent"));
    recent->setObjectName("recent");
    file->addSeparator();
    // Save is never disabled, since what is being typed is not a change yet.
    file->addAction(tr("&Save"), QKeySequence::Save, mActions, &PackActions::save);
    file->addAction(tr("Review &Changes…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, mActions, &PackActions::review);
    QAction* revert = file->addAction(tr("Re&vert"), mActions, &PackActions::revert);
    file->addAction(tr("&Reload"), Qt::Key_F5, &mWorkspace, &Workspace::reload);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    connect(file, &QMenu::aboutToShow, this, [this, recent, revert] {
        revert->setEnabled(isWindowModified());
        recent->clear();
        for (const QString& folder : recentPacks())
            recent->addAction(withoutMnemonic(QDir::toNativeSeparators(folder)), mActions,
                              [this, folder] { mActions->open(folder); });
        recent->setEnabled(!recent->isEmpty());
    });
}

void MainWindow::makeEditMenu() {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QUndoStack& history = mWorkspace.history();
    const auto addStep = [&](const char* name, void (QUndoStack::*step)()) {
        QAction* action = edit->addAction({}, this, [this, step] {
            mWorkspace.finishTyping();
            (mWorkspace.history().*step)();
        });
        action->setObjectName(name);
        return action;
    };
    mUndo = addStep("undoEdit", &QUndoStack::undo);
    mRedo = addStep("redoEdit", &QUndoStack::redo);
    const auto nameSteps = [this, &history] {
        mUndo->setText(tr("&Undo %1").arg(history.undoText()).trimmed());
        mUndo->setEnabled(history.canUndo());
        mRedo->setText(tr("&Redo %1").arg(history.redoText()).trimmed());
        mRedo->setEnabled(history.canRedo());
    };
    connect(&mWorkspace, &Workspace::changed, edit, nameSteps);
    nameSteps();

    mShowsHistory = edit->addAction(tr("&History"));
    mShowsHistory->setShortcut(Qt::CTRL | Qt::Key_H);
    mShowsHistory->setCheckable(true);
    connect(mShowsHistory, &QAction::toggled, this, &MainWindow::showHistoryPanel);
    edit->addSeparator();
    edit->addAction(tr("&Go To…"), Qt::CTRL | Qt::Key_K, this, [this] {
        mWorkspace.finishTyping();
        if (GoToDialog dialog(mWorkspace, this); dialog.exec() && dialog.chosen())
            reveal(*dialog.chosen());
    });
}

void MainWindow::bindUndoKeys(bool toPack) {
    mUndo->setShortcuts(toPack ? QKeySequence::Undo : QKeySequence::UnknownKey);
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const QKeySequence usual(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(usual))
        redoKeys << usual;
    mRedo->setShortcuts(toPack ? redoKeys : QList<QKeySequence>());
}

void MainWindow::makeViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int tab = 0; tab < mTabs->count(); ++tab) {
        const QKeySequence keys = tab < 10 ? Qt::CTRL | Qt::Key(Qt::Key_0 + (tab + 1) % 10) : QKeySequence();
        view->addAction(mTabs->tabText(tab), keys, this, [this, tab] {
            if (mTabs->isTabVisible(tab))
                showPage(PageKind(tab)).setFocus();
        });
    }
    view->addSeparator();
    view->addAction(tr("&Problems"), Qt::CTRL | Qt::Key_J, this, [this] {
        mStatus->toggle();
        (mStatus->isChecked() ? mProblems->widget() : mStack->currentWidget())->setFocus();
    });
    view->addAction(tr("Next &Language"), Qt::CTRL | Qt::Key_L, this, [this] {
        // The pseudo-locales come last in the box, and are passed over.
        const auto own = std::ranges::count(mWorkspace.pack().texts.languages, false, &Language::isPseudo);
        const int next = mLanguage->currentIndex() + 1;
        if (own > 0)
            mWorkspace.setLocale(mLanguage->itemData(next < own ? next : 0).toString());
    });
    QAction* dark = view->addAction(tr("&Dark Theme"), Qt::CTRL | Qt::Key_D, this, [this](bool isDark) {
        applyTheme(isDark);
        QSettings().setValue("dark", isDark);
        showStatus();
    });
    dark->setCheckable(true);
    dark->setChecked(theme().isDark);
    makeLanguageMenu(*view->addMenu(tr("&Interface Language")));
}

void MainWindow::makeLanguageMenu(QMenu& menu) {
    menu.setObjectName("interfaceLanguage");
    auto* choices = new QActionGroup(&menu);
    const auto add = [&](const QString& name, const QString& tag) {
        QAction* action = choices->addAction(menu.addAction(name));
        action->setCheckable(true);
        action->setData(tag);
    };
    add(tr("&System"), {});
    for (const auto& [tag, ownName] : interfaceLanguages)
        add(ownName, tag);

    connect(&menu, &QMenu::aboutToShow, choices, [choices] {
        for (QAction* action : choices->actions())
            action->setChecked(action->data() == chosenInterfaceLanguage());
    });
    const auto choose = [this](const QAction* action) {
        mWorkspace.finishTyping();
        if (!askToDropUnwritten(this))
            return;
        QSettings().setValue("interfaceLanguage", action->data());
        switchInterfaceLanguage(action->data().toString());
    };
    // Queued, since it deletes this menu.
    connect(choices, &QActionGroup::triggered, this, choose, Qt::QueuedConnection);
}

} // namespace maeul::editor
