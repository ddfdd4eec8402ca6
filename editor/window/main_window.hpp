#pragma once

#include "pages.hpp"

#include <QMainWindow>

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace maeul {
struct Save;
}

namespace maeul::editor {

class PackActions;
class Toast;

/// Holds the pages, the language switch and the problems, and goes wherever any of them points.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);

    /// A page is made when it is first shown, so that the window opens quickly.
    Page& showPage(PageKind kind);
    void reveal(workshop::RecordRef record);
    /// Goes to the Saves page with these files and folders.
    void openSaves(const QStringList& paths);
    bool isBusy() const;
    PackActions& packActions() { return *mActions; }
    /// Takes the size, page and panels that the last window was closed with, and will remember its own.
    void restoreLayout();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Everything around the pages: the menus, the header and the banner.
    void makeFrame();
    QWidget* makeHeader();
    /// Widgets take their words when they are made, so all are made again: the frame and the page on show now, and any
    /// other page when it is next shown. An empty tag follows the system.
    void switchInterfaceLanguage(const QString& tag);
    void playInSandbox(const Save& save);
    void showPack();
    void showStatus();
    void showModified();
    void say(const QString& news);
    void goToCause(const Problem& problem);

    // In menus.cpp.
    void makeFileMenu();
    void makeEditMenu();
    void makeViewMenu();
    void makeLanguageMenu(QMenu& menu);
    void bindUndoKeys(bool toPack);

    // In panels.cpp.
    void showProblemsPanel(bool shown);
    void showHistoryPanel(bool shown);
    void saveLayout() const;

    Workspace& mWorkspace;
    PackActions* mActions;
    std::array<Page*, namesOf(PageKind{}).size()> mPages{};
    std::array<bool, namesOf(PageKind{}).size()> mIsInOldLanguage{};
    QStackedWidget* mStack;
    QToolBar* mTop = nullptr;
    QTabBar* mTabs = nullptr;
    QComboBox* mLanguage = nullptr;
    QToolButton* mStatus = nullptr;
    QToolButton* mSave = nullptr;
    QWidget* mBanner = nullptr;
    QLabel* mUnplayable = nullptr;
    QDockWidget* mProblems = nullptr;
    QDockWidget* mHistory = nullptr;
    QAction* mUndo = nullptr;
    QAction* mRedo = nullptr;
    QAction* mShowsHistory = nullptr;
    Toast* mToast = nullptr;
    bool mHadErrors = false;
    bool mRemembersLayout = false;
};

} // namespace maeul::editor
