#include "item_picker.hpp"

#include "thumbnail.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <QListWidget>

namespace maeul::editor {
namespace {

constexpr int itemPictureSize = 72;
constexpr QSize cellSize(108, itemPictureSize + 36);
constexpr int lineWidth = 7 * cellSize.width();

/// It is drawn when it first comes into sight, since a library may have a thousand.
class TriedOn : public QListWidgetItem {
public:
    explicit TriedOn(std::function<art::Image()> sketch) : mSketch(std::move(sketch)) {}

    QVariant data(int role) const override {
        if (role != Qt::DecorationRole)
            return QListWidgetItem::data(role);
        if (mIcon.isNull())
            mIcon = thumbnailOf(mSketch(), itemPictureSize);
        return mIcon;
    }

private:
    std::function<art::Image()> mSketch;
    mutable QIcon mIcon;
};

QListWidgetItem* makeSlotHeading(const std::string& slot, const QFont& font) {
    auto* heading = new QListWidgetItem(qt(slot));
    heading->setFlags(Qt::NoItemFlags);
    heading->setFont(scaledFont(font, 1, true));
    heading->setForeground(theme().muted);
    heading->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    heading->setSizeHint({lineWidth, 26});
    return heading;
}

} // namespace

ItemPicker::ItemPicker(QWidget* parent, const Fitting& fitting, std::optional<std::size_t> replaced)
    : EditDialog(parent, fitting.workspace,
                 replaced ? tr("Replace %1").arg(qt(fitting.character.layers[*replaced].item)) : tr("Add a layer"),
                 tr("Put on")),
      mCloset(*fitting.closet),
      mCharacter(fitting.character),
      mReplaced(replaced),
      mItems(new QListWidget) {
    QLineEdit* words = makeSearchBox(tr("Search by name or slot"));
    mItems->setObjectName("items");
    mItems->setAccessibleName(tr("The library's items"));
    mItems->setViewMode(QListView::IconMode);
    mItems->setMovement(QListView::Static);
    mItems->setWordWrap(true);
    mItems->setStyleSheet(
        QString("::item:selected { color: %1; background: %2; border: 1px solid %3; border-radius: 6px; }")
            .arg(theme().text.name(), theme().selection.name(), theme().accent.name()));
    mItems->setIconSize({itemPictureSize, itemPictureSize});
    mItems->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    mItems->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    mItems->setMinimumSize(lineWidth + 24, 4 * cellSize.height());
    mItems->setMaximumWidth(mItems->minimumWidth());
    body().addWidget(words);
    body().addWidget(mItems, 1);
    if (!replaced)
        body().addWidget(makeNote("hint", tr("An item takes the place of whatever has its slot.")));
    setMinimumWidth(mItems->minimumWidth() + 36);
    words->setFocus();
    connect(words, &QLineEdit::textChanged, this, &ItemPicker::fill);
    connect(mItems, &QListWidget::itemDoubleClicked, this, &ItemPicker::accept);
    fill({});
}

void ItemPicker::fill(const QString& words) {
    mItems->clear();
    const art::LayerItem* worn = mReplaced ? mCloset.item(mCharacter.layers[*mReplaced].item) : nullptr;
    const art::LayerItem* last = nullptr;
    for (const art::LayerItem* item : mCloset.itemsFor(mCharacter.bodyType)) {
        if ((worn && worn->slot != item->slot) ||
            !qt(item->name + '\n' + item->id + '\n' + item->slot).contains(words.trimmed(), Qt::CaseInsensitive))
            continue;
        if (!last || last->slot != item->slot)
            mItems->addItem(makeSlotHeading(item->slot, font()));
        auto* entry =
            new TriedOn([this, item] { return mCloset.sketch(mCloset.wearing(mCharacter, *item, mReplaced)); });
        entry->setText(qt(item->name));
        entry->setToolTip(toolTipOf(qt(item->id)));
        entry->setData(Qt::UserRole, qt(item->id));
        entry->setSizeHint(cellSize);
        mItems->addItem(entry);
        if (!last || item == worn)
            mItems->setCurrentItem(entry);
        last = item;
    }
}

std::string ItemPicker::item() const {
    return mItems->currentIndex().data(Qt::UserRole).toString().toStdString();
}

Result<workshop::Edit> ItemPicker::makeEdit() const {
    const art::LayerItem* chosen = mCloset.item(item());
    const Character* now = pack().characters.get(mCharacter.id);
    if (!chosen)
        return Failure(tr("Nothing that fits this body matches.").toStdString());
    if (!now || *now != mCharacter)
        return Failure(tr("The character has changed on disk. Cancel, and choose again.").toStdString());
    return setLook(workspace().working(), mCloset.wearing(mCharacter, *chosen, mReplaced),
                   QString("Put %1 on %2").arg(qt(chosen->id), qt(mCharacter.id)).toStdString());
}

} // namespace maeul::editor
