#include "common/interface_language.hpp"
#include "common/strings.hpp"
#include "common/theme.hpp"
#include "sandbox/sandbox_page.hpp"
#include "window/main_window.hpp"
#include "window/pack_actions.hpp"

#include <maeul/art/png.hpp>
#include <maeul/base/interruption.hpp>
#include <maeul/base/words.hpp>
#include <maeul/workshop/disk.hpp>

#include <QApplication>
#include <QCommandLineParser>
#include <QFontDatabase>
#include <QProxyStyle>
#include <QResource>
#include <QSettings>
#include <QStyleOption>

#include <future>
#include <iostream>

namespace {

using namespace maeul;
using namespace maeul::editor;

constexpr int wrongUsage = 2;

class QuitAfterPaint : public QObject {
public:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, qApp, [] { QCoreApplication::exit(); });
        return false;
    }
};

/// Fusion counts a mnemonic's ampersand when it elides, and so cuts the widest item of a menu that has no shortcuts.
class RoomyMenus : public QProxyStyle {
public:
    RoomyMenus() : QProxyStyle("Fusion") {}

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const int spare = type == CT_MenuItem ? option->fontMetrics.horizontalAdvance("&&") : 0;
        return QProxyStyle::sizeFromContents(type, option, contents, widget) + QSize(spare, 0);
    }
};

void addOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription("Edits a Maeul pack, shows its problems, plays it, and checks saves against it.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{"pack", "The pack's folder; by default the current one, else the installed pack.", "dir"},
                       {"locale", "The language of the pack's texts, such as ko.", "tag"},
                       {"ui-locale", "The language of the editor's own words: en or ko.", "tag"},
                       {"theme", "light or dark.", "name"},
                       {"page", qt(listed(namesOf(PageKind{}), "or") + '.'), "name", "roster"},
                       {"replay", "Open a replay in the sandbox.", "file"},
                       {"save", "Open a save, or a folder of them, on the Saves page. It can be repeated.", "path"},
                       {"size", "The window's size, such as 1280x720.", "size"},
                       {"screenshot", "Write a picture of the window once the pack is checked, and quit.", "file"},
                       {"quit-after-paint", "Quit once the window is painted, to time the start."}});
    parser.addPositionalArgument("dir", "The same as --pack.", "[dir]");
}

void setUpLook(const QString& themeName) {
    const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    QApplication::setStyle(new RoomyMenus);
    // Qt's own reader would first load every plugin for pictures.
    const QByteArray icon = QResource(":/app.png").uncompressedData();
    QApplication::setWindowIcon(pixelIcon(toQImage(art::decodePng(icon.toStdString()).value())));
    // One face for Latin and Hangul keeps lines even; without it the system's own is used.
    QFont font = QApplication::font();
    font.setFamilies({"NanumBarunGothic", font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    QApplication::setFont(font);
    chooseTheme(themeName.isEmpty() ? QSettings().value("dark", systemIsDark).toBool() : themeName == "dark");
}

int fail(std::string_view message, int status) {
    std::cerr << "maeul-editor: " << message << '\n';
    return status;
}

} // namespace

int main(int argc, char** argv) {
    finishWritesWhenInterrupted();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Maeul");
    QApplication::setApplicationName("maeul-editor");
    QApplication::setDesktopFileName("maeul-editor");
    QApplication::setApplicationVersion(MAEUL_VERSION);
    QCommandLineParser parser;
    addOptions(parser);
    if (!parser.parse(QApplication::arguments()))
        return fail(parser.errorText().toStdString(), wrongUsage);
    parser.process(application);

    constexpr auto pages = namesOf(PageKind{});
    const auto page = std::ranges::find(pages, parser.value("page").toStdString());
    const QStringList sides = parser.value("size").split('x');
    const QSize size(sides.first().toInt(), sides.last().toInt());
    if (page == pages.end() || !QStringList{"", "light", "dark"}.contains(parser.value("theme")) ||
        (parser.isSet("size") && size.isEmpty()) ||
        (parser.isSet("ui-locale") && firstSpokenOf({parser.value("ui-locale")}).isEmpty()))
        return fail("--page, --theme, --ui-locale or --size has a value that --help does not list", wrongUsage);
    const QString named = parser.isSet("pack") ? parser.value("pack") : parser.positionalArguments().value(0);
    const auto folder = workshop::findPack(named.isEmpty() ? std::nullopt : std::optional(toPath(named)));

    chooseInterfaceLanguage(parser.isSet("ui-locale") ? parser.value("ui-locale")
                                                      : QSettings().value("interfaceLanguage").toString());
    setUpLook(parser.value("theme"));
    // The system lists its fonts while the pack is read.
    [[maybe_unused]] const auto fontsListed = std::async(std::launch::async, [] { QFontDatabase::families(); });
    Workspace workspace;
    workspace.setLocale(parser.isSet("locale") ? parser.value("locale") : QLocale().name());
    // The window opens whatever is wrong with the folder, and its problems say what.
    workspace.open(folder ? folder->path : toPath(named), folder && folder->isInstalled);
    MainWindow window(workspace);
    applyTheme(theme().isDark);
    // A picture or a timing neither depends on the user's habits nor changes them, and asks nothing.
    if (!parser.isSet("screenshot") && !parser.isSet("quit-after-paint")) {
        window.restoreLayout();
        QTimer::singleShot(0, &window.packActions(), &PackActions::welcome);
    }
    if (parser.isSet("page"))
        window.showPage(PageKind(page - pages.begin())).setFocus();
    if (parser.isSet("replay")) {
        if (!workspace.pack().economy)
            return fail("--replay needs a pack with an economy", 1);
        auto& sandbox = static_cast<SandboxPage&>(window.showPage(PageKind::Sandbox));
        sandbox.openReplay(parser.value("replay"));
        sandbox.setFocus();
    }
    if (parser.isSet("save"))
        window.openSaves(parser.values("save"));
    if (!size.isEmpty()) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(size);
    }

    QuitAfterPaint quitter;
    if (parser.isSet("quit-after-paint"))
        window.installEventFilter(&quitter);
    QTimer shutter;
    if (const QString file = parser.value("screenshot"); !file.isEmpty()) {
        shutter.callOnTimeout([&, file] {
            if (!workspace.isChecking() && !window.isBusy())
                QApplication::exit(window.grab().save(file) ? 0 : fail("cannot write " + file.toStdString(), 1));
        });
        shutter.start(50);
    }
    window.show();
    return QApplication::exec();
}
