#include "editor.hpp"

#include "common/interface_language.hpp"
#include "common/theme.hpp"

#include <QApplication>
#include <QLabel>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace maeul::test {

Application::Application() {
    static int count = 1;
    static std::string name = "editor_tests";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    if (qApp)
        return;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Settings and unsaved work are this process's own, and go with it.
    static const QTemporaryDir home;
    qputenv("HOME", home.path().toLocal8Bit());
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QCoreApplication::setOrganizationName("Maeul");
    // It lives as long as the process, since Qt cannot be started twice.
    new QApplication(count, arguments.data());
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    editor::chooseInterfaceLanguage("en");
    editor::applyTheme(false);
}

Editor::Editor(const std::function<void(const Scratch&)>& prepare) {
    pack.copyShipped(
        {"data", "i18n", "sprites/characters", "sprites/backgrounds", "sprites/creatures", "sprites/icons"});
    if (prepare)
        prepare(pack);
    workspace.setLocale("en");
    workspace.open(pack.path());
    window = std::make_unique<editor::MainWindow>(workspace);
    window->show();
    REQUIRE(QTest::qWaitForWindowActive(window.get()));
    REQUIRE(becomes([&] { return !workspace.isChecking(); }));
    QApplication::processEvents();
}

std::string Editor::label(const char* name) const {
    QApplication::processEvents();
    return get<QLabel>(name).text().toStdString();
}

std::string Editor::currentPage() const {
    return get<editor::Page>(nullptr).objectName().toStdString();
}

void Editor::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window->windowHandle(), key, modifiers);
    QApplication::processEvents();
}

void Editor::type(const QString& text) const {
    QInputMethodEvent event;
    event.setCommitString(text);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
}

void Editor::clickRow(QAbstractItemView& view, int row) const {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(row, 0)).center());
    QApplication::processEvents();
}

bool Editor::becomes(const std::function<bool()>& condition) const {
    return QTest::qWaitFor(condition, 60'000);
}

std::vector<std::string> column(const QAbstractItemView& view, int index) {
    std::vector<std::string> cells(view.model()->rowCount());
    for (std::size_t row = 0; row < cells.size(); ++row)
        cells[row] = view.model()->index(int(row), index).data().toString().toStdString();
    return cells;
}

} // namespace maeul::test
