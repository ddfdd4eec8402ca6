#include "persona_cells.hpp"

#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <maeul/display/villager.hpp>

#include <QPainter>

namespace maeul::editor {
namespace {

/// A portrait loses its empty sides, to leave room for a name.
constexpr QSize faceSize(cardPortraitSize - 4, cardPortraitSize + 4);

/// On two lines if it has two words, and in smaller letters before it is cut.
void paintName(QPainter& painter, const QRect& room, const QString& name, const QFont& font) {
    for (const double scale : {0.85, 0.78, 0.72}) {
        painter.setFont(scaledFont(font, scale));
        if (constexpr int flags = Qt::AlignVCenter | int(Qt::TextWordWrap);
            room.contains(painter.boundingRect(room, flags, name)))
            return painter.drawText(room, flags, name);
    }
    painter.drawText(room, Qt::AlignVCenter, painter.fontMetrics().elidedText(name, Qt::ElideRight, room.width()));
}

} // namespace

QColor colorOfRule(Severity broken) {
    return broken == Severity::Off ? theme().good : theme().of(broken);
}

std::vector<QRect> PersonaCells::facesIn(const QRect& cell, std::size_t people) {
    constexpr int narrowestFace = 24;
    const int spare = std::max(0, cell.width() - 4 - faceSize.width());
    const int shown = std::min(int(people), 1 + spare / narrowestFace);
    const int stride = shown > 1 ? std::min(faceSize.width() + 2, spare / (shown - 1)) : 0;
    std::vector<QRect> faces;
    faces.reserve(shown);
    for (int i = 0; i < shown; ++i)
        faces.emplace_back(cell.topLeft() + QPoint(2 + i * stride, (cell.height() - faceSize.height()) / 2), faceSize);
    return faces;
}

void PersonaCells::paintFace(QPainter& painter, const QRect& face, Id<Candidate> person) const {
    painter.save();
    painter.setClipRect(face, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().tile);
    painter.drawRoundedRect(face, 5, 5);
    mWorkspace.pictures()
        .portrait(mWorkspace.pack().candidates[person])
        .paint(&painter, face.x() - 2, face.y() + 4, cardPortraitSize, cardPortraitSize);
    if (mPins.has(person)) {
        const QPointF head = face.topRight() + QPointF(-5, 5.5);
        painter.setPen(QPen(theme().text, 1.5));
        painter.drawLine(head, head + QPointF(-6, 8));
        painter.setPen(QPen(theme().panel, 1.2));
        painter.setBrush(theme().error);
        painter.drawEllipse(head, 4.5, 4.5);
    }
    painter.restore();
}

void PersonaCells::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    painter->setClipRect(option.rect);
    if (const QVariant tint = index.data(Qt::BackgroundRole); tint.isValid())
        painter->fillRect(option.rect, tint.value<QColor>());
    if (const auto broken = mModel.ruleAt(index); broken || index.flags() & Qt::ItemIsEditable) {
        const QString text = index.data().toString();
        painter->setFont(scaledFont(option.font, 1, true));
        QRect chip(QPoint(), chipSize(painter->fontMetrics(), text) + QSize(6, 2));
        chip.moveCenter(option.rect.center());
        paintChip(*painter, chip, text, broken ? colorOfRule(*broken) : theme().muted);
    } else {
        paintPeople(*painter, option, index);
    }
    if (option.state & QStyle::State_Selected) {
        painter->setPen(QPen(theme().accent, 4));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option.rect);
    }
    painter->restore();
}

void PersonaCells::paintPeople(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const std::span<const Id<Candidate>> people = mModel.candidatesAt(index);
    const std::vector<QRect> faces = facesIn(option.rect, people.size());
    for (std::size_t i = 0; i < faces.size(); ++i)
        paintFace(painter, faces[i], people[i]);
    painter.setPen(theme().text);
    if (people.size() == 1) {
        paintName(painter, option.rect.adjusted(faceSize.width() + 4, 0, 0, 0), index.data().toString(), option.font);
    } else if (people.size() > faces.size()) {
        const QString count = QString("×%1").arg(people.size());
        painter.setFont(scaledFont(option.font, 0.85, true));
        QRect badge(QPoint(), painter.fontMetrics().size(0, count) + QSize(6, 2));
        badge.moveBottomRight(option.rect.bottomRight());
        painter.fillRect(badge, theme().panel);
        painter.drawText(badge, Qt::AlignCenter, count);
    }
}

} // namespace maeul::editor
