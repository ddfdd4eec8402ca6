#include "panel_parts.hpp"

#include <maeul/display/picture_paths.hpp>

#include <QBoxLayout>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>

namespace maeul::editor {

QToolButton* makeCommandButton(Sandbox& sandbox, const QString& text, const QString& objectName,
                               std::function<Command()> command) {
    QToolButton* button = makeButton(text, objectName);
    QObject::connect(button, &QToolButton::clicked, &sandbox,
                     [&sandbox, command = std::move(command)] { sandbox.perform(command()); });
    return button;
}

QSpinBox* makeCountBox(const QString& objectName, const QString& accessibleName) {
    auto* box = new QSpinBox;
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    box->setPrefix("×");
    box->setRange(1, 99'999);
    return box;
}

QTabWidget* makeTabs(const QString& objectName) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName(objectName);
    tabs->setDocumentMode(true);
    tabs->tabBar()->setDrawBase(false);
    tabs->tabBar()->setExpanding(false);
    tabs->tabBar()->setStyleSheet("QTabBar::tab { padding: 6px 10px; }");
    return tabs;
}

void layOutList(QWidget* panel, RowList* list, std::initializer_list<QWidget*> controls) {
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(list, 1);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    layout->addLayout(row);
    for (QWidget* control : controls)
        row->addWidget(control);
    row->addStretch();
}

QString bonusText(const Bonus& bonus) {
    QStringList parts;
    for (const auto& [part, text] : {std::pair(bonus.gather, Sandbox::tr("+%1% gathering")),
                                     {bonus.pouch, Sandbox::tr("+%1% room")},
                                     {bonus.craft, Sandbox::tr("+%1% crafting")},
                                     {bonus.atk, Sandbox::tr("+%1% attack")},
                                     {bonus.hp, Sandbox::tr("+%1% health")},
                                     {bonus.sell, Sandbox::tr("+%1% prices")}})
        if (part.thousandths != 0)
            parts << text.arg(100.0 * double(part.thousandths) / Fixed::one);
    return parts.join(", ");
}

Row itemRow(const Sandbox& sandbox, const Item& item) {
    Row row = recordRow(sandbox, sandbox.game().pack().items, item);
    row.note = item.buffSeconds
                   ? Sandbox::tr("%1 for %2")
                         .arg(bonusText(item.bonus), sandbox.duration(*item.buffSeconds * std::int64_t(1000)))
                   : bonusText(item.bonus);
    row.figure = "×" + sandbox.number(sandbox.game().stockOf(item.id));
    return row;
}

QIcon currencyIcon(const Sandbox& sandbox, Currency currency) {
    return sandbox.workspace().pictures().icon(iconPath(sandbox.workspace().pack(), currency));
}

QIcon portraitOf(const Sandbox& sandbox, std::size_t villager) {
    // One from before the roster wears their role's original, as a candidate without a sheet does.
    Candidate nobody;
    nobody.role = vignetteOf(sandbox.game(), villager).role;
    const Candidate* candidate = sandbox.game().planOf(villager).candidate;
    return sandbox.workspace().pictures().portrait(candidate ? *candidate : nobody);
}

QString roleAndLevel(const Sandbox& sandbox, std::size_t villager) {
    const Game& game = sandbox.game();
    const VillagerState& state = game.save().villagers[villager];
    const Role* role = game.planOf(villager).role;
    return Sandbox::tr("%1 · Level %2")
        .arg(qt(role ? game.display().name(*role) : state.role), QString::number(state.level));
}

} // namespace maeul::editor
