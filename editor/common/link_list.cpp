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

QWidget* makeLinkList(Workspace& workspace, std::span<const workshop::CatalogueEntry::Link> links) {
    auto* list = new QWidget;
    auto* layout = new WrappingLayout(list);
    layout->setContentsMargins({});
    for (const auto& [record, amount] : links.first(std::min(links.size(), mostLinks))) {
        const QString name = qt(nameOf(workspace.display(), record)) + (amount > 0 ? QString(" ×%1").arg(amount) : "");
        QToolButton* button = makeButton(withoutMnemonic(name), "link", qt(idOf(workspace.pack(), record)));
        const int iconSize = record.table == TableKind::Roster ? cardPortraitSize : 16;
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIcon(workspace.iconOf(record));
        button->setIconSize({iconSize, iconSize});
        // Going there may replace the pane that holds this button, so it waits until the click is over.
        QObject::connect(
            button, &QToolButton::clicked, button, [&workspace, to = record] { Q_EMIT workspace.revealRequested(to); },
            Qt::QueuedConnection);
        layout->addWidget(button);
    }
    if (links.size() > mostLinks)
        layout->addWidget(
            makeMutedLabel(QCoreApplication::translate("LinkList", "and %1 more").arg(links.size() - mostLinks)));
    return list;
}

} // namespace maeul::editor
