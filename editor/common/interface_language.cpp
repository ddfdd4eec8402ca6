#include "interface_language.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace maeul::editor {
namespace {

constexpr auto chosenProperty = "interfaceLanguage";

void install(const QString& file) {
    if (auto* translator = new QTranslator(qApp); translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QString firstSpokenOf(const QStringList& locales) {
    for (const QString& locale : locales) {
        const QString language = QString(locale).replace('_', '-').section('-', 0, 0).toLower();
        if (std::ranges::contains(interfaceLanguages, language, &InterfaceLanguage::tag))
            return language;
    }
    return {};
}

void chooseInterfaceLanguage(const QString& tag) {
    const QString source = interfaceLanguages.front().tag;
    const QString language = firstSpokenOf(QStringList(tag) + QLocale::system().uiLanguages() << source);
    qApp->setProperty(chosenProperty, firstSpokenOf({tag}));
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    install(":/translations/editor_" + language + ".qm");
    // Qt's own buttons and dialogs. English needs none, and so starts without a look at the disk.
    if (language != source)
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language + ".qm");
}

QString chosenInterfaceLanguage() {
    return qApp->property(chosenProperty).toString();
}

} // namespace maeul::editor
