#include "villager_cards.hpp"

#include "panel_parts.hpp"

#include "common/theme.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace maeul::editor {
namespace {

constexpr int narrowestCard = 230;
constexpr int gap = 3;
constexpr int padding = 8;
/// The portrait and the bar, above the lines.
constexpr int headHeight = 56;

QFont lineFont(const QFont& font) {
    return scaledFont(font, 0.92);
}

} // namespace

class VillagerCards::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(VillagerCards& view) : QStyledItemDelegate(&view), mView(view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return mView.gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Card& card = mView.mCards.at(std::size_t(index.row()));
        const bool isSelected = option.state & QStyle::State_Selected;
        const QRect frame = option.rect.adjusted(gap, gap, -gap, -gap);
        const QRect inner = frame.adjusted(padding, padding, -padding, -padding);
        const auto write = [&](int indent, int top, const QString& text) {
            const QRect where = inner.adjusted(indent, top, 0, padding);
            painter->drawText(where, Qt::AlignTop,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, where.width()));
        };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(isSelected ? theme().accent : theme().border, isSelected && mView.hasFocus() ? 2 : 1));
        painter->setBrush(isSelected ? theme().selection : theme().panel);
        painter->drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        paintPortrait(*painter, inner.topLeft(), card.portrait, cardPortraitSize);

        painter->setPen(Qt::NoPen);
        QRectF bar(inner.left(), inner.top() + 45, inner.width(), 5);
        painter->setBrush(faint(theme().muted, 55));
        painter->drawRoundedRect(bar, 2.5, 2.5);
        bar.setWidth(bar.width() * card.fullness);
        painter->setBrush(card.fullness < 1 ? theme().accent : theme().warning);
        painter->drawRoundedRect(bar, 2.5, 2.5);

        painter->setPen(theme().text);
        painter->setFont(scaledFont(option.font, 1.05, true));
        write(48, 3, card.name);
        painter->setFont(lineFont(option.font));
        for (int line = 0; line < card.lines.size(); ++line)
            write(0, headHeight + line * (painter->fontMetrics().height() + 2), card.lines[line]);
        painter->setPen(theme().muted);
        write(48, 23, card.roleAndLevel);
        painter->restore();
    }

private:
    const VillagerCards& mView;
};

VillagerCards::VillagerCards(Sandbox& sandbox) : mSandbox(sandbox) {
    setObjectName("villagers");
    setAccessibleName(tr("Villagers"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    // A bar that came and went would change the cards' width, and so whether it is needed.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStyleSheet("#villagers { background: transparent; } QScrollBar::handle:disabled { background: none; }");
    setItemDelegate(new Delegate(*this));
    connect(&sandbox, &Sandbox::ticked, this, &VillagerCards::refresh);
    connect(&sandbox, &Sandbox::chosenChanged, this, &VillagerCards::showChosen);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            mSandbox.choose(mSandbox.game().save().villagers[std::size_t(row)].id);
    });
}

void VillagerCards::refresh() {
    const QSignalBlocker quiet(this);
    const Game& game = mSandbox.game();
    while (count() > std::ssize(game.save().villagers))
        delete takeItem(count() - 1);
    mCards.clear();
    for (const VillagerState& villager : game.save().villagers) {
        const std::size_t index = mCards.size();
        const CardFootView foot = cardFoot(game, index);
        Card card{portraitOf(mSandbox, index),
                  mSandbox.nameOf(villager),
                  roleAndLevel(mSandbox, index),
                  std::min(1.0, double(foot.held) / double(std::max<Amount>(1, foot.capacity))),
                  {}};
        for (const Message& line : foot.lines)
            card.lines << mSandbox.words(line);
        QListWidgetItem* entry = int(index) < count() ? item(int(index)) : new QListWidgetItem(this);
        entry->setText((QStringList{card.name, card.roleAndLevel} + card.lines).join('\n'));
        entry->setToolTip(toolTipOf(entry->text()));
        mCards.push_back(std::move(card));
    }
    fitCards();
    showChosen();
}

void VillagerCards::showChosen() {
    if (const auto chosen = mSandbox.chosen(); chosen && int(*chosen) != currentRow())
        setCurrentRow(int(*chosen));
}

void VillagerCards::fitCards() {
    qsizetype lines = 3;
    for (const Card& card : mCards)
        lines = std::max(lines, card.lines.size());
    const int room = viewport()->width() - 2;
    const QSize size(room / std::max(1, room / narrowestCard),
                     2 * (gap + padding) + headHeight + int(lines) * (QFontMetrics(lineFont(font())).height() + 2) - 2);
    if (size != gridSize())
        setGridSize(size);
}

void VillagerCards::resizeEvent(QResizeEvent* event) {
    fitCards();
    QListWidget::resizeEvent(event);
}

void VillagerCards::keyPressEvent(QKeyEvent* event) {
    if (count() > 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        mSandbox.perform(Command{Verb::Collect, mSandbox.chosenId()});
    else
        QListWidget::keyPressEvent(event);
}

void VillagerCards::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().muted);
    painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Nobody lives here yet.\nRecruit someone, or take the rich start to try every role at once."));
}

} // namespace maeul::editor
