#include "notices.hpp"

#include "pack_actions.hpp"

#include "common/widgets.hpp"

#include <QBoxLayout>

namespace maeul::editor {

Banner::Banner(const Workspace& workspace, PackActions& actions, QWidget* parent) : QFrame(parent) {
    setObjectName("bannerStrip");
    QLabel* label = makeParagraph({});
    label->setObjectName("banner");
    QToolButton* choose = makeButton(tr("Choose…"), "chooseSides");
    QToolButton* start = makeButton(tr("New Pack…"), "startPack");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 12, 2);
    row->addWidget(label, 1);
    row->addWidget(choose);
    row->addWidget(start);

    const auto refresh = [this, &workspace, label, choose, start] {
        const std::size_t collisions = workspace.working().collisions().size();
        label->setText(
            workspace.isShowingLastGood()
                ? tr("A file can no longer be read, so the last good data is shown. The problems say why.")
            : collisions > 0 ? tr("%n value(s) that you changed were also changed on disk.", nullptr, int(collisions))
            : workspace.isReadOnly() ? tr("This is the installed pack, which is read-only. Start your own to edit.")
                                     : QString());
        choose->setVisible(collisions > 0);
        start->setVisible(workspace.isReadOnly());
        setHidden(label->text().isEmpty());
    };
    connect(&workspace, &Workspace::changed, this, refresh);
    connect(choose, &QToolButton::clicked, &actions, &PackActions::settleCollisions);
    connect(start, &QToolButton::clicked, &actions, &PackActions::askForNewPack);
    refresh();
}

Toast::Toast(QWidget* parent) : QLabel(parent) {
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    mTimer.setSingleShot(true);
    mTimer.callOnTimeout(this, &QWidget::hide);
}

void Toast::say(const QString& text) {
    constexpr int leastMs = 2500, msPerLetter = 60, padding = 40, margin = 24;
    setText(text);
    ensurePolished();
    const QRect room = parentWidget()->rect();
    const int wide = std::min(fontMetrics().horizontalAdvance(text) + padding, room.width() * 2 / 3);
    const int high = heightForWidth(wide);
    setGeometry((room.width() - wide) / 2, room.height() - high - margin, wide, high);
    raise();
    show();
    mTimer.start(leastMs + msPerLetter * int(text.size()));
}

} // namespace maeul::editor
