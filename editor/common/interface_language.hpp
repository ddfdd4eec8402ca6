#pragma once

#include <QLocale>

#include <array>

/// The language of the editor's own words, which is apart from the pack's.
namespace maeul::editor {

struct InterfaceLanguage {
    const char* tag;
    const char* ownName;
};

/// Each has its file in `translations/`. The first stands in for any other.
inline constexpr auto interfaceLanguages = std::to_array<InterfaceLanguage>({{"en", "English"}, {"ko", "한국어"}});

/// The tag of the first of these locales that the editor speaks; empty if it speaks none.
QString firstSpokenOf(const QStringList& locales);

/// For whatever is made from now on. An empty tag follows the system.
void chooseInterfaceLanguage(const QString& tag);
QString chosenInterfaceLanguage();

} // namespace maeul::editor
