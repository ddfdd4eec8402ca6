#include "editor.hpp"

#include "common/record_box.hpp"
#include "common/theme.hpp"
#include "roster/candidate_detail.hpp"
#include "roster/roster_model.hpp"
#include "vignettes/inspector.hpp"

#include <maeul/art/png.hpp>
#include <maeul/workshop/grid.hpp>

#include <QCheckBox>
#include <QSpinBox>

using namespace maeul;
using editor::RosterModel;
using test::column;
using Cells = std::vector<std::string>;

namespace {

std::string nameIn(const test::Editor& editor, const char* locale, const char* id) {
    return std::string(maeul::Display(editor.workspace.packPtr(), locale).rosterName(id));
}

} // namespace

TEST_CASE("the roster is walked with the keyboard and the detail follows") {
    const test::Editor editor;
    auto& cards = editor.get<QAbstractItemView>("cards");
    CHECK(cards.model()->rowCount() == 66);
    CHECK(editor.label("name") == nameIn(editor, "en", "farmer-1"));
    editor.press(Qt::Key_Right);
    CHECK(editor.label("name") == nameIn(editor, "en", "farmer-2"));

    const QRect before = cards.visualRect(cards.currentIndex());
    editor.press(Qt::Key_Down);
    CHECK(cards.visualRect(cards.currentIndex()).left() == before.left());
    CHECK(cards.visualRect(cards.currentIndex()).top() > before.top());
    editor.press(Qt::Key_Up);
    CHECK(cards.currentIndex().row() == 1);

    editor.press(Qt::Key_End);
    CHECK(editor.label("name") == nameIn(editor, "en", "furniture_maker-6"));
    CHECK(cards.viewport()->rect().contains(cards.visualRect(cards.currentIndex())));
    editor.clickRow(cards, 63);
    CHECK(editor.label("name") == nameIn(editor, "en", "furniture_maker-4"));
}

TEST_CASE("a card is drawn anew when what it shows changes") {
    test::Editor editor;
    auto& cards = editor.get<QAbstractItemView>("cards");
    std::vector<QImage> seen;
    const auto looksNew = [&] {
        const QImage card = cards.viewport()->grab(cards.visualRect(cards.model()->index(1, 0))).toImage();
        const bool isNew = !std::ranges::contains(seen, card);
        seen.push_back(card);
        return isNew;
    };
    const auto set = [&](const char* key, const char* value) {
        const workshop::CellChange change{"farmer-2", key, value};
        return editor.workspace.edit(workshop::setCells(editor.workspace.working(), "roster", std::array{change}));
    };
    REQUIRE(looksNew());
    CHECK(!looksNew());
    editor.workspace.setLocale("ko");
    CHECK(looksNew());
    REQUIRE(set("price.gold", "77"));
    CHECK(looksNew());
    REQUIRE(set("persona", editor.workspace.pack().personas.records.back().id.c_str()));
    CHECK(looksNew());
    editor.press(Qt::Key_Right);
    CHECK(looksNew());
}

TEST_CASE("the detail shows nothing of whoever it showed before") {
    test::Editor editor([](const test::Scratch& pack) {
        pack.replace("i18n/en.json", "\"villager.intro.farmer-2\"", "\"_intro\"");
        pack.replace("i18n/ko.json", "\"villager.intro.farmer-2\"", "\"_intro\"");
        pack.replace("data/villager-persona.json", "\"farmer-2\"", "\"_farmer-2\"");
    });
    const auto lookOf = [](editor::CandidateDetail& detail, const Candidate& candidate) {
        detail.setCandidate(candidate);
        detail.findChild<editor::StageView*>()->seek(0);
        detail.setFixedSize(editor::CandidateDetail::paneWidth, 900);
        // Neither then has the focus.
        detail.setAttribute(Qt::WA_DontShowOnScreen);
        detail.show();
        QApplication::processEvents();
        return detail.grab().toImage();
    };
    editor::CandidateDetail kept(editor.workspace);
    for (const char* id : {"farmer-1", "farmer-2", "warrior-1", "cook-6", "furniture_maker-1", "farmer-1"}) {
        INFO(id);
        const Candidate* candidate = editor.workspace.pack().candidates.get(id);
        REQUIRE(candidate);
        editor::CandidateDetail fresh(editor.workspace);
        const QImage expected = lookOf(fresh, *candidate);
        CHECK((lookOf(kept, *candidate) == expected));
    }
}

