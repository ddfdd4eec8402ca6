#include "link_list.hpp"

#include "strings.hpp"
#include "widgets.hpp"

#include <maeul/display/villager.hpp>

#include <QCoreApplication>
#include <QLayout>

namespace maeul::editor {
namespace {

constexpr std::size_t mostLinks = 60;
constexpr int gap = 5;

class WrappingLayout : public QLayout {
public:
    using QLayout::QLayout;
    ~WrappingLayout() override { qDeleteAll(mItems); }

    void addItem(QLayoutItem* item) override { mItems.append(item); }
    int count() const override { return int(mItems.size()); }
    QLayoutItem* itemAt(int index) const override { return mItems.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? mItems.takeAt(index) : nullptr; }

    QSize sizeHint() const override { return {}; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return mItems.isEmpty() ? 0 : places(width).back().bottom() + 1; }

    void setGeometry(const QRect& area) override {
        QLayout::setGeometry(area);
        const QList<QRect> rects = places(area.width());
        for (int i = 0; i < count(); ++i)
            mItems[i]->setGeometry(rects[i].translated(area.topLeft()));
    }

private:
    QList<QRect> places(int width) const {
        int lineHeight = 0;
        for (const QLayoutItem* item : mItems)
            lineHeight = std::max(lineHeight, item->sizeHint().height());
        QList<QRect> rects;
        QPoint pen;
        for (const QLayoutItem* item : mItems) {
            const int itemWidth = std::min(width, item->sizeHint().width());
            if (pen.x() + itemWidth > width)
                pen = {0, pen.y() + lineHeight + gap};
            rects.append({pen, QSize(itemWidth, lineHeight)});
            pen.rx() += itemWidth + gap;
        }
        return rects;
    }

    QList<QLayoutItem*> mItems;
};

} // namespace

LinkList::LinkList(Workspace& workspace, std::span<const workshop::CatalogueEntry::Link> links)
    : mWorkspace(workspace) {
    (new WrappingLayout(this))->setContentsMargins({});
    setLinks(links);
}

void LinkList::setLinks(std::span<const workshop::CatalogueEntry::Link> links) {
    std::vector<Button> buttons;
    for (const auto& [record, amount] : links.first(std::min(links.size(), mostLinks)))
        buttons.push_back({record,
                           qt(nameOf(mWorkspace.display(), record)) + (amount > 0 ? QString(" ×%1").arg(amount) : ""),
                           qt(idOf(mWorkspace.pack(), record)), mWorkspace.iconOf(record).cacheKey()});
    const std::size_t leftOut = links.size() - buttons.size();
    if (buttons == mButtons && leftOut == mLeftOut)
        return;
    mButtons = std::move(buttons);
    mLeftOut = leftOut;
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    for (const Button& button : mButtons)
        add(button);
    if (leftOut > 0)
        layout()->addWidget(makeMutedLabel(QCoreApplication::translate("LinkList", "and %1 more").arg(leftOut)));
}

void LinkList::add(const Button& shown) {
    QToolButton* button = makeButton(withoutMnemonic(shown.text), "link", shown.id);
    const int iconSize = shown.record.table == TableKind::Roster ? cardPortraitSize : 16;
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIcon(mWorkspace.iconOf(shown.record));
    button->setIconSize({iconSize, iconSize});
    // Going there may replace this button, so it waits until the click is over.
    connect(
        button, &QToolButton::clicked, button,
        [&workspace = mWorkspace, to = shown.record] { Q_EMIT workspace.revealRequested(to); }, Qt::QueuedConnection);
    layout()->addWidget(button);
    // At once, or the list would be painted empty first.
    button->show();
}

} // namespace maeul::editor
