#include "colors_panel.hpp"

#include "thumbnail.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <maeul/content/shapes.hpp>

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace maeul::editor {
namespace {

constexpr int cell = 32;
constexpr int swatchSize = cell - 8;
constexpr int columns = 7;
constexpr int nameRole = Qt::UserRole;
constexpr int isInUseRole = Qt::UserRole + 1;

/// Bands of the palette's shades. One without shades is crossed out.
QIcon swatchOf(std::span<const art::Color> shades) {
    QPixmap swatch(4 * swatchSize, 4 * swatchSize);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = QRectF(swatch.rect()).adjusted(2, 2, -2, -2);
    QLinearGradient bands(area.bottomRight(), area.topLeft());
    for (std::size_t i = 0; i < shades.size(); ++i)
        for (const double edge : {0.001, 0.999})
            bands.setColorAt((double(i) + edge) / double(shades.size()), QColor(shades[i].r, shades[i].g, shades[i].b));
    painter.setPen(QPen(QColor(128, 128, 128, 150), 4));
    painter.setBrush(shades.empty() ? QBrush() : QBrush(bands));
    painter.drawRoundedRect(area, 18, 18);
    if (shades.empty())
        painter.drawLine(area.bottomLeft() + QPointF(6, -6), area.topRight() + QPointF(-6, 6));
    painter.end();
    return swatch;
}

/// The colour in use is ringed, and the keyboard's place is shaded.
class SwatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {cell, cell}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(index.data(isInUseRole).toBool() ? QPen(theme().accent, 2) : Qt::NoPen);
        painter->setBrush(option.state & QStyle::State_HasFocus ? faint(theme().accent, 90) : QBrush());
        painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 7, 7);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, option.rect.adjusted(4, 4, -4, -4));
        painter->restore();
    }
};

} // namespace

ColorsPanel::ColorsPanel(const Fitting& fitting)
    : mFitting(fitting), mTitle(makeLabel({}, 1.15, true)), mRowLayout(new QVBoxLayout), mDepth(new QSpinBox) {
    const Field& z = *std::ranges::find(shapeOf(std::type_identity<Layer>()).fields, "z", &Field::key);
    mTitle->setMinimumWidth(1);
    mDepth->setObjectName("z");
    mDepth->setAccessibleName(tr("Depth"));
    mDepth->setToolTip(translated(z.help));
    mDepth->setRange(int(z.rule.min), int(z.rule.max));
    mDepth->setKeyboardTracking(false);
    auto* depth = new QHBoxLayout;
    depth->addWidget(makeHeading(tr("Depth (z)")));
    depth->addWidget(mDepth, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 0);
    layout->addWidget(mTitle);
    layout->addLayout(mRowLayout);
    layout->addLayout(depth);
    connect(mDepth, &QSpinBox::valueChanged, this, &ColorsPanel::setDepth);
    connect(&fitting.workspace, &Workspace::typingMustEnd, mDepth, &QSpinBox::interpretText);
}

void ColorsPanel::showLayer(std::optional<std::size_t> layer) {
    mLayer = layer;
    setVisible(layer.has_value());
    if (!layer)
        return;
    const Layer& worn = mFitting.character.layers[*layer];
    const art::LayerItem* item = mFitting.closet ? mFitting.closet->item(worn.item) : nullptr;
    mTitle->setText(qt(item ? item->name : worn.item));
    mTints = item ? mFitting.closet->tintsOf(mFitting.character, *layer) : std::vector<workshop::Tint>();
    while (mRows.size() < mTints.size())
        addRow();
    for (std::size_t i = 0; i < mRows.size(); ++i) {
        mRows[i].heading->setVisible(i < mTints.size());
        mRows[i].swatches->setVisible(i < mTints.size());
        if (i < mTints.size())
            fill(mRows[i], mTints[i]);
    }
    const QSignalBlocker quiet(mDepth);
    mDepth->setValue(worn.z.value_or(libraryDepth()));
}

int ColorsPanel::libraryDepth() const {
    const art::LayerItem* item =
        mFitting.closet ? mFitting.closet->item(mFitting.character.layers[*mLayer].item) : nullptr;
    return item && !item->parts.empty() ? std::ranges::max(item->parts, {}, &art::LayerItem::Part::z).z : 0;
}

void ColorsPanel::addRow() {
    const Row row{makeHeading({}), new QListWidget};
    row.heading->setMinimumWidth(1);
    row.swatches->setFrameShape(QFrame::NoFrame);
    row.swatches->viewport()->setBackgroundRole(QPalette::Window);
    row.swatches->setViewMode(QListView::IconMode);
    row.swatches->setMovement(QListView::Static);
    row.swatches->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    row.swatches->setItemDelegate(new SwatchDelegate(row.swatches));
    mRowLayout->addWidget(row.heading);
    mRowLayout->addWidget(row.swatches);
    const auto choose = [this, tint = mRows.size()](const QModelIndex& index) {
        if (index.isValid())
            mFitting.change(
                tinted(mFitting.character, mTints[tint], index.data(nameRole).toString().toStdString()),
                QString("Recolour %1 of %2")
                    .arg(qt(mFitting.character.layers[mTints[tint].layer].item), qt(mFitting.character.id)));
    };
    connect(row.swatches, &QListWidget::clicked, this, choose);
    connect(row.swatches, &QListWidget::activated, this, choose);
    mRows.push_back(row);
}

void ColorsPanel::fill(const Row& row, const workshop::Tint& tint) const {
    const QString channel = tint.accent.empty() ? tr("Colour") : qt(tint.accent);
    row.heading->setText(tr("%1: %2").arg(channel, tint.chosen.empty() ? tr("as drawn") : qt(tint.chosen)));
    row.swatches->setObjectName(tint.accent.empty() ? "color" : qt(tint.accent));
    row.swatches->setAccessibleName(channel);
    row.swatches->clear();
    const auto add = [&](const std::string& name, const QString& text, const QIcon& icon) {
        auto* entry = new QListWidgetItem(icon, text, row.swatches);
        entry->setToolTip(toolTipOf(text));
        entry->setData(nameRole, qt(name));
        entry->setData(isInUseRole, name == tint.chosen);
        if (name == tint.chosen)
            row.swatches->setCurrentItem(entry);
    };
    add({}, tr("as drawn"), swatchOf({}));
    for (const auto& [name, shades] : tint.swatches)
        add(name, qt(name),
            shades.empty()
                ? thumbnailOf(mFitting.closet->sketch(tinted(mFitting.character, tint, name), mLayer), swatchSize)
                : swatchOf(shades));
    row.swatches->setFixedSize(columns * cell + 4, (row.swatches->count() + columns - 1) / columns * cell + 2);
}

void ColorsPanel::setDepth() {
    Character look = mFitting.character;
    Layer& worn = look.layers[*mLayer];
    worn.z = mDepth->value() == libraryDepth() ? std::nullopt : std::optional(mDepth->value());
    mFitting.change(look, QString("Set the depth of %1 of %2").arg(qt(worn.item), qt(look.id)));
}

} // namespace maeul::editor
