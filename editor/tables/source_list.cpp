#include "source_list.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <QPainter>
#include <QStyledItemDelegate>

namespace maeul::editor {
namespace {

enum Role { NameRole = Qt::UserRole, NoteRole, SeverityRole, IsAbsentRole };

class SourceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {1, option.fontMetrics.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isHeading = !index.data(NameRole).isValid();
        const auto severity = Severity(index.data(SeverityRole).toInt());
        const QRect text = option.rect.adjusted(14, 0, -14, 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? theme().accent : theme().selection);
            painter->setBrush(theme().selection);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(6.5, 0.5, -6.5, -0.5), 5, 5);
        }
        painter->setFont(isHeading ? scaledFont(option.font, 0.78, true) : option.font);
        painter->setPen(severity > Severity::Note                        ? theme().of(severity)
                        : isHeading || index.data(IsAbsentRole).toBool() ? theme().muted
                                                                         : theme().text);
        painter->drawText(text, isHeading ? Qt::AlignBottom : Qt::AlignVCenter,
                          isHeading ? index.data().toString().toUpper() : index.data().toString());
        painter->setPen(theme().muted);
        painter->drawText(text, Qt::AlignVCenter | Qt::AlignRight, index.data(NoteRole).toString());
        painter->restore();
    }
};

} // namespace

SourceList::SourceList() {
    setObjectName("sources");
    setAccessibleName(tr("Tables and forms"));
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new SourceDelegate(this));
    setFixedWidth(fontMetrics().horizontalAdvance("Persona settings") + 48);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(NameRole).isValid())
            Q_EMIT chosen(item->data(NameRole).toString().toStdString());
    });
}

void SourceList::showSources(const std::vector<Source>& sources, const Pack& pack, const Problems& problems) {
    std::map<std::string_view, Severity> worstInFile;
    for (const Problem& problem : problems)
        worstInFile[problem.location.file] = std::max(worstInFile[problem.location.file], problem.severity);
    std::optional<bool> wasForm;
    for (const Source& source : sources) {
        QListWidgetItem*& item = mItems[source.name];
        if (std::exchange(wasForm, source.isForm) != source.isForm && !item)
            (new QListWidgetItem(source.isForm ? tr("Forms") : tr("Tables"), this))->setFlags({});
        if (!item)
            item = new QListWidgetItem(source.title, this);
        const bool isAbsent = source.state == Source::State::Absent;
        const std::size_t size = source.table ? pack.table(*source.table).size() : pack.texts.keys.size();
        const bool isWholeFile = !source.isForm || source.fields.size() == source.shape->fields.size();
        Severity worst = Severity::Off;
        for (const auto& [file, severity] : worstInFile)
            if (file.starts_with(source.path) && isWholeFile)
                worst = std::max(worst, severity);
        item->setData(NameRole, qt(source.name));
        item->setData(NoteRole, isAbsent ? "+" : source.isForm ? QString() : locale().toString(qulonglong(size)));
        item->setData(SeverityRole, int(worst));
        item->setData(IsAbsentRole, isAbsent);
        item->setToolTip(toolTipOf(qt(source.path)));
    }
}

void SourceList::select(const std::string& name) {
    const QSignalBlocker quiet(this);
    setCurrentItem(mItems.at(name));
}

} // namespace maeul::editor
