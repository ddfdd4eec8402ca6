#include "gallery.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <maeul/display/picture_paths.hpp>

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace maeul::editor {
namespace {

constexpr int margin = 4;

} // namespace

class Gallery::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(Gallery& gallery) : QStyledItemDelegate(&gallery), mGallery(gallery) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return Film::sizeAt(1) + QSize(2 * margin, 2 * margin + std::max(20, option.fontMetrics.height() + 4));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Workspace& workspace = mGallery.mWorkspace;
        const Id<Role> id{std::uint32_t(index.row())};
        const Role& role = workspace.pack().roles[id];
        const bool isSelected = option.state & QStyle::State_Selected;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(isSelected ? theme().accent : theme().border, isSelected && mGallery.hasFocus() ? 2 : 1));
        painter->setBrush(isSelected ? theme().selection : theme().panel);
        // Whatever spilt over the cell would stay there when the selection moves on.
        const double inset = painter->pen().widthF() / 2;
        painter->drawRoundedRect(QRectF(option.rect).adjusted(inset, inset, -inset, -inset), 6, 6);

        Film& film = mGallery.mFilms.try_emplace(index.row(), workspace, VignetteChoice{id}).first->second;
        film.paint(*painter, option.rect.topLeft() + QPoint(margin, margin), 1, loopClock());

        const QRect caption = option.rect.adjusted(margin + 22, margin + stage::height, -margin - 2, 0);
        workspace.pictures()
            .icon(iconPath(workspace.pack(), role))
            .paint(painter, caption.x() - 20, caption.center().y() - 7, 16, 16);
        const bool isPlaceholder = role.vignette && role.vignette->placeholder;
        const QString note = isPlaceholder   ? Gallery::tr("placeholder")
                             : role.vignette ? qt(role.vignette->animation)
                                             : "";
        painter->setPen(isPlaceholder ? theme().warning : theme().muted);
        painter->drawText(caption, Qt::AlignRight | Qt::AlignVCenter, note);
        painter->setPen(theme().text);
        const int room = caption.width() - option.fontMetrics.horizontalAdvance(note) - 6;
        painter->drawText(caption, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room));
        painter->restore();
    }

private:
    Gallery& mGallery;
};

Gallery::Gallery(const Workspace& workspace) : mWorkspace(workspace) {
    setObjectName("gallery");
    setAccessibleName(tr("Every role's vignette"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSpacing(6);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setStyleSheet("#gallery { background: transparent; }");
    setItemDelegate(new Delegate(*this));
    mTicker.setInterval(frameIntervalMs);
    connect(&mTicker, &QTimer::timeout, this, &Gallery::repaintChanged);
}

void Gallery::refill() {
    const QSignalBlocker quiet(this);
    const QString chosen = currentItem() ? currentItem()->data(Qt::UserRole).toString() : QString();
    const int scrolled = verticalScrollBar()->value();
    mFilms.clear();
    clear();
    for (const Role& role : mWorkspace.pack().roles)
        (new QListWidgetItem(qt(mWorkspace.display().name(role)), this))->setData(Qt::UserRole, qt(role.id));
    const Id<Role> role = mWorkspace.pack().roles.find(chosen.toStdString());
    setCurrentRow(role ? int(role.index) : 0);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void Gallery::repaintChanged() {
    // A film holds its sheet decoded, so those out of sight are let go.
    std::erase_if(mFilms,
                  [&](const auto& entry) { return !visualItemRect(item(entry.first)).intersects(viewport()->rect()); });
    for (const auto& [row, film] : mFilms)
        if (film.hasChanged(loopClock()))
            viewport()->update(visualItemRect(item(row)));
}

void Gallery::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    mTicker.start();
}

void Gallery::hideEvent(QHideEvent* event) {
    QListWidget::hideEvent(event);
    mTicker.stop();
}

} // namespace maeul::editor
