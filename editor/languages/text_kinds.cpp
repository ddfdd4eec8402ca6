#include "text_kinds.hpp"

#include "common/strings.hpp"

#include <QCoreApplication>

namespace maeul::editor {

QString titleOfText(std::string_view kind) {
    constexpr auto titles = std::to_array<std::pair<std::string_view, const char*>>({
        {"card", QT_TRANSLATE_NOOP("TextKinds", "Card")},
        {"name", QT_TRANSLATE_NOOP("TextKinds", "Name")},
        {"role", QT_TRANSLATE_NOOP("TextKinds", "Role")},
        {"persona", QT_TRANSLATE_NOOP("TextKinds", "Persona")},
        {"intro", QT_TRANSLATE_NOOP("TextKinds", "Introduction")},
        {"greet", QT_TRANSLATE_NOOP("TextKinds", "Greeting")},
        {"work", QT_TRANSLATE_NOOP("TextKinds", "At work")},
        {"collect", QT_TRANSLATE_NOOP("TextKinds", "Collecting")},
        {"levelup", QT_TRANSLATE_NOOP("TextKinds", "Level up")},
    });
    for (const auto& [name, title] : titles)
        if (name == kind)
            return QCoreApplication::translate("TextKinds", title);
    return qt(kind);
}

} // namespace maeul::editor
