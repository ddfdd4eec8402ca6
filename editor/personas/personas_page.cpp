#include "personas_page.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <maeul/display/villager.hpp>

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace maeul::editor {
namespace {

constexpr int tileSize = cardPortraitSize + 4;

QColor colorOfRule(Severity broken) {
    return broken == Severity::Off ? theme().good : theme().of(broken);
}

class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const Workspace& workspace, const PersonaModel& model, QObject* parent)
        : QStyledItemDelegate(parent), mWorkspace(workspace), mModel(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setClipRect(option.rect);
        if (const QVariant tint = index.data(Qt::BackgroundRole); tint.isValid())
            painter->fillRect(option.rect, tint.value<QColor>());
        const QString text = index.data().toString();
        if (const auto broken = mModel.ruleAt(index)) {
            painter->setFont(scaledFont(option.font, 1, true));
            QRect chip(QPoint(), chipSize(painter->fontMetrics(), text) + QSize(6, 2));
            chip.moveCenter(option.rect.center());
            paintChip(*painter, chip, text, colorOfRule(*broken));
        } else {
            paintPeople(*painter, option, mModel.candidatesAt(index), text);
        }
        if (option.state & QStyle::State_Selected) {
            painter->setPen(QPen(theme().accent, 4));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option.rect);
        }
        painter->restore();
    }

private:
    void paintPeople(QPainter& painter, const QStyleOptionViewItem& option, std::span<const Id<Candidate>> people,
                     const QString& names) const {
        constexpr int narrowestFace = 30;
        const QRect area = option.rect.adjusted(2, 0, -2, 0);
        const int spare = std::max(0, area.width() - tileSize);
        const int shown = std::min(int(people.size()), 1 + spare / narrowestFace);
        const int stride = shown > 1 ? std::min(tileSize + 2, spare / (shown - 1)) : 0;
        for (int i = 0; i < shown; ++i)
            paintPortrait(painter, {area.x() + i * stride, area.y() + (area.height() - tileSize) / 2},
                          mWorkspace.pictures().portrait(mWorkspace.pack().candidates[people[i]]), cardPortraitSize);
        painter.setPen(theme().text);
        painter.setFont(scaledFont(option.font, 0.85, people.size() > 1));
        if (people.size() == 1) {
            painter.drawText(area.adjusted(tileSize + 2, 0, 2, 0), Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(names, Qt::ElideRight, spare));
        } else if (people.size() > 2) {
            const QString count = QString("×%1").arg(people.size());
            QRect badge(QPoint(), painter.fontMetrics().size(0, count) + QSize(6, 2));
            badge.moveBottomRight(area.bottomRight());
            painter.fillRect(badge, theme().panel);
            painter.drawText(badge, Qt::AlignCenter, count);
        }
    }

    const Workspace& mWorkspace;
    const PersonaModel& mModel;
};

} // namespace

PersonasPage::PersonasPage(Workspace& workspace)
    : mWorkspace(workspace), mModel(new PersonaModel(workspace, this)), mVerdicts(new QHBoxLayout) {
    mGrid->setModel(mModel);
    mGrid->setItemDelegate(new CellDelegate(workspace, *mModel, this));
    mGrid->setSelectionBehavior(QAbstractItemView::SelectItems);
    mGrid->setShowGrid(true);
    QHeaderView* personas = mGrid->horizontalHeader();
    personas->setStretchLastSection(false);
    personas->setDefaultAlignment(Qt::AlignCenter);
    personas->setTextElideMode(Qt::ElideRight);
    personas->setMinimumSectionSize(tileSize + 30);
    personas->setSectionResizeMode(QHeaderView::Stretch);
    QHeaderView* roles = mGrid->verticalHeader();
    roles->setHighlightSections(false);
    roles->setMinimumSectionSize(tileSize + 4);
    roles->setSectionResizeMode(QHeaderView::Stretch);
    roles->show();

    mVerdicts->setContentsMargins(12, 10, 12, 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(mVerdicts);
    layout->addWidget(mGrid);
    setFocusProxy(mGrid);

    connect(mGrid, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        if (const auto people = mModel->candidatesAt(index); !people.empty())
            Q_EMIT mWorkspace.revealRequested(workshop::refTo(people.front()));
    });
    connect(&workspace, &Workspace::packChanged, this, &PersonasPage::refresh);
    connect(&workspace, &Workspace::localeChanged, this, &PersonasPage::refresh);
    refresh();
}

void PersonasPage::refresh() {
    const QModelIndex current = mGrid->currentIndex();
    mModel->refresh();
    mGrid->setCurrentIndex(mModel->index(current.row(), current.column()));
    mGrid->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    mGrid->setColumnWidth(0, tileSize + 32);
    showVerdicts();
}

void PersonasPage::showVerdicts() {
    while (const std::unique_ptr<QLayoutItem> item{mVerdicts->takeAt(0)})
        delete item->widget();
    const QFont font = scaledFont(this->font(), 1, true);
    const auto add = [&](std::size_t broken, Severity severity, const QString& kept, const QString& notKept) {
        const QString text = broken == 0 ? kept : notKept.arg(broken);
        const QSize size = chipSize(QFontMetrics(font), text) + QSize(10, 6);
        auto* chip = new Painted(size, [=](QPainter& painter) {
            painter.setFont(font);
            paintChip(painter, {{}, size}, text, colorOfRule(broken == 0 ? Severity::Off : severity));
        });
        chip->setObjectName("verdict");
        chip->setAccessibleName(text);
        mVerdicts->addWidget(chip);
    };
    const workshop::PersonaTable& table = mModel->table();
    const Pack& pack = mWorkspace.pack();
    add(std::ranges::count(table.roles, true, &workshop::PersonaTable::RoleRow::lacksVariety), Severity::Error,
        tr("Every role has at least %1 different personas").arg(pack.minDistinctPerRole),
        tr("Roles with fewer than %1 different personas: %2").arg(pack.minDistinctPerRole));
    add(std::ranges::count(pack.candidates, Id<Persona>(), &Candidate::persona), Severity::Error,
        tr("Everyone has one persona"), tr("Candidates without a persona: %1"));
    add(std::ranges::count(table.personas, true, &workshop::PersonaTable::HeadCount::missesTarget), Severity::Warning,
        tr("Every head count is on target"), tr("Head counts off target: %1"));
    mVerdicts->addStretch();
}

void PersonasPage::reveal(workshop::RecordRef record) {
    mGrid->setCurrentIndex(mModel->indexOf(record));
}

} // namespace maeul::editor
