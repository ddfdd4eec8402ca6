#include "editor.hpp"

#include "common/record_box.hpp"
#include "common/strings.hpp"
#include "economy/chart.hpp"

#include <maeul/base/words.hpp>
#include <maeul/text/formatter.hpp>
#include <maeul/workshop/prospects.hpp>
#include <maeul/workshop/simulation.hpp>

#include <QApplication>
#include <QMouseEvent>
#include <QSpinBox>
#include <QTabBar>

using namespace maeul;
using editor::Axis;
using editor::Chart;
using editor::qt;

namespace {

QStringList hover(Chart& chart, int step) {
    const QPoint at = chart.positionOf(step);
    QMouseEvent move(QEvent::MouseMove, at, chart.mapToGlobal(at), Qt::NoButton, {}, {});
    QApplication::sendEvent(&chart, &move);
    chart.repaint();
    return chart.readout().split('\n');
}

QString number(const test::Editor& editor, Amount amount) {
    return qt(text::Formatter().number(editor.workspace.display(), amount));
}

} // namespace

TEST_CASE("an axis has round ticks, and is logarithmic when its range is wide") {
    using Ticks = std::vector<double>;
    CHECK(Axis::ofValues({0, 12, 87}, 5).ticks == Ticks{0, 20, 40, 60, 80, 100});
    CHECK(Axis::ofValues({1, 2}, 8).ticks == Ticks{0, 1, 2});
    CHECK(Axis::ofValues({0, 0}, 5).ticks == Ticks{0, 1});
    const Axis wide = Axis::ofValues({0, 40, 90'000}, 5);
    CHECK(wide.ticks == Ticks{10, 100, 1000, 10'000, 100'000});
    CHECK(wide.fractionOf(0) == 0);
    CHECK(Axis::ofSteps(1, 30, 6).ticks == Ticks{1, 5, 10, 15, 20, 25, 30});
    CHECK(Axis::ofSteps(1, 1, 6).ticks == Ticks{1});
    CHECK(editor::compactNumber(2'500'000) == "2.5M");
}

TEST_CASE("the level charts of a crowded role draw some of it, and say so") {
    const test::Editor editor([](const test::Scratch& pack) {
        std::string more = "\"candidates\": [";
        for (int number = 7; number <= 30; ++number)
            more += concat(R"({"role": "farmer", "price": {"gold": 5}, "id": "farmer-)", number, "\"},");
        pack.replace("data/roster.json", "\"candidates\": [", more);
    });
    editor.press(Qt::Key_7, Qt::ControlModifier);
    auto& yield = editor.get<Chart>("yield");
    CHECK(yield.accessibleName() == "Yield (24 of 30)");
    CHECK(hover(yield, 12).size() == 1 + 24);
}

TEST_CASE("the level charts read out the model's values, by pointer and by keys, in any language") {
    const test::Editor editor;
    editor.press(Qt::Key_7, Qt::ControlModifier);
    const Pack& pack = editor.workspace.pack();
    auto& cost = editor.get<Chart>("levelCost");
    CHECK(hover(cost, 5).at(1) == "This level: " + number(editor, pack.economy->levelCost.at(3)));
    cost.setFocus();
    editor.press(Qt::Key_Home);
    editor.press(Qt::Key_Right);
    CHECK(cost.readout().startsWith("Level 3\nThis level: " + number(editor, pack.economy->levelCost.at(1))));

    editor.get<QComboBox>("role").setCurrentIndex(int(pack.roles.find("miner").index));
    editor.press(Qt::Key_L, Qt::ControlModifier);
    const auto& display = editor.workspace.display();
    const auto prospect = workshop::prospectAt(pack, pack.candidates.find("miner-2"), 12).value();
    const QString name = qt(display.rosterName("miner-2")) + ": ";
    CHECK(hover(editor.get<Chart>("yield"), 12).at(2) == name + number(editor, prospect.goldPerHour));
    CHECK(hover(editor.get<Chart>("payback"), 12).at(2) ==
          name + qt(text::Formatter().duration(display, {*prospect.paybackMs})));

    editor.get<QComboBox>("role").setCurrentIndex(int(pack.roles.find("architect").index));
    CHECK(hover(editor.get<Chart>("yield"), 12) == QStringList{""});
}

TEST_CASE("the progress chart follows its controls and the pack") {
    const test::Editor editor;
    editor.press(Qt::Key_7, Qt::ControlModifier);
    editor.get<QSpinBox>("days").setValue(4);
    editor.get<QComboBox>("spending").setCurrentText("Levels first");
    editor.get<QComboBox>("measure").setCurrentText("Items collected");
    const auto agreesWithModel = [&] {
        REQUIRE(editor.becomes([&] { return !editor.window->isBusy(); }));
        workshop::Policy policy = workshop::standardPolicies().back();
        policy.spending = workshop::Spending::Levels;
        const auto played = workshop::simulate(editor.workspace.packPtr(), {&policy, 1}, 4, 1).front();
        CHECK(hover(editor.get<Chart>("progress"), 3)
                  .last()
                  .endsWith(": " + number(editor, played.days[2].itemsCollected)));
        CHECK(test::column(editor.get<QAbstractItemView>("milestones"), 3).size() == played.milestones.size());
    };
    agreesWithModel();
    const Amount purse = editor.workspace.pack().economy->startingGold;
    editor.pack.replace("data/economy.json", "\"startingGold\": ", "\"startingGold\": 90");
    REQUIRE(editor.becomes([&] { return editor.workspace.pack().economy->startingGold != purse; }));
    agreesWithModel();
}

TEST_CASE("a pack without an economy has neither an economy page nor a sandbox") {
    const test::Editor editor([](const test::Scratch& pack) { pack.remove("data/economy.json"); });
    for (const auto& [kind, key] :
         {std::pair(editor::PageKind::Economy, Qt::Key_7), {editor::PageKind::Sandbox, Qt::Key_8}}) {
        CHECK_FALSE(editor.get<QTabBar>("tabs").isTabVisible(int(kind)));
        editor.press(key, Qt::ControlModifier);
        CHECK(editor.currentPage() == "roster");
    }
    // As --page would.
    editor.window->showPage(editor::PageKind::Economy).repaint();
    CHECK_FALSE(editor.window->showPage(editor::PageKind::Sandbox).isEnabled());
}
