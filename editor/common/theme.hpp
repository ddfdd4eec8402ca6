#pragma once

#include <maeul/base/problem.hpp>
#include <maeul/content/records.hpp>

#include <QColor>
#include <QFont>

namespace maeul::editor {

struct Theme {
    bool isDark;
    QColor window;
    QColor panel;
    QColor raised;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor selection;
    /// Behind portraits, whose dark outlines need a lighter ground than a dark panel.
    QColor tile;
    QColor good;
    QColor warning;
    QColor error;

    QColor of(Severity severity) const;
    /// The text of a persona's chip; its ground is the same colour, faint.
    QColor of(Id<Persona> persona) const;
};

const Theme& theme();
/// The colours alone. Widgets are built faster without the style sheet, which is matched anew for each new parent.
void chooseTheme(bool dark);
/// The colours and the style sheet.
void applyTheme(bool dark);

QColor faint(QColor color, int alpha = 36);
QFont scaledFont(QFont font, double factor, bool bold = false);

} // namespace maeul::editor
