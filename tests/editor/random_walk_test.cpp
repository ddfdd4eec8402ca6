#include "editor.hpp"

#include "common/theme.hpp"

#include <maeul/base/random.hpp>
#include <maeul/base/words.hpp>
#include <maeul/workshop/editing.hpp>

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTest>
#include <QTextBrowser>

#include <set>

namespace maeul::test {
namespace {

const std::array<std::string, 3> watched{"data/roster.json", "data/villager-persona.json", "i18n/ko.json"};

/// Clicks and types at random. Among that, it and "another program" put numbered notes into the same files. Nothing
/// on screen touches a note, so exactly those must be there that were not undone.
class Walker : public Editor {
public:
    explicit Walker(std::uint64_t seed) : mRandom(seed) {
        QDesktopServices::setUrlHandler("file", &mViewer, "setSource");
        mCloser.callOnTimeout([this] { answerDialog(); });
        mCloser.start(1);
    }
    ~Walker() { QDesktopServices::unsetUrlHandler("file"); }

    void step() {
        const std::uint64_t roll = mRandom.below(100);
        if (roll < 10)
            noteInEditor();
        else if (roll < 14)
            noteOnDisk();
        else if (roll < 15)
            breakOnDisk();
        else if (roll < 23)
            roll < 20 ? workspace.history().undo() : workspace.history().redo();
        else if (roll < 26)
            save();
        else if (roll < 31)
            window->showPage(editor::PageKind(mRandom.below(namesOf(editor::PageKind{}).size())));
        else
            poke(*window);
        QApplication::processEvents();
        requireNotes(workspace.files(), false);
    }

    void finish() {
        mendOnDisk();
        workspace.reload();
        REQUIRE(becomes([&] { return !workspace.isChecking(); }));
        REQUIRE(workspace.save());
        requireNotes(pack.files(), true);
        CHECK((mNotes > 100 && mTheirs.size() > 30 && mPokes > 1000));
    }

private:
    void noteInEditor() {
        const std::string name = concat("_mine", ++mNotes);
        auto edit = workshop::setValue(workspace.working(), mRandom.pick(watched), {name}, json::Tree(1));
        REQUIRE(edit);
        edit->title = name;
        REQUIRE(workspace.edit(edit));
    }

    void noteOnDisk() {
        mendOnDisk();
        const std::string name = concat("_theirs", mTheirs.size());
        pack.replace(mRandom.pick(watched), "{", concat("{\n  \"", name, "\": 1,"));
        mTheirs.insert(name);
    }

    /// As a program does that writes in place.
    void breakOnDisk() {
        mendOnDisk();
        const std::string& file = mRandom.pick(watched);
        mBroken = {file, pack.read(file)};
        pack.write(file, mBroken->second.substr(0, mRandom.below(mBroken->second.size() - 2)));
    }

    void mendOnDisk() {
        if (const auto broken = std::exchange(mBroken, {}))
            pack.write(broken->first, broken->second);
    }

    void save() {
        if (workspace.save() && !mBroken)
            requireNotes(pack.files(), true);
    }

    void requireNotes(const Files& files, bool hasAllTheirs) {
        std::set<std::string> expected, mine, theirs;
        const QUndoStack& history = workspace.history();
        for (int i = 0; i < history.index(); ++i)
            if (history.text(i).startsWith("_mine"))
                expected.insert(history.text(i).toStdString());
        for (const std::string& file : watched) {
            const json::DocumentPtr document = files.parse(file);
            for (const json::Value member : document->root())
                if (member.key().starts_with('_'))
                    (member.key().starts_with("_mine") ? mine : theirs).emplace(member.key());
        }
        REQUIRE(mine == expected);
        if (hasAllTheirs)
            REQUIRE(theirs == mTheirs);
    }

    static bool takesInput(QWidget* widget) {
        return widget->isVisible() && widget->isEnabled() &&
               (widget->focusPolicy() != Qt::NoFocus || qobject_cast<QAbstractButton*>(widget) ||
                qobject_cast<QTabBar*>(widget));
    }

    void poke(QWidget& within) {
        QList<QWidget*> widgets = within.findChildren<QWidget*>();
        widgets.removeIf(std::not_fn(takesInput));
        if (widgets.isEmpty())
            return;
        ++mPokes;
        const QPointer<QWidget> widget = mRandom.pick(widgets);
        auto* area = qobject_cast<QAbstractScrollArea*>(widget);
        QWidget* surface = area ? area->viewport() : widget.data();
        const QPoint place(int(mRandom.below(std::uint64_t(surface->width()) + 1)),
                           int(mRandom.below(std::uint64_t(surface->height()) + 1)));
        QTest::mouseClick(surface, Qt::LeftButton, {}, place);

        constexpr std::array keys{Qt::Key_Down,   Qt::Key_Up,     Qt::Key_Right, Qt::Key_End,
                                  Qt::Key_Return, Qt::Key_F2,     Qt::Key_Space, Qt::Key_Delete,
                                  Qt::Key_Tab,    Qt::Key_Escape, Qt::Key_7,     Qt::Key_A};
        for (std::uint64_t left = mRandom.below(4); left > 0 && QApplication::focusWidget(); --left)
            if (mRandom.below(6) == 0)
                type(mRandom.pick(std::array{"한", "=1", "{", "<b>"}));
            else
                QTest::keyClick(QApplication::focusWidget(), mRandom.pick(keys));
    }

    /// Our own dialogs are used a little and often accepted. Menus are closed, since one could open another pack.
    void answerDialog() {
        if (QWidget* popup = QApplication::activePopupWidget())
            return void(popup->close());
        const QPointer<QDialog> dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        auto* ok = dialog && !qobject_cast<QFileDialog*>(dialog) ? dialog->findChild<QPushButton*>("ok") : nullptr;
        if (ok && mRandom.below(3) > 0) {
            if (auto* line = dialog->findChild<QLineEdit*>(); line && !line->isReadOnly())
                line->insert(QString::number(mRandom.below(1000)));
            ok->click();
        }
        if (dialog && dialog->isVisible())
            dialog->reject();
    }

    Random mRandom;
    QTimer mCloser;
    /// In place of the system's text editor.
    QTextBrowser mViewer;
    int mNotes = 0;
    int mPokes = 0;
    std::set<std::string> mTheirs;
    std::optional<std::pair<std::string, std::string>> mBroken;
};

} // namespace

TEST_CASE("A random walk through the editor with files changing underneath loses no edit") {
    Walker walker(std::uint64_t(qEnvironmentVariableIntValue("MAEUL_WALK_SEED")));
    for (int step = 0; step < 2000; ++step) {
        INFO("step " << step);
        walker.step();
    }
    walker.finish();
}

} // namespace maeul::test