TEST_CASE("the detail's vignette follows a picture that changes on disk") {
    test::Editor editor;
    auto& stage = editor.get<editor::StageView>("stage");
    const art::Color red{200, 0, 0, 255};
    art::Image background(stage::width, stage::height, red);
    background.at(9, 9).g = 200;
    editor.pack.write(stage.player()->script().background, art::encodePng(background));
    CHECK(editor.becomes([&] { return stage.player() && stage.player()->frame(0, 1).at(0, 0) == red; }));
}

TEST_CASE("search and filters narrow the roster and Esc clears them") {
    const test::Editor editor([](const test::Scratch& pack) {
        pack.replace("i18n/ko.json", "\"villager.name.cook-3\": \"", "\"villager.name.cook-3\": \"꽃뜰쌤");
    });
    const auto& cards = editor.get<QAbstractItemView>("cards");
    editor.press(Qt::Key_F, Qt::ControlModifier);
    editor.type("ㄲㄸㅆ");
    CHECK(column(cards, RosterModel::IdColumn) == Cells{"cook-3"});
    CHECK(editor.label("name") == nameIn(editor, "en", "cook-3"));
    CHECK(editor.label("count") == "1 of 66");
    editor.type("zzz");
    CHECK(cards.model()->rowCount() == 0);

    editor.press(Qt::Key_Escape);
    editor.get<QComboBox>("role").setCurrentIndex(3);
    editor.get<QComboBox>("currency").setCurrentText("Seals");
    CHECK(column(cards, RosterModel::IdColumn) == Cells{"miner-5", "miner-6"});
    editor.press(Qt::Key_Escape);
    editor.get<QComboBox>("persona").setCurrentText("Timid");
    CHECK(cards.model()->rowCount() == 4);
}

TEST_CASE("the table sorts prices by currency and amount and shares the selection") {
    const test::Editor editor;
    editor.press(Qt::Key_Right);
    editor.press(Qt::Key_T, Qt::ControlModifier);
    auto& table = editor.get<QTableView>("table");
    CHECK(table.currentIndex().row() == 1);

    table.sortByColumn(RosterModel::PriceColumn, Qt::AscendingOrder);
    const Cells ids = column(table, RosterModel::IdColumn);
    CHECK(std::ranges::is_sorted(ids, {}, [&](const std::string& id) {
        const Price& price = editor.workspace.pack().candidates.get(id)->price;
        return std::pair(price.currency(), price.amount());
    }));
    editor.clickRow(table, 4);
    CHECK(editor.label("name") == nameIn(editor, "en", ids[4].c_str()));
    editor.press(Qt::Key_T, Qt::ControlModifier);
    CHECK(editor.get<QAbstractItemView>("cards").currentIndex().data().toString().toStdString() ==
          editor.label("name"));
}

TEST_CASE("switching language renames everything at once and keeps the selection") {
    const test::Editor editor;
    editor.press(Qt::Key_Right);
    editor.press(Qt::Key_2, Qt::ControlModifier);
    editor.press(Qt::Key_L, Qt::ControlModifier);
    CHECK(editor.get<QTableView>("grid").model()->headerData(1, Qt::Horizontal).toString() == "성실한");

    editor.press(Qt::Key_1, Qt::ControlModifier);
    CHECK(editor.label("name") == nameIn(editor, "ko", "farmer-2"));
    CHECK(column(editor.get<QAbstractItemView>("cards"), RosterModel::NameColumn).back() ==
          nameIn(editor, "ko", "furniture_maker-6"));
    const maeul::Display korean(editor.workspace.packPtr(), "ko");
    CHECK(editor.get<QWidget>("personaChip").accessibleName().toStdString() ==
          korean.personaName(*korean.pack().candidates.get("farmer-2")));
}

TEST_CASE("markup in a name stays text") {
    const test::Editor editor([](const test::Scratch& pack) {
        pack.replace("i18n/en.json", "\"villager.name.farmer-1\": \"", "\"villager.name.farmer-1\": \"<b>R&D</b>");
    });
    CHECK(editor.label("name").starts_with("<b>R&D</b>"));
    CHECK(editor.get<QLabel>("name").textFormat() == Qt::PlainText);
    CHECK(editor.get<QAbstractItemView>("cards")
              .currentIndex()
              .data(Qt::ToolTipRole)
              .toString()
              .contains("&lt;b&gt;R&amp;D"));
}

