#pragma once

#include <maeul/workshop/save_review.hpp>

#include <QColor>

class QWidget;

namespace maeul::editor {

QString captionOf(workshop::Verdict verdict);
QColor colorOf(workshop::Verdict verdict);
/// Gives a widget's text that colour, in this theme and the next.
void setTone(QWidget& widget, workshop::Verdict verdict);

} // namespace maeul::editor
