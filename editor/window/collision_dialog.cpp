#include "collision_dialog.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace maeul::editor {

CollisionDialog::CollisionDialog(std::vector<workshop::Collision> collisions, QWidget* parent)
    : QDialog(parent),
      mCollisions(std::move(collisions)),
      mTable(new QTableWidget(int(mCollisions.size()), ColumnCount)) {
    setWindowTitle(tr("Changed here and on disk"));
    resize(860, 380);
    mTable->setObjectName("collisions");
    mTable->setAccessibleName(windowTitle());
    mTable->setHorizontalHeaderLabels({tr("Value"), tr("Mine"), tr("On disk")});
    mTable->setEditTriggers(QAbstractItemView::NoEditTriggers);
    mTable->setSelectionMode(QAbstractItemView::NoSelection);
    mTable->setTabKeyNavigation(false);
    mTable->verticalHeader()->hide();
    mTable->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 12);
    mTable->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    mTable->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    const auto shown = [](const std::string& value) { return value.empty() ? tr("(deleted)") : qt(value); };
    for (int row = 0; const workshop::Collision& one : mCollisions) {
        for (int column = 0;
             const QString& text : {qt(one.file + '\n' + one.place), shown(one.mine), shown(one.theirs)}) {
            auto* item = new QTableWidgetItem(text);
            item->setToolTip(toolTipOf(text));
            mTable->setItem(row, column++, item);
        }
        choose(row++, Mine);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Keep the Ticked"));
    buttons->button(QDialogButtonBox::Cancel)->setText(tr("Later"));
    for (const Column side : {Mine, Theirs})
        connect(buttons->addButton(side == Mine ? tr("All &Mine") : tr("All on &Disk"), QDialogButtonBox::ResetRole),
                &QPushButton::clicked, this, [this, side] {
                    for (int row = 0; row < mTable->rowCount(); ++row)
                        choose(row, side);
                });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(tr("Another program changed these too. Tick what to keep; all else is merged.")));
    layout->addWidget(mTable);
    layout->addWidget(buttons);
    connect(mTable, &QTableWidget::cellClicked, this, &CollisionDialog::choose);
    connect(mTable, &QTableWidget::cellChanged, this, &CollisionDialog::choose);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void CollisionDialog::choose(int row, int side) {
    if (side == Place)
        return;
    const QSignalBlocker quiet(mTable);
    for (const Column column : {Mine, Theirs}) {
        mTable->item(row, column)->setCheckState(column == side ? Qt::Checked : Qt::Unchecked);
        mTable->item(row, column)->setBackground(column == side ? QBrush(theme().selection) : QBrush());
    }
}

std::vector<workshop::Collision> CollisionDialog::keptMine() const {
    std::vector<workshop::Collision> kept;
    for (int row = 0; row < mTable->rowCount(); ++row)
        if (mTable->item(row, Mine)->checkState() == Qt::Checked)
            kept.push_back(mCollisions[row]);
    return kept;
}

} // namespace maeul::editor
