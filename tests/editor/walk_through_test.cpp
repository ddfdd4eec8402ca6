#include "dialog_driver.hpp"

#include "common/strings.hpp"
#include "tables/import_dialog.hpp"
#include "tables/tables_page.hpp"

#include <maeul/base/words.hpp>
#include <maeul/workshop/spreadsheet.hpp>

#include <QLineEdit>

using namespace maeul;
using test::OpenDialog;

namespace {

using Contents = std::map<std::string, std::string>;

void addBoram(const test::Editor& editor) {
    inDialog(
        editor, [&] { editor.press(Qt::Key_N, Qt::ControlModifier); },
        [](const OpenDialog& dialog) {
            for (const auto& [name, text] : {std::pair("price", "800"),
                                             {"name.en", "Boram"},
                                             {"name.ko", "보람"},
                                             {"intro.en", "I talk to the seedlings."},
                                             {"intro.ko", "모종에게는 말을 잘 걸어요."},
                                             {"line.en", "Oh! Hello."},
                                             {"line.ko", "앗, 안녕하세요."}})
                dialog.get<QLineEdit>(name).setText(text);
            dialog.pressOk();
        });
    editor.press(Qt::Key_E, Qt::ControlModifier);
    auto& gather = editor.get<editor::FieldEdit>("traits.gather");
    gather.setFocus();
    gather.selectAll();
    editor.type("1.1");
    editor.press(Qt::Key_Return);
}

void rebalance(const test::Editor& editor) {
    editor.press(Qt::Key_2, Qt::ControlModifier);
    inDialog(editor, [&] { editor.press(Qt::Key_B, Qt::ControlModifier); }, &OpenDialog::pressOk);
}

void renameDallae(const test::Editor& editor) {
    editor.window->reveal(workshop::refTo(editor.workspace.pack().candidates.find("farmer-3")));
    inDialog(
        editor, [&] { editor.press(Qt::Key_F2); },
        [](const OpenDialog& dialog) {
            dialog.get<QLineEdit>("id").setText("dallae");
            dialog.pressOk();
        });
}

constexpr auto minersPrices =
    std::to_array<std::pair<int, int>>({{150, 180}, {4500, 5400}, {110000, 132000}, {1400000, 1680000}});

void repriceMiners(test::Editor& editor) {
    const test::Scratch desk;
    desk.write("roster.csv", exportGrid(*workshop::Grid::open(editor.workspace.working().loaded(), "roster"), ','));
    for (const auto& [from, to] : minersPrices)
        desk.replace("roster.csv", concat(",miner,", from, ','), concat(",miner,", to, ','));
    editor::ImportDialog dialog(editor.workspace, "roster", editor::fromPath(desk.path() / "roster.csv"),
                                editor.window.get());
    inDialog(
        editor, [&] { dialog.exec(); },
        [](const OpenDialog& open) {
            CHECK(open.get<QAbstractItemView>("changes").model()->rowCount() == 4);
            open.get<QPushButton>("apply").click();
        });
}

/// As `git diff --name-status --no-renames` prints them.
std::vector<std::string> changedFiles(const Contents& before, const Contents& after) {
    Contents both = before;
    both.insert(after.begin(), after.end());
    std::vector<std::string> lines;
    for (const auto& [path, bytes] : both)
        if (!before.contains(path) || !after.contains(path) || after.at(path) != bytes)
            lines.push_back((!before.contains(path) ? "A " : after.contains(path) ? "M " : "D ") + path);
    return lines;
}

/// The text of a file from before the walk-through, changed by hand into what it should be after it.
class Expected {
public:
    explicit Expected(const std::string& before) : mText(editor::qt(before).replace("farmer-3", "dallae")) {}

    Expected& replace(const std::string& from, const std::string& to) {
        REQUIRE(mText.count(editor::qt(from)) == 1);
        mText.replace(editor::qt(from), editor::qt(to));
        return *this;
    }

    Expected& addAbove(const std::string& start, const std::string& lines) { return replace(start, lines + start); }
    std::string text() const { return mText.toStdString(); }

private:
    QString mText;
};

} // namespace

