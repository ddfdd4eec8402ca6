#include "verdicts.hpp"

#include "common/theme.hpp"

#include <QStyle>
#include <QWidget>

namespace maeul::editor {

using workshop::Verdict;

QString captionOf(Verdict verdict) {
    return QStringList{QObject::tr("Fine"), QObject::tr("Warnings"), QObject::tr("Damaged"),
                       QObject::tr("Refused")}[int(verdict)];
}

QColor colorOf(Verdict verdict) {
    return verdict == Verdict::Fine ? theme().good : verdict == Verdict::Warnings ? theme().warning : theme().error;
}

void setTone(QWidget& widget, Verdict verdict) {
    widget.setProperty("tone", verdict == Verdict::Fine ? "good" : verdict == Verdict::Warnings ? "warning" : "error");
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

} // namespace maeul::editor
