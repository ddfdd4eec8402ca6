#pragma once

#include <QString>

#include <array>
#include <filesystem>
#include <string_view>

namespace maeul::editor {

inline QString qt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

inline std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

inline QString fromPath(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.generic_u16string());
}

/// Three digits at most: "250", "1.2M".
inline QString compactNumber(double value) {
    constexpr std::array suffixes{"", "k", "M", "B", "T", "P"};
    std::size_t thousands = 0;
    for (; value >= 999.5 && thousands + 1 < suffixes.size(); ++thousands)
        value /= 1000;
    return QString::number(value, 'g', 3) + suffixes[thousands];
}

/// Qt takes a tool tip for HTML if it looks like it, and users' text must stay text.
inline QString toolTipOf(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

/// For buttons and menus, where an ampersand would mark a shortcut.
inline QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace maeul::editor