TEST_CASE("the designer's guide changes the lines that it says and no others") {
    test::Editor editor([](const test::Scratch& pack) { pack.copyShipped({"sprites/layers", "saves"}); });
    const Contents before = editor.pack.contents();
    addBoram(editor);
    rebalance(editor);
    renameDallae(editor);
    repriceMiners(editor);
    CHECK((editor.pack.contents() == before));
    editor.press(Qt::Key_S, Qt::ControlModifier);
    REQUIRE(editor.becomes([&] { return !editor.workspace.working().isModified() && !editor.workspace.isChecking(); }));
    CHECK(editor.workspace.problems().empty());

    const Contents after = editor.pack.contents();
    REQUIRE(changedFiles(before, after) ==
            std::vector<std::string>{"A data/characters/dallae.json", "D data/characters/farmer-3.json",
                                     "A data/characters/farmer-7.json", "M data/migrations.json", "M data/roster.json",
                                     "M data/village.json", "M data/villager-persona.json", "M data/wardrobe.lock.json",
                                     "M i18n/en.json", "M i18n/ko.json", "A sprites/characters/dallae.json",
                                     "A sprites/characters/dallae.png", "D sprites/characters/farmer-3.json",
                                     "D sprites/characters/farmer-3.png", "A sprites/characters/farmer-7.json",
                                     "A sprites/characters/farmer-7.png"});
    const auto was = [&](const char* file) { return Expected(before.at(file)); };
    CHECK(after.at("data/characters/dallae.json") == was("data/characters/farmer-3.json").text());
    CHECK(after.at("sprites/characters/dallae.json") == was("sprites/characters/farmer-3.json").text());
    CHECK((after.at("sprites/characters/dallae.png") == before.at("sprites/characters/farmer-3.png")));
    CHECK(after.at("data/village.json") == was("data/village.json").text());
    CHECK(after.at("data/migrations.json") == was("data/migrations.json")
                                                  .replace(R"("aliases": {})", R"("aliases": {
    "roster": {
      "farmer-3": "dallae"
    }
  })")
                                                  .text());

    Expected roster = was("data/roster.json");
    roster.addAbove(
        R"({"id": "woodcutter-1")",
        R"({"id": "farmer-7", "role": "farmer", "price": {"gold": 800}, "traits": {"gather": 1.1, "pouch": 1.2}},
    )");
    for (const auto& [from, to] : minersPrices)
        roster.replace(concat(R"("miner", "price": {"gold": )", from, '}'),
                       concat(R"("miner", "price": {"gold": )", to, '}'));
    CHECK(after.at("data/roster.json") == roster.text());
    CHECK(after.at("data/villager-persona.json") == was("data/villager-persona.json")
                                                        .replace(R"("timid", "count": 4)", R"("timid", "count": 5)")
                                                        .addAbove(R"("woodcutter-1")", "\"farmer-7\": \"timid\",\n    ")
                                                        .text());

    const std::string look(editor.workspace.files().parse("data/wardrobe.lock.json")->root()["farmer-7"].string());
    CHECK(after.at("data/wardrobe.lock.json") ==
          was("data/wardrobe.lock.json").addAbove(R"("fisher-1")", concat(R"("farmer-7": ")", look, "\",\n  ")).text());
    CHECK(after.at("i18n/en.json") ==
          was("i18n/en.json")
              .addAbove(R"("villager.name.woodcutter-1")", R"("villager.name.farmer-7": "Boram",
  "villager.intro.farmer-7": "I talk to the seedlings.",
  "villager.line.farmer-7": "Oh! Hello.",
  )")
              .text());
    CHECK(after.at("i18n/ko.json") ==
          was("i18n/ko.json")
              .addAbove(R"("villager.name.woodcutter-1")", R"("villager.name.farmer-7": "보람",
  "villager.intro.farmer-7": "모종에게는 말을 잘 걸어요.",
  "villager.line.farmer-7": "앗, 안녕하세요.",
  )")
              .text());

    editor.workspace.history().setIndex(0);
    REQUIRE(editor.workspace.save());
    CHECK(changedFiles(before, editor.pack.contents()).empty());
}
