#include "model_words.hpp"

#include "strings.hpp"

#include <QCoreApplication>
#include <QRegularExpression>

namespace maeul::editor {
namespace {

/// The first that fits is taken, so the narrower come first. Placeholders are numbered from left to right.
constexpr std::array phrases{
    QT_TRANSLATE_NOOP("Phrases", "Set the target of %1 to %2"),
    QT_TRANSLATE_NOOP("Phrases", "Set the depth of %1 of %2"),
    QT_TRANSLATE_NOOP("Phrases", "Set the body type of %1"),
    QT_TRANSLATE_NOOP("Phrases", "Set the animations of %1"),
    QT_TRANSLATE_NOOP("Phrases", "Set %1 fields of %2 rows"),
    QT_TRANSLATE_NOOP("Phrases", "Set %1 fields of %2"),
    QT_TRANSLATE_NOOP("Phrases", "Set %1 of %2 rows"),
    QT_TRANSLATE_NOOP("Phrases", "Set %1 of %2"),
    QT_TRANSLATE_NOOP("Phrases", "Set %1 in %2"),
    QT_TRANSLATE_NOOP("Phrases", "Delete the comma"),
    QT_TRANSLATE_NOOP("Phrases", "Delete %1 records"),
    QT_TRANSLATE_NOOP("Phrases", "Delete %1 in %2"),
    QT_TRANSLATE_NOOP("Phrases", "Delete %1"),
    QT_TRANSLATE_NOOP("Phrases", "Add the language %1"),
    QT_TRANSLATE_NOOP("Phrases", "Add %1"),
    QT_TRANSLATE_NOOP("Phrases", "Duplicate %1 as %2"),
    QT_TRANSLATE_NOOP("Phrases", "Rename %1 to %2"),
    QT_TRANSLATE_NOOP("Phrases", "Swap the personas of %1 and %2"),
    QT_TRANSLATE_NOOP("Phrases", "Swap %1 and %2"),
    QT_TRANSLATE_NOOP("Phrases", "Make %1 %2"),
    QT_TRANSLATE_NOOP("Phrases", "Require %1 different personas in a role"),
    QT_TRANSLATE_NOOP("Phrases", "Rebalance the personas"),
    QT_TRANSLATE_NOOP("Phrases", "Rebalance with 1 change"),
    QT_TRANSLATE_NOOP("Phrases", "Rebalance with %1 changes"),
    QT_TRANSLATE_NOOP("Phrases", "Import %1"),
    QT_TRANSLATE_NOOP("Phrases", "Create %1"),
    QT_TRANSLATE_NOOP("Phrases", "Generate a look for %1"),
    QT_TRANSLATE_NOOP("Phrases", "Draw another look for %1"),
    QT_TRANSLATE_NOOP("Phrases", "Bake %1"),
    QT_TRANSLATE_NOOP("Phrases", "Recolour %1 of %2"),
    QT_TRANSLATE_NOOP("Phrases", "Put %1 on %2"),
    QT_TRANSLATE_NOOP("Phrases", "Take %1 off %2"),
    QT_TRANSLATE_NOOP("Phrases", "Reorder the layers of %1"),
    QT_TRANSLATE_NOOP("Phrases", "Reorder %1"),
    QT_TRANSLATE_NOOP("Phrases", "Change the schedule of %1"),
    QT_TRANSLATE_NOOP("Phrases", "Change the story in %1"),
    QT_TRANSLATE_NOOP("Phrases", "Change to %1"),
    QT_TRANSLATE_NOOP("Phrases", "Keep the translation"),
    QT_TRANSLATE_NOOP("Phrases", "Waive %1 for %2"),
    QT_TRANSLATE_NOOP("Phrases", "Revert"),
    QT_TRANSLATE_NOOP("Phrases", "Recover unsaved work"),
    QT_TRANSLATE_NOOP("Phrases", "the text in %1"),
    QT_TRANSLATE_NOOP("Phrases", "the text %1 in %2"),
    QT_TRANSLATE_NOOP("Phrases", "step %1 (version %2)"),
    QT_TRANSLATE_NOOP("Phrases", "aliases"),
    QT_TRANSLATE_NOOP("Phrases", "defaults"),
    QT_TRANSLATE_NOOP("Phrases", "version"),
    QT_TRANSLATE_NOOP("Phrases", "the save no longer opens: %1"),
    QT_TRANSLATE_NOOP("Phrases", "%1 can no longer be read, and is set aside"),
    QT_TRANSLATE_NOOP("Phrases", "%1 stops working: the role %2 is gone"),
    QT_TRANSLATE_NOOP("Phrases", "%1 loses their name: %2 becomes %3"),
    QT_TRANSLATE_NOOP("Phrases", "%1 loses their face, and has none"),
    QT_TRANSLATE_NOOP("Phrases", "%1 loses their face, and has that of %2"),
    QT_TRANSLATE_NOOP("Phrases", "%1 is no longer among the %2, and is kept unused"),
    QT_TRANSLATE_NOOP("Phrases", "%1 is renamed from %2 to %3"),
    QT_TRANSLATE_NOOP("Phrases", "%1 changes face from %2 to %3"),
    QT_TRANSLATE_NOOP("Phrases", "%1 changes persona from %2 to %3"),
    QT_TRANSLATE_NOOP("Phrases", "%1 no longer yields %2; now yields %3"),
    QT_TRANSLATE_NOOP("Phrases", "%1 no longer yields %2"),
    QT_TRANSLATE_NOOP("Phrases", "%1 now yields %2"),
    QT_TRANSLATE_NOOP("Phrases", "%1 moves from %2 to %3"),
    QT_TRANSLATE_NOOP("Phrases", "%1: items an hour %2"),
    QT_TRANSLATE_NOOP("Phrases", "%1: gold an hour %2"),
    QT_TRANSLATE_NOOP("Phrases", "%1: room %2"),
};

/// What stands in each placeholder's place, if the text is of that pattern.
std::optional<QStringList> argumentsIn(const QString& text, const QString& pattern) {
    static const QRegularExpression placeholder(R"(\\%\d)");
    const QString wanted = QRegularExpression::escape(pattern).replace(placeholder, "(.+?)");
    const auto match = QRegularExpression(QRegularExpression::anchoredPattern(wanted)).match(text);
    return match.hasMatch() ? std::optional(match.capturedTexts().mid(1)) : std::nullopt;
}

/// In one pass, since an argument may itself look like a placeholder.
QString filled(const QString& pattern, const QStringList& arguments) {
    switch (arguments.size()) {
    case 0: return pattern;
    case 1: return pattern.arg(arguments[0]);
    case 2: return pattern.arg(arguments[0], arguments[1]);
    default: return pattern.arg(arguments[0], arguments[1], arguments[2]);
    }
}

} // namespace

QString translated(std::string_view english) {
    return QCoreApplication::translate("Model", std::string(english).c_str());
}

QString translatedPhrase(std::string_view english) {
    QString text = qt(english);
    for (const char* phrase : phrases) {
        const QString pattern = phrase, translation = QCoreApplication::translate("Phrases", phrase);
        if (translation == pattern || !text.startsWith(pattern.section('%', 0, 0)))
            continue;
        if (const auto arguments = argumentsIn(text, pattern))
            return filled(translation, *arguments);
    }
    return text;
}

QString translatedSummary(const Problems& problems) {
    QStringList parts;
    if (const int count = int(countOf(problems, Severity::Error)))
        parts << QCoreApplication::translate("Problems", "%n error(s)", nullptr, count);
    if (const int count = int(countOf(problems, Severity::Warning)))
        parts << QCoreApplication::translate("Problems", "%n warning(s)", nullptr, count);
    if (const int count = int(countOf(problems, Severity::Note)))
        parts << QCoreApplication::translate("Problems", "%n note(s)", nullptr, count);
    return parts.join(", ");
}

} // namespace maeul::editor
