#include "theme.hpp"

#include <QApplication>
#include <QPalette>

namespace maeul::editor {
namespace {

// clang-format off
const Theme lightTheme{false, 0xf4f2ed, 0xffffff, 0xebe8e0, 0xd9d5ca, 0x24262b, 0x686a70,
                       0x1f7a63, 0xdcefe8, 0xe6ebdc, 0x237a3f, 0x9a6200, 0xc2302f};
const Theme darkTheme{true, 0x1b1d22, 0x25282f, 0x30343d, 0x3c414b, 0xe8e6e1, 0xa0a4ad,
                      0x5cc7a8, 0x24443d, 0x566058, 0x72cf8c, 0xf0b552, 0xff8078};
// clang-format on

const Theme* current = &lightTheme;

constexpr auto styleSheet = R"(
#header { background: @panel; border-bottom: 1px solid @border; }
#detail, #detail > QWidget > QWidget, #inspector { background: @panel; }
#top { border: none; padding: 0; }
#bannerStrip { background: @raised; }
#banner { padding: 5px 14px; color: @warning; }
#toast { padding: 8px 14px; border-radius: 6px; color: @panel; background: @text; }
#tabs::tab { padding: 10px; }
#history::item { padding: 4px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QLabel[muted="true"] { color: @muted; }
*[tone="good"] { color: @good; }
*[tone="warning"] { color: @warning; }
*[tone="error"] { color: @error; }
QProgressBar { border: none; border-radius: 3px; max-height: 6px; background: @raised; }
QProgressBar::chunk { border-radius: 3px; background: @accent; }
QSplitter::handle, QMainWindow::separator { background: @border; width: 1px; height: 1px; }
QMenuBar { background: @panel; }
QMenuBar::item:selected { background: @raised; }
QTabBar::tab { padding: 10px 14px; color: @muted; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QTabBar::tab:selected:focus { background: @selection; }
QToolButton { padding: 4px 8px; border: 1px solid @border; border-radius: 5px; background: @panel; }
QToolButton:hover { background: @raised; }
QToolButton:checked { background: @selection; }
QToolButton#status:checked { background: @raised; }
QToolButton:focus, QLineEdit#search:focus { border-color: @accent; }
QToolButton#save { min-width: 42px; }
QToolButton#save:enabled, QToolButton#fix { border-color: @accent; background: @selection; }
QToolButton#save:disabled { border-color: transparent; color: @muted; }
QToolButton#link { padding: 2px 4px; background: @window; }
QToolButton#link:hover { background: @selection; }
QLineEdit#search { padding: 4px 6px; border: 1px solid @border; border-radius: 5px; background: @panel; }
QHeaderView { background: @window; }
QHeaderView::section { padding: 5px 6px; border: none; border-bottom: 1px solid @border; background: @window; }
QTableCornerButton::section { border: none; background: @window; }
QTableView { gridline-color: @raised; }
QScrollBar { background: transparent; width: 11px; height: 11px; }
QScrollBar::handle { margin: 2px; border-radius: 3px; background: @border; min-width: 28px; min-height: 28px; }
QScrollBar::handle:vertical { min-width: 0; }
QScrollBar::handle:horizontal { min-height: 0; }
QScrollBar::handle:hover { background: @muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
)";

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.text, colors.panel, colors.raised, colors.border, colors.border, colors.text, colors.text,
                     colors.panel, colors.window);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::HighlightedText, colors.text);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::ToolTipBase, colors.panel);
    palette.setColor(QPalette::ToolTipText, colors.text);
    for (const auto role : {QPalette::Text, QPalette::ButtonText, QPalette::WindowText})
        palette.setColor(QPalette::Disabled, role, faint(colors.muted, 150));
    return palette;
}

} // namespace

QColor Theme::of(Severity severity) const {
    return severity == Severity::Error ? error : severity == Severity::Warning ? warning : muted;
}

QColor Theme::of(Id<Persona> persona) const {
    // Five twelfths of a turn keeps neighbours in the list far apart in hue.
    const int hue = int((persona.index % 12 * 150 + persona.index / 12 * 11 + 200) % 360);
    return QColor::fromHsl(hue, isDark ? 150 : 160, isDark ? 190 : 72);
}

const Theme& theme() {
    return *current;
}

void chooseTheme(bool dark) {
    current = dark ? &darkTheme : &lightTheme;
    QApplication::setPalette(paletteOf(*current));
}

void applyTheme(bool dark) {
    chooseTheme(dark);
    const Theme& colors = *current;
    QString sheet = styleSheet;
    for (const auto& [name, color] : {std::pair("@window", colors.window),
                                      {"@panel", colors.panel},
                                      {"@raised", colors.raised},
                                      {"@border", colors.border},
                                      {"@text", colors.text},
                                      {"@muted", colors.muted},
                                      {"@accent", colors.accent},
                                      {"@selection", colors.selection},
                                      {"@good", colors.good},
                                      {"@warning", colors.warning},
                                      {"@error", colors.error}})
        sheet.replace(name, color.name());
    qApp->setStyleSheet(sheet);
}

QColor faint(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

QFont scaledFont(QFont font, double factor, bool bold) {
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * factor));
    else
        font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

} // namespace maeul::editor
