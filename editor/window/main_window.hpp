#pragma once

#include "common/page.hpp"
#include "common/workspace.hpp"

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

enum class PageKind { Roster, Personas, Vignettes, Catalogue, Economy, Sandbox, Saves, Tables };

constexpr auto namesOf(PageKind) {
    return std::to_array<std::string_view>(
        {"roster", "personas", "vignettes", "catalogue", "economy", "sandbox", "saves", "tables"});
}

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

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeHeader();
    void makeMenus();
    void askToOpen();
    void playInSandbox(const Save& save);
    void setDark(bool dark);
    void showPack();
    void showStatus();
    void showProblemsPanel(bool shown);
    void goToCause(const Problem& problem);

    Workspace& mWorkspace;
    std::array<Page*, namesOf(PageKind{}).size()> mPages{};
    QTabBar* mTabs;
    QStackedWidget* mStack;
    QComboBox* mLanguage;
    QToolButton* mStatus;
    QLabel* mBanner;
    QLabel* mUnplayable = nullptr;
    QDockWidget* mProblems = nullptr;
    bool mHadErrors = false;
};

} // namespace maeul::editor
