#include "saved_villager_cards.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <maeul/display/villager.hpp>
#include <maeul/text/layout.hpp>

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace maeul::editor {
namespace {

using Card = SavedVillagerModel::Card;

constexpr int narrowestCardInLines = 18;
constexpr int gap = 3;
constexpr int padding = 8;
constexpr int tileSize = cardPortraitSize + 4;

int lineHeight(const QFontMetrics& metrics) {
    return metrics.height() + 2;
}

void writeLine(QPainter& painter, const QRect& where, const QString& text, const QColor& color) {
    painter.setPen(color);
    painter.drawText(where, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, where.width()));
}

void paintHead(QPainter& painter, const QRect& inner, const Card& card, const QFont& font) {
    paintPortrait(painter, inner.topLeft(), card.portrait, cardPortraitSize);
    QRect line(inner.left() + tileSize + padding, inner.top(), inner.width() - tileSize - padding, tileSize / 2);
    painter.setFont(scaledFont(font, 0.92));
    writeLine(painter, line.translated(0, line.height()), card.subtitle, card.damage ? theme().error : theme().muted);
    if (card.persona) {
        painter.setFont(scaledFont(font, 0.86));
        QRect chip(QPoint(), chipSize(painter.fontMetrics(), card.personaName).boundedTo({line.width() / 2, tileSize}));
        chip.moveTopRight(line.topRight());
        paintChip(painter, chip, card.personaName, theme().of(card.persona));
        line.setRight(chip.left() - gap);
    }
    painter.setFont(scaledFont(font, 1.05, true));
    writeLine(painter, line, card.name, theme().text);
}

void paintBody(QPainter& painter, const QRect& body, const Card& card, const QFont& font) {
    painter.setFont(scaledFont(font, 0.92));
    painter.setPen(theme().text);
    if (card.damage) {
        painter.drawText(body, Qt::TextWordWrap, *card.damage);
        return;
    }
    const QRect speech(body.topLeft(), QSize(body.width(), 2 * painter.fontMetrics().lineSpacing()));
    if (!card.greeting.isEmpty())
        painter.drawText(speech, Qt::TextWordWrap,
                         SavedVillagerCards::tr("“%1”").arg(qt(text::keepingWordsWhole(card.greeting.toStdString()))));
    const int height = lineHeight(QFontMetrics(font));
    QRect line(body.left(), body.bottom() + gap - 2 * height, body.width(), height);
    painter.fillRect(line.left(), line.top() - gap, line.width(), 1, faint(theme().muted, 50));
    for (const auto& [caption, source] : {std::pair(SavedVillagerCards::tr("Name"), card.nameSource),
                                          {SavedVillagerCards::tr("Face"), card.faceSource}}) {
        painter.setFont(scaledFont(font, 0.86, true));
        writeLine(painter, line, caption, theme().muted);
        painter.setFont(scaledFont(font, 0.86));
        writeLine(painter, line.adjusted(tileSize, 0, gap, 0), source.words,
                  source.isFallback ? theme().warning : theme().muted);
        line.translate(0, height);
    }
}

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(QListView& view, const SavedVillagerModel& villagers)
        : QStyledItemDelegate(&view), mView(view), mVillagers(villagers) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return mView.gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Card card = mVillagers.cardAt(index.row());
        const bool isSelected = option.state & QStyle::State_Selected;
        const bool hasFocus = option.state & QStyle::State_HasFocus;
        const QRect frame = option.rect.adjusted(gap, gap, -gap, -gap);
        const QRect inner = frame.adjusted(padding, padding, -padding, -padding);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(card.damage              ? theme().error
                             : isSelected || hasFocus ? theme().accent
                                                      : theme().border,
                             hasFocus ? 2 : 1));
        painter->setBrush(isSelected ? theme().selection : theme().panel);
        painter->drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        paintHead(*painter, inner, card, option.font);
        paintBody(*painter, inner.adjusted(0, tileSize + 6, 0, 0), card, option.font);
        painter->restore();
    }

private:
    const QListView& mView;
    const SavedVillagerModel& mVillagers;
};

} // namespace

SavedVillagerCards::SavedVillagerCards(SavedVillagerModel& villagers) {
    setObjectName("savedVillagers");
    setAccessibleName(tr("Villagers"));
    setFlow(LeftToRight);
    setWrapping(true);
    setUniformItemSizes(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    // A bar that came and went would change the cards' width, and so whether it is needed.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStyleSheet("#savedVillagers { background: transparent; } QScrollBar::handle:disabled { background: none; }");
    setViewportMargins(7, 6, 0, 0);
    setItemDelegate(new CardDelegate(*this, villagers));
    QListView::setModel(&villagers);
}

void SavedVillagerCards::resizeEvent(QResizeEvent* event) {
    const int line = lineHeight(fontMetrics());
    const int room = viewport()->width() - 2;
    const int columns = std::max(1, room / (narrowestCardInLines * fontMetrics().height()));
    setGridSize({room / columns, 2 * (gap + padding) + tileSize + 4 * line + 6});
    verticalScrollBar()->setSingleStep(2 * line);
    QListView::resizeEvent(event);
}

void SavedVillagerCards::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("This save has no villagers."));
}

} // namespace maeul::editor
