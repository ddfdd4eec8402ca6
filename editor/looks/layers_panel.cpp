#include "layers_panel.hpp"

#include "item_picker.hpp"
#include "picture_list.hpp"
#include "thumbnail.hpp"

#include "common/strings.hpp"
#include "records/action_button.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QMenu>
#include <QScrollBar>

namespace maeul::editor {
namespace {

constexpr int layerPictureSize = 38;

} // namespace

LayersPanel::LayersPanel(const Fitting& fitting)
    : mFitting(fitting), mBody(new QComboBox), mAnimations(makeButton({}, "animations")), mLayers(new QListWidget) {
    showAsPictureList(*mLayers, "layers", tr("Layers"), layerPictureSize);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeBodyRows());
    layout->addWidget(mLayers, 1);
    layout->addLayout(makeButtons());
    mLayers->setContextMenuPolicy(Qt::ActionsContextMenu);
    mLayers->addActions({mAdd, mReplace, mRemove, mUp, mDown});
    connect(mLayers, &QListWidget::activated, mReplace, &QAction::trigger);
    connect(mLayers, &QListWidget::currentRowChanged, this, [this] {
        enableActions();
        Q_EMIT layerChosen();
    });
}

QLayout* LayersPanel::makeBodyRows() {
    mBody->setObjectName("bodyType");
    for (const std::string_view name : namesOf(BodyType{}))
        mBody->addItem(qt(name));
    connect(mBody, &QComboBox::activated, this, [this](int index) {
        Character look = mFitting.character;
        look.bodyType = BodyType(index);
        mFitting.change(look, QString("Set the body type of %1").arg(qt(look.id)));
    });
    auto* menu = new QMenu(this);
    for (const Animation& animation : allAnimations())
        menu->addAction(qt(animation.name), this, [this, &animation] { toggleAnimation(std::string(animation.name)); })
            ->setCheckable(true);
    mAnimations->setMenu(menu);
    mAnimations->setPopupMode(QToolButton::InstantPopup);
    mAnimations->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* rows = new QFormLayout;
    rows->addRow(tr("Body type"), mBody);
    rows->addRow(tr("Animations"), mAnimations);
    return rows;
}

QLayout* LayersPanel::makeButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    mAdd = addActionButton(*row, tr("Add…"), "addLayer", tr("A layer from the library"), Qt::CTRL | Qt::Key_N);
    mReplace = addActionButton(*row, tr("Replace…"), "replaceLayer", tr("With another item of its slot (Enter)"));
    mRemove = addActionButton(*row, tr("Remove"), "removeLayer", tr("Take the layer off"), Qt::Key_Delete);
    row->addStretch();
    mUp = addActionButton(*row, "↑", "layerUp", tr("Earlier: behind layers of the same depth"), Qt::ALT | Qt::Key_Up);
    mDown = addActionButton(*row, "↓", "layerDown", tr("Later: in front of layers of the same depth"),
                            Qt::ALT | Qt::Key_Down);
    mUp->setText(tr("Move up"));
    mDown->setText(tr("Move down"));
    connect(mAdd, &QAction::triggered, this, [this] { pick({}); });
    connect(mReplace, &QAction::triggered, this, [this] { pick(layer()); });
    connect(mRemove, &QAction::triggered, this, &LayersPanel::remove);
    connect(mUp, &QAction::triggered, this, [this] { shift(-1); });
    connect(mDown, &QAction::triggered, this, [this] { shift(1); });
    return row;
}

std::optional<std::size_t> LayersPanel::layer() const {
    const auto row = std::size_t(mLayers->currentRow());
    return row < mFitting.character.layers.size() ? std::optional(row) : std::nullopt;
}

void LayersPanel::refresh() {
    const Character& character = mFitting.character;
    mBody->setCurrentIndex(int(character.bodyType));
    showAnimations();

    const QSignalBlocker quiet(mLayers);
    const int row = std::max(0, mLayers->currentRow());
    const int scrolled = mLayers->verticalScrollBar()->value();
    mLayers->clear();
    for (std::size_t i = 0; i < character.layers.size(); ++i) {
        const Layer& layer = character.layers[i];
        const art::LayerItem* item = mFitting.closet ? mFitting.closet->item(layer.item) : nullptr;
        QStringList facts{item ? qt(item->slot) : tr("not in the library"), qt(layer.color)};
        for (const auto& [channel, color] : layer.accents)
            facts << qt(channel) + ' ' + qt(color);
        facts << (layer.z ? tr("z %1").arg(*layer.z) : QString());
        facts.removeAll(QString());
        auto* entry = new QListWidgetItem(
            thumbnailOf(item ? mFitting.closet->sketch(character, i) : art::Image(), layerPictureSize),
            qt(item ? item->name : layer.item), mLayers);
        entry->setData(subtitleRole, facts.join(" · "));
        entry->setToolTip(toolTipOf(qt(layer.item)));
    }
    mLayers->setCurrentRow(std::min(row, mLayers->count() - 1));
    mLayers->doItemsLayout();
    mLayers->verticalScrollBar()->setValue(scrolled);
    enableActions();
}

void LayersPanel::showAnimations() {
    QStringList names;
    for (const std::string& name : mFitting.character.animations)
        names << qt(name);
    mAnimations->setText(withoutMnemonic(names.join(", ")));
    for (QAction* action : mAnimations->menu()->actions())
        action->setChecked(names.contains(action->iconText()));
}

void LayersPanel::enableActions() {
    mAdd->setEnabled(mFitting.closet.has_value());
    mReplace->setEnabled(mFitting.closet && layer());
    mRemove->setEnabled(layer().has_value());
    mUp->setEnabled(mLayers->currentRow() > 0);
    mDown->setEnabled(layer() && mLayers->currentRow() + 1 < mLayers->count());
}

void LayersPanel::toggleAnimation(const std::string& name) {
    Character look = mFitting.character;
    if (std::erase(look.animations, name) == 0)
        look.animations.push_back(name);
    mFitting.change(look, QString("Set the animations of %1").arg(qt(look.id)));
    showAnimations();
}

void LayersPanel::pick(std::optional<std::size_t> replaced) {
    ItemPicker picker(this, mFitting, replaced);
    if (!picker.exec())
        return;
    const std::vector<Layer>& layers = mFitting.character.layers;
    mLayers->setCurrentRow(int(std::ranges::find(layers, picker.item(), &Layer::item) - layers.begin()));
    mLayers->setFocus();
}

void LayersPanel::remove() {
    Character look = mFitting.character;
    const auto worn = look.layers.begin() + mLayers->currentRow();
    const QString title = QString("Take %1 off %2").arg(qt(worn->item), qt(look.id));
    look.layers.erase(worn);
    mFitting.change(look, title);
}

void LayersPanel::shift(int rows) {
    Character look = mFitting.character;
    const int to = mLayers->currentRow() + rows;
    std::swap(look.layers[to - rows], look.layers[to]);
    mFitting.change(look, QString("Reorder the layers of %1").arg(qt(look.id)));
    mLayers->setCurrentRow(to);
}

} // namespace maeul::editor