TEST_CASE("a vignette is stepped and zoomed and exported as it is shown") {
    const test::Editor editor;
    editor.press(Qt::Key_4, Qt::ControlModifier);
    auto& gallery = editor.get<QAbstractItemView>("gallery");
    REQUIRE(gallery.model()->rowCount() == 11);
    CHECK(gallery.viewport()->rect().contains(gallery.visualRect(gallery.model()->index(10, 0))));
    const QImage first = gallery.grab().toImage();
    CHECK(editor.becomes([&] { return gallery.grab().toImage() != first; }));

    editor.clickRow(gallery, 2);
    auto& stage = editor.get<editor::StageView>("stage");
    editor.get<QToolButton>("toCue").click();
    const Timeline timeline = stage.player()->timeline();
    CHECK(stage.time() == timeline.cueMs());
    editor.press(Qt::Key_Left, Qt::ControlModifier);
    CHECK(timeline.stepAt(stage.time()) == timeline.stepAt(timeline.cueMs()) - 1);
    editor.get<QAbstractSlider>("scrubber").setValue(100);
    CHECK(stage.time() == 100);

    editor.get<QSpinBox>("zoom").setValue(3);
    editor.get<QComboBox>("who").setCurrentIndex(2);
    editor.get<QComboBox>("where").setCurrentIndex(6);
    const Pack& pack = editor.workspace.pack();
    const art::Image expected = art::VignettePlayer::open(pack, editor.pack.files(),
                                                          {pack.roles.find("miner"), pack.candidates.find("miner-2"),
                                                           pack.mines.find("gold_mine")})
                                    ->frame(100, 3);
    const auto shown = [&] { return stage.grab().toImage().convertToFormat(QImage::Format_ARGB32_Premultiplied); };
    CHECK((shown() == editor::toQImage(expected)));
    editor.get<QCheckBox>("guides").click();
    CHECK((shown() != editor::toQImage(expected)));

    const auto& inspector = editor.get<editor::Inspector>("inspector");
    REQUIRE(inspector.exportTo(editor::fromPath(editor.pack.path() / "frame.png")));
    CHECK((art::decodePng(editor.pack.read("frame.png")) == expected));
    REQUIRE(inspector.exportTo(editor::fromPath(editor.pack.path() / "loop.gif")));
    CHECK(editor.pack.read("loop.gif").starts_with("GIF89a"));
}

TEST_CASE("a dungeon's vignette can show its boss") {
    const test::Editor editor;
    const Pack& pack = editor.workspace.pack();
    editor.window->reveal(workshop::refTo(pack.roles.find("warrior")));
    editor.get<QToolButton>("toCue").click();
    CHECK_FALSE(editor.get<QCheckBox>("boss").isEnabled());
    editor.get<QComboBox>("where").setCurrentIndex(1);
    const QImage foe = editor.get<editor::StageView>("stage").grab().toImage();
    editor.get<QCheckBox>("boss").click();
    CHECK((editor.get<editor::StageView>("stage").grab().toImage() != foe));
}

TEST_CASE("a yield leads to the catalogue and on to who yields it") {
    const test::Editor editor;
    editor.get<QToolButton>("link").click();
    CHECK(editor.label("name") == "Wheat");
    CHECK(editor.currentPage() == "catalogue");

    editor.press(Qt::Key_F, Qt::ControlModifier);
    editor.type("심해 진주");
    editor.get<QComboBox>("kind").setCurrentText("Items");
    CHECK(column(editor.get<QTableView>("table"), 1) == Cells{"deep_sea_pearl"});
    editor.get<QScrollArea>("detail").findChildren<QToolButton*>("link").back()->click();
    CHECK(editor.label("name") == nameIn(editor, "en", "fisher-6"));
    CHECK(editor.currentPage() == "roster");
}

TEST_CASE("every page fits 1280x720 and follows the theme") {
    const test::Editor editor;
    for (const Qt::Key page : {Qt::Key_1, Qt::Key_2, Qt::Key_4, Qt::Key_6}) {
        editor.press(page, Qt::ControlModifier);
        const auto lightness = [&] {
            return editor.window->grab()
                .toImage()
                .scaled(1, 1, {}, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        const int light = lightness();
        editor.press(Qt::Key_D, Qt::ControlModifier);
        CHECK(lightness() < light - 60);
        editor.press(Qt::Key_D, Qt::ControlModifier);
    }
    editor.press(Qt::Key_J, Qt::ControlModifier);
    CHECK(editor.window->size() == QSize(1280, 720));
}
