#include "widgets.hpp"

#include "strings.hpp"
#include "theme.hpp"

#include <maeul/text/layout.hpp>

#include <QHeaderView>
#include <QPainter>
#include <QShortcut>

namespace maeul::editor {

QLabel* makeLabel(const QString& text, double scale, bool bold) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (scale != 1 || bold)
        label->setFont(scaledFont(label->font(), scale, bold));
    return label;
}

QString paragraphOf(std::string_view utf8) {
    return qt(text::keepingWordsWhole(utf8));
}

void setUpParagraph(QLabel& label) {
    label.setTextFormat(Qt::PlainText);
    label.setWordWrap(true);
    // One endless word must not widen the pane.
    label.setMinimumWidth(1);
}

QLabel* makeParagraph(std::string_view utf8) {
    auto* label = new QLabel;
    setUpParagraph(*label);
    label->setText(paragraphOf(utf8));
    return label;
}

QLabel* makeMutedLabel(const QString& text) {
    QLabel* label = makeLabel(text);
    label->setProperty("muted", true);
    return label;
}

QLabel* makeHeading(const QString& text) {
    QLabel* label = makeMutedLabel(text);
    label->setFont(scaledFont(label->font(), 0.92, true));
    label->setContentsMargins(0, 4, 0, 0);
    return label;
}

QWidget* makeIcon(const QIcon& icon, int size) {
    return new Painted({size, size}, [icon, size](QPainter& painter) { icon.paint(&painter, 0, 0, size, size); });
}

QToolButton* makeButton(const QString& text, const QString& objectName, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setObjectName(objectName);
    button->setToolTip(toolTip);
    return button;
}

void clickOn(QToolButton* button, const QKeySequence& keys) {
    new QShortcut(keys, button, button, &QToolButton::click);
}

QLineEdit* makeSearchBox(const QString& placeholder) {
    auto* box = new QLineEdit;
    box->setObjectName("search");
    box->setPlaceholderText(placeholder);
    box->setAccessibleName(placeholder);
    box->setClearButtonEnabled(true);
    return box;
}

QTableView* makeTable(const QString& objectName, const QString& accessibleName) {
    auto* table = new QTableView;
    table->setObjectName(objectName);
    table->setAccessibleName(accessibleName);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table->horizontalHeader()->setSortIndicatorClearable(true);
    return table;
}

QScrollArea* makeDetailPane(int width) {
    auto* pane = new QScrollArea;
    pane->setObjectName("detail");
    pane->setFrameShape(QFrame::NoFrame);
    pane->setWidgetResizable(true);
    pane->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    pane->setFixedWidth(width);
    return pane;
}

QSize chipSize(const QFontMetrics& metrics, const QString& text) {
    return {metrics.horizontalAdvance(text) + 16, metrics.height() + 6};
}

void paintChip(QPainter& painter, const QRect& rect, const QString& text, const QColor& color) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faint(color));
    painter.drawRoundedRect(rect, rect.height() / 2.0, rect.height() / 2.0);
    painter.setPen(color);
    painter.drawText(rect, Qt::AlignCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width() - 4));
}

void paintPortrait(QPainter& painter, QPoint topLeft, const QIcon& portrait, int size) {
    const QRect tile(topLeft, QSize(size + 4, size + 4));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().tile);
    painter.drawRoundedRect(tile, 5, 5);
    portrait.paint(&painter, tile.x() + 2, tile.y() + 4, size, size);
    if (portrait.isNull()) {
        painter.setPen(theme().muted);
        painter.drawText(tile, Qt::AlignCenter, "?");
    }
}

void Painted::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    mPaint(painter);
}

} // namespace maeul::editor
